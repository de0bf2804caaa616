/* There are three ways to paint a pile, by how much room it has. Where layers can be told apart,
 * each is stroked. Where only the panels can, a sample of the layers is stroked on a solid body.
 * Where neither can, each column is a solid block. */
#include "profile-paint.h"

#include "pen.h"
#include "pixels.h"

/* In view units. */
static const double thickest_paper = 9;
static const double thinnest_paper = 0.1;
static const double thinnest_two_faced = 2;
static const double least_gap_apart = 3;
static const double least_panel_apart = 2;
static const double sample_spacing = 6; /* between the layers that stand for many */
static const double merged_step = 2;
static const guint most_runs_on_screen = 4800;
static const guint most_runs_sampled = 600;
static const guint runs_in_a_stroke = 1024; /* cairo slows down on longer paths */

/* An end of a panel, in the view. */
typedef struct {
  Point at;
  Point heading; /* the way the panels' numbers rise */
} PanelEnd;

/* The crease that ends up innermost in the new turn: that of the top layer for a fold over. */
static guint
find_innermost (const Profile *before, const Profile *after, guint crease)
{
  guint innermost = crease;

  for (guint i = 0; i + 1 < before->panel_count; i++)
    if (profile_turns_after (after, i) && !profile_turns_after (before, i) &&
        fabs (profile_get_y (after, i) - profile_get_y (after, i + 1)) <
            fabs (profile_get_y (after, innermost) - profile_get_y (after, innermost + 1)))
      innermost = i;
  return innermost;
}

static gboolean
moves (const StripPose *pose, size_t column)
{
  return ((double) column + 0.5 - pose->hinge_x) * pose->flap_side > 0;
}

StripPose
strip_pose_between (const Profile *before, const Profile *after, double progress)
{
  if (!after)
    return (StripPose){ .before = before, .after = before };

  const PleatStripFold fold =
      pleat_strip_get_fold (after->strip, pleat_strip_count_folds (before->strip));
  const guint innermost = find_innermost (before, after, (guint) fold.index);
  const double part = ease (progress);
  StripPose pose = { .before = before,
                     .after = after,
                     .part = part,
                     .hinge_x = (double) fold.index + 1,
                     .flap_side = fold.left_moves ? -1 : 1,
                     .rise =
                         pleat_strip_get_crease (after->strip, fold.index) == PLEAT_VALLEY ? -1 : 1,
                     .cosine = cos (G_PI * part),
                     .sine = sin (G_PI * part) };
  const guint still = moves (&pose, before->panels[innermost].column) ? innermost + 1 : innermost;

  pose.shift = profile_get_y (before, still) - profile_get_y (after, still);
  pose.pivot_y =
      (profile_get_y (after, innermost) + profile_get_y (after, innermost + 1)) / 2 + pose.shift;
  return pose;
}

Box
strip_pose_get_bounds (const StripPose *pose)
{
  const Box before = pose->before->bounds;
  const Box bounds =
      box_lerp (before, box_moved (pose->after->bounds, (Point){ 0, pose->shift }), pose->part);
  const double flap =
      pose->flap_side < 0 ? pose->hinge_x - before.left : before.right - pose->hinge_x;

  if (pose->flap_side == 0)
    return bounds;
  return box_including (bounds, (Point){ pose->hinge_x + pose->flap_side * flap * pose->cosine,
                                         pose->pivot_y + pose->rise * flap * pose->sine });
}

/* Turns a direction as the flap has turned. */
static Point
swing (const StripPose *pose, Point direction)
{
  const double sine = pose->sine * pose->flap_side * pose->rise;

  return (Point){ direction.x * pose->cosine - direction.y * sine,
                  direction.x * sine + direction.y * pose->cosine };
}

/* Places a point of a column that was at height `from`, and will be at `to`. */
static Point
place (const StripPose *pose, size_t column, double x, double from, double to)
{
  if (!moves (pose, column))
    return (Point){ x, lerp (from, to + pose->shift, pose->part) };

  const double height = lerp (from - pose->pivot_y, pose->pivot_y - to - pose->shift, pose->part);

  return point_along ((Point){ pose->hinge_x, pose->pivot_y },
                      swing (pose, (Point){ x - pose->hinge_x, height }), 1);
}

/* A panel stops short of its column's border at a turn and at a tip of the strip, but not at a flat
 * crease. */
static double
find_inset (const Profile *profile, guint panel, int end)
{
  const gboolean is_tip = end == 0 ? panel == 0 : panel + 1 == profile->panel_count;

  return is_tip || profile_turns_after (profile, panel + end - 1)
             ? profile_get_turns (profile, panel, end).inset
             : 0;
}

