#include "snap.h"

enum {
  ANGLE_STEPS = 24,  /* in half a turn, so of 7.5° */
  USUAL_STRIDE = 3,  /* every third is a multiple of 22.5°, which halving angles gives */
  MOST_CORNERS = 40, /* the nearest to the held spot, which are taken in pairs */
};

/* In cells: points this close count as one. */
static const double together = 100 * PLEAT_TOLERANCE;
static const double least_carry = 8; /* pixels */

/* In pixels. A snap is taken only within `reach` of the pointer. Among those, the nearest wins,
 * once each one's `handicap` has been added to its distance. */
static const struct {
  double reach, handicap;
} pulls[SNAP_NONE] = {
  [SNAP_ALONG_CREASE] = { .reach = 22, .handicap = 0 },
  [SNAP_TO_CORNER] = { .reach = 22, .handicap = 0 },
  [SNAP_EDGE_TO_EDGE] = { .reach = 18, .handicap = 2 },
  [SNAP_TO_MIDDLE] = { .reach = 14, .handicap = 6 },
  [SNAP_TO_GRID] = { .reach = 12, .handicap = 7 },
  [SNAP_THROUGH_POINTS] = { .reach = 12, .handicap = 9 },
  [SNAP_TO_EDGE_AT_ANGLE] = { .reach = 18, .handicap = 10 },
  [SNAP_ANGLE_THROUGH_POINT] = { .reach = 15, .handicap = 11 },
  [SNAP_TO_EDGE] = { .reach = 10, .handicap = 30 },
  [SNAP_THROUGH_POINT] = { .reach = 4, .handicap = 38 },
  [SNAP_ANGLE] = { .reach = 5, .handicap = 38 },
};

struct Snapper {
  SheetScene *scene;
  Point held;
  Landmarks landmarks;
  GArray *corners; /* Point */
  GArray *snaps;   /* those that fix the landing place */
};

/* Sets the hinge from the landing place. Fails if the held spot would not move. */
static gboolean
find_hinge (const Snapper *self, Snap *snap)
{
  if (point_distance (self->held, snap->landing) <= together)
    return FALSE;
  snap->hinge = line_between (self->held, snap->landing);
  return TRUE;
}

static void
offer (Snapper *self, Snap snap)
{
  if (find_hinge (self, &snap))
    g_array_append_val (self->snaps, snap);
}

static void
offer_line (Snapper *self, Line line, Snap snap)
{
  snap.landing = line_mirror (line, self->held);
  offer (self, snap);
}

static Line
line_of_segment (Segment segment)
{
  return line_through (segment.from, segment.to);
}

static Point
get_heading (int angle_step)
{
  return (Point){ cos (G_PI * angle_step / ANGLE_STEPS), sin (G_PI * angle_step / ANGLE_STEPS) };
}

/* Whether the fold lays some of the side on the target, and not only on the same line. */
static gboolean
lands_on (Segment side, Line hinge, Segment target)
{
  if (line_distance (hinge, side.from) > line_distance (hinge, side.to))
    side = (Segment){ side.to, side.from };

  const double near = line_distance (hinge, side.from);
  const double far = line_distance (hinge, side.to);

  if (far <= together)
    return FALSE;
  if (near < 0)
    side.from = point_lerp (side.from, side.to, near / (near - far));

  const Line across = line_between (target.to, target.from);
  const double half = point_distance (target.from, target.to) / 2;
  const double a = line_distance (across, line_mirror (hinge, side.from));
  const double b = line_distance (across, line_mirror (hinge, side.to));

  return MIN (a, b) < half - together && MAX (a, b) > together - half;
}

/* A fold lays one line on another if it halves the angle between them. There are two such folds. */
static void
offer_edge_to_edge (Snapper *self, Segment side, Segment target)
{
  const Line a = line_of_segment (side);
  const Line b = line_of_segment (target);

  for (int sign = -1; sign <= 1; sign += 2) {
    const Point sum = point_along (a.normal, b.normal, sign);
    const double length = hypot (sum.x, sum.y);

    if (length <= together)
      continue;

    Line hinge = { .normal = { sum.x / length, sum.y / length },
                   .offset = (a.offset + sign * b.offset) / length };

    if (line_distance (hinge, self->held) < 0)
      hinge = line_reversed (hinge);
    if (lands_on (side, hinge, target))
      offer_line (
          self, hinge,
          (Snap){ .kind = SNAP_EDGE_TO_EDGE, .segment_count = 2, .segments = { target, side } });
  }
}

