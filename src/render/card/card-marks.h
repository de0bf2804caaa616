/* What a screen shows over a card, and is no part of the card. */
#pragma once

#include "card-layout.h"

/* Rings a place, for the pointer or the keyboard's cursor. */
void card_paint_ring (const Stage *stage, const CardLayout *layout, Place place);
void card_paint_selection (const Stage *stage, const CardLayout *layout, PleatCardArea area);

/* A float is a run of one colour in a row, behind which the other yarn hangs loose. This underlines
 * each that is longer than `longest`. */
void card_paint_floats (const Stage *stage, const CardLayout *layout, int longest);

/* It must show on any card and yarn, in any theme. */
Colour colour_of_float (void);

/* Tints one column of an IBM card from top to bottom. */
void card_paint_column (const Stage *stage, const CardLayout *layout, int column, Colour colour);

/* A keypunch's cursor, with its column's number above the card. It is a band over a column that
 * will be replaced, and a line before one that will move on. It may be just past the last. */
void card_paint_cursor (const Stage *stage, const CardLayout *layout, int column, gboolean inserts,
                        Colour colour);
void card_paint_tab_stop (const Stage *stage, const CardLayout *layout, int column);