static PanelEnd
locate_end (const Stage *stage, const StripPose *pose, guint panel, int end)
{
  const size_t column = pose->before->panels[panel].column;
  const Point heading = { pose->before->reversed[panel] ? -1 : 1, 0 };
  const double inset = lerp (find_inset (pose->before, panel, end),
                             find_inset (pose->after, panel, end), pose->part);
  const double x = (double) column + 0.5 + heading.x * (end ? 1 : -1) * (0.5 - inset);
  const Point at = place (pose, column, x, profile_get_y (pose->before, panel),
                          profile_get_y (pose->after, panel));

  return (PanelEnd){ .at = camera_to_view (stage->camera, at),
                     .heading = moves (pose, column) ? swing (pose, heading) : heading };
}

/* The point `offset` from an end, on the side of the front face. */
static Point
beside (PanelEnd end, double offset)
{
  return point_along (end.at, (Point){ end.heading.y, -end.heading.x }, offset);
}

static void
trace_turn (cairo_t *cr, const StripPose *pose, guint panel, PanelEnd from, PanelEnd to,
            double offset)
{
  const gboolean was_folded = profile_turns_after (pose->before, panel);
  const double squeeze = lerp (was_folded ? profile_get_turns (pose->before, panel, 1).squeeze : 1,
                               profile_get_turns (pose->after, panel, 1).squeeze, pose->part);
  const double quarter_cosine = cos ((was_folded ? 1 : pose->part) * G_PI_4);
  const Point start = beside (from, offset);
  const Point finish = beside (to, offset);
  /* The handles that make a cubic curve a circle's arc. */
  const double handle =
      squeeze * point_distance (start, finish) / (3 * quarter_cosine * quarter_cosine);
  const Point first = point_along (start, from.heading, handle);
  const Point second = point_along (finish, to.heading, -handle);

  cairo_curve_to (cr, first.x, first.y, second.x, second.y, finish.x, finish.y);
}

/* A flat run of panels, with the turn at its far end. */
typedef struct {
  PanelEnd start, finish, next;
  guint last_panel;
} Run;

static size_t
get_level (const StripPose *pose, guint panel)
{
  return pose->before->panels[MIN (panel, pose->before->panel_count - 1)].level;
}

/* The runs in view that lie on, or turn to, a level that is a multiple of `every`. It stops
 * once it has more than `most`. */
static GArray *
list_runs (const Stage *stage, const StripPose *pose, size_t every, guint most)
{
  const guint count = pose->before->panel_count;
  const Box view = box_grown (stage->view, stage->camera.scale);
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (Run));

  for (guint first = 0, last = 0; last < count && runs->len <= most; first = ++last) {
    while (last + 1 < count && !profile_turns_after (pose->after, last))
      last++;
    if (get_level (pose, last) % every != 0 && get_level (pose, last + 1) % every != 0)
      continue;

    const PanelEnd finish = locate_end (stage, pose, last, 1);
    const Run run = { .start = locate_end (stage, pose, first, 0),
                      .finish = finish,
                      .next = last + 1 < count ? locate_end (stage, pose, last + 1, 0) : finish,
                      .last_panel = last };

    if (box_meets (view, box_including (
                             box_including (box_including (BOX_EMPTY, run.start.at), run.finish.at),
                             run.next.at)))
      g_array_append_val (runs, run);
  }
  return runs;
}

static void
trace_run (cairo_t *cr, const StripPose *pose, const GArray *runs, guint index, double offset)
{
  const Run *run = &g_array_index (runs, Run, index);
  const Point start = beside (run->start, offset);
  const Point finish = beside (run->finish, offset);

  if (index == 0 || point_distance (run[-1].next.at, run->start.at) > 0)
    cairo_new_sub_path (cr);
  cairo_line_to (cr, start.x, start.y);
  cairo_line_to (cr, finish.x, finish.y);
  if (run->last_panel + 1 < pose->before->panel_count)
    trace_turn (cr, pose, run->last_panel, run->finish, run->next, offset);
}

static void
stroke_runs (const Stage *stage, const StripPose *pose, const GArray *runs, double offset,
             Colour colour, double width)
{
  for (guint i = 0; i < runs->len; i++) {
    trace_run (stage->cr, pose, runs, i, offset);
    if ((i + 1) % runs_in_a_stroke == 0)
      pen_stroke (stage->cr, colour, width);
  }
  pen_stroke (stage->cr, colour, width);
}

static size_t
column_after (const StripPose *pose, size_t column)
{
  return moves (pose, column) ? (size_t) (2 * pose->hinge_x) - 1 - column : column;
}

