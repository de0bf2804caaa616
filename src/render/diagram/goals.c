#include "goals.h"

#include "hull.h"

static gboolean
is_on_segment (Point point, Point from, Point to)
{
  return point_distance (point, nearest_on_segment (point, from, to)) < SAME_PLACE;
}

static gboolean
is_on_line (Point point, Point from, Point to)
{
  return fabs (line_distance (line_through (from, to), point)) < SAME_PLACE;
}

/* The edge or crease that shows at a point, and whose line also runs through `other`. A seam is as
 * good as none. */
static PleatRim
find_rim (const Stack *stack, Point point, Point other)
{
  for (guint i = stack->facets->len; i-- > 0;) {
    const Outline *outline = &stack_get_facet (stack, i)->outline;

    for (guint j = 0; j < outline->count; j++) {
      const Point from = outline->corners[j].at;
      const Point to = outline_get_end (outline, j);

      if (is_on_segment (point, from, to) && is_on_line (other, from, to))
        return outline->corners[j].rim;
    }
    if (outline_surrounds (outline, point, SAME_PLACE))
      break;
  }
  return PLEAT_RIM_SEAM;
}

Goal
goal_of_point (const Target *target, Point landing)
{
  static const Goal by_rim[] = {
    [PLEAT_RIM_EDGE] = GOAL_EDGE, [PLEAT_RIM_CREASE] = GOAL_CREASE, [PLEAT_RIM_SEAM] = GOAL_NONE
  };

  for (guint i = 0; i < target->hull.count; i++)
    if (point_distance (landing, target->hull.corners[i].at) < SAME_PLACE)
      return GOAL_CORNER;
  if (point_distance (landing, box_centre (outline_get_bounds (&target->hull))) < SAME_PLACE &&
      outline_measure_depth (&target->hull, landing) > SAME_PLACE)
    return GOAL_CENTRE;
  return by_rim[find_rim (target->stack, landing, landing)];
}

/* An upright or level line across the paper, through its centre or from corner to corner. */
static gboolean
is_middle_line (const Target *target, Point from, Point to)
{
  guint corners = 0;

  if (MIN (fabs (from.x - to.x), fabs (from.y - to.y)) > SAME_PLACE ||
      outline_measure_depth (&target->hull, point_lerp (from, to, 0.5)) < SAME_PLACE)
    return FALSE;
  for (guint i = 0; i < target->hull.count; i++)
    corners += is_on_line (target->hull.corners[i].at, from, to);
  return corners == 2 || is_on_line (box_centre (outline_get_bounds (&target->hull)), from, to);
}

Goal
goal_of_edge (const Target *target, Point from, Point to)
{
  static const Goal by_rim[] = { [PLEAT_RIM_EDGE] = GOAL_ALONG_EDGE,
                                 [PLEAT_RIM_CREASE] = GOAL_ALONG_CREASE,
                                 [PLEAT_RIM_SEAM] = GOAL_NONE };

  if (is_middle_line (target, from, to))
    return GOAL_ALONG_MIDDLE;
  return by_rim[find_rim (target->stack, point_lerp (from, to, 0.5), to)];
}

gboolean
target_is_halved (const Target *target, const Outline *flap, Line hinge)
{
  const Line still_side = line_reversed (hinge);
  g_auto (Outline) rest = hull_of_stack (target->stack, &still_side);

  for (guint i = 0; i < flap->count; i++)
    if (outline_measure_depth (&rest, line_mirror (hinge, flap->corners[i].at)) < -SAME_PLACE)
      return FALSE;
  return outline_measure_area (flap) > (1 - SAME_PLACE) * outline_measure_area (&rest);
}
