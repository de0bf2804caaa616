#include "sheet-hand.h"

#include "item.h"
#include "pen.h"
#include "scene-job.h"
#include "sheet/move-labels.h"
#include "sheet/sheet-paint.h"

/* In pixels. */
static const double grab_reach = 20;
static const double opening_radius = 10;

/* A tip that is blocked is drawn back by each of these distances in turn. Every try is a whole
 * fold, so it is done only where folds are quick. */
static const double retreats[] = { 0, 6, 12, 20, 30, 45, 60 };

/* What the paper makes of a fold. */
typedef struct {
  Motion *motion;
  PleatStatus refusal;
  char *label;
} Trial;

static void
forget_trial (SheetHand *hand)
{
  g_clear_pointer (&hand->motion, motion_free);
  g_clear_pointer (&hand->label, g_free);
  hand->refusal = PLEAT_OK;
}

static void
forget_fold (SheetHand *hand)
{
  pleat_job_queue_cancel (hand->trials);
  g_clear_pointer (&hand->fold, pleat_move_free);
  forget_trial (hand);
}

void
sheet_hand_init (SheetHand *hand, void (*changed) (gpointer data), gpointer data)
{
  *hand = (SheetHand){ .changed = changed, .data = data, .trials = pleat_job_queue_new () };
}

void
sheet_hand_let_go (SheetHand *hand)
{
  forget_fold (hand);
  g_clear_pointer (&hand->snapper, snapper_free);
  hand->has_grip = FALSE;
}

static void
forget_scene (SheetHand *hand)
{
  sheet_hand_let_go (hand);
  landmarks_clear (&hand->landmarks);
  g_clear_pointer (&hand->scene, sheet_scene_unref);
}

void
sheet_hand_clear (SheetHand *hand)
{
  forget_scene (hand);
  pleat_job_queue_close (hand->trials);
}

void
sheet_hand_set_scene (SheetHand *hand, SheetScene *scene)
{
  if (hand->scene == scene)
    return;
  forget_scene (hand);
  hand->scene = sheet_scene_ref (scene);
  hand->landmarks = landmarks_find (scene);
}

void
sheet_hand_hover (SheetHand *hand, SheetTool tool, Point point, double pixel, gboolean is_exact)
{
  hand->vantage = tool.verb == PLEAT_VERB_UNDER ? PLEAT_FROM_BELOW : PLEAT_FROM_ABOVE;
  hand->has_grip =
      grip_find (hand->scene, &hand->landmarks, point, is_exact ? 0 : grab_reach * pixel,
                 hand->vantage, tool.layer, &hand->grip);
  if (hand->has_grip && hand->grip.layer == 0)
    grip_choose_side (hand->scene, hand->vantage, point, &hand->grip);
}

static gboolean
opens_a_fold (const SheetHand *hand, Line line)
{
  const PleatPaper *paper = sheet_scene_get_paper (hand->scene);
  const PleatVerb verb = hand->vantage == PLEAT_FROM_ABOVE ? PLEAT_VERB_OVER : PLEAT_VERB_UNDER;
  const PleatHinge hinge = { .normal = spot_of_point (line.normal), .offset = line.offset };
  g_autoptr (PleatMove) fold = NULL;
  PleatEffect effect = PLEAT_EFFECT_NONE;

  if (pleat_paper_express_fold (paper, verb, PLEAT_ONE_FLAP, hand->grip.flat, hinge, &fold) ==
      PLEAT_OK)
    pleat_paper_try_move (paper, fold, &effect);
  return effect == PLEAT_EFFECT_OPENS;
}

static void
study_grip (SheetHand *hand)
{
  g_autoptr (GArray) sides = grip_list_sides (hand->scene, &hand->grip);

  g_clear_pointer (&hand->snapper, snapper_free);
  hand->snapper = snapper_new (hand->scene, &hand->grip);
  hand->opening_count = 0;
  /* Each side costs a whole trial fold, and the rings that it leads to are only a hint. */
  if (!work_is_quick (sheet_scene_get_paper (hand->scene), NULL))
    return;
  for (guint i = 0; i < MIN (sides->len, G_N_ELEMENTS (hand->openings)); i++) {
    const Segment side = g_array_index (sides, Segment, i);
    const Line line = line_through (side.from, side.to);

    if (opens_a_fold (hand, line))
      hand->openings[hand->opening_count++] = line_mirror (line, hand->grip.at);
  }
}

void
sheet_hand_take_hold (SheetHand *hand)
{
  if (hand->has_grip && !hand->snapper)
    study_grip (hand);
}

static gpointer
make_trial (SheetScene *scene, const PleatMove *fold)
{
  Trial *trial = g_new0 (Trial, 1);

  trial->motion = motion_new (scene, fold, &trial->refusal);
  if (trial->motion)
    trial->label = label_for_free_fold (sheet_scene_get_paper (scene), fold,
                                        motion_get_effect (trial->motion));
  if (trial->motion && !work_is_quick (sheet_scene_get_paper (scene), fold))
    motion_lay_out (trial->motion);
  return trial;
}