/* Paints columns as solid blocks, several to a block where they are narrow. */
static void
paint_blocks (const Stage *stage, const StripPose *pose, size_t first, size_t end)
{
  const Profile *before = pose->before;
  const size_t stride = (size_t) ceil (merged_step / stage->camera.scale);
  const double padding = MAX (before->gap / 2, 1 / stage->camera.scale);

  for (size_t from = first; from < end; from += stride) {
    const size_t to = MIN (from + stride, end);
    guint lowest = G_MAXUINT;
    guint highest = 0;

    for (size_t column = from; column < to; column++) {
      lowest = MIN (lowest, before->columns[column].lowest);
      highest = MAX (highest, before->columns[column].highest);
    }

    /* Panel number `from` has never left column `from`, so it shows how far the column shifts. */
    const double anchor = profile_get_y (before, (guint) from);
    const double stretch =
        pose->after->gap / before->gap * (column_after (pose, from) == from ? 1 : -1);
    Polygon block = polygon_of_box ((Box){ (double) from, -before->gap * highest - padding,
                                           (double) to, -before->gap * lowest + padding });

    for (guint i = 0; i < block.count; i++) {
      const Point corner = block.corners[i];
      const double later =
          profile_get_y (pose->after, (guint) from) + (corner.y - anchor) * stretch;

      block.corners[i] =
          camera_to_view (stage->camera, place (pose, from, corner.x, corner.y, later));
    }
    if (box_meets (polygon_bounds (&block), stage->view))
      pen_trace_polygon (stage->cr, &block);
  }
  pen_fill (stage->cr, stage->palette->sides[PLEAT_FRONT]);
}

static void
paint_merged (const Stage *stage, const StripPose *pose)
{
  const size_t first = pose->before->span.first;
  const size_t hinge = pose->flap_side == 0 ? first : (size_t) pose->hinge_x;

  paint_blocks (stage, pose, first, hinge);
  paint_blocks (stage, pose, hinge, first + pose->before->span.count + 1);
}

/* Layers too close to tell apart are one body, in which a few are drawn for them all. It paints
 * nothing and fails if even those are too many. */
static gboolean
paint_sample (const Stage *stage, const StripPose *pose, double gap)
{
  const FaceColours front = stage->palette->faces[PLEAT_FRONT];
  g_autoptr (GArray) runs =
      list_runs (stage, pose, (size_t) ceil (sample_spacing / gap), most_runs_sampled);

  if (runs->len > most_runs_sampled)
    return FALSE;
  /* The broad strokes overlap, so little of their edges shows. */
  cairo_save (stage->cr);
  cairo_set_antialias (stage->cr, CAIRO_ANTIALIAS_FAST);
  stroke_runs (stage, pose, runs, 0, front.paper, sample_spacing + gap);
  cairo_restore (stage->cr);
  for (guint i = 0; i < runs->len; i++)
    trace_run (stage->cr, pose, runs, i, 0);
  pixels_stroke_path (stage, front.mark, 1);
  return TRUE;
}

/* It paints nothing and fails if there are more than `most` runs. */
static gboolean
paint_every_layer (const Stage *stage, const StripPose *pose, double gap, guint most)
{
  const Colour *sides = stage->palette->sides;
  const double thickness = CLAMP (gap * 0.55, thinnest_paper, thickest_paper);
  g_autoptr (GArray) runs = list_runs (stage, pose, 1, most);

  if (runs->len > most)
    return FALSE;
  if (thickness < thinnest_two_faced) {
    stroke_runs (stage, pose, runs, 0, sides[PLEAT_FRONT], thickness);
  } else {
    stroke_runs (stage, pose, runs, thickness / 4, sides[PLEAT_FRONT], thickness / 2);
    stroke_runs (stage, pose, runs, -thickness / 4, sides[PLEAT_BACK], thickness / 2);
  }
  return TRUE;
}

void
strip_pose_paint (const Stage *stage, const StripPose *pose)
{
  const double gap = lerp (pose->before->gap, pose->after->gap, pose->part) * stage->camera.scale;
  const gboolean has_panels_apart = stage->camera.scale >= least_panel_apart;
  const gboolean has_layers_apart = gap >= least_gap_apart;
  const guint most = stage->medium == MEDIUM_PAPER ? G_MAXUINT : most_runs_on_screen;

  if ((!stage_is_screen (stage) || (has_panels_apart && has_layers_apart)) &&
      paint_every_layer (stage, pose, gap, most))
    return;
  if (has_panels_apart && !has_layers_apart && paint_sample (stage, pose, gap))
    return;
  paint_merged (stage, pose);
}
