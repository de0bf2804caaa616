/* Words inflect in other languages, so each sentence is written out and none is put together. */
#include "sentences.h"

#include <glib/gi18n.h>

enum {
  SIDE_COUNT = PLEAT_TOP_RIGHT + 1,
};

static const char *const corners_across[SIDE_COUNT] = {
  [PLEAT_RIGHT] = N_ ("Fold the right corner to the left corner."),
  [PLEAT_BOTTOM_RIGHT] = N_ ("Fold the bottom right corner to the top left corner."),
  [PLEAT_BOTTOM] = N_ ("Fold the bottom corner to the top corner."),
  [PLEAT_BOTTOM_LEFT] = N_ ("Fold the bottom left corner to the top right corner."),
  [PLEAT_LEFT] = N_ ("Fold the left corner to the right corner."),
  [PLEAT_TOP_LEFT] = N_ ("Fold the top left corner to the bottom right corner."),
  [PLEAT_TOP] = N_ ("Fold the top corner to the bottom corner."),
  [PLEAT_TOP_RIGHT] = N_ ("Fold the top right corner to the bottom left corner."),
};

static const char *const edges_across[SIDE_COUNT] = {
  [PLEAT_RIGHT] = N_ ("Fold the right edge to the left edge."),
  [PLEAT_BOTTOM] = N_ ("Fold the bottom edge to the top edge."),
  [PLEAT_LEFT] = N_ ("Fold the left edge to the right edge."),
  [PLEAT_TOP] = N_ ("Fold the top edge to the bottom edge."),
};

static const char *const corners_over[SIDE_COUNT] = {
  /* Translators: "over" is a valley fold, towards the reader, and "behind" a mountain fold. */
  [PLEAT_RIGHT] = N_ ("Fold the right corner over."),
  [PLEAT_BOTTOM_RIGHT] = N_ ("Fold the bottom right corner over."),
  [PLEAT_BOTTOM] = N_ ("Fold the bottom corner over."),
  [PLEAT_BOTTOM_LEFT] = N_ ("Fold the bottom left corner over."),
  [PLEAT_LEFT] = N_ ("Fold the left corner over."),
  [PLEAT_TOP_LEFT] = N_ ("Fold the top left corner over."),
  [PLEAT_TOP] = N_ ("Fold the top corner over."),
  [PLEAT_TOP_RIGHT] = N_ ("Fold the top right corner over."),
};

static const char *const edges_over[SIDE_COUNT] = {
  [PLEAT_RIGHT] = N_ ("Fold the right edge over."),
  [PLEAT_BOTTOM_RIGHT] = N_ ("Fold the lower right edge over."),
  [PLEAT_BOTTOM] = N_ ("Fold the bottom edge over."),
  [PLEAT_BOTTOM_LEFT] = N_ ("Fold the lower left edge over."),
  [PLEAT_LEFT] = N_ ("Fold the left edge over."),
  [PLEAT_TOP_LEFT] = N_ ("Fold the upper left edge over."),
  [PLEAT_TOP] = N_ ("Fold the top edge over."),
  [PLEAT_TOP_RIGHT] = N_ ("Fold the upper right edge over."),
};

static const char *const corners_behind[SIDE_COUNT] = {
  [PLEAT_RIGHT] = N_ ("Fold the right corner behind."),
  [PLEAT_BOTTOM_RIGHT] = N_ ("Fold the bottom right corner behind."),
  [PLEAT_BOTTOM] = N_ ("Fold the bottom corner behind."),
  [PLEAT_BOTTOM_LEFT] = N_ ("Fold the bottom left corner behind."),
  [PLEAT_LEFT] = N_ ("Fold the left corner behind."),
  [PLEAT_TOP_LEFT] = N_ ("Fold the top left corner behind."),
  [PLEAT_TOP] = N_ ("Fold the top corner behind."),
  [PLEAT_TOP_RIGHT] = N_ ("Fold the top right corner behind."),
};

static const char *const edges_behind[SIDE_COUNT] = {
  [PLEAT_RIGHT] = N_ ("Fold the right edge behind."),
  [PLEAT_BOTTOM] = N_ ("Fold the bottom edge behind."),
  [PLEAT_LEFT] = N_ ("Fold the left edge behind."),
  [PLEAT_TOP] = N_ ("Fold the top edge behind."),
};

