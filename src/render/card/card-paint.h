#pragma once

#include "card-layout.h"

Colour card_get_colour (const PleatCard *card);

void card_paint (const Stage *stage, const CardLayout *layout);

/* The two halves of card_paint: what a blank card has, and what this one adds. */
void card_paint_blank (const Stage *stage, const CardLayout *layout, gboolean outlines);
void card_paint_own (const Stage *stage, const CardLayout *layout, gboolean outlines);
