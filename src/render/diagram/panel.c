#include "panel.h"

/* A change of scale between pictures misleads, so the view only comes closer by this or more. */
static const double least_enlargement = 1.25;

/* A fold that is this many times smaller than the view is shown in a detail. */
static const double smallness_for_detail = 4.5;
static const double detail_surroundings = 1.9; /* in sizes of the fold */
static const double most_detail_enlargement = 8;

static double
measure_longer_side (Box box)
{
  return MAX (box_width (box), box_height (box));
}

/* The flap, and where it lands. */
static Box
bound_action (const FoldReading *fold)
{
  Box bounds = outline_get_bounds (&fold->flap);

  for (guint i = 0; i < fold->flap.count; i++)
    bounds = box_including (bounds, line_mirror (fold->hinge, fold->flap.corners[i].at));
  return bounds;
}

void
panel_choose_view (Panel *panel, Box paper, double last_height)
{
  const Box action = panel->kind == PANEL_FOLD ? bound_action (&panel->fold) : paper;
  const Box needed = box_union (paper, action);
  const double least = MAX (box_width (needed) / PANEL_ASPECT, box_height (needed));

  panel->is_closer = last_height >= least_enlargement * least;

  const double height = panel->is_closer ? least : MAX (least, last_height);
  const double detail =
      MAX (detail_surroundings * measure_longer_side (action), height / most_detail_enlargement);

  panel->view = box_around (box_centre (needed), (Size){ PANEL_ASPECT * height, height });
  panel->detail = box_around (box_centre (action), (Size){ detail, detail });
  panel->has_detail = height > smallness_for_detail * measure_longer_side (action);
}

static SignSet
get_verb_signs (PleatVerb verb)
{
  switch (verb) {
  case PLEAT_VERB_OVER:
    return SIGN_BIT (SIGN_OVER);
  case PLEAT_VERB_UNDER:
    return SIGN_BIT (SIGN_UNDER);
  case PLEAT_VERB_INSIDE:
  case PLEAT_VERB_OUTSIDE:
    return SIGN_BIT (SIGN_OVER) | SIGN_BIT (SIGN_UNDER) | SIGN_BIT (SIGN_PUSH);
  case PLEAT_VERB_CREASE:
    return SIGN_BIT (SIGN_CREASE);
  }
  g_return_val_if_reached (0);
}

/* The spots are marked where the sentence alone would not find them. */
static gboolean
needs_spots (const FoldReading *fold)
{
  if (fold_reading_opens (fold) || pleat_verb_reverses (fold->verb))
    return TRUE;
  if (fold->goal == GOAL_HALF)
    return FALSE;
  if (fold->goal == GOAL_OPPOSITE)
    return fold->verb == PLEAT_VERB_UNDER && fold->hold == HOLD_CORNER;
  return fold->hold == HOLD_MARKED || fold->squares == 0;
}

static SignSet
get_fold_signs (const FoldReading *fold)
{
  const gboolean has_x_ray = fold->layers.above > 0 || fold_reading_needs_outline (fold);

  return (fold_reading_opens (fold) ? SIGN_BIT (SIGN_OPEN) : get_verb_signs (fold->verb)) |
         (needs_spots (fold) ? SIGN_BIT (SIGN_SPOTS) : 0) | (has_x_ray ? SIGN_BIT (SIGN_X_RAY) : 0);
}

static SignSet
get_action_signs (const Panel *panel)
{
  switch (panel->kind) {
  case PANEL_FOLD:
    return get_fold_signs (&panel->fold);
  case PANEL_TURN_OVER:
    return SIGN_BIT (SIGN_TURN_OVER);
  case PANEL_TURN:
    return SIGN_BIT (SIGN_TURN);
  case PANEL_REMOVE:
    return (panel->punches->len > 0 ? SIGN_BIT (SIGN_PUNCH) : 0) |
           (panel->cuts->len > 0 ? SIGN_BIT (SIGN_CUT) : 0);
  case PANEL_OPEN:
    return SIGN_BIT (SIGN_OPEN);
  case PANEL_IDLE:
  case PANEL_DONE:
    return 0;
  }
  g_return_val_if_reached (0);
}

SignSet
panel_get_signs (const Panel *panel)
{
  return get_action_signs (panel) |
         (panel->is_closer || panel->has_detail ? SIGN_BIT (SIGN_CLOSER) : 0);
}
