/* Finds the cells of a chart without grid lines. Dark meets light only where one cell meets the
 * next, so the cells are the largest that have all such edges on their borders. */
#pragma once

#include "picture.h"

gboolean picture_find_blocks (const Picture *picture, GreyRange range, PictureGrid *grid);
