#pragma once

#include "export/album.h"

#include <gtk/gtk.h>

/* Takes an album of pages over, asks for a printer and prints it, never scaled. `done` is called
 * once it has been sent. */
void print_album (GtkWindow *parent, Album *pages, const char *name,
                  void (*done) (GtkWindow *parent, const char *notice));
