/* The creases of a sheet, on the flat paper and as seen from its front. */
#pragma once

#include "stage.h"

typedef struct {
  Point from, to;
  PleatEdgeKind kind;
} Crease;

static inline Point
crease_get_middle (const Crease *crease)
{
  return point_lerp (crease->from, crease->to, 0.5);
}

/* Each runs until it meets another or the paper ends. They are sorted by their middles, from top to
 * bottom. */
GArray *list_creases (const PleatPaper *paper);

/* How many of such a list have their middles above a height. */
guint count_creases_above (const GArray *creases, double y);
