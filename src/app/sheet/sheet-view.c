#include "sheet-view.h"

#include "pen.h"
#include "sheet/move-labels.h"
#include "sheet/sheet-paint.h"

/* In pixels. */
static const double grab_tolerance = 16;
static const double nudge = 6;

/* A carried flap hovers a little, so that it does not look folded already. In a free fold it hovers
 * less, since perspective would move it away from where the user is aiming. */
static const double carry_angle = G_PI * 0.92;
static const double free_carry_angle = G_PI * 0.975;

SheetScene *
sheet_view_get_scene (SheetView *view)
{
  return scene_cache_get_scene (view->scenes, pleat_playhead_get_step (view->playhead));
}

SheetScene *
sheet_view_get_folded_scene (SheetView *view)
{
  return scene_cache_is_open (view->scenes) ? scene_cache_get_folded (view->scenes)
                                            : sheet_view_get_scene (view);
}

static SheetTool
get_tool (const SheetView *view, gboolean alternate)
{
  SheetTool tool = pleat_sheet_tools_get (view->tools);

  if (alternate) {
    tool.grid.direction = PLEAT_UNDER;
    tool.verb = PLEAT_VERB_UNDER;
  }
  return tool;
}

static gboolean
folds_freely (const SheetView *view)
{
  return get_tool (view, FALSE).is_free && !scene_cache_is_open (view->scenes);
}

gboolean
sheet_view_is_busy (const SheetView *view)
{
  return scene_cache_is_waiting (view->scenes) || pleat_job_queue_is_busy (view->checks);
}

gboolean
sheet_view_holds_paper (const SheetView *view)
{
  return view->is_carrying || sheet_hand_is_holding (&view->hand);
}

gboolean
sheet_view_get_aimed_step (SheetView *view, PleatStep *step)
{
  Point point;
  gboolean alternate = FALSE;

  return !scene_cache_is_open (view->scenes) && !folds_freely (view) &&
         !sheet_view_is_busy (view) && pleat_playhead_is_at_rest (view->playhead) &&
         pleat_canvas_get_aim (view->canvas, &point, &alternate) &&
         sheet_pick_step (sheet_view_get_scene (view), point, get_tool (view, alternate).grid,
                          step);
}

static Box
get_bounds (gpointer data)
{
  const SheetView *view = data;

  return scene_cache_get_bounds (view->scenes, pleat_playhead_get_position (view->playhead));
}

static PleatMove *
move_of_step (PleatStep step)
{
  PleatMove *move = NULL;

  expect_ok (pleat_move_new_step (step, &move));
  return move;
}

static void
paint_step (SheetView *view, const Stage *stage, PleatStep step,
            void (*paint_motion) (const Stage *stage, Motion *motion, const char *name))
{
  SheetScene *scene = sheet_view_get_scene (view);
  g_autoptr (PleatMove) move = move_of_step (step);
  g_autofree char *label = label_for_move (sheet_scene_get_paper (scene), move);
  PleatStatus refusal = PLEAT_OK;
  g_autoptr (Motion) motion = motion_new (scene, move, &refusal);

  if (motion)
    paint_motion (stage, motion, label);
}

static void
paint_grid_carry (SheetView *view, const Stage *stage)
{
  g_autoptr (Motion) motion = motion_new_of_all_layers (
      sheet_view_get_scene (view), view->carry.hinge, view->carry.fold.direction);

  motion_paint_lifted (stage, motion, carry_angle);
  if (view->carry.fold.distance > 0)
    paint_step (view, stage, (PleatStep){ .kind = PLEAT_STEP_FOLD, .fold = view->carry.fold },
                motion_paint_landing);
}

void
sheet_view_paint_cursor (const Stage *stage, Point point)
{
  pen_trace_disc (stage->cr, camera_to_view (stage->camera, point), 5);
  pen_fill_and_stroke (stage->cr, stage->palette->accent, stage->palette->on_accent, 2);
}

static void
paint_paper (SheetView *view, const Stage *stage)
{
  const gboolean is_at_rest = pleat_playhead_is_at_rest (view->playhead);
  PleatStep step;
  Point aim;

  if (view->shows_back) {
    sheet_paint_back (stage, sheet_view_get_scene (view));
    return;
  }
  if (view->is_carrying) {
    paint_grid_carry (view, stage);
    return;
  }
  if (view->hand.has_grip && is_at_rest)
    sheet_hand_paint (&view->hand, stage, free_carry_angle);
  else
    scene_cache_paint (view->scenes, stage, pleat_playhead_get_position (view->playhead),
                       view->first_angle);
  if (view->paint_over)
    view->paint_over (view->page, stage);
  if (sheet_view_get_aimed_step (view, &step))
    paint_step (view, stage, step, motion_paint_preview);
  if (pleat_canvas_is_aimed_by_keys (view->canvas) && is_at_rest &&
      pleat_canvas_get_aim (view->canvas, &aim, NULL))
    sheet_view_paint_cursor (stage, aim);
}

