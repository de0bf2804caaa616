/* Paints a card. Content units are millimetres. */
#pragma once

#include "card-layout.h"

Colour card_get_colour (const PleatCard *card);

void card_paint (const Stage *stage, const CardLayout *layout);

/* The two halves of card_paint: what a blank card has, and what this card adds. With
 * `outlines`, holes on paper are not filled in. */
void card_paint_blank (const Stage *stage, const CardLayout *layout, gboolean outlines);
void card_paint_own (const Stage *stage, const CardLayout *layout, gboolean outlines);

/* The holes from `first_row` on, as a picture of a pixel a place that fills the box. It is far
 * quicker than thousands of shapes, and serves where they would be too small to see. */
void card_paint_as_pixels (cairo_t *cr, const PleatCard *card, int first_row, Box box, Colour ink);
gboolean card_is_too_small_for_detail (const Stage *stage, const CardLayout *layout);
