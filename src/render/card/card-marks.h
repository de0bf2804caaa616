/* What a screen shows over a card, and is no part of the card. */
#pragma once

#include "card-layout.h"

/* Rings a place, for the pointer or the keyboard's cursor. */
void card_paint_ring (const Stage *stage, const CardLayout *layout, Place place);
void card_paint_selection (const Stage *stage, const CardLayout *layout, PleatCardArea area);

/* Underlines each float that is longer than `longest`. */
void card_paint_floats (const Stage *stage, const CardLayout *layout, int longest);

/* It must show on any card and yarn, in any theme. */
Colour colour_of_float (void);
