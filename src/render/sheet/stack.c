#include "stack.h"

enum {
  SQUARE_CLASSES = 4,
  MOST_GRID_CORNERS = 12,
};

static Point
lay_flat (const Patch *patch, Point desk)
{
  return point_of_spot (pleat_pose_undo (patch->pose, spot_of_point (desk)));
}

Box
patch_get_flat_bounds (const Patch *patch)
{
  Box flat = BOX_EMPTY;

  for (guint i = 0; i < patch->outline.count; i++)
    flat = box_including (flat, lay_flat (patch, patch->outline.corners[i].at));
  return flat;
}

static void
collect_creases (const Stack *stack, StackSource source, Patch *patch)
{
  g_auto (Outline) flat = outline_copy (&patch->outline);
  const guint first_own = stack->own_creases->len;

  for (guint i = 0; i < flat.count; i++)
    flat.corners[i].at = lay_flat (patch, flat.corners[i].at);
  patch->first_crease = stack->creases->len;
  if (source.creases)
    crease_index_collect (source.creases, &flat, stack->creases);
  if (source.flat_creases)
    flat_creases_collect (source.flat_creases, &flat, stack->own_creases);
  for (guint i = first_own; i < stack->own_creases->len; i++)
    g_ptr_array_add (stack->creases, stack->own_creases->pdata[i]);
  patch->crease_count = stack->creases->len - patch->first_crease;
}

/* The desk is divided into squares as wide as a hole, and these into four classes by whether their
 * row and column are odd. Holes in different squares of one class cannot overlap, so each class is
 * a batch. A second hole in the same square goes into a second set of four batches, and so on;
 * `crowding` counts the holes in each square. Holes on the half-cell grid get half-cell squares,
 * which they never share. */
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
  return turn * SQUARE_CLASSES + row % 2 * 2 + column % 2;
}

static int
compare_batches (const void *a, const void *b)
{
  return (int) ((const Hole *) a)->batch - (int) ((const Hole *) b)->batch;
}

static void
collect_holes (const Stack *stack, StackSource source, Patch *patch)
{
  const PleatPaper *paper = source.paper;
  const PleatPatch facets = { .first = patch->first_facet, .end = patch->end_facet };
  const size_t most = pleat_paper_count_holes (paper);
  g_autofree PleatSpot *centres = g_new (PleatSpot, most);
  g_autoptr (GHashTable) crowding = g_hash_table_new (NULL, NULL); /* holes so far, by square */

  patch->first_hole = stack->holes->len;
  patch->hole_count =
      (guint) (source.flat_creases ? pleat_paper_get_panel_holes (paper, facets, centres, most)
                                   : pleat_paper_get_holes (paper, facets.first, centres, most));
  for (guint i = 0; i < patch->hole_count; i++) {
    const Point centre = point_of_spot (centres[i]);
    const Hole hole = { .centre = centre, .batch = choose_batch (crowding, centre) };

    g_array_append_val (stack->holes, hole);
  }
  if (patch->hole_count > 1)
    qsort (&g_array_index (stack->holes, Hole, patch->first_hole), patch->hole_count, sizeof (Hole),
           compare_batches);
}

static void
clear_patch (gpointer patch)
{
  outline_clear (&((Patch *) patch)->outline);
}

Stack
stack_new (StackSource source)
{
  const Stack stack = { .patches = g_array_new (FALSE, FALSE, sizeof (Patch)),
                        .holes = g_array_new (FALSE, FALSE, sizeof (Hole)),
                        .creases = g_ptr_array_new (),
                        .own_creases = g_ptr_array_new_with_free_func (g_free),
                        .look = source.look,
                        .is_cut = pleat_paper_is_cut (source.paper),
                        .is_opened = source.creases != NULL };

  g_array_set_clear_func (stack.patches, clear_patch);
  return stack;
}

PleatPatch
stack_source_find (StackSource source, size_t facet)
{
  return source.flat_creases ? pleat_paper_find_panel (source.paper, facet)
                             : pleat_paper_find_patch (source.paper, facet);
}

PleatShownFacet *
stack_source_survey (StackSource source, PleatVantage vantage, const bool *among, size_t *count)
{
  PleatShownFacet *shown = NULL;

  require_ok (source.flat_creases
                  ? pleat_paper_survey_panels (source.paper, vantage, among, &shown, count)
                  : pleat_paper_survey (source.paper, vantage, among, &shown, count));
  return shown;
}