static void
paint (gpointer data, const Stage *stage)
{
  SheetView *view = data;
  Stage paper = *stage;

  paper.omits_marks = view->hides_marks;
  paint_paper (view, &paper);
}

static double
get_grab_tolerance (const SheetView *view)
{
  return grab_tolerance * pleat_canvas_get_pixel (view->canvas);
}

static void
touch_unfolded (SheetView *view, Point point)
{
  if (box_holds (box_grown (get_bounds (view), get_grab_tolerance (view)), point))
    view->touched_unfolded (view->page);
}

static void
show_change (gpointer data)
{
  const SheetView *view = data;

  gtk_widget_queue_draw (GTK_WIDGET (view->canvas));
  view->aim_changed (view->page);
}

static void
move_hand (SheetView *view, Point point, gboolean alternate)
{
  sheet_hand_set_scene (&view->hand, sheet_view_get_scene (view));
  (sheet_hand_is_holding (&view->hand) ? sheet_hand_carry : sheet_hand_hover) (
      &view->hand, get_tool (view, alternate), point, pleat_canvas_get_pixel (view->canvas),
      pleat_canvas_is_control_down (view->canvas));
}

gboolean
sheet_view_cut_motion_short (const SheetView *view)
{
  if (pleat_playhead_is_at_rest (view->playhead) && !pleat_playhead_is_playing (view->playhead))
    return FALSE;
  pleat_playhead_scrub (view->playhead, pleat_playhead_get_step (view->playhead));
  return TRUE;
}

static void
take_hold (SheetView *view, Point point, gboolean alternate)
{
  sheet_view_cut_motion_short (view);
  move_hand (view, point, alternate);
  sheet_hand_take_hold (&view->hand);
}

static void
finish_from_the_air (SheetView *view, const PleatMove *fold, double angle)
{
  view->dropped_angle = angle;
  view->make_move (view->page, fold);
  view->first_angle = pleat_playhead_is_at_rest (view->playhead) ? 0 : angle;
}

static void
lay_down (SheetView *view)
{
  g_autoptr (PleatMove) fold = g_steal_pointer (&view->hand.fold);

  sheet_hand_let_go (&view->hand);
  if (fold)
    finish_from_the_air (view, fold, free_carry_angle);
}

/* For a free fold, one click takes hold and the next lets go, which is also how the keys fold. */
static void
click (gpointer data, Point point, gboolean alternate)
{
  SheetView *view = data;
  PleatStep step;

  if (scene_cache_is_open (view->scenes)) {
    touch_unfolded (view, point);
  } else if (sheet_hand_is_holding (&view->hand)) {
    move_hand (view, point, alternate);
    lay_down (view);
  } else if (folds_freely (view)) {
    take_hold (view, point, alternate);
  } else if (sheet_pick_step (sheet_view_get_scene (view), point, get_tool (view, alternate).grid,
                              &step)) {
    g_autoptr (PleatMove) move = move_of_step (step);

    view->make_move (view->page, move);
  }
  show_change (view);
}

static void
drag (gpointer data, Point start, Point point, gboolean alternate)
{
  SheetView *view = data;
  const SheetTool tool = get_tool (view, alternate);

  if (folds_freely (view) && !view->is_dragging && !sheet_hand_is_holding (&view->hand))
    take_hold (view, start, alternate);
  view->is_dragging = TRUE;
  view->drag_start = start;
  view->drag_end = point;
  if (sheet_hand_is_holding (&view->hand))
    move_hand (view, point, alternate);
  else if (!scene_cache_is_open (view->scenes) && !tool.is_free && tool.grid.aim != AIM_PUNCH &&
           !sheet_view_cut_motion_short (view))
    view->is_carrying = sheet_pick_carry (sheet_view_get_scene (view), start, point,
                                          get_grab_tolerance (view), tool.grid, &view->carry);
  show_change (view);
}

/* The punch follows the pointer while it is held, and comes down where it is let go. */
static void
finish_drag (SheetView *view, gboolean holds_grid_fold)
{
  if (scene_cache_is_open (view->scenes)) {
    touch_unfolded (view, view->drag_start);
  } else if (get_tool (view, FALSE).grid.aim == AIM_PUNCH) {
    click (view, view->drag_end, FALSE);
  } else if (holds_grid_fold) {
    g_autoptr (PleatMove) fold =
        move_of_step ((PleatStep){ .kind = PLEAT_STEP_FOLD, .fold = view->carry.fold });

    finish_from_the_air (view, fold, carry_angle);
  } else {
    lay_down (view);
  }
}

