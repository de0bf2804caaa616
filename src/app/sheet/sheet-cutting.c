#include "sheet-cutting.h"

#include "pen.h"
#include "scene-job.h"

/* In pixels. */
static const double longest_unsteady_click = 16;
static const double cursor_stride = 8;
static const double cursor_margin = 24; /* how far it may leave the paper */

static const double waste_opacity = 0.72;
static const double line_is_drawn = 1; /* as a motion's first angle */

static const PleatPaper *
get_paper (const SheetCutting *cutting)
{
  return sheet_scene_get_paper (cutting->preview.folded);
}

static double
get_pixel (const SheetCutting *cutting)
{
  return pleat_canvas_get_pixel (cutting->view->canvas);
}

static Box
get_bounds (gpointer data)
{
  const SheetView *view = ((const SheetCutting *) data)->view;

  return scene_cache_get_uncut_bounds (view->scenes, pleat_playhead_get_position (view->playhead));
}

static Punch
hold_punch_at (SheetCutting *cutting, Point point)
{
  const SheetView *view = cutting->view;
  Punch punch = pleat_sheet_tools_get (view->tools).punch;

  punch.centre = point;
  if (pleat_canvas_is_control_down (view->canvas))
    return punch;
  if (!cutting->landmarks.points)
    cutting->landmarks = landmarks_find (
        scene_cache_get_uncut_scene (view->scenes, pleat_playhead_get_step (view->playhead)));
  return punch_snap (punch, &cutting->landmarks, get_pixel (cutting));
}

/* Previews the cut that a click at `aim` would make. Without an aim, it is the line as it stands.
 */
static void
try_cut (SheetCutting *cutting, const Point *aim)
{
  SheetScene *folded = cutting->preview.folded;
  PleatMove *cut = aim ? loose_pieces_keep (&cutting->loose, folded, *aim) : NULL;
  PleatStatus status = PLEAT_OK;

  cutting->aims_at_loose_piece = cut != NULL;

  const gboolean snips = scissors_have_begun (&cutting->scissors);
  const gboolean punches = aim && !cut && cutting->cutter == CUTTER_PUNCH;

  /* Only grid paper can be so thick. It takes no cut, and fitting a line to it would be slow. */
  if ((snips || punches) && pleat_paper_count_facets (get_paper (cutting)) > PLEAT_MAX_FACETS)
    status = PLEAT_ERROR_FACET_LIMIT;
  else if (snips)
    status =
        scissors_express (&cutting->scissors, get_paper (cutting), aim, get_pixel (cutting), &cut);
  else if (punches)
    status = punch_express (hold_punch_at (cutting, *aim), get_paper (cutting), &cut);
  cutting->line_fault = status;
  cut_preview_try (&cutting->preview, cutting->aims_at_loose_piece ? cutting->loose.before : folded,
                   cut);
}

PleatStatus
sheet_cutting_get_refusal (const SheetCutting *cutting)
{
  return cutting->line_fault != PLEAT_OK ? cutting->line_fault : cutting->preview.refusal;
}

static void
show_change (gpointer data)
{
  const SheetView *view = ((const SheetCutting *) data)->view;

  gtk_widget_queue_draw (GTK_WIDGET (view->canvas));
  view->aim_changed (view->page);
}

static gboolean
on_frame (GtkWidget *canvas, GdkFrameClock *clock, gpointer data)
{
  SheetCutting *cutting = data;
  Point *aim = &cutting->tried_aim;

  cutting->trial_tick = 0;
  /* The trial of a cut that has just been made stays on show until the paper has caught up. */
  if (cutting->cutter == CUTTER_NONE || sheet_view_is_busy (cutting->view))
    return G_SOURCE_REMOVE;
  try_cut (cutting, pleat_canvas_get_aim (cutting->view->canvas, aim, NULL) ? aim : NULL);
  show_change (cutting);
  return G_SOURCE_REMOVE;
}

static void
queue_trial (gpointer data)
{
  SheetCutting *cutting = data;

  if (!cutting->trial_tick)
    cutting->trial_tick =
        gtk_widget_add_tick_callback (GTK_WIDGET (cutting->view->canvas), on_frame, cutting, NULL);
}

static void
paint_waste (const SheetCutting *cutting, const Stage *stage)
{
  const PleatMove *cut = cutting->preview.cut;
  PleatSpot corners[PLEAT_MAX_CUT_CORNERS];

  if (!cutting->preview.trial || cutting->aims_at_loose_piece ||
      pleat_paper_place_cut (get_paper (cutting), cut, corners) != PLEAT_OK)
    return;
  trace_spots (stage->cr, stage->camera, corners, pleat_move_count_spots (cut));
  pen_fill (stage->cr, colour_faded (stage->palette->desk, waste_opacity));
}

