/* Finds the stitches of a chart that was saved larger than a pixel a stitch. */
#pragma once

#include "picture.h"

/* The chart's cells. For any other picture it gives the pixels, and `is_chart` is false. */
PictureGrid picture_find_chart (const Picture *picture);

/* Every pixel as a cell. */
PictureGrid picture_get_pixel_grid (const Picture *picture);