static void
offer_edge_at_angles (Snapper *self, Segment target)
{
  const Line line = line_of_segment (target);

  for (int step = 0; step < ANGLE_STEPS; step++) {
    const double slope = point_dot (line.normal, get_heading (step));

    if (fabs (slope) <= together)
      continue;

    const Point landing =
        point_along (self->held, get_heading (step), -line_distance (line, self->held) / slope);

    if (point_distance (landing, nearest_on_segment (landing, target.from, target.to)) <= together)
      offer (self, (Snap){ .kind = SNAP_TO_EDGE_AT_ANGLE,
                           .landing = landing,
                           .segment_count = 1,
                           .segments = { target } });
  }
}

static void
offer_lines_through (Snapper *self, guint index)
{
  const Point corner = g_array_index (self->corners, Point, index);

  for (guint i = 0; i < index; i++) {
    const Point other = g_array_index (self->corners, Point, i);

    offer_line (
        self, line_through (corner, other),
        (Snap){ .kind = SNAP_THROUGH_POINTS, .point_count = 2, .points = { corner, other } });
  }
}

/* A side of the held layer swings about its end, as when a kite is folded. */
static void
offer_angles_at (Snapper *self, Point corner)
{
  for (int step = 0; step < ANGLE_STEPS; step += USUAL_STRIDE)
    offer_line (
        self,
        (Line){ .normal = get_heading (step), .offset = point_dot (get_heading (step), corner) },
        (Snap){ .kind = SNAP_ANGLE_THROUGH_POINT, .point_count = 1, .points = { corner } });
}

static int
compare_nearness (gconstpointer a, gconstpointer b, gpointer held)
{
  return compare_numbers (point_distance (*(const Point *) a, *(const Point *) held),
                          point_distance (*(const Point *) b, *(const Point *) held));
}

static void
offer_points (Snapper *self)
{
  for (guint i = 0; i < self->landmarks.points->len; i++) {
    const Landmark *landmark = &g_array_index (self->landmarks.points, Landmark, i);
    const gboolean is_corner = landmark->kind == LANDMARK_CORNER;

    offer (self, (Snap){ .kind = is_corner ? SNAP_TO_CORNER : SNAP_TO_MIDDLE,
                         .landing = landmark->at,
                         .point_count = 1,
                         .points = { landmark->at } });
    if (is_corner && point_distance (landmark->at, self->held) > together)
      g_array_append_val (self->corners, landmark->at);
  }
  g_array_sort_with_data (self->corners, compare_nearness, &self->held);
  g_array_set_size (self->corners, MIN (self->corners->len, MOST_CORNERS));
  for (guint i = 0; i < self->corners->len; i++)
    offer_lines_through (self, i);
}

static void
offer_along (Snapper *self, Segment segment)
{
  offer_line (self, line_of_segment (segment),
              (Snap){ .kind = SNAP_ALONG_CREASE, .segment_count = 1, .segments = { segment } });
}

Snapper *
snapper_new (SheetScene *scene, const Grip *grip)
{
  Snapper *self = g_new (Snapper, 1);
  g_autoptr (GArray) sides = grip_list_sides (scene, grip);

  *self = (Snapper){ .scene = sheet_scene_ref (scene),
                     .held = grip->at,
                     .landmarks = landmarks_find (scene),
                     .corners = g_array_new (FALSE, FALSE, sizeof (Point)),
                     .snaps = g_array_new (FALSE, FALSE, sizeof (Snap)) };
  offer_points (self);
  /* The held layer's own creases count even where they are hidden. */
  for (guint i = 0; i < sides->len; i++) {
    const Segment side = g_array_index (sides, Segment, i);

    offer_along (self, side);
    offer_angles_at (self, side.from);
    offer_angles_at (self, side.to);
  }
  for (guint i = 0; i < self->landmarks.segments->len; i++) {
    const Segment target = g_array_index (self->landmarks.segments, Segment, i);

    offer_along (self, target);
    offer_edge_at_angles (self, target);
    for (guint side = 0; side < sides->len; side++)
      offer_edge_to_edge (self, g_array_index (sides, Segment, side), target);
  }
  return self;
}

void
snapper_free (Snapper *self)
{
  landmarks_clear (&self->landmarks);
  g_array_unref (self->corners);
  g_array_unref (self->snaps);
  sheet_scene_unref (self->scene);
  g_free (self);
}

/* The search for the best snap near the pointer. */
typedef struct {
  const Snapper *snapper;
  Point pointer;
  double pixel;
  double score; /* of the best so far; lower is better */
  Snap *best;
} Search;

static gboolean
is_at_usual_angle (Line hinge)
{
  return fabs (remainder (atan2 (hinge.normal.y, hinge.normal.x),
                          G_PI * USUAL_STRIDE / ANGLE_STEPS)) <= together;
}

static void
consider (Search *search, Snap snap)
{
  const double gap = point_distance (search->pointer, snap.landing) / search->pixel;
  const double score = gap + pulls[snap.kind].handicap;

  if (gap > pulls[snap.kind].reach || score >= search->score ||
      !find_hinge (search->snapper, &snap))
    return;
  /* Angles that are no multiple of 22.5° are seldom wanted, so they reach less far. */
  if (snap.kind == SNAP_TO_EDGE_AT_ANGLE && !is_at_usual_angle (snap.hinge) &&
      gap > pulls[snap.kind].reach / 3)
    return;
  search->score = score;
  *search->best = snap;
}

