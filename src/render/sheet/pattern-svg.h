/* A plan's crease pattern as an SVG, for people and for other origami programs. */
#pragma once

#include "geometry.h"

#include <pleat/pleat.h>

/* Red mountains, blue valleys and a black border, as lines. The size is in millimetres. */
char *pattern_write_svg (const PleatPlan *plan, Size size);
