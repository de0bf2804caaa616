/* Puts a card's holes in an order that keeps a blade's way between them short. */
#pragma once

#include "geometry.h"

/* Sorts an array of Box. Holes to the left or right of `pattern` are a card's side tracks, which
 * are followed lengthwise: those on the left first, and those on the right last. */
void sort_holes_for_blade (GArray *holes, Box pattern);
