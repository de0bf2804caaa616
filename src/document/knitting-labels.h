/* What there is to point out about a knitting card, for the window and the command alike. Each is
 * in the style of a message, and NULL if all is well. */
#pragma once

#include <glib.h>
#include <pleat/pleat.h>

char *label_for_short_loop (const PleatCard *card);
char *label_for_break_at_join (PleatBreaks breaks);
char *label_for_break_at_side (PleatBreaks breaks);

/* About the floats in one row that are longer than `longest`. A float is a run of stitches in one
 * colour, behind which the other yarn hangs loose. */
char *label_for_floats (const PleatCard *card, int row, int longest);

/* Knitters count rows from the bottom, from 1. */
int count_row_from_bottom (const PleatCard *card, int row);
