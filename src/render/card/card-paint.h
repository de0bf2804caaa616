#pragma once

#include "card-layout.h"

void card_paint (const Stage *stage, const CardLayout *layout);

/* Rings a place, for the pointer or the keyboard's cursor. */
void card_paint_ring (const Stage *stage, const CardLayout *layout, Place place);
