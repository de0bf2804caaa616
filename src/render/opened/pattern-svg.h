/* A model's crease pattern as an SVG, for people and for other origami programs. */
#pragma once

#include "geometry.h"

#include <pleat/pleat.h>

/* Mountains in red dashes and dots, valleys in blue dashes, flat creases in grey, and a black
 * border. The size is in millimetres. */
char *pattern_write_svg (const PleatModel *model, Size size);
