#include "landmarks.h"

/* Each landmark is compared with every patch above it, so only the top ones offer theirs. */
static const guint most_patches = 200;
static const guint most_sides = 40; /* of one patch */

/* In cells: points this close count as one. */
static const double together = 10 * PLEAT_TOLERANCE;

static gboolean
is_covered (const Stack *stack, guint patch, Point point)
{
  for (guint i = patch + 1; i < stack_count_patches (stack); i++)
    if (outline_surrounds (&stack_get_patch (stack, i)->outline, point, together))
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

void
segments_add (GArray *segments, Segment segment)
{
  for (guint i = segments->len; i-- > 0;)
    if (join (&segment, g_array_index (segments, Segment, i)))
      g_array_remove_index_fast (segments, i);
  g_array_append_val (segments, segment);
}

static void
add_side (Landmarks *self, const Stack *stack, guint patch, Segment side)
{
  const Point middle = point_lerp (side.from, side.to, 0.5);
  const gboolean middle_shows = !is_covered (stack, patch, middle);

  if (!is_covered (stack, patch, side.from))
    add_point (self->points, (Landmark){ .at = side.from, .kind = LANDMARK_CORNER });
  if (middle_shows)
    add_point (self->points, (Landmark){ .at = middle, .kind = LANDMARK_MIDDLE });
  if (point_distance (side.from, side.to) > 100 * together &&
      (middle_shows || !is_covered (stack, patch, point_lerp (side.from, side.to, 0.05)) ||
       !is_covered (stack, patch, point_lerp (side.from, side.to, 0.95))))
    segments_add (self->segments, side);
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  const Segment *first = a;
  const Segment *second = b;
  return compare_numbers (point_distance (second->from, second->to),
                          point_distance (first->from, first->to));
}

GArray *
list_guiding_sides (const Outline *outline)
{
  GArray *sides = g_array_sized_new (FALSE, FALSE, sizeof (Segment), outline->count);

  for (guint i = 0; i < outline->count; i++) {
    const Segment side = { outline->corners[i].at, outline_get_end (outline, i) };

    g_array_append_val (sides, side);
  }
  if (sides->len <= most_sides)
    return sides;
  g_array_sort (sides, compare_lengths);
  return g_array_set_size (sides, most_sides);
}

static void
add_outline (Landmarks *self, const Stack *stack, guint patch, const Outline *outline)
{
  g_autoptr (GArray) sides = list_guiding_sides (outline);

  for (guint i = 0; i < sides->len; i++)
    add_side (self, stack, patch, g_array_index (sides, Segment, i));
}

/* If one of the stack's patches is a panel, this adds the patches that it is made of, from the top,
 * but no more than `most`. Returns how many it added. */
static guint
add_inside_of_panel (Landmarks *self, const PleatPaper *paper, const Stack *stack, guint index,
                     guint most)
{
  const Patch *panel = stack_get_patch (stack, index);
  guint count = 0;

  if (pleat_paper_find_patch (paper, panel->first_facet).end == panel->end_facet)
    return 0;
  for (size_t end = panel->end_facet; end > panel->first_facet && count < most; count++) {
    const PleatPatch patch = pleat_paper_find_patch (paper, end - 1);
    g_auto (Outline) outline = outline_of_patch (paper, patch, NULL);

    add_outline (self, stack, index, &outline);
    end = patch.first;
  }
  return count;
}

Landmarks
landmarks_find (SheetScene *scene)
{
  const Stack *stack = sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE);
  const guint count = stack_count_patches (stack);
  guint used = MIN (count, most_patches);
  Landmarks self = { .points = g_array_new (FALSE, FALSE, sizeof (Landmark)),
                     .segments = g_array_new (FALSE, FALSE, sizeof (Segment)) };

  for (guint patch = count; patch-- > count - used;)
    add_outline (&self, stack, patch, &stack_get_patch (stack, patch)->outline);
  for (guint patch = count; patch-- > 0 && used < most_patches;)
    used += add_inside_of_panel (&self, sheet_scene_get_paper (scene), stack, patch,
                                 most_patches - used);
  return self;
}

void
landmarks_clear (Landmarks *landmarks)
{
  g_clear_pointer (&landmarks->points, g_array_unref);
  g_clear_pointer (&landmarks->segments, g_array_unref);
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
