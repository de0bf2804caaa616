#include "stack.h"

enum {
  BATCHES_OF_A_KIND = 4,
  MOST_GRID_CORNERS = 12,
};

static gboolean
runs_inside (const Facet *facet, const Crease *crease)
{
  return outline_surrounds (&facet->outline, crease_get_middle (crease), 10 * PLEAT_TOLERANCE);
}

/* A valley on the front is a mountain on the back. */
static PleatEdgeKind
as_seen_from (PleatEdgeKind kind, PleatFace face)
{
  if (face == PLEAT_FRONT || kind == PLEAT_EDGE_FLAT)
    return kind;
  return kind == PLEAT_EDGE_VALLEY ? PLEAT_EDGE_MOUNTAIN : PLEAT_EDGE_VALLEY;
}

/* As pleat_pose_apply, but inline, since there may be a hundred thousand creases to place. */
static Point
place (PleatPose pose, Point flat)
{
  return point_along (
      point_along (point_of_spot (pose.origin), point_of_spot (pose.across), flat.x),
      point_of_spot (pose.down), flat.y);
}

static void
collect_creases (const Stack *stack, const GArray *opened, Facet *facet)
{
  const Outline *outline = &facet->outline;
  Box flat = BOX_EMPTY;

  for (guint i = 0; i < outline->count; i++)
    flat = box_including (flat, point_of_spot (pleat_pose_undo (
                                    facet->pose, spot_of_point (outline->corners[i].at))));

  const CreaseRange range = creases_find_between (opened, flat.top, flat.bottom);

  facet->first_crease = stack->creases->len;
  for (guint i = range.first; i < range.end; i++) {
    const Crease *crease = &g_array_index (opened, Crease, i);

    if (!box_holds (flat, crease_get_middle (crease)))
      continue;

    const Crease placed = {
      .from = place (facet->pose, crease->from),
      .to = place (facet->pose, crease->to),
      .kind = as_seen_from (crease->kind, facet->face),
    };

    if (runs_inside (facet, &placed))
      g_array_append_val (stack->creases, placed);
  }
  facet->crease_count = stack->creases->len - facet->first_crease;
}

/* Squares are coloured like a chessboard of four colours, so two of a colour are a square apart.
 * Holes on the half-cell grid have a square each. Others may share one, and then take turns. */
static guint
choose_batch (GHashTable *crowding, Point centre)
{
  const gboolean is_on_grid =
      2 * centre.x == floor (2 * centre.x) && 2 * centre.y == floor (2 * centre.y);
  const double side = is_on_grid ? 0.5 : 2 * PLEAT_HOLE_RADIUS;
  const guint column = (guint) (int) floor (centre.x / side);
  const guint row = (guint) (int) floor (centre.y / side);
  gpointer square = GUINT_TO_POINTER (row << 16 ^ column);
  guint turn = 0;

  if (!is_on_grid) {
    turn = GPOINTER_TO_UINT (g_hash_table_lookup (crowding, square)) + 1;
    g_hash_table_insert (crowding, square, GUINT_TO_POINTER (turn));
  }
  return turn * BATCHES_OF_A_KIND + row % 2 * 2 + column % 2;
}

static int
compare_batches (const void *a, const void *b)
{
  return (int) ((const Hole *) a)->batch - (int) ((const Hole *) b)->batch;
}

static void
collect_holes (const Stack *stack, const PleatPaper *paper, Facet *facet)
{
  const size_t most = pleat_paper_count_holes (paper);
  g_autofree PleatSpot *centres = g_new (PleatSpot, most);
  g_autoptr (GHashTable) crowding = g_hash_table_new (NULL, NULL); /* holes so far, by square */

  facet->first_hole = stack->holes->len;
  facet->hole_count = (guint) pleat_paper_get_holes (paper, facet->index, centres, most);
  for (guint i = 0; i < facet->hole_count; i++) {
    const Point centre = point_of_spot (centres[i]);
    const Hole hole = { .centre = centre, .batch = choose_batch (crowding, centre) };

    g_array_append_val (stack->holes, hole);
  }
  if (facet->hole_count > 1)
    qsort (&g_array_index (stack->holes, Hole, facet->first_hole), facet->hole_count, sizeof (Hole),
           compare_batches);
}

static void
clear_facet (gpointer facet)
{
  outline_clear (&((Facet *) facet)->outline);
}

Stack
stack_new (StackSource source)
{
  const Stack stack = { .facets = g_array_new (FALSE, FALSE, sizeof (Facet)),
                        .holes = g_array_new (FALSE, FALSE, sizeof (Hole)),
                        .creases = g_array_new (FALSE, FALSE, sizeof (Crease)),
                        .look = source.look,
                        .is_cut = pleat_paper_is_cut (source.paper) };

  g_array_set_clear_func (stack.facets, clear_facet);
  return stack;
}

Facet *
stack_add (Stack *stack, StackSource source, PleatVantage vantage, PleatShownFacet shown,
           const bool *among)
{
  const PleatPose pose = pleat_paper_get_pose (source.paper, shown.facet);
  const gboolean front_shows =
      (pleat_pose_get_face_up (pose) == PLEAT_FRONT) == (vantage == PLEAT_FROM_ABOVE);
  Facet facet = { .outline = outline_of_patch (
                      source.paper, pleat_paper_find_patch (source.paper, shown.facet), among),
                  .pose = pose,
                  .face = front_shows ? PLEAT_FRONT : PLEAT_BACK,
                  .index = shown.facet,
                  .hidden = (guint) shown.hidden,
                  .height = (guint) shown.height };

  stack->is_intricate |= facet.outline.count > MOST_GRID_CORNERS;
  for (guint i = 0; i < facet.outline.count; i++)
    stack->is_intricate |= facet.outline.corners[i].rim != PLEAT_RIM_EDGE;
  if (pleat_paper_count_holes (source.paper) > 0)
    collect_holes (stack, source.paper, &facet);
  if (source.creases && facet.outline.count > 0)
    collect_creases (stack, source.creases, &facet);
  g_array_append_val (stack->facets, facet);
  return &g_array_index (stack->facets, Facet, stack->facets->len - 1);
}

Outline
facet_clip (const Facet *facet, const Line *keep)
{
  return keep && !facet->stays ? outline_clip (&facet->outline, *keep)
                               : outline_copy (&facet->outline);
}

Stack
stack_survey (StackSource source, PleatVantage vantage, const bool *among)
{
  g_autofree PleatShownFacet *shown = NULL;
  Stack stack = stack_new (source);
  size_t count = 0;

  require_ok (pleat_paper_survey (source.paper, vantage, among, &shown, &count));
  for (size_t i = 0; i < count; i++)
    stack_add (&stack, source, vantage, shown[i], among);
  return stack;
}

void
stack_clear (Stack *stack)
{
  g_clear_pointer (&stack->facets, g_array_unref);
  g_clear_pointer (&stack->holes, g_array_unref);
  g_clear_pointer (&stack->creases, g_array_unref);
}
