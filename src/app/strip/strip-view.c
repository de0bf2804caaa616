#include "strip-view.h"

#include "strip/ribbon.h"

/* The two states around a position differ in parity, so each has a slot of its own. */
static const Profile *
get_profile (StripView *view, guint fold_count)
{
  Profile **slot = &view->profiles[fold_count % 2];

  if (*slot && pleat_strip_count_folds ((*slot)->strip) != fold_count)
    g_clear_pointer (slot, profile_free);
  if (!*slot)
    *slot = profile_new (view->strip, fold_count);
  return *slot;
}

static Pose
get_pose (StripView *view)
{
  const double position = pleat_playhead_get_position (view->playhead);
  const guint done = (guint) position;

  return pose_between (get_profile (view, done),
                       position > done ? get_profile (view, done + 1) : NULL, position - done);
}

static PleatSpan
get_open_span (const StripView *view)
{
  return (PleatSpan){ 0, pleat_strip_count_creases (view->strip) };
}

size_t
strip_view_get_aimed_crease (StripView *view)
{
  Point aim;

  return pleat_canvas_get_aim (view->ribbon, &aim, NULL)
             ? span_pick_crease (get_open_span (view), aim.x)
             : NO_CREASE;
}

static Box
get_ribbon_bounds (gpointer data)
{
  return ribbon_get_bounds (((StripView *) data)->strip);
}

static void
paint_ribbon (gpointer data, const Stage *stage)
{
  StripView *view = data;
  const guint done = (guint) pleat_playhead_get_position (view->playhead);
  const size_t next = done < pleat_playhead_get_count (view->playhead)
                          ? pleat_strip_get_fold (view->strip, done).index
                          : NO_CREASE;
  const size_t aimed = strip_view_get_aimed_crease (view);

  ribbon_paint (stage, &(Ribbon){ view->strip, get_profile (view, done)->span, next });
  if (aimed != NO_CREASE)
    ribbon_paint_ring (stage, aimed, stage->palette->accent);
}

static void
click_ribbon (gpointer data, Point point, gboolean alternate)
{
  StripView *view = data;
  const size_t index = span_pick_crease (get_open_span (view), point.x);

  if (index != NO_CREASE)
    view->choose_crease (view->page, index, alternate);
}

static void
aim (gpointer data)
{
  const StripView *view = data;

  view->aim_changed (view->page);
}

static Point
step_ribbon_cursor (gpointer data, Point cursor, Point by)
{
  return (Point){ CLAMP (round (cursor.x + by.x), 1, (double) get_open_span (data).count), 0 };
}

static Box
get_side_bounds (gpointer data)
{
  const Pose pose = get_pose (data);

  return pose_get_bounds (&pose);
}

static void
paint_side (gpointer data, const Stage *stage)
{
  StripView *view = data;
  const Pose pose = get_pose (view);

  if (pleat_playhead_is_at_rest (view->playhead))
    profile_paint_labels (stage, pose.before);
  pose_paint (stage, &pose);
}

static void
click_side (gpointer data, Point point, gboolean alternate)
{
  pleat_playhead_toggle (((StripView *) data)->playhead);
}

static void
redraw (StripView *view)
{
  gtk_widget_queue_draw (GTK_WIDGET (view->ribbon));
  gtk_widget_queue_draw (GTK_WIDGET (view->side));
}

void
strip_view_attach (StripView *view)
{
  static const CanvasDelegate ribbon = {
    RIBBON_WIDEST_PANEL, { 0.9, 1 },   0,          get_ribbon_bounds,
    paint_ribbon,        click_ribbon, .aim = aim, .step_cursor = step_ribbon_cursor
  };
  static const CanvasDelegate side = { 230,        { 0.82, 0.72 }, 30, get_side_bounds,
                                       paint_side, click_side };

  pleat_canvas_set_delegate (view->ribbon, &ribbon, view);
  pleat_canvas_set_delegate (view->side, &side, view);
  g_signal_connect_swapped (view->playhead, "moved", G_CALLBACK (redraw), view);
  g_signal_connect_swapped (view->playhead, "stepped", G_CALLBACK (redraw), view);
}

void
strip_view_clear (StripView *view)
{
  g_clear_pointer (&view->strip, pleat_strip_free);
  g_clear_pointer (&view->profiles[0], profile_free);
  g_clear_pointer (&view->profiles[1], profile_free);
}

void
strip_view_load (StripView *view, PleatStrip *strip)
{
  strip_view_clear (view);
  view->strip = strip;
}
