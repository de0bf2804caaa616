#include "fold-marks.h"

#include "hull.h"
#include "pen.h"

/* In the view. */
static const double line_overshoot = 8;
static const double far_line_length = 24;
static const double spot_clearance = 7;
static const double push_size = 22;
static const double push_clearance = 5;
static const double short_arrow = 40;

static Point
find_direction (Point from, Point to)
{
  const double length = MAX (point_distance (from, to), 1e-12);

  return (Point){ (to.x - from.x) / length, (to.y - from.y) / length };
}

static gboolean
is_on_hinge (const FoldReading *fold, Point point)
{
  return line_distance (fold->hinge, point) < SAME_PLACE;
}

/* Where the hinge crosses the flap, in the view. */
static void
find_chord (const Stage *stage, const FoldReading *fold, Point ends[2])
{
  const Point along = { -fold->hinge.normal.y, fold->hinge.normal.x };
  const Point foot = point_along ((Point){ 0, 0 }, fold->hinge.normal, fold->hinge.offset);
  double span[2] = { INFINITY, -INFINITY };

  for (guint i = 0; i < fold->flap.count; i++)
    if (is_on_hinge (fold, fold->flap.corners[i].at)) {
      span[0] = MIN (span[0], point_dot (along, fold->flap.corners[i].at));
      span[1] = MAX (span[1], point_dot (along, fold->flap.corners[i].at));
    }
  if (span[0] > span[1])
    span[0] = span[1] = point_dot (along, fold->held);
  for (int end = 0; end < 2; end++)
    ends[end] = camera_to_view (stage->camera, point_along (foot, along, span[end]));
}

static void
paint_line (const Stage *stage, const FoldReading *fold, PleatCrease crease)
{
  Point ends[2];

  find_chord (stage, fold, ends);

  const Point way = find_direction (ends[0], ends[1]);

  sign_draw_fold_line (stage, crease, point_along (ends[0], way, -line_overshoot),
                       point_along (ends[1], way, line_overshoot));
}

/* The side of the flap that the spine lies in, or the nearest to it. Its normal points out. */
static Line
find_spine_line (const FoldReading *fold)
{
  const Outline *flap = &fold->flap;
  double least = INFINITY;
  guint nearest = 0;

  for (guint i = 0; i < flap->count; i++) {
    const double distance =
        point_distance (fold->spine, nearest_on_segment (fold->spine, flap->corners[i].at,
                                                         outline_get_end (flap, i)));

    if (distance < least) {
      least = distance;
      nearest = i;
    }
  }
  return line_through (flap->corners[nearest].at, outline_get_end (flap, nearest));
}

/* Of a reverse fold. The far layer folds the other way, and its line shows beyond the flap's open
 * side. */
static void
paint_reversal (const Stage *stage, const FoldReading *fold, PleatCrease near, PleatCrease far)
{
  const Line spine = find_spine_line (fold);
  const Point middle = camera_to_view (stage->camera, fold->spine);
  Point ends[2];

  find_chord (stage, fold, ends);

  const int open = point_dot (spine.normal, ends[0]) > point_dot (spine.normal, ends[1]);
  const Point way = find_direction (ends[!open], ends[open]);

  sign_draw_fold_line (stage, near, point_along (ends[!open], way, -line_overshoot), ends[open]);
  sign_draw_fold_line (stage, far, point_along (ends[open], way, 3),
                       point_along (ends[open], way, far_line_length));
  sign_draw_push (stage->cr, point_along (middle, spine.normal, push_clearance),
                  (Point){ -push_size * spine.normal.x, -push_size * spine.normal.y });
}

/* The flap where it lies, or where it lands. */
static void
paint_x_ray (const Stage *stage, const FoldReading *fold, gboolean has_landed)
{
  for (guint i = 0; i < fold->flap.count; i++) {
    const Point from = fold->flap.corners[i].at;
    const Point to = outline_get_end (&fold->flap, i);

    if (!is_on_hinge (fold, from) || !is_on_hinge (fold, to))
      pen_trace_line (
          stage->cr,
          camera_to_view (stage->camera, has_landed ? line_mirror (fold->hinge, from) : from),
          camera_to_view (stage->camera, has_landed ? line_mirror (fold->hinge, to) : to));
  }
  sign_stroke_x_ray (stage->cr);
}

/* A reverse fold's arrow arches the way that its point goes. Others arch towards the middle of the
 * picture, where there is room, or else upwards. */
static Point
choose_arch (const Stage *stage, const FoldReading *fold, Point from)
{
  const Point middle = box_centre (stage->view);

  if (fold->verb == PLEAT_VERB_INSIDE)
    return line_reversed (find_spine_line (fold)).normal;
  if (fold->verb == PLEAT_VERB_OUTSIDE)
    return find_spine_line (fold).normal;
  return (Point){ middle.x - from.x + 0.5, middle.y - from.y - 1 };
}

static void
paint_arrow (const Stage *stage, ArrowKind kind, Point from, Point to, Point towards)
{
  const double length = point_distance (from, to);
  const Point way = find_direction (from, to);
  const Point left = { way.y, -way.x };
  const double side = copysign (1, point_dot (left, towards));
  const double arch = side * (length < short_arrow ? 0.6 : 0.3);
  const double gap = MIN (spot_clearance, length / 6);

  sign_draw_arrow (stage->cr, kind, point_along (point_along (from, way, gap), left, gap * arch),
                   point_along (point_along (to, way, -gap), left, 2 * gap * arch), arch);
}

/* Paints the fold's lines, and returns the kind of arrow that goes with them. */
static ArrowKind
paint_lines (const Stage *stage, const FoldReading *fold)
{
  if (fold_reading_opens (fold))
    return ARROW_OPEN;
  switch (fold->verb) {
  case PLEAT_VERB_OVER:
    paint_line (stage, fold, PLEAT_VALLEY);
    return ARROW_OVER;
  case PLEAT_VERB_UNDER:
    paint_line (stage, fold, PLEAT_MOUNTAIN);
    return ARROW_BEHIND;
  case PLEAT_VERB_INSIDE:
    paint_reversal (stage, fold, PLEAT_MOUNTAIN, PLEAT_VALLEY);
    return ARROW_OVER;
  case PLEAT_VERB_OUTSIDE:
    paint_reversal (stage, fold, PLEAT_VALLEY, PLEAT_MOUNTAIN);
    return ARROW_OVER;
  case PLEAT_VERB_CREASE:
    paint_line (stage, fold, PLEAT_VALLEY);
    return ARROW_THERE_AND_BACK;
  }
  g_return_val_if_reached (ARROW_OVER);
}

void
fold_marks_paint (const Stage *stage, const Panel *panel)
{
  const FoldReading *fold = &panel->fold;
  const Point from = camera_to_view (stage->camera, fold->held);
  const Point to = camera_to_view (stage->camera, line_mirror (fold->hinge, fold->held));

  if (fold->layers.above > 0)
    paint_x_ray (stage, fold, FALSE);
  if (fold_reading_needs_outline (fold))
    paint_x_ray (stage, fold, TRUE);
  paint_arrow (stage, paint_lines (stage, fold), from, to, choose_arch (stage, fold, from));
  if (panel_get_signs (panel) & SIGN_BIT (SIGN_SPOTS)) {
    sign_draw_ring (stage->cr, to);
    sign_draw_dot (stage->cr, from);
  }
}
