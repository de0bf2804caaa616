/* Writes the FOLD format, version 1.2: a crease pattern, and its folded state as a second frame.
 * Paper with more facets than the limit is refused, because the file orders every two of them. */
#pragma once

#include <glib.h>
#include <pleat/pleat.h>

#define FOLD_MAX_FACETS 1000

/* The sheet after all of the model's moves. Each cell is a unit square. */
char *fold_file_of_model (const PleatModel *model, GError **error);

/* A strip that has been folded down to one panel. Each panel is a unit square. */
char *fold_file_of_strip (const PleatStrip *strip, GError **error);
