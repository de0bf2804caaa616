/* Finds the cells of a chart with grid lines. */
#pragma once

#include "picture.h"

/* The grid leaves out any light margin. */
gboolean picture_find_ruling (const Picture *picture, GreyRange range, PictureGrid *grid);
