#include "sheet-hints.h"

#include "labels.h"
#include "messages.h"
#include "sheet/move-labels.h"

#include <glib/gi18n.h>

char *
sheet_hints_get_heading (const SheetView *view, guint layers)
{
  const SheetHand *hand = &view->hand;
  char *snapped = hand->fold ? snap_describe (&hand->snap) : NULL;

  if (snapped)
    return snapped;
  if (hand->has_grip && !hand->fold && hand->grip.layer_count > 1)
    return g_strdup_printf (_ ("Layer %u of %u"), hand->grip.layer + 1, hand->grip.layer_count);
  if (layers == 0 || hand->has_grip)
    return g_strdup ("");
  return g_strdup_printf (ngettext ("%u layer here", "%u layers here", layers), layers);
}

static const char *
advise_on_grid (Tool tool)
{
  switch (tool.aim) {
  case AIM_PUNCH:
    return _ ("Click the paper to punch through every layer");
  case AIM_CORNER:
    return _ ("Click to fold along a diagonal; hold Shift to fold under");
  case AIM_EDGE:
    break;
  }
  return tool.direction == PLEAT_OVER
             ? _ ("Click the paper to fold it, or drag an edge or a corner")
             : _ ("Click the paper to fold it under");
}

static const char *
advise_on_verb (PleatVerb verb)
{
  switch (verb) {
  case PLEAT_VERB_OVER:
    break;
  case PLEAT_VERB_UNDER:
    return _ ("Drag a corner or an edge to fold it behind");
  case PLEAT_VERB_INSIDE:
    return _ ("Drag the tip of a flap to push it in between its layers");
  case PLEAT_VERB_OUTSIDE:
    return _ ("Drag the tip of a flap to wrap it around the outside");
  case PLEAT_VERB_CREASE:
    return _ ("Drag a corner or an edge to make a crease and open it again");
  }
  return _ ("Drag a corner or an edge to where it should go");
}

char *
sheet_hints_get_advice (const SheetView *view, gboolean offers_verbs)
{
  const SheetTool tool = pleat_sheet_tools_get (view->tools);
  const SheetHand *hand = &view->hand;

  if (hand->refusal != PLEAT_OK) {
    g_autofree char *cause = status_explain (hand->refusal);

    return label_capitalise (cause);
  }
  if (scene_cache_is_open (view->scenes) &&
      pleat_paper_is_cut (sheet_scene_get_paper (scene_cache_get_folded (view->scenes))))
    return g_strdup (_ ("Refold to cut some more, or export it to hang up"));
  if (scene_cache_is_open (view->scenes))
    return g_strdup (_ ("Dashed blue lines are valleys, and dash-dotted red ones mountains"));
  if (sheet_hand_is_holding (hand))
    return g_strdup (view->is_dragging
                         ? _ ("Let go to fold. Ctrl stops the snapping, and Escape cancels.")
                         : _ ("Click or press Enter where it should go. Escape cancels."));
  if (tool.is_free && pleat_canvas_is_aimed_by_keys (view->canvas))
    return g_strdup (_ ("The arrows choose a point, and Enter takes hold of it"));
  if (offers_verbs)
    return g_strdup (_ ("Drag the next flap, or make that fold another way"));
  return g_strdup (tool.is_free ? advise_on_verb (tool.verb) : advise_on_grid (tool.grid));
}

/* To two decimals, and never "-0". */
static double
tidy (double coordinate)
{
  return fabs (round (coordinate * 100) / 100);
}

char *
sheet_hints_get_action (SheetView *view)
{
  const SheetHand *hand = &view->hand;
  PleatStep step;

  if (!pleat_canvas_is_aimed_by_keys (view->canvas))
    return NULL;
  if (hand->refusal != PLEAT_OK)
    return status_explain (hand->refusal);
  if (sheet_hand_is_holding (hand))
    return g_strdup (hand->label ? hand->label : _ ("Let go"));
  if (hand->has_grip)
    return g_strdup_printf (_ ("Take hold at %g, %g"), tidy (hand->grip.flat.x),
                            tidy (hand->grip.flat.y));
  return sheet_view_get_aimed_step (view, &step) ? label_for_step (step) : NULL;
}

char *
sheet_hints_describe (SheetView *view, const char *heading, const char *action)
{
  const guint step_count = pleat_playhead_get_step (view->playhead);
  const PleatPaper *paper = sheet_scene_get_paper (sheet_view_get_scene (view));
  GString *description = g_string_new (NULL);
  char width[PLEAT_STEP_TEXT_SIZE];
  char height[PLEAT_STEP_TEXT_SIZE];

  pleat_length_print (pleat_paper_get_extent (paper, PLEAT_LEFT), width);
  pleat_length_print (pleat_paper_get_extent (paper, PLEAT_TOP), height);
  g_string_printf (description,
                   ngettext ("%s high and %s wide after %u step.",
                             "%s high and %s wide after %u steps.", step_count),
                   height, width, step_count);
  if (action && *heading)
    g_string_append_printf (description, " %s.", heading);
  if (action) {
    g_string_append_c (description, ' ');
    g_string_append_printf (description, _ ("Enter: %s."), action);
  }
  return g_string_free (description, FALSE);
}
