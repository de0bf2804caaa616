#pragma once

#include "card-layout.h"

/* A card's colour and holes, small enough for a list. Of a long card it shows the bottom. */
void card_paint_thumbnail (cairo_t *cr, const PleatCard *card, Size size);
