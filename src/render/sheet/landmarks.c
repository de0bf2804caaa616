#include "landmarks.h"

#include "pen.h"

/* Each landmark is compared with every facet above it, so only the top ones offer theirs. */
static const guint most_facets = 200;
static const double together = 10 * PLEAT_TOLERANCE;
static const double ring_radius = 7;

static gboolean
lies_well_inside (const Polygon *polygon, Point point)
{
  for (guint i = 0; i < polygon->count; i++) {
    const Point from = polygon->corners[i];
    const Point to = polygon->corners[(i + 1) % polygon->count];

    if ((to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x) <
        together * (fabs (to.x - from.x) + fabs (to.y - from.y)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
is_covered (const Stack *stack, guint facet, Point point)
{
  for (guint i = facet + 1; i < stack->facets->len; i++)
    if (lies_well_inside (&stack_get_facet (stack, i)->outline.polygon, point))
      return TRUE;
  return FALSE;
}

static void
add_point (GArray *points, Landmark landmark)
{
  for (guint i = 0; i < points->len; i++) {
    Landmark *known = &g_array_index (points, Landmark, i);

    if (fabs (known->at.x - landmark.at.x) + fabs (known->at.y - landmark.at.y) <= together) {
      known->kind = MIN (known->kind, landmark.kind);
      return;
    }
  }
  g_array_append_val (points, landmark);
}

/* If the two lie on one line and meet, the first grows to cover both. */
static gboolean
join (Segment *segment, Segment other)
{
  const Line line = line_through (segment->from, segment->to);

  if (fabs (line_distance (line, other.from)) > together ||
      fabs (line_distance (line, other.to)) > together)
    return FALSE;

  const Line across = line_between (segment->to, segment->from);
  const double half = point_distance (segment->from, segment->to) / 2;

  if (line_distance (across, other.from) > line_distance (across, other.to))
    other = (Segment){ other.to, other.from };
  if (line_distance (across, other.from) > half + together ||
      line_distance (across, other.to) < -half - together)
    return FALSE;
  if (line_distance (across, other.from) < -half)
    segment->from = other.from;
  if (line_distance (across, other.to) > half)
    segment->to = other.to;
  return TRUE;
}

static void
add_segment (GArray *segments, Segment segment)
{
  for (guint i = segments->len; i-- > 0;)
    if (join (&segment, g_array_index (segments, Segment, i)))
      g_array_remove_index_fast (segments, i);
  g_array_append_val (segments, segment);
}

static void
add_side (Landmarks *self, const Stack *stack, guint facet, Segment side)
{
  const Point middle = point_lerp (side.from, side.to, 0.5);
  const gboolean middle_shows = !is_covered (stack, facet, middle);

  if (!is_covered (stack, facet, side.from))
    add_point (self->points, (Landmark){ side.from, LANDMARK_CORNER });
  if (middle_shows)
    add_point (self->points, (Landmark){ middle, LANDMARK_MIDDLE });
  if (point_distance (side.from, side.to) > 100 * together &&
      (middle_shows || !is_covered (stack, facet, point_lerp (side.from, side.to, 0.05)) ||
       !is_covered (stack, facet, point_lerp (side.from, side.to, 0.95))))
    add_segment (self->segments, side);
}

Landmarks
landmarks_find (SheetScene *scene)
{
  const Stack *stack = sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE);
  const guint count = stack->facets->len;
  Landmarks self = { .points = g_array_new (FALSE, FALSE, sizeof (Landmark)),
                     .segments = g_array_new (FALSE, FALSE, sizeof (Segment)) };

  for (guint facet = count; facet-- > count - MIN (count, most_facets);) {
    const Outline *outline = &stack_get_facet (stack, facet)->outline;
    const Polygon *polygon = &outline->polygon;

    for (guint i = 0; i < polygon->count; i++)
      if (outline->sides[i] != SIDE_SEAM)
        add_side (&self, stack, facet,
                  (Segment){ polygon->corners[i], polygon->corners[(i + 1) % polygon->count] });
  }
  return self;
}

void
landmarks_clear (Landmarks *landmarks)
{
  g_clear_pointer (&landmarks->points, g_array_unref);
  g_clear_pointer (&landmarks->segments, g_array_unref);
}

/* A corner wins over a middle that is not much nearer, and either wins over an edge. */
static gboolean
move_to_landmark (const Landmarks *landmarks, double reach, Grip *grip)
{
  const Point point = grip->at;
  double nearest = reach;

  for (guint i = 0; i < landmarks->points->len; i++) {
    const Landmark *landmark = &g_array_index (landmarks->points, Landmark, i);
    const double gap =
        point_distance (point, landmark->at) + (landmark->kind == LANDMARK_MIDDLE ? reach / 3 : 0);

    if (gap < nearest) {
      nearest = gap;
      grip->at = landmark->at;
    }
  }
  return nearest < reach;
}

static void
move_to_edge (const Landmarks *landmarks, double reach, Grip *grip)
{
  const Point point = grip->at;

  for (guint i = 0; i < landmarks->segments->len; i++) {
    const Segment *segment = &g_array_index (landmarks->segments, Segment, i);
    const Point foot = nearest_on_segment (point, segment->from, segment->to);

    if (point_distance (point, foot) < reach) {
      reach = point_distance (point, foot);
      grip->at = foot;
    }
  }
}

static gboolean
is_listed (const GArray *grips, PleatSpot flat)
{
  /* Facets that share a spot are seldom far apart in the stack. */
  const guint most_compared = 256;

  for (guint i = grips->len; i-- > grips->len - MIN (grips->len, most_compared);)
    if (point_distance (point_of_spot (g_array_index (grips, Grip, i).flat),
                        point_of_spot (flat)) <= together)
      return TRUE;
  return FALSE;
}

gboolean
grip_find (SheetScene *scene, const Landmarks *landmarks, Point point, double reach,
           PleatVantage vantage, guint layer, Grip *grip)
{
  const PleatPaper *paper = sheet_scene_get_paper (scene);
  const size_t count = pleat_paper_count_facets (paper);
  g_autoptr (GArray) grips = g_array_new (FALSE, FALSE, sizeof (Grip));
  Grip found = { .at = point };

  found.is_landmark = move_to_landmark (landmarks, reach, &found);
  if (!found.is_landmark)
    move_to_edge (landmarks, reach / 2, &found);
  for (size_t depth = 0; depth < count; depth++) {
    found.facet = vantage == PLEAT_FROM_ABOVE ? count - 1 - depth : depth;
    if (!pleat_paper_facet_holds (paper, found.facet, spot_of_point (found.at)))
      continue;
    found.flat =
        pleat_pose_undo (pleat_paper_get_pose (paper, found.facet), spot_of_point (found.at));
    found.layer = grips->len;
    if (!is_listed (grips, found.flat))
      g_array_append_val (grips, found);
  }
  if (grips->len == 0)
    return FALSE;
  *grip = g_array_index (grips, Grip, MIN (layer, grips->len - 1));
  grip->layer_count = grips->len;
  return TRUE;
}

static GArray *
list_corners (const PleatPaper *paper, size_t facet)
{
  const guint count = (guint) pleat_paper_get_corners (paper, facet, NULL, 0);
  GArray *corners = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (PleatSpot)), count);

  pleat_paper_get_corners (paper, facet, (PleatSpot *) corners->data, count);
  return corners;
}

static gboolean
holds_grip (const PleatPaper *paper, size_t facet, const Grip *grip)
{
  const PleatSpot place = pleat_pose_apply (pleat_paper_get_pose (paper, facet), grip->flat);

  return point_distance (point_of_spot (place), grip->at) <= together &&
         pleat_paper_facet_holds (paper, facet, spot_of_point (grip->at));
}

GArray *
grip_list_sides (const SheetScene *scene, const Grip *grip)
{
  const PleatPaper *paper = sheet_scene_get_paper (scene);
  GArray *sides = g_array_new (FALSE, FALSE, sizeof (Segment));

  for (size_t facet = 0; facet < pleat_paper_count_facets (paper); facet++) {
    if (!holds_grip (paper, facet, grip))
      continue;

    g_autoptr (GArray) corners = list_corners (paper, facet);

    for (guint i = 0; i < corners->len; i++) {
      const Segment side = {
        point_of_spot (g_array_index (corners, PleatSpot, i)),
        point_of_spot (g_array_index (corners, PleatSpot, (i + 1) % corners->len)),
      };

      if (point_distance (side.from, side.to) > 100 * together)
        add_segment (sides, side);
    }
  }
  return sides;
}

/* Of a single layer, the ring says enough. */
void
grip_paint (const Stage *stage, const SheetScene *scene, const Grip *grip)
{
  const PleatPaper *paper = sheet_scene_get_paper (scene);
  const Palette *palette = stage->palette;

  for (size_t facet = 0;
       pleat_paper_count_facets (paper) > 1 && facet < pleat_paper_count_facets (paper); facet++) {
    g_autoptr (GArray) corners =
        holds_grip (paper, facet, grip) ? list_corners (paper, facet) : NULL;

    cairo_new_sub_path (stage->cr);
    for (guint i = 0; corners && i < corners->len; i++) {
      const Point corner =
          camera_to_view (stage->camera, point_of_spot (g_array_index (corners, PleatSpot, i)));

      cairo_line_to (stage->cr, corner.x, corner.y);
    }
    cairo_close_path (stage->cr);
  }
  cairo_save (stage->cr);
  cairo_set_line_join (stage->cr, CAIRO_LINE_JOIN_ROUND);
  pen_fill_and_stroke (stage->cr, colour_faded (palette->on_accent, 0.18), palette->accent, 1.5);
  cairo_restore (stage->cr);
  pen_trace_disc (stage->cr, camera_to_view (stage->camera, grip->at),
                  grip->is_landmark ? ring_radius : ring_radius * 0.7);
  pen_fill_and_stroke (stage->cr, palette->accent, palette->on_accent, 2);
}

/* A point to one side counts as further off than one straight ahead. */
int
find_next_point (const Point *points, guint count, Point from, Point direction)
{
  const double sideways_cost = 2.5;
  double least = INFINITY;
  int best = -1;

  for (guint i = 0; i < count; i++) {
    const Point way = point_along (points[i], from, -1);
    const double ahead = point_dot (way, direction);
    const double cost = ahead + sideways_cost * fabs (way.x * direction.y - way.y * direction.x);

    if (ahead > 100 * together && cost < least) {
      least = cost;
      best = (int) i;
    }
  }
  return best;
}
