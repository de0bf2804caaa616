/* Each corner of each facet is moved away from the paper's centre, the further the more layers lie
 * on it. In a square folded into a triangle, for example, the lower tip comes out from under the
 * upper one. The ends of the fold stay, because there the upper layer has the same spot of the
 * sheet. */
#include "layer-spread.h"

#include "hull.h"

static const size_t most_facets = 96;

/* Deeper layers would lie too close to each other to be counted. */
static const guint deepest_spread = 8;

/* Paper under this many layers is drawn out half of the way. */
static const double halfway_depth = 2;

/* A corner of one facet. */
typedef struct {
  Corner *corner;
  guint facet;
  Point flat;
  guint depth; /* the layers that lie on it, or 0 if it is to stay where it is */
} Tip;

static gboolean
is_same_spot (Point a, Point b)
{
  return fabs (a.x - b.x) < SAME_PLACE && fabs (a.y - b.y) < SAME_PLACE;
}

static Point
find_flat_spot (const Stack *stack, guint facet, Point desk)
{
  return point_of_spot (
      pleat_pose_undo (stack_get_patch (stack, facet)->pose, spot_of_point (desk)));
}

/* Whether a fold goes round the facet there, from a layer above it to one below. */
static gboolean
is_wrapped (const Stack *stack, const PleatPaper *paper, guint facet, Point desk)
{
  for (guint above = facet + 1; above < stack_count_patches (stack); above++) {
    if (!pleat_paper_facet_holds (paper, above, spot_of_point (desk)))
      continue;

    const Point flat = find_flat_spot (stack, above, desk);

    for (guint below = 0; below < facet; below++)
      if (is_same_spot (flat, find_flat_spot (stack, below, desk)) &&
          pleat_paper_facet_holds (paper, below, spot_of_point (desk)))
        return TRUE;
  }
  return FALSE;
}

static GArray *
list_tips (const Stack *stack, const PleatPaper *paper)
{
  GArray *tips = g_array_new (FALSE, FALSE, sizeof (Tip));

  for (guint i = 0; i < stack_count_patches (stack); i++) {
    const Patch *patch = stack_get_patch (stack, i);
    const Point centre = outline_get_centre (&patch->outline);

    for (guint j = 0; j < patch->outline.count; j++) {
      Corner *corner = &patch->outline.corners[j];
      const PleatSpot inside = spot_of_point (point_lerp (corner->at, centre, 0.02));
      Tip tip = { .corner = corner, .facet = i, .flat = find_flat_spot (stack, i, corner->at) };

      for (guint above = i + 1; above < stack_count_patches (stack) && tip.depth <= deepest_spread;
           above++)
        tip.depth += pleat_paper_facet_holds (paper, above, inside);
      if (tip.depth > deepest_spread || (tip.depth > 0 && is_wrapped (stack, paper, i, corner->at)))
        tip.depth = 0;
      g_array_append_val (tips, tip);
    }
  }
  return tips;
}

/* Facets that share a spot of the sheet must take it to the same place. The topmost decides, so
 * whatever shows keeps its true shape. */
static guint
find_least_depth (const GArray *tips, Point flat)
{
  guint least = G_MAXUINT;

  for (guint i = 0; i < tips->len; i++) {
    const Tip *tip = &g_array_index (tips, Tip, i);

    if (is_same_spot (tip->flat, flat))
      least = MIN (least, tip->depth);
  }
  return least;
}

Stack
stack_spread (SheetScene *scene, double reach)
{
  const StackSource source = sheet_scene_get_source (scene);
  const size_t count = pleat_paper_count_facets (source.paper);
  const Box bounds = sheet_scene_get_bounds (scene);
  const Point centre = box_centre (bounds);

  if (count > most_facets || pleat_paper_is_cut (source.paper))
    return (Stack){ 0 };

  Stack stack = stack_new (source);

  for (size_t i = 0; i < count; i++)
    stack_add (&stack, source, PLEAT_FROM_ABOVE, (PleatShownFacet){ .facet = i }, NULL);

  const Stack *shown = sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE);
  g_autoptr (GArray) tips = list_tips (&stack, source.paper);
  g_autofree gboolean *shows = g_new0 (gboolean, count);

  for (guint i = 0; i < stack_count_patches (shown); i++)
    shows[stack_get_patch (shown, i)->first_facet] = TRUE;
  for (guint i = 0; i < tips->len; i++) {
    const Tip *tip = &g_array_index (tips, Tip, i);
    const double depth = tip->depth > 0 ? find_least_depth (tips, tip->flat) : 0;
    const Point outwards = { 2 * (tip->corner->at.x - centre.x) / box_width (bounds),
                             2 * (tip->corner->at.y - centre.y) / box_height (bounds) };

    tip->corner->at =
        point_along (tip->corner->at, outwards, reach * depth / (depth + halfway_depth));
    shows[tip->facet] |= depth > 0;
  }
  for (guint i = stack_count_patches (&stack); i-- > 0;)
    if (!shows[i])
      g_array_remove_index (stack.patches, i);
  return stack;
}
