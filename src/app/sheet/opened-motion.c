#include "opened-motion.h"

#include "item.h"

/* A point well inside the facet and beyond the hinge. It is false if the facet has none. */
static gboolean
find_point_beyond (const PleatPaper *paper, size_t facet, Line hinge, Point *point)
{
  const size_t count = pleat_paper_get_corners (paper, facet, NULL, 0);
  g_autofree PleatSpot *corners = g_new (PleatSpot, count);
  Point centre = { 0, 0 };

  pleat_paper_get_corners (paper, facet, corners, count);
  *point = point_of_spot (corners[0]);
  for (size_t i = 0; i < count; i++) {
    const Point corner = point_of_spot (corners[i]);

    centre = point_along (centre, corner, 1.0 / (double) count);
    if (line_distance (hinge, corner) > line_distance (hinge, *point))
      *point = corner;
  }
  *point = point_lerp (*point, centre, 0.1);
  return line_distance (hinge, *point) > PLEAT_TOLERANCE;
}

static gboolean
flap_holds (const PleatFlap *flap, const PleatPaper *paper, PleatSpot flat)
{
  for (size_t facet = 0; facet < pleat_paper_count_facets (paper); facet++)
    if (pleat_flap_takes_facet (flap, facet) &&
        pleat_paper_facet_holds (paper, facet,
                                 pleat_pose_apply (pleat_paper_get_pose (paper, facet), flat)))
      return TRUE;
  return FALSE;
}

/* A spot of the original's flap that has not been cut away. */
static gboolean
find_spot_to_hold (const PleatPaper *opened, const PleatPaper *original, const PleatFlap *flap,
                   PleatSpot *held)
{
  const Line hinge = line_of_hinge (pleat_flap_get_hinge (flap));
  Point point;

  for (size_t facet = 0; facet < pleat_paper_count_facets (opened); facet++) {
    if (!find_point_beyond (opened, facet, hinge, &point))
      continue;
    *held = pleat_pose_undo (pleat_paper_get_pose (opened, facet), spot_of_point (point));
    if (flap_holds (flap, original, *held))
      return TRUE;
  }
  return FALSE;
}

static Motion *
repeat_fold (SheetScene *opened, const PleatPaper *original, const PleatMove *fold)
{
  const PleatPaper *paper = sheet_scene_get_paper (opened);
  const PleatVerb verb = pleat_move_get_verb (fold);
  g_autoptr (PleatMove) same_fold = NULL;
  PleatFlap *flap = NULL;
  Motion *motion = NULL;
  PleatStatus refusal = PLEAT_OK;
  PleatSpot held;

  expect_ok (pleat_flap_new (original, fold, &flap));

  const PleatHinge hinge = pleat_flap_get_hinge (flap);
  const gboolean takes_all = pleat_flap_takes_all (flap) && !pleat_verb_reverses (verb);

  if (takes_all && verb != PLEAT_VERB_CREASE)
    motion = motion_new_of_all_layers (opened, line_of_hinge (hinge),
                                       verb == PLEAT_VERB_OVER ? PLEAT_OVER : PLEAT_UNDER);
  else if (find_spot_to_hold (paper, original, flap, &held) &&
           pleat_paper_express_fold (paper, verb, takes_all ? PLEAT_ALL_LAYERS : PLEAT_ONE_FLAP,
                                     held, hinge, &same_fold) == PLEAT_OK)
    motion = motion_new (opened, same_fold, &refusal);
  pleat_flap_free (flap);
  return motion;
}

/* It turns about the middle of the original, since the cuts may have moved its own. */
static Motion *
repeat_turn (SheetScene *opened, const PleatPaper *original, const PleatMove *move)
{
  Motion *turn = motion_new (opened, move, NULL);

  motion_set_pivot (turn, box_centre (box_from_frame (pleat_paper_get_frame (original))));
  return turn;
}

Motion *
opened_motion_new (SheetScene *opened, const PleatPaper *original, const PleatMove *move)
{
  switch (pleat_move_get_kind (move)) {
  case PLEAT_MOVE_GRID_FOLD:
  case PLEAT_MOVE_FREE_FOLD:
    return repeat_fold (opened, original, move);
  case PLEAT_MOVE_TURN:
    return repeat_turn (opened, original, move);
  case PLEAT_MOVE_PUNCH:
  case PLEAT_MOVE_CUT:
    break;
  }
  return NULL;
}