static const char *const corners_inside[SIDE_COUNT] = {
  /* Translators: these eight tell of an inside reverse fold. */
  [PLEAT_RIGHT] = N_ ("Push the right corner in between its layers."),
  [PLEAT_BOTTOM_RIGHT] = N_ ("Push the bottom right corner in between its layers."),
  [PLEAT_BOTTOM] = N_ ("Push the bottom corner in between its layers."),
  [PLEAT_BOTTOM_LEFT] = N_ ("Push the bottom left corner in between its layers."),
  [PLEAT_LEFT] = N_ ("Push the left corner in between its layers."),
  [PLEAT_TOP_LEFT] = N_ ("Push the top left corner in between its layers."),
  [PLEAT_TOP] = N_ ("Push the top corner in between its layers."),
  [PLEAT_TOP_RIGHT] = N_ ("Push the top right corner in between its layers."),
};

static void
say (GString *text, const char *sentence)
{
  if (text->len > 0)
    g_string_append_c (text, ' ');
  g_string_append (text, sentence);
}

static const char *
choose_by_hold (const FoldReading *fold, const char *const *corners, const char *const *edges,
                const char *marked)
{
  switch (fold->hold) {
  case HOLD_CORNER:
    return _ (corners[fold->side]);
  case HOLD_EDGE:
    return edges && edges[fold->side] ? _ (edges[fold->side]) : marked;
  case HOLD_MARKED:
    return marked;
  }
  g_return_val_if_reached (marked);
}

static const char *
tell_action (const FoldReading *fold)
{
  switch (fold->verb) {
  case PLEAT_VERB_OVER:
  case PLEAT_VERB_CREASE:
    if (fold->goal == GOAL_HALF)
      return _ ("Fold the paper in half.");
    return choose_by_hold (fold, fold->goal == GOAL_OPPOSITE ? corners_across : corners_over,
                           fold->goal == GOAL_OPPOSITE ? edges_across : edges_over,
                           _ ("Fold the flap with the dot over."));
  case PLEAT_VERB_UNDER:
    if (fold->goal == GOAL_HALF)
      return _ ("Fold the paper in half, away from you.");
    return choose_by_hold (fold, corners_behind, edges_behind,
                           _ ("Fold the flap with the dot behind."));
  case PLEAT_VERB_INSIDE:
    return choose_by_hold (fold, corners_inside, NULL,
                           _ ("Push the point with the dot in between its layers."));
  case PLEAT_VERB_OUTSIDE:
    /* Translators: an outside reverse fold. */
    return _ ("Open the point with the dot a little, and turn it inside out, like a hood.");
  }
  g_return_val_if_reached ("");
}

static const char *
tell_goal (const FoldReading *fold)
{
  switch (fold->goal) {
  case GOAL_NONE:
    /* Translators: the picture has a dot on the paper that moves, and a ring where it lands. */
    return _ ("Bring the dot to the ring.");
  case GOAL_OPPOSITE:
    if (fold->verb == PLEAT_VERB_OVER || fold->verb == PLEAT_VERB_CREASE)
      return NULL;
    return fold->hold == HOLD_EDGE ? _ ("Lay edge on edge.")
                                   : _ ("Bring the dot to the corner with the ring.");
  case GOAL_HALF:
    return NULL;
  case GOAL_CENTRE:
    return _ ("Bring the dot to the centre.");
  case GOAL_CORNER:
    return _ ("Bring the dot to the corner with the ring.");
  case GOAL_EDGE:
    return _ ("Bring the dot to the ring on the edge.");
  case GOAL_CREASE:
    return _ ("Bring the dot to the ring on the crease.");
  case GOAL_ALONG_MIDDLE:
    return _ ("Lay the edge along the middle line.");
  case GOAL_ALONG_EDGE:
    return _ ("Lay edge on edge.");
  case GOAL_ALONG_CREASE:
    return _ ("Lay the edge along the crease.");
  }
  g_return_val_if_reached (NULL);
}

