#pragma once

#include "saving.h"

/* Takes an album of pages over, asks for a printer and prints it, never scaled. It returns at
 * once. `done` is called when the pages have been sent; a failure gets a message instead. */
void print_album (GtkWindow *parent, Album *pages, const char *name, ExportedFunc done);