static void
take_trial (gpointer data, SheetScene *scene, const PleatMove *fold, gpointer result)
{
  SheetHand *hand = data;
  Trial *trial = result;

  forget_trial (hand);
  hand->motion = g_steal_pointer (&trial->motion);
  hand->label = g_steal_pointer (&trial->label);
  hand->refusal = trial->refusal;
  if (!work_is_quick (sheet_scene_get_paper (scene), fold))
    hand->changed (hand->data);
}

static void
free_trial (gpointer data)
{
  Trial *trial = data;

  g_clear_pointer (&trial->motion, motion_free);
  g_free (trial->label);
  g_free (trial);
}

/* While it stays snapped to one place, the fold is the same and need not be laid out again. */
static void
try_fold (SheetHand *hand, SheetTool tool, Point point, double pixel)
{
  static const SceneJob job = { .work = make_trial, .take = take_trial, .free = free_trial };
  PleatMove *fold = NULL;

  if (snapper_snap (hand->snapper, point, pixel, &hand->snap))
    snap_make_move (hand->scene, &hand->grip, &hand->snap, tool.verb, tool.reach, &fold);
  if (fold && hand->fold && pleat_moves_are_equal (fold, hand->fold)) {
    pleat_move_free (fold);
    return;
  }
  if (!fold) {
    forget_fold (hand);
    return;
  }
  pleat_move_free (hand->fold);
  hand->fold = fold;
  scene_job_start (hand->trials, &job, hand->scene, fold, hand);
}

/* A tip that is pushed a little too far stops where other paper is in its way, as a real one does.
 * Only when that fails too is the fold refused. */
void
sheet_hand_carry (SheetHand *hand, SheetTool tool, Point point, double pixel, gboolean is_exact)
{
  const double distance = point_distance (point, hand->grip.at);

  if (hand->grip.layer == 0 && grip_choose_side (hand->scene, hand->vantage, point, &hand->grip))
    study_grip (hand);
  try_fold (hand, tool, point, is_exact ? 0 : pixel);
  if (is_exact || hand->refusal != PLEAT_ERROR_PASSES_THROUGH ||
      !work_is_quick (sheet_scene_get_paper (hand->scene), NULL))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (retreats) && retreats[i] * pixel < distance / 2; i++) {
    try_fold (hand, tool, point_lerp (point, hand->grip.at, retreats[i] * pixel / distance), 0);
    if (hand->motion)
      return;
  }
  try_fold (hand, tool, point, pixel);
}

Point
sheet_hand_find_next (const SheetHand *hand, Point from, Point direction)
{
  const GArray *landmarks = hand->landmarks.points;

  if (hand->snapper)
    return snapper_find_next (hand->snapper, from, direction);

  g_autofree Point *points = g_new (Point, landmarks->len);

  for (guint i = 0; i < landmarks->len; i++)
    points[i] = g_array_index (landmarks, Landmark, i).at;

  const int next = find_next_point (points, landmarks->len, from, direction);

  return next < 0 ? from : points[next];
}

/* The line of a fold that cannot be made, in grey. */
static void
paint_refused_line (const SheetHand *hand, const Stage *stage)
{
  const Box bounds = sheet_scene_get_bounds (hand->scene);
  const Line hinge = hand->snap.hinge;
  const Point foot =
      point_along (box_centre (bounds), hinge.normal, -line_distance (hinge, box_centre (bounds)));
  const Point along = { -hinge.normal.y, hinge.normal.x };
  const double reach = hypot (box_width (bounds), box_height (bounds)) / 2;
  const double dots[] = { 3, 4 };

  cairo_save (stage->cr);
  cairo_set_dash (stage->cr, dots, G_N_ELEMENTS (dots), 0);
  pen_trace_line (stage->cr, camera_to_view (stage->camera, point_along (foot, along, -reach)),
                  camera_to_view (stage->camera, point_along (foot, along, reach)));
  pen_stroke (stage->cr, stage->palette->faint_ink, 2);
  cairo_restore (stage->cr);
}

/* Rings mark where the held spot must go to open an earlier fold, since nothing else on the bare
 * desk shows it. */
static void
paint_openings (const SheetHand *hand, const Stage *stage)
{
  const double dots[] = { 3, 3 };

  cairo_save (stage->cr);
  cairo_set_dash (stage->cr, dots, G_N_ELEMENTS (dots), 0);
  for (guint i = 0; sheet_hand_is_holding (hand) && i < hand->opening_count; i++)
    pen_trace_disc (stage->cr, camera_to_view (stage->camera, hand->openings[i]), opening_radius);
  pen_stroke (stage->cr, stage->palette->hint, 2);
  cairo_restore (stage->cr);
}

void
sheet_hand_paint (const SheetHand *hand, const Stage *stage, double angle)
{
  Stage paper = *stage;

  paper.is_hurried = sheet_hand_is_holding (hand);
  if (hand->motion) {
    motion_paint_carried (&paper, hand->motion, angle);
    paint_openings (hand, stage);
    snap_paint (stage, &hand->snap);
    motion_paint_landing (stage, hand->motion, hand->label);
    return;
  }
  sheet_paint (&paper, hand->scene);
  paint_openings (hand, stage);
  if (hand->has_grip)
    grip_paint (stage, hand->scene, &hand->grip);
  if (hand->fold) {
    paint_refused_line (hand, stage);
    snap_paint (stage, &hand->snap);
  }
}
