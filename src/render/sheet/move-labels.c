#include "move-labels.h"

#include "stage.h"

#include <glib/gi18n.h>

/* How far from the middle a spot must be to be at a side, in halves of the paper's size. */
static const double least_place_offset = 0.3;

static const char *
label_for_side (PleatSide side)
{
  const char *const sides[] = {
    [PLEAT_RIGHT] = _ ("Right"),   [PLEAT_BOTTOM_RIGHT] = _ ("Bottom right"),
    [PLEAT_BOTTOM] = _ ("Bottom"), [PLEAT_BOTTOM_LEFT] = _ ("Bottom left"),
    [PLEAT_LEFT] = _ ("Left"),     [PLEAT_TOP_LEFT] = _ ("Top left"),
    [PLEAT_TOP] = _ ("Top"),       [PLEAT_TOP_RIGHT] = _ ("Top right"),
  };

  return sides[side];
}

static char *
label_for_grid_fold (PleatFold fold)
{
  char distance[PLEAT_STEP_TEXT_SIZE];

  pleat_length_print (fold.distance, distance);
  if (fold.direction == PLEAT_OVER)
    /* Translators: an edge or corner, and how far from it the fold is: "Right over 1". */
    return g_strdup_printf (_ ("%s over %s"), label_for_side (fold.side), distance);
  return g_strdup_printf (_ ("%s under %s"), label_for_side (fold.side), distance);
}

static char *
label_for_punch (PleatPoint punch)
{
  char row[PLEAT_STEP_TEXT_SIZE];
  char column[PLEAT_STEP_TEXT_SIZE];

  pleat_length_print (punch.y + PLEAT_HALF_UNIT, row);
  pleat_length_print (punch.x + PLEAT_HALF_UNIT, column);
  return g_strdup_printf (_ ("Punch row %s, column %s"), row, column);
}

char *
label_for_step (PleatStep step)
{
  switch (step.kind) {
  case PLEAT_STEP_FOLD:
    return label_for_grid_fold (step.fold);
  case PLEAT_STEP_PUNCH:
    return label_for_punch (step.punch);
  }
  g_return_val_if_reached (NULL);
}

const char *
label_for_verb (PleatVerb verb)
{
  switch (verb) {
  case PLEAT_VERB_OVER:
    return _ ("Fold over");
  case PLEAT_VERB_UNDER:
    return _ ("Fold under");
  case PLEAT_VERB_INSIDE:
    return _ ("Inside reverse fold");
  case PLEAT_VERB_OUTSIDE:
    return _ ("Outside reverse fold");
  case PLEAT_VERB_CREASE:
    return _ ("Crease and open");
  }
  g_return_val_if_reached (NULL);
}

gboolean
box_find_side (Box box, Point point, double least_offset, PleatSide *side)
{
  const double across = 2 * (point.x - box.left) / box_width (box) - 1;
  const double down = 2 * (point.y - box.top) / box_height (box) - 1;

  if (!(hypot (across, down) >= least_offset))
    return FALSE;
  *side = (lround (atan2 (down, across) / G_PI_4) + 8) % 8;
  return TRUE;
}

static const char *
label_for_place (const PleatPaper *paper, Point desk)
{
  PleatSide side;

  return box_find_side (box_from_frame (pleat_paper_get_bounds (paper)), desk, least_place_offset,
                        &side)
             ? label_for_side (side)
             : _ ("Middle");
}

char *
label_for_free_fold (const PleatPaper *paper, const PleatMove *fold, PleatEffect effect)
{
  PleatSpot held = { 0, 0 };

  pleat_paper_locate (paper, pleat_move_get_spot (fold, 0), &held);

  const PleatVerb verb = pleat_move_get_verb (fold);
  const char *action = effect == PLEAT_EFFECT_OPENS && verb <= PLEAT_VERB_UNDER
                           ? _ ("Open the fold")
                           : label_for_verb (verb);
  const char *place = label_for_place (paper, (Point){ held.x, held.y });

  if (effect == PLEAT_EFFECT_TURNS_OVER)
    return g_strdup (_ ("Turn over"));
  if (pleat_move_get_reach (fold) == PLEAT_ALL_LAYERS)
    /* Translators: a place on the paper and what is done there: "Top left: Fold over". */
    return g_strdup_printf (_ ("%s: %s, all layers"), place, action);
  return g_strdup_printf (_ ("%s: %s"), place, action);
}

static char *
label_for_turn (double degrees)
{
  if (degrees < 0)
    return g_strdup_printf (_ ("Turn %.4g° to the left"), -degrees);
  return g_strdup_printf (_ ("Turn %.4g° to the right"), degrees);
}

/* An outline may swing far out over the desk, which says nothing of where the paper is cut. */
static Point
find_middle_of_cut (const PleatPaper *paper, const PleatMove *cut)
{
  const Box bounds = box_from_frame (pleat_paper_get_bounds (paper));
  const size_t count = pleat_move_count_spots (cut);
  g_autofree PleatSpot *corners = g_new (PleatSpot, count);
  Box span = BOX_EMPTY;

  if (pleat_paper_place_cut (paper, cut, corners) != PLEAT_OK)
    return box_centre (bounds);
  for (size_t i = 0; i < count; i++)
    span = box_including (span, (Point){ CLAMP (corners[i].x, bounds.left, bounds.right),
                                         CLAMP (corners[i].y, bounds.top, bounds.bottom) });
  return box_centre (span);
}

static char *
label_for_cut (const PleatPaper *paper, const PleatMove *cut)
{
  return g_strdup_printf (_ ("%s: %s"), label_for_place (paper, find_middle_of_cut (paper, cut)),
                          C_ ("step", "Cut"));
}

char *
label_for_move (const PleatPaper *paper, const PleatMove *move)
{
  PleatStep step = { 0 };
  PleatEffect effect = PLEAT_EFFECT_FOLDS;

  pleat_move_get_step (move, &step);
  switch (pleat_move_get_kind (move)) {
  case PLEAT_MOVE_GRID_FOLD:
    if (step.fold.distance == pleat_paper_get_extent (paper, step.fold.side))
      return g_strdup (_ ("Turn over"));
    return label_for_grid_fold (step.fold);
  case PLEAT_MOVE_PUNCH:
    return label_for_punch (step.punch);
  case PLEAT_MOVE_FREE_FOLD:
    pleat_paper_try_move (paper, move, &effect);
    return label_for_free_fold (paper, move, effect);
  case PLEAT_MOVE_TURN:
    return label_for_turn (pleat_move_get_degrees (move));
  case PLEAT_MOVE_CUT:
    return label_for_cut (paper, move);
  }
  g_return_val_if_reached (NULL);
}

char *
label_for_fewest (size_t folds)
{
  return g_strdup_printf (
      ngettext ("Fewest possible: %zu fold", "Fewest possible: %zu folds", folds), folds);
}

char *
label_for_goal (size_t fewest, PleatFoldLines lines)
{
  g_autofree char *count = label_for_fewest (fewest);

  return g_strjoin ("\n", count, lines == PLEAT_LINES_ALL ? _ ("Folds may halve the cells.") : NULL,
                    NULL);
}
