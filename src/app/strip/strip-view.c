#include "strip-view.h"

#include "strip/ribbon.h"

static const double curve_stride = 120; /* pixels */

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

static StripPose
get_pose (StripView *view)
{
  const double position = pleat_playhead_get_position (view->playhead);
  const guint done = (guint) position;

  return strip_pose_between (get_profile (view, done),
                             position > done ? get_profile (view, done + 1) : NULL,
                             position - done);
}

static PleatSpan
get_open_span (const StripView *view)
{
  return (PleatSpan){ .first = 0, .count = pleat_strip_count_creases (view->strip) };
}

PleatSpan
strip_view_get_span (StripView *view)
{
  return get_profile (view, pleat_playhead_get_step (view->playhead))->span;
}

/* A flip can be anywhere on the open strip, but a fold only where there is still paper. */
static PleatSpan
get_ribbon_choices (StripView *view)
{
  return view->mode == MODE_PUZZLE || view->mode == MODE_BLANK ? strip_view_get_span (view)
                                                               : get_open_span (view);
}

static PleatSpan
get_side_choices (StripView *view)
{
  return view->mode == MODE_ANGLE ? (PleatSpan){ 0 } : strip_view_get_span (view);
}

size_t
strip_view_get_aimed_crease (StripView *view)
{
  Point aim;

  if (pleat_canvas_get_aim (view->ribbon, &aim, NULL))
    return span_pick_crease (get_ribbon_choices (view), aim.x);
  return pleat_canvas_get_aim (view->side, &aim, NULL)
             ? span_pick_crease (get_side_choices (view), aim.x)
             : NO_CREASE;
}

/* A blank strip shows a letter once its crease has been folded and opened again. */
static const gboolean *
find_blanks (StripView *view)
{
  const guint creases = (guint) pleat_strip_count_creases (view->strip);
  const Profile *now =
      get_profile (view, (guint) ceil (pleat_playhead_get_position (view->playhead)));

  if (view->mode != MODE_BLANK)
    return NULL;
  if (!view->folded)
    view->folded = profile_new (view->strip, pleat_playhead_get_count (view->playhead));
  view->is_blank = g_renew (gboolean, view->is_blank, creases);
  for (guint i = 0; i < creases; i++)
    view->is_blank[i] = !profile_turns_after (view->folded, i) || profile_turns_after (now, i);
  return view->is_blank;
}

gboolean
strip_view_hides_letter (StripView *view, size_t index)
{
  return view->mode == MODE_BLANK && find_blanks (view)[index];
}

typedef struct {
  size_t index;
  Colour colour;
} Ring;

enum {
  RING_COUNT = 4
};

static void
list_rings (StripView *view, const Palette *palette, Ring rings[RING_COUNT])
{
  rings[0] = (Ring){ .index = strip_view_get_aimed_crease (view), .colour = palette->accent };
  rings[1] = (Ring){ .index = view->marks.hint, .colour = palette->hint };
  rings[2] = (Ring){ .index = view->marks.clash[0], .colour = palette->desk_mountain };
  rings[3] = (Ring){ .index = view->marks.clash[1], .colour = palette->desk_mountain };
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
  const gboolean *is_blank = find_blanks (view);
  const guint done = (guint) pleat_playhead_get_position (view->playhead);
  const size_t next = done < pleat_playhead_get_count (view->playhead)
                          ? pleat_strip_get_fold (view->strip, done).index
                          : NO_CREASE;
  Ring rings[RING_COUNT];

  ribbon_paint (stage, &(Ribbon){ view->strip, get_profile (view, done)->span, next, is_blank });
  list_rings (view, stage->palette, rings);
  for (int i = 0; i < RING_COUNT; i++)
    if (rings[i].index != NO_CREASE)
      ribbon_paint_ring (stage, rings[i].index, rings[i].colour);
}

static void
choose (StripView *view, size_t index, gboolean alternate)
{
  if (index != NO_CREASE)
    view->choose_crease (view->page, index, alternate);
}

static void
click_ribbon (gpointer view, Point point, gboolean alternate)
{
  choose (view, span_pick_crease (get_ribbon_choices (view), point.x), alternate);
}

static void
click_side (gpointer view, Point point, gboolean alternate)
{
  choose (view, span_pick_crease (get_side_choices (view), point.x), alternate);
}

static double
step_among (PleatSpan span, double x)
{
  return CLAMP (round (x), (double) span.first + 1,
                (double) span.first + MAX (1, (double) span.count));
}

