/* Lays the paper of a fold out as the part that rests and the flap that moves. A reverse fold
 * splits both into a lower and an upper half. */
#include "motion-private.h"

#include "hiding.h"

gboolean
motion_has_half (const Motion *motion, Half half)
{
  return half == ABOVE_SPLIT || (motion->flap && pleat_flap_get_split (motion->flap) > 0);
}

/* Flags the half's facets that move, or else those that stay. */
static bool *
flag_facets (const Motion *motion, Half half, bool moving)
{
  const size_t count = pleat_paper_count_facets (sheet_scene_get_paper (motion->scene));
  bool *flags = g_new (bool, count);
  const size_t split = pleat_flap_get_split (motion->flap);

  for (size_t i = 0; i < count; i++)
    flags[i] =
        (i >= split) == (half == ABOVE_SPLIT) && pleat_flap_takes_facet (motion->flap, i) == moving;
  return flags;
}

static void
note_shown (const Stack *stack, PleatShownFacet *by_facet)
{
  for (guint i = 0; i < stack_count_patches (stack); i++) {
    const Patch *patch = stack_get_patch (stack, i);

    by_facet[patch->first_facet] = (PleatShownFacet){ .facet = patch->first_facet,
                                                      .hidden = patch->hidden,
                                                      .height = patch->height };
  }
}

static gboolean
reaches_beyond (const PleatPaper *paper, size_t facet, Line line)
{
  PleatSpot few[PLEAT_MAX_CORNERS];
  const size_t count = pleat_paper_get_corners (paper, facet, few, G_N_ELEMENTS (few));
  g_autofree PleatSpot *many = count > G_N_ELEMENTS (few) ? g_new (PleatSpot, count) : NULL;
  const PleatSpot *corners = many ? many : few;

  if (many)
    pleat_paper_get_corners (paper, facet, many, count);
  for (size_t i = 0; i < count; i++)
    if (line_distance (line, point_of_spot (corners[i])) > PLEAT_TOLERANCE)
      return TRUE;
  return FALSE;
}

/* A cut patch can reach over the line in two places, like a doll's two arms, of which only one
 * moves. Resting paper is clipped at the line, so the arm that stays is laid out as a patch of its
 * own, which is not clipped. A panel may lie partly in the other half, which is left out. `flags`
 * is scratch space, with room for every facet. */
static void
add_resting_patch (Stack *stack, const Motion *motion, Half half, PleatShownFacet shown,
                   bool *flags)
{
  const StackSource source = sheet_scene_get_source (motion->scene);
  const size_t split = pleat_flap_get_split (motion->flap);
  const PleatPatch whole = stack_source_find (source, shown.facet);
  const size_t first = half == ABOVE_SPLIT ? MAX (whole.first, split) : whole.first;
  const size_t end = half == BELOW_SPLIT ? MIN (whole.end, split) : whole.end;
  gboolean moves = FALSE;
  gboolean has_staying_part = FALSE;

  memset (flags + whole.first, 0, (whole.end - whole.first) * sizeof *flags);
  for (size_t i = first; i < end && !moves; i++)
    moves = pleat_flap_takes_facet (motion->flap, i);
  for (size_t i = first; i < end; i++) {
    flags[i] = !moves || (!pleat_flap_takes_facet (motion->flap, i) &&
                          reaches_beyond (source.paper, i, motion->hinge));
    has_staying_part |= flags[i];
  }
  if (has_staying_part)
    stack_add (stack, source, PLEAT_FROM_ABOVE, shown, flags)->stays = TRUE;
  for (size_t i = first; i < end; i++)
    flags[i] = !flags[i];
  if (moves)
    stack_add (stack, source, PLEAT_FROM_ABOVE, shown, flags);
}

/* What showed before still shows on the near side of the line. Beyond it, the flap uncovers
 * whatever shows among the facets that stay. */
static Stack
lay_out_rest (const Motion *motion, Half half)
{
  const StackSource source = sheet_scene_get_source (motion->scene);
  const size_t total = pleat_paper_count_facets (source.paper);
  const Line still_side = line_reversed (motion->hinge);
  g_autofree bool *flags = flag_facets (motion, half, false);
  g_autofree PleatShownFacet *by_facet = g_new0 (PleatShownFacet, total);
  size_t count = 0;
  g_autofree PleatShownFacet *uncovered =
      stack_source_survey (source, PLEAT_FROM_ABOVE, flags, &count);
  Stack stack = stack_new (source);

  for (size_t i = 0; i < count; i++)
    by_facet[uncovered[i].facet] = uncovered[i];
  note_shown (sheet_scene_get_stack (motion->scene, PLEAT_FROM_ABOVE), by_facet);
  for (size_t i = 0; i < total; i++)
    if (by_facet[i].height > 0)
      add_resting_patch (&stack, motion, half, by_facet[i], flags);
  stack_drop_hidden (&stack, &still_side);
  return stack;
}

const Stack *
motion_get_rest (Motion *motion, Half half)
{
  if (!motion_has_half (motion, half))
    return NULL;
  if (!motion->flap)
    return sheet_scene_get_stack (motion->scene, PLEAT_FROM_ABOVE);
  if (!motion->rest[half].patches)
    motion->rest[half] = lay_out_rest (motion, half);
  return &motion->rest[half];
}

const Stack *
motion_get_moving (Motion *motion, Half half, PleatVantage vantage)
{
  if (!motion_has_half (motion, half))
    return NULL;
  if (!motion->flap)
    return sheet_scene_get_stack (motion->scene, vantage);
  if (!motion->moving[half][vantage].patches) {
    g_autofree bool *moving = flag_facets (motion, half, true);

    motion->moving[half][vantage] =
        stack_survey (sheet_scene_get_source (motion->scene), vantage, moving);
    stack_drop_hidden (&motion->moving[half][vantage], &motion->hinge);
  }
  return &motion->moving[half][vantage];
}

void
fold_lay_out (Motion *motion)
{
  for (Half half = BELOW_SPLIT; half <= ABOVE_SPLIT; half++) {
    motion_get_rest (motion, half);
    motion_get_moving (motion, half, PLEAT_FROM_ABOVE);
    motion_get_moving (motion, half, PLEAT_FROM_BELOW);
  }
}
