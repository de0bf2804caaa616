/* What a knitting card knits, for a screen. The content's unit is the width of a stitch, and its
 * origin is the bottom left of a repeat. The fabric goes on without end on every side. */
#pragma once

#include "card-layout.h"

/* A few repeats, to fit into the view. */
Box fabric_get_bounds (const PleatCard *card);

/* Floats that are longer than `longest_float` are marked. */
void fabric_paint (const Stage *stage, const PleatCard *card, int longest_float);

/* The place on the card that knits the stitch at the point, at the camera's scale. */
Place fabric_pick (const PleatCard *card, double scale, Point point);