static Point
step_ribbon_cursor (gpointer view, Point cursor, Point by)
{
  return (Point){ step_among (get_ribbon_choices (view), cursor.x + by.x), 0 };
}

static const Curve *
get_curve (StripView *view)
{
  if (!view->curve)
    view->curve = curve_new (view->strip, view->degrees);
  return view->curve;
}

/* On the curve there is nothing to choose, and the cursor only carries the view along. */
static Point
step_side_cursor (gpointer data, Point cursor, Point by)
{
  StripView *view = data;

  if (view->mode != MODE_ANGLE)
    return (Point){ step_among (get_side_choices (view), cursor.x + by.x), 0 };

  const Box bounds = get_curve (view)->bounds;
  const Point moved = point_along (cursor, by, curve_stride * pleat_canvas_get_pixel (view->side));

  return (Point){ CLAMP (moved.x, bounds.left, bounds.right),
                  CLAMP (moved.y, bounds.top, bounds.bottom) };
}

static Box
get_side_bounds (gpointer data)
{
  StripView *view = data;
  const StripPose pose = get_pose (view);

  return view->mode == MODE_ANGLE ? get_curve (view)->bounds : strip_pose_get_bounds (&pose);
}

static void
paint_side (gpointer data, const Stage *stage)
{
  StripView *view = data;
  const StripPose pose = get_pose (view);
  Ring rings[RING_COUNT];

  if (view->mode == MODE_ANGLE) {
    curve_paint (stage, get_curve (view));
    return;
  }
  if (pleat_playhead_is_at_rest (view->playhead)) {
    list_rings (view, stage->palette, rings);
    profile_paint_labels (stage, pose.before, view->mode != MODE_BLANK);
    for (int i = 0; i < RING_COUNT; i++)
      if (rings[i].index - pose.before->span.first < pose.before->span.count)
        profile_paint_ring (stage, pose.before, rings[i].index, rings[i].colour);
  }
  strip_pose_paint (stage, &pose);
}

static void
redraw (StripView *view)
{
  gtk_widget_queue_draw (GTK_WIDGET (view->ribbon));
  gtk_widget_queue_draw (GTK_WIDGET (view->side));
}

static void
aim (gpointer data)
{
  StripView *view = data;

  redraw (view);
  view->aim_changed (view->page);
}

static void
on_stepped (StripView *view)
{
  strip_view_set_marks (view, (StripMarks){ .hint = NO_CREASE, .clash = { NO_CREASE, NO_CREASE } });
}

void
strip_view_attach (StripView *view)
{
  static const CanvasDelegate ribbon = { .largest_scale = RIBBON_WIDEST_PANEL,
                                         .fill = { 0.9, 1 },
                                         .get_bounds = get_ribbon_bounds,
                                         .paint = paint_ribbon,
                                         .click = click_ribbon,
                                         .aim = aim,
                                         .step_cursor = step_ribbon_cursor };
  static const CanvasDelegate side = { .largest_scale = 230,
                                       .fill = { 0.82, 0.72 },
                                       .foot = 30,
                                       .get_bounds = get_side_bounds,
                                       .paint = paint_side,
                                       .click = click_side,
                                       .aim = aim,
                                       .step_cursor = step_side_cursor };

  pleat_canvas_set_delegate (view->ribbon, &ribbon, view);
  pleat_canvas_set_delegate (view->side, &side, view);
  g_signal_connect_swapped (view->playhead, "moved", G_CALLBACK (redraw), view);
  g_signal_connect_swapped (view->playhead, "stepped", G_CALLBACK (on_stepped), view);
}

void
strip_view_clear (StripView *view)
{
  g_clear_pointer (&view->strip, pleat_strip_free);
  g_clear_pointer (&view->profiles[0], profile_free);
  g_clear_pointer (&view->profiles[1], profile_free);
  g_clear_pointer (&view->folded, profile_free);
  g_clear_pointer (&view->curve, curve_free);
  g_clear_pointer (&view->is_blank, g_free);
}

void
strip_view_load (StripView *view, PleatStrip *strip, StripMode mode)
{
  strip_view_clear (view);
  view->strip = strip;
  view->mode = mode;
}

void
strip_view_set_degrees (StripView *view, double degrees)
{
  view->degrees = degrees;
  g_clear_pointer (&view->curve, curve_free);
  redraw (view);
}

void
strip_view_set_marks (StripView *view, StripMarks marks)
{
  view->marks = marks;
  redraw (view);
}
