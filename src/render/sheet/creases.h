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

/* Each runs until it meets another or the paper ends. They are in order from top to bottom, by
 * their middles, to within a small part of a cell. */
GArray *list_creases (const PleatPaper *paper);

/* The same without those that lie flat. */
GArray *list_folded_creases (const PleatPaper *paper);

typedef struct {
  guint first, end;
} CreaseRange;

/* The part of such a list that has every crease whose middle lies between two heights. It may have
 * a few others too. */
CreaseRange creases_find_between (const GArray *creases, double top, double bottom);
