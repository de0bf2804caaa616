/* Charts without grid lines. Dark meets light only where one cell meets the next, so the cells are
 * the coarsest lattice on which all such edges lie. */
#pragma once

#include "picture.h"

gboolean picture_find_blocks (const Picture *picture, GreyRange range, PictureGrid *grid);
