/* Charts with grid lines. A line is a column or row of pixels that is nowhere light, so what lies
 * between such lines is the inside of a cell. */
#pragma once

#include "picture.h"

/* The grid leaves out any light margin. */
gboolean picture_find_ruling (const Picture *picture, GreyRange range, PictureGrid *grid);
