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

/* The edge or crease that shows at a point, and whose line also runs through `other`. If there is
 * none, this returns PLEAT_RIM_SEAM, since a seam does not show either. */
static PleatRim
find_rim (const Stack *stack, Point point, Point other)
{
  for (guint i = stack_count_patches (stack); i-- > 0;) {
    const Outline *outline = &stack_get_patch (stack, i)->outline;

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
goal_of_point (const PaperBefore *before, Point landing)
{
  static const Goal by_rim[] = {
    [PLEAT_RIM_EDGE] = GOAL_EDGE, [PLEAT_RIM_CREASE] = GOAL_CREASE, [PLEAT_RIM_SEAM] = GOAL_NONE
  };

  for (guint i = 0; i < before->hull.count; i++)
    if (point_distance (landing, before->hull.corners[i].at) < SAME_PLACE)
      return GOAL_CORNER;
  if (point_distance (landing, box_centre (outline_get_bounds (&before->hull))) < SAME_PLACE &&
      outline_surrounds (&before->hull, landing, SAME_PLACE))
    return GOAL_CENTRE;
  return by_rim[find_rim (before->stack, landing, landing)];
}

/* An upright or level line across the paper, through its centre or from corner to corner. */
static gboolean
is_middle_line (const PaperBefore *before, Point from, Point to)
{
  guint corners = 0;

  if (MIN (fabs (from.x - to.x), fabs (from.y - to.y)) > SAME_PLACE ||
      outline_measure_depth (&before->hull, point_lerp (from, to, 0.5)) < SAME_PLACE)
    return FALSE;
  for (guint i = 0; i < before->hull.count; i++)
    corners += is_on_line (before->hull.corners[i].at, from, to);
  return corners == 2 || is_on_line (box_centre (outline_get_bounds (&before->hull)), from, to);
}

Goal
goal_of_edge (const PaperBefore *before, Point from, Point to)
{
  static const Goal by_rim[] = { [PLEAT_RIM_EDGE] = GOAL_ALONG_EDGE,
                                 [PLEAT_RIM_CREASE] = GOAL_ALONG_CREASE,
                                 [PLEAT_RIM_SEAM] = GOAL_NONE };

  if (is_middle_line (before, from, to))
    return GOAL_ALONG_MIDDLE;
  return by_rim[find_rim (before->stack, point_lerp (from, to, 0.5), to)];
}

gboolean
fold_halves_paper (const PaperBefore *before, const Outline *flap, Line hinge)
{
  const Line still_side = line_reversed (hinge);
  g_auto (Outline) rest = hull_of_stack (before->stack, &still_side);

  for (guint i = 0; i < flap->count; i++)
    if (outline_measure_depth (&rest, line_mirror (hinge, flap->corners[i].at)) < -SAME_PLACE)
      return FALSE;
  return outline_measure_area (flap) > (1 - SAME_PLACE) * outline_measure_area (&rest);
}
