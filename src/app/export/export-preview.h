/* The export dialog's picture of one page at a time, with its size and a way to turn the pages. */
#pragma once

#include "export/album.h"
#include "widgets/busy-sign.h"
#include "widgets/canvas.h"

typedef struct {
  PleatCanvas *canvas;
  GtkSpinButton *number;
  GtkLabel *total, *measures;
  GtkWidget *pager;
  PleatBusySign *busy;

  /* A page can take seconds to paint, so a job paints it and the canvas shows the image. */
  PleatJobQueue *painting;
  Album **album; /* the last that had any pictures, in a box that the jobs share; NULL at first */
  cairo_surface_t *image;
  Size image_size;     /* of its page, in millimetres */
  double wanted_scale; /* pixels a millimetre of the image that was asked for last, or 0 */
  gboolean is_stopped; /* by the user, until there is another album */
} ExportPreview;

/* Has the dialog's template fill in the widgets. The offset is the preview's in the dialog. */
void export_preview_bind (GtkWidgetClass *class, gssize offset);
void export_preview_init (ExportPreview *self);

/* For the dialog's dispose. */
void export_preview_clear (ExportPreview *self);

/* Takes the album over, which must have pictures. */
void export_preview_show (ExportPreview *self, Album *album);