static char *
tell_squares (const FoldReading *fold)
{
  /* A fraction takes the plural. */
  const gulong count = fold->squares == floor (fold->squares) ? (gulong) fold->squares : 2;

  if (fold->hold == HOLD_EDGE)
    /* Translators: squares of the paper's grid. A number such as 1.5 takes the form of 2. */
    return g_strdup_printf (ngettext ("The fold is %g square from the edge.",
                                      "The fold is %g squares from the edge.", count),
                            fold->squares);
  return g_strdup_printf (ngettext ("The fold starts %g square from the corner.",
                                    "The fold starts %g squares from the corner.", count),
                          fold->squares);
}

/* Nothing is said where the folder has no choice. */
static const char *
tell_layers (const FoldReading *fold)
{
  const Layers layers = fold->layers;

  if (fold->twin != TWIN_NONE)
    return fold->twin == TWIN_LEFT ? _ ("Take only the left of the two points.")
                                   : _ ("Take only the right of the two points.");
  if (layers.above > 0 && layers.below > 0)
    return _ ("Take only the flap in the middle.");
  if (layers.below > 0)
    return layers.moving == 1 ? _ ("Take only the front layer.") : _ ("Take only the front flap.");
  if (layers.above > 0)
    return layers.moving == 1 ? _ ("Take only the back layer.") : _ ("Take only the back flap.");
  if (layers.moving < 2 || pleat_verb_reverses (fold->verb) || fold->goal == GOAL_HALF)
    return NULL;
  return layers.moving == 2 ? _ ("Take both layers.") : _ ("Take all the layers.");
}

static void
tell_fold (GString *text, const FoldReading *fold)
{
  if (fold_reading_opens (fold)) {
    say (text, fold->verb == PLEAT_VERB_OVER ? _ ("Open out the flap with the dot.")
                                             : _ ("Open out the flap that lies behind."));
    return;
  }

  const gboolean is_counted =
      fold->squares > 0 && fold->goal != GOAL_OPPOSITE && fold->goal != GOAL_HALF;
  g_autofree char *goal = is_counted ? tell_squares (fold) : g_strdup (tell_goal (fold));
  const char *layers = tell_layers (fold);

  say (text, tell_action (fold));
  if (layers)
    say (text, layers);
  if (goal)
    say (text, goal);
  if (fold->verb == PLEAT_VERB_CREASE)
    say (text, _ ("Crease well, and open it again."));
}

static const char *
tell_turn_over (Line hinge)
{
  if (fabs (hinge.normal.y) < PLEAT_TOLERANCE)
    return _ ("Turn the paper over from side to side.");
  if (fabs (hinge.normal.x) < PLEAT_TOLERANCE)
    return _ ("Turn the paper over from top to bottom.");
  return _ ("Turn the paper over along the arrow.");
}

static void
tell_removal (GString *text, const Panel *panel)
{
  const guint holes = panel->punches->len;

  if (panel->cuts->len > 0)
    say (text,
         _ ("Cut along the heavy lines, through all the layers. The striped parts fall away."));
  if (holes == 0)
    return;

  g_autofree char *punches =
      g_strdup_printf (ngettext ("Punch %u hole through all the layers.",
                                 "Punch %u holes through all the layers.", holes),
                       holes);

  say (text, punches);
}

char *
sentences_for_panel (const Panel *panel)
{
  GString *text = g_string_new (NULL);

  switch (panel->kind) {
  case PANEL_FOLD:
    tell_fold (text, &panel->fold);
    break;
  case PANEL_TURN_OVER:
    say (text, tell_turn_over (panel->fold.hinge));
    break;
  case PANEL_TURN:
    if (panel->degrees < 0)
      g_string_printf (text, _ ("Turn the paper %.4g° to the left."), -panel->degrees);
    else
      g_string_printf (text, _ ("Turn the paper %.4g° to the right."), panel->degrees);
    break;
  case PANEL_REMOVE:
    tell_removal (text, panel);
    break;
  case PANEL_IDLE:
    say (text, _ ("Leave the paper as it is."));
    break;
  case PANEL_OPEN:
    say (text, _ ("To see the pattern, open all the folds carefully."));
    break;
  case PANEL_DONE:
    say (text, _ ("Done"));
    break;
  }
  return g_string_free (text, FALSE);
}