static void
paint (gpointer data, const Stage *stage)
{
  SheetCutting *cutting = data;
  const SheetView *view = cutting->view;
  Point aim;
  const gboolean is_aimed = pleat_canvas_get_aim (view->canvas, &aim, NULL);

  /* Zooming or resizing moves the paper under a pointer that is still. */
  if (is_aimed && point_distance (aim, cutting->tried_aim) > 0)
    queue_trial (cutting);
  loose_pieces_paint (&cutting->loose, stage, cutting->aims_at_loose_piece);
  scene_cache_paint (view->scenes, stage, pleat_playhead_get_position (view->playhead),
                     view->first_angle);
  paint_waste (cutting, stage);
  scissors_paint (&cutting->scissors, stage, is_aimed ? &aim : NULL);
  if (is_aimed && cutting->cutter == CUTTER_PUNCH && !cutting->aims_at_loose_piece) {
    punch_trace (hold_punch_at (cutting, aim), stage, get_paper (cutting));
    scissors_stroke (stage);
  } else if (pleat_canvas_is_aimed_by_keys (view->canvas)) {
    sheet_view_paint_cursor (stage, aim);
  }
}

/* Makes the cut that is being previewed. If the paper refuses it, the clicked corners stay. */
static void
make_cut (SheetCutting *cutting)
{
  const SheetView *view = cutting->view;
  g_autoptr (PleatMove) cut = NULL;

  if (!cutting->preview.cut) {
    cutting->refuse (view->page, cutting->line_fault);
    return;
  }
  expect_ok (pleat_move_copy (cutting->preview.cut, &cut));
  if (cutting->aims_at_loose_piece)
    cutting->replace_cut (view->page, cutting->loose.before, cut);
  else
    view->make_move (view->page, cut);
}

static gpointer
find_loose_pieces (SheetScene *before, const PleatMove *cut)
{
  SheetScene *pieces = sheet_scene_new_offcut (before, cut, PLEAT_OFFCUT_LOOSE);

  if (pieces)
    lay_out_scene (pieces);
  return pieces;
}

static void
offer_loose_pieces (gpointer data, SheetScene *before, const PleatMove *cut, gpointer pieces)
{
  SheetCutting *cutting = data;

  if (!pieces || scissors_have_begun (&cutting->scissors))
    return;
  cutting->loose = loose_pieces_new (before, cut, pieces);
  queue_trial (cutting);
}

void
sheet_cutting_follow_cut (SheetCutting *cutting, SheetScene *before, const PleatMove *cut)
{
  static const SceneJob job = { .work = find_loose_pieces,
                                .take = offer_loose_pieces,
                                .free = (GDestroyNotify) sheet_scene_unref };
  SheetView *view = cutting->view;

  if (cutting->cutter == CUTTER_NONE)
    return;
  scene_job_start (cutting->loose_search, &job, before, cut, cutting);
  view->first_angle = pleat_playhead_is_at_rest (view->playhead) ? 0 : line_is_drawn;
}

static void
begin_line (SheetCutting *cutting, Point point, gboolean is_freehand)
{
  loose_pieces_clear (&cutting->loose);
  cutting->scissors.is_freehand = is_freehand;
  scissors_add (&cutting->scissors, point);
}

static void
click (gpointer data, Point point, gboolean alternate)
{
  SheetCutting *cutting = data;
  Scissors *scissors = &cutting->scissors;
  const Snip snip = scissors_read_click (scissors, point, get_pixel (cutting));

  sheet_view_cut_motion_short (cutting->view);
  try_cut (cutting, &point);
  if (cutting->aims_at_loose_piece || cutting->cutter == CUTTER_PUNCH || snip == SNIP_CLOSE ||
      (snip == SNIP_END && scissors->points->len > 1))
    make_cut (cutting);
  else if (!scissors_have_begun (scissors))
    begin_line (cutting, point, FALSE);
  else if (snip == SNIP_CORNER && !scissors->is_freehand)
    scissors_add (scissors, point);
  queue_trial (cutting);
}

/* While corners are being clicked, or with the punch, a drag counts as an unsteady click. But a
 * long drag after a single corner means that the user wants to draw, and that corner was a slip. */
static void
drag (gpointer data, Point start, Point point, gboolean alternate)
{
  SheetCutting *cutting = data;

  sheet_view_cut_motion_short (cutting->view);
  cutting->drag_end = point;
  if (!cutting->scissors.is_freehand && cutting->scissors.points->len == 1 &&
      point_distance (start, point) > longest_unsteady_click * get_pixel (cutting))
    scissors_start_again (&cutting->scissors);
  if (cutting->cutter == CUTTER_SCISSORS && !scissors_have_begun (&cutting->scissors))
    begin_line (cutting, start, TRUE);
  if (cutting->scissors.is_freehand)
    scissors_add (&cutting->scissors, point);
  queue_trial (cutting);
}

