/* The export dialog's picture of one page at a time, with its size and a way to turn the pages. */
#pragma once

#include "export/album.h"
#include "widgets/canvas.h"

typedef struct {
  PleatCanvas *canvas;
  GtkSpinButton *number;
  GtkLabel *total, *measures;
  GtkWidget *pager;
  Album *album; /* the last that had any pictures */
} ExportPreview;

/* Has the dialog's template fill in the widgets. The offset is the preview's in the dialog. */
void export_preview_bind (GtkWidgetClass *class, gssize offset);
void export_preview_init (ExportPreview *self);

/* Takes the album over, which must have pictures. */
void export_preview_show (ExportPreview *self, Album *album);