Patch *
stack_add (Stack *stack, StackSource source, PleatVantage vantage, PleatShownFacet shown,
           const bool *among)
{
  const PleatPose pose = pleat_paper_get_pose (source.paper, shown.facet);
  const gboolean front_shows =
      (pleat_pose_get_face_up (pose) == PLEAT_FRONT) == (vantage == PLEAT_FROM_ABOVE);
  const PleatPatch facets = stack_source_find (source, shown.facet);
  Patch patch = { .outline = source.flat_creases ? outline_of_panel (source.paper, facets, among)
                                                 : outline_of_patch (source.paper, facets, among),
                  .pose = pose,
                  .face = front_shows ? PLEAT_FRONT : PLEAT_BACK,
                  .first_facet = shown.facet,
                  .end_facet = facets.end,
                  .hidden = (guint) shown.hidden,
                  .height = (guint) shown.height };

  stack->is_intricate |= patch.outline.count > MOST_GRID_CORNERS ||
                         fabs (pose.across.x * pose.across.y) > PLEAT_TOLERANCE;
  for (guint i = 0; i < patch.outline.count; i++)
    stack->is_intricate |= patch.outline.corners[i].rim != PLEAT_RIM_EDGE;
  if (pleat_paper_count_holes (source.paper) > 0)
    collect_holes (stack, source, &patch);
  if ((source.creases || (source.flat_creases && facets.end > facets.first + 1)) &&
      patch.outline.count > 0)
    collect_creases (stack, source, &patch);
  g_array_append_val (stack->patches, patch);
  return &g_array_index (stack->patches, Patch, stack_count_patches (stack) - 1);
}

Outline
patch_clip (const Patch *patch, const Line *keep)
{
  return keep && !patch->stays ? outline_clip (&patch->outline, *keep)
                               : outline_copy (&patch->outline);
}

/* Moving a slanted corner onto a whole pixel would open gaps between small patches, and roughen a
 * curve. */
void
stack_project (const Stack *stack, const Lens *lens, Outline *outline)
{
  const gboolean is_sharp = !stack->look.is_plain && !stack->is_cut;

  for (Corner *corner = outline->corners; corner < outline->corners + outline->count; corner++)
    corner->at =
        is_sharp ? lens_project_sharply (lens, corner->at) : lens_project (lens, corner->at);
}

Stack
stack_survey (StackSource source, PleatVantage vantage, const bool *among)
{
  size_t count = 0;
  g_autofree PleatShownFacet *shown = stack_source_survey (source, vantage, among, &count);
  Stack stack = stack_new (source);

  for (size_t i = 0; i < count; i++)
    stack_add (&stack, source, vantage, shown[i], among);
  stack.is_one_shape = stack.is_cut && !among && count == 1 &&
                       shown[0].hidden + 1 == shown[0].height &&
                       pleat_paper_count_holes (source.paper) == 0;
  return stack;
}

Stack
stack_turn_one_shape (StackSource source, const Stack *from_above)
{
  const Patch *top = stack_get_patch (from_above, 0);
  Stack stack = stack_new (source);

  stack_add (&stack, source, PLEAT_FROM_BELOW,
             (PleatShownFacet){ .facet = 0, .hidden = top->hidden, .height = top->height }, NULL);
  return stack;
}

guint
stack_count_corners (const Stack *stack)
{
  guint count = 0;

  for (guint i = 0; i < stack_count_patches (stack); i++)
    count += stack_get_patch (stack, i)->outline.count;
  return count;
}

gboolean
stack_holds (const Stack *stack, Point point)
{
  for (guint i = 0; i < stack_count_patches (stack); i++)
    if (outline_holds (&stack_get_patch (stack, i)->outline, point))
      return TRUE;
  return FALSE;
}

void
stack_clear (Stack *stack)
{
  g_clear_pointer (&stack->patches, g_array_unref);
  g_clear_pointer (&stack->holes, g_array_unref);
  g_clear_pointer (&stack->creases, g_ptr_array_unref);
  g_clear_pointer (&stack->own_creases, g_ptr_array_unref);
}