/* The crossing of the grid's lines that is nearest, on the topmost patch there. */
static void
consider_grid (Search *search)
{
  const Stack *stack = sheet_scene_get_stack (search->snapper->scene, PLEAT_FROM_ABOVE);

  for (guint i = stack_count_patches (stack); !stack->look.is_plain && i-- > 0;) {
    const Patch *patch = stack_get_patch (stack, i);
    const PleatSpot flat = pleat_pose_undo (patch->pose, spot_of_point (search->pointer));
    const Point crossing = point_of_spot (
        pleat_pose_apply (patch->pose, (PleatSpot){ round (flat.x), round (flat.y) }));

    if (outline_holds (&patch->outline, crossing)) {
      consider (search, (Snap){ .kind = SNAP_TO_GRID,
                                .landing = crossing,
                                .point_count = 1,
                                .points = { crossing } });
      return;
    }
  }
}

static void
consider_sliding (Search *search)
{
  const Snapper *self = search->snapper;
  const Point way = point_along (search->pointer, self->held, -1);
  const Point heading = get_heading ((int) lround (atan2 (way.y, way.x) * ANGLE_STEPS / G_PI));

  for (guint i = 0; i < self->landmarks.segments->len; i++) {
    const Segment edge = g_array_index (self->landmarks.segments, Segment, i);

    consider (search, (Snap){ .kind = SNAP_TO_EDGE,
                              .landing = nearest_on_segment (search->pointer, edge.from, edge.to),
                              .segment_count = 1,
                              .segments = { edge } });
  }
  /* A line through a corner keeps the held spot at its distance from that corner. */
  for (guint i = 0; i < self->corners->len; i++) {
    const Point corner = g_array_index (self->corners, Point, i);
    const double distance = point_distance (corner, search->pointer);

    if (distance > together)
      consider (search,
                (Snap){ .kind = SNAP_THROUGH_POINT,
                        .landing = point_lerp (corner, search->pointer,
                                               point_distance (corner, self->held) / distance),
                        .point_count = 1,
                        .points = { corner } });
  }
  consider (search,
            (Snap){ .kind = SNAP_ANGLE,
                    .landing = point_along (self->held, heading, point_dot (way, heading)) });
}

gboolean
snapper_snap (const Snapper *self, Point pointer, double pixel, Snap *snap)
{
  Search search = {
    .snapper = self, .pointer = pointer, .pixel = pixel, .score = INFINITY, .best = snap
  };

  *snap = (Snap){ .kind = SNAP_NONE, .landing = pointer };
  if (point_distance (pointer, self->held) < least_carry * pixel || !find_hinge (self, snap))
    return FALSE;
  if (pixel == 0)
    return TRUE;
  for (guint i = 0; i < self->snaps->len; i++)
    consider (&search, g_array_index (self->snaps, Snap, i));
  consider_grid (&search);
  consider_sliding (&search);
  return TRUE;
}

Point
snapper_find_next (const Snapper *self, Point from, Point direction)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (Point));

  for (guint i = 0; i < self->snaps->len; i++) {
    const Snap *snap = &g_array_index (self->snaps, Snap, i);

    if (snap->kind <= SNAP_TO_MIDDLE ||
        (snap->kind == SNAP_TO_EDGE_AT_ANGLE && is_at_usual_angle (snap->hinge)))
      g_array_append_val (places, snap->landing);
  }

  const int next = find_next_point ((const Point *) places->data, places->len, from, direction);

  return next < 0 ? from : g_array_index (places, Point, next);
}

PleatStatus
snap_make_move (const SheetScene *scene, const Grip *grip, const Snap *snap, PleatVerb verb,
                PleatReach reach, PleatMove **move)
{
  const PleatPaper *paper = sheet_scene_get_paper (scene);
  const PleatSpot landing = spot_of_point (snap->landing);
  const gboolean goes_to_point =
      snap->kind == SNAP_TO_CORNER || snap->kind == SNAP_TO_MIDDLE || snap->kind == SNAP_TO_GRID;

  for (size_t facet = pleat_paper_count_facets (paper); goes_to_point && facet-- > 0;)
    if (pleat_paper_facet_holds (paper, facet, landing))
      return pleat_move_new_fold_to (verb, reach, grip->flat,
                                     pleat_pose_undo (pleat_paper_get_pose (paper, facet), landing),
                                     move);
  return pleat_paper_express_fold (
      paper, verb, reach, grip->flat,
      (PleatHinge){ .normal = spot_of_point (snap->hinge.normal), .offset = snap->hinge.offset },
      move);
}
