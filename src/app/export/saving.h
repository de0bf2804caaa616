/* Asks where an album should go, and writes it there. */
#pragma once

#include "export/export.h"

#include <gtk/gtk.h>

typedef struct {
  GtkWindow *parent;
  const char *name; /* to suggest, without an ending */
  ExportOptions options;
  /* The ending that the user types can change the format, so the album is made late. */
  Album *(*make_album) (GtkWindow *parent, ExportFormat format);
  void (*done) (GtkWindow *parent, const char *notice);
} SaveRequest;

void save_album (SaveRequest request);