static void
drop (gpointer data, gboolean cancelled)
{
  SheetCutting *cutting = data;
  const gboolean is_freehand = cutting->scissors.is_freehand;

  if (!cancelled && is_freehand) {
    try_cut (cutting, NULL);
    make_cut (cutting);
  } else if (!cancelled) {
    click (cutting, cutting->drag_end, FALSE);
  }
  if (is_freehand)
    scissors_start_again (&cutting->scissors);
  queue_trial (cutting);
}

static Point
step_cursor (gpointer data, Point cursor, Point by)
{
  const double pixel = get_pixel (data);
  const Box room = box_grown (get_bounds (data), cursor_margin * pixel);
  const Point moved = point_along (cursor, by, cursor_stride * pixel);

  return (Point){ CLAMP (moved.x, room.left, room.right), CLAMP (moved.y, room.top, room.bottom) };
}

gboolean
sheet_cutting_take_back (SheetCutting *cutting)
{
  if (!scissors_have_begun (&cutting->scissors))
    return FALSE;
  scissors_take_back (&cutting->scissors);
  queue_trial (cutting);
  return TRUE;
}

static gboolean
press_key (gpointer data, guint key)
{
  SheetCutting *cutting = data;

  if (key == GDK_KEY_BackSpace)
    return sheet_cutting_take_back (cutting);
  if (key == GDK_KEY_Escape && scissors_have_begun (&cutting->scissors))
    scissors_start_again (&cutting->scissors);
  else if (key == GDK_KEY_Escape && cutting->loose.pieces)
    loose_pieces_clear (&cutting->loose);
  else
    return FALSE;
  queue_trial (cutting);
  return TRUE;
}

static void
start_afresh (SheetCutting *cutting)
{
  scissors_start_again (&cutting->scissors);
  pleat_job_queue_cancel (cutting->loose_search);
  loose_pieces_clear (&cutting->loose);
  landmarks_clear (&cutting->landmarks);
  cutting->aims_at_loose_piece = FALSE;
  cutting->line_fault = PLEAT_OK;
  if (cutting->cutter != CUTTER_NONE)
    cut_preview_set_scene (&cutting->preview, sheet_view_get_scene (cutting->view));
  else
    cut_preview_try (&cutting->preview, NULL, NULL);
}

static void
follow_tools (SheetCutting *cutting)
{
  static const CanvasDelegate delegate = { .largest_scale = 240,
                                           .fill = { 0.8, 0.76 },
                                           .foot = 30,
                                           .clearance = 96,
                                           .get_bounds = get_bounds,
                                           .paint = paint,
                                           .click = click,
                                           .drag = drag,
                                           .drop = drop,
                                           .aim = queue_trial,
                                           .step_cursor = step_cursor,
                                           .press_key = press_key,
                                           .drags_every_point = TRUE };
  SheetView *view = cutting->view;
  const Cutter cutter =
      scene_cache_is_open (view->scenes) ? CUTTER_NONE : pleat_sheet_tools_get (view->tools).cutter;

  if (cutter != CUTTER_NONE)
    queue_trial (cutting);
  if (cutter == cutting->cutter)
    return;
  cutting->cutter = cutter;
  start_afresh (cutting);
  sheet_cutting_hide_result (cutting, cutting->hides_result);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (view->canvas),
                                   cutter == CUTTER_SCISSORS ? "crosshair" : NULL);
  if (cutter == CUTTER_NONE) {
    sheet_view_take_canvas (view);
  } else {
    pleat_canvas_set_delegate (view->canvas, &delegate, cutting);
    pleat_canvas_set_cursor (view->canvas, box_centre (get_bounds (cutting)));
  }
  view->aim_changed (view->page);
}

void
sheet_cutting_hide_result (SheetCutting *cutting, gboolean hides)
{
  cutting->hides_result = hides;
  gtk_widget_set_visible (GTK_WIDGET (cutting->preview.canvas),
                          cutting->cutter != CUTTER_NONE && !hides);
}

void
sheet_cutting_show_state (SheetCutting *cutting)
{
  follow_tools (cutting);
  if (cutting->cutter != CUTTER_NONE)
    start_afresh (cutting);
}

void
sheet_cutting_attach (SheetCutting *cutting, PleatCanvas *preview)
{
  scissors_init (&cutting->scissors);
  cutting->loose_search = pleat_job_queue_new ();
  cutting->preview = (CutPreview){ .canvas = preview, .tried = show_change, .data = cutting };
  cut_preview_attach (&cutting->preview);
  g_signal_connect_swapped (cutting->view->tools, "changed", G_CALLBACK (follow_tools), cutting);
}

void
sheet_cutting_clear (SheetCutting *cutting)
{
  scissors_clear (&cutting->scissors);
  pleat_job_queue_close (cutting->loose_search);
  loose_pieces_clear (&cutting->loose);
  landmarks_clear (&cutting->landmarks);
  cut_preview_clear (&cutting->preview);
}
