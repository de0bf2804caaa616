#include "sheet-view.h"

#include "pen.h"

static const double grab_tolerance = 16; /* pixels */

SheetScene *
sheet_view_get_scene (SheetView *view)
{
  return sheet_reel_get_scene (view->reel, pleat_playhead_get_step (view->playhead));
}

static Tool
get_tool (const SheetView *view, gboolean alternate)
{
  Tool tool = view->tool;

  if (alternate)
    tool.direction = PLEAT_UNDER;
  return tool;
}

gboolean
sheet_view_get_aimed_step (SheetView *view, PleatStep *step)
{
  Point point;
  gboolean alternate = FALSE;

  return !sheet_reel_is_open (view->reel) && pleat_playhead_is_at_rest (view->playhead) &&
         pleat_canvas_get_aim (view->canvas, &point, &alternate) &&
         sheet_pick_step (sheet_view_get_scene (view), point, get_tool (view, alternate), step);
}

/* Pointers are measured against the frame that is on show, which in mid-fold is the earlier one. */
static Point
to_target_frame (SheetView *view, Point point)
{
  const SheetScene *shown =
      sheet_reel_get_scene (view->reel, (guint) pleat_playhead_get_position (view->playhead));
  const Box target = sheet_scene_locate_frame (shown, sheet_view_get_scene (view));

  return (Point){ point.x - target.left, point.y - target.top };
}

static Box
get_bounds (gpointer data)
{
  const SheetView *view = data;

  return sheet_reel_get_bounds (view->reel, pleat_playhead_get_position (view->playhead));
}

static void
paint (gpointer data, const Stage *stage)
{
  SheetView *view = data;
  PleatStep step;
  Point aim;

  if (view->shows_back) {
    sheet_paint_back (stage, sheet_view_get_scene (view));
    return;
  }
  if (view->is_carrying) {
    sheet_paint_swing (stage, sheet_view_get_scene (view), view->carry.swing);
    if (view->carry.fold.distance > 0)
      sheet_paint_landing (stage, sheet_view_get_scene (view), view->carry.fold);
    return;
  }
  sheet_reel_paint (view->reel, stage, pleat_playhead_get_position (view->playhead),
                    view->first_angle);
  if (sheet_view_get_aimed_step (view, &step))
    sheet_paint_preview (stage, sheet_view_get_scene (view), step);
  if (pleat_canvas_is_aimed_by_keys (view->canvas) && pleat_playhead_is_at_rest (view->playhead) &&
      pleat_canvas_get_aim (view->canvas, &aim, NULL)) {
    pen_trace_disc (stage->cr, camera_to_view (stage->camera, aim), 5);
    pen_fill_and_stroke (stage->cr, stage->palette->accent, stage->palette->on_accent, 2);
  }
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
click (gpointer data, Point point, gboolean alternate)
{
  SheetView *view = data;
  PleatStep step;
  const Point target =
      pleat_canvas_is_aimed_by_keys (view->canvas) ? point : to_target_frame (view, point);

  if (sheet_reel_is_open (view->reel))
    touch_unfolded (view, point);
  else if (sheet_pick_step (sheet_view_get_scene (view), target, get_tool (view, alternate), &step))
    view->take_step (view->page, step);
}

static void
drag (gpointer data, Point start, Point point, gboolean alternate)
{
  SheetView *view = data;

  view->drag_start = start;
  view->drag_end = point;
  if (sheet_reel_is_open (view->reel) || view->tool.aim == AIM_PUNCH)
    return;
  if (!pleat_playhead_is_at_rest (view->playhead) || pleat_playhead_is_playing (view->playhead)) {
    pleat_playhead_scrub (view->playhead, pleat_playhead_get_step (view->playhead));
    return;
  }
  view->is_carrying =
      sheet_pick_carry (sheet_view_get_scene (view), start, point, get_grab_tolerance (view),
                        get_tool (view, alternate), &view->carry);
  gtk_widget_queue_draw (GTK_WIDGET (view->canvas));
}

static void
drop_flap (SheetView *view)
{
  view->take_step (view->page, (PleatStep){ .kind = PLEAT_STEP_FOLD, .fold = view->carry.fold });
  view->first_angle = pleat_playhead_is_at_rest (view->playhead) ? 0 : view->carry.swing.angle;
}

/* The punch follows the pointer while it is held, and comes down where it is let go. */
static void
drop (gpointer data, gboolean cancelled)
{
  SheetView *view = data;
  const gboolean holds_flap = view->is_carrying && view->carry.fold.distance > 0;

  view->is_carrying = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (view->canvas));
  if (cancelled)
    return;
  if (sheet_reel_is_open (view->reel))
    touch_unfolded (view, view->drag_start);
  else if (view->tool.aim == AIM_PUNCH)
    click (view, view->drag_end, FALSE);
  else if (holds_flap)
    drop_flap (view);
}

static void
aim (gpointer data)
{
  const SheetView *view = data;

  view->aim_changed (view->page);
}

/* The stops are far enough apart to mean different steps, and off centre so that none is a tie. */
static Point
step_cursor (gpointer data, Point cursor, Point by)
{
  SheetView *view = data;
  const Box frame = sheet_scene_get_frame (sheet_view_get_scene (view));
  const double grain = (double) view->tool.grain / PLEAT_UNIT;

  if (view->tool.aim == AIM_PUNCH) {
    const double edge = grain < 1 ? 0 : 0.5;

    return (Point){ CLAMP (round ((cursor.x - 0.5) / grain + by.x) * grain + 0.5, edge,
                           MAX (edge, frame.right - edge)),
                    CLAMP (round ((cursor.y - 0.5) / grain + by.y) * grain + 0.5, edge,
                           MAX (edge, frame.bottom - edge)) };
  }

  /* Three stops to a line's spacing: beside one line, in the middle, beside the next. */
  const double third = grain / 3;
  const double column = CLAMP (floor (cursor.x / third) + by.x, 0, round (frame.right / third) - 1);
  const double row = CLAMP (floor (cursor.y / third) + by.y, 0, round (frame.bottom / third) - 1);

  return (Point){ (column + 0.52) * third, (row + 0.5) * third };
}

static void
on_stepped (SheetView *view)
{
  view->first_angle = 0;
  view->is_carrying = FALSE;
  view->shows_back = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (view->canvas));
}

void
sheet_view_attach (SheetView *view)
{
  static const CanvasDelegate delegate = { 120,   { 0.66, 0.7 }, 30,   get_bounds, paint,
                                           click, drag,          drop, aim,        step_cursor };

  pleat_playhead_set_skip (view->playhead, sheet_reel_skips, view->reel);
  pleat_canvas_set_delegate (view->canvas, &delegate, view);
  g_signal_connect_object (view->playhead, "moved", G_CALLBACK (gtk_widget_queue_draw),
                           view->canvas, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (view->playhead, "stepped", G_CALLBACK (on_stepped), view);
}
