/* Asks where an album should go, and writes it there. */
#pragma once

#include "export/export.h"

#include <gtk/gtk.h>

/* `made` is the file, or the folder of a series; after printing it is NULL. */
typedef void (*ExportedFunc) (GtkWindow *parent, const char *notice, GFile *made);

typedef struct {
  GtkWindow *parent;
  const char *name; /* to suggest, without an ending */
  /* Taken over. They are not yet arranged, since the ending that the user types can change the
   * format. */
  Album *pictures;
  PageSetup setup;
  ExportFormat format;
  int dpi;
  ExportedFunc done;
} SaveRequest;

/* Like export_arrange, but with copies only in a format that has pages. */
Album *arrange_for_format (Album *pictures, ExportFormat format, PageSetup setup);

void save_album (SaveRequest request);