static void
drop (gpointer data, gboolean cancelled)
{
  SheetView *view = data;
  const gboolean holds_grid_fold = view->is_carrying && view->carry.fold.distance > 0;

  view->is_dragging = view->is_carrying = FALSE;
  if (cancelled)
    sheet_hand_let_go (&view->hand);
  else
    finish_drag (view, holds_grid_fold);
  show_change (view);
}

/* A spot that was taken by a click stays in the hand while the pointer is away at the tools. */
static void
aim (gpointer data)
{
  SheetView *view = data;
  gboolean alternate = FALSE;
  Point point;
  const gboolean is_aimed = pleat_canvas_get_aim (view->canvas, &point, &alternate);

  if (!folds_freely (view))
    sheet_hand_let_go (&view->hand);
  else if (is_aimed && !view->is_dragging && pleat_playhead_is_at_rest (view->playhead))
    move_hand (view, point, alternate);
  else if (!sheet_hand_is_holding (&view->hand))
    view->hand.has_grip = FALSE;
  show_change (view);
}

static gboolean
press_key (gpointer data, guint key)
{
  SheetView *view = data;
  const Grip *grip = &view->hand.grip;

  if (key == GDK_KEY_Escape && sheet_hand_is_holding (&view->hand)) {
    pleat_canvas_set_cursor (view->canvas, grip->at);
    sheet_hand_let_go (&view->hand);
    aim (view);
    return TRUE;
  }
  if ((key != GDK_KEY_Page_Down && key != GDK_KEY_Page_Up) || !view->hand.has_grip ||
      sheet_hand_is_holding (&view->hand))
    return FALSE;
  pleat_sheet_tools_set_layer (
      view->tools,
      (grip->layer + (key == GDK_KEY_Page_Down ? 1 : grip->layer_count - 1)) % grip->layer_count);
  return TRUE;
}

/* Arrows go from landmark to landmark. With Ctrl, which makes `by` longer, they go anywhere. */
static Point
step_freely (SheetView *view, Point cursor, Point by)
{
  const double length = hypot (by.x, by.y);
  const Box bounds = sheet_scene_get_bounds (sheet_view_get_scene (view));

  /* The paper may have shrunk away from the cursor, or be another. */
  if (length == 0 && !sheet_hand_is_holding (&view->hand))
    return (Point){ CLAMP (cursor.x, bounds.left, bounds.right),
                    CLAMP (cursor.y, bounds.top, bounds.bottom) };
  if (length == 0)
    return cursor;
  if (length > 1)
    return point_along (cursor, by, nudge * pleat_canvas_get_pixel (view->canvas) / length);
  sheet_hand_set_scene (&view->hand, sheet_view_get_scene (view));
  return sheet_hand_find_next (&view->hand, cursor, by);
}

static Point
step_cursor (gpointer data, Point cursor, Point by)
{
  SheetView *view = data;

  if (folds_freely (view))
    return step_freely (view, cursor, by);
  return sheet_pick_cursor (sheet_view_get_scene (view), get_tool (view, FALSE).grid, cursor, by);
}

static void
on_stepped (SheetView *view)
{
  view->first_angle = view->dropped_angle = 0;
  view->is_carrying = FALSE;
  view->shows_back = FALSE;
  sheet_hand_let_go (&view->hand);
  aim (view);
}

void
sheet_view_take_canvas (SheetView *view)
{
  static const CanvasDelegate delegate = { .largest_scale = 120,
                                           .fill = { 0.66, 0.7 },
                                           .foot = 30,
                                           .clearance = 96,
                                           .get_bounds = get_bounds,
                                           .paint = paint,
                                           .click = click,
                                           .drag = drag,
                                           .drop = drop,
                                           .aim = aim,
                                           .step_cursor = step_cursor,
                                           .press_key = press_key };

  pleat_canvas_set_delegate (view->canvas, &delegate, view);
}

void
sheet_view_attach (SheetView *view)
{
  view->checks = pleat_job_queue_new ();
  sheet_hand_init (&view->hand, show_change, view);
  pleat_playhead_set_skip (view->playhead, scene_cache_skips, view->scenes);
  sheet_view_take_canvas (view);
  g_signal_connect_object (view->playhead, "moved", G_CALLBACK (gtk_widget_queue_draw),
                           view->canvas, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (view->playhead, "stepped", G_CALLBACK (on_stepped), view);
  g_signal_connect_swapped (view->tools, "changed", G_CALLBACK (aim), view);
}

void
sheet_view_clear (SheetView *view)
{
  sheet_hand_clear (&view->hand);
  pleat_job_queue_close (view->checks);
  scene_cache_free (view->scenes);
}
