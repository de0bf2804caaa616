/* The curves are the outline's sides and then the holes' circles, numbered in that order. Going
 * along each curve, a count is kept of the things that hide it: every hole that it is inside, and
 * being off the paper. Each stretch where the count is 0 is a stroke for the blade.
 *
 * A stroke remembers which curves it comes from and goes to. A path can pass from one given curve
 * to another at only one place, so strokes are joined by those numbers, and never by comparing
 * points. For example, hole 4 in the middle of side 0 of a square gives a stroke of 0 that goes to
 * 4, a half circle of 4 from 0 to 0, and a second stroke of 0 that comes from 4. */
#include "blade-path.h"

/* Each hole is made larger by a different amount, up to this, so that none just touches anything,
 * and no three curves meet in a point. */
static const double most_swelling = 2e-6;

/* Angles round a circle start this far off the level, where edges often pass through its centre. */
static const double slant = 0.1234567;

/* Where a curve goes into hiding, or comes out of it. */
typedef struct {
  double position; /* from 0 to 1 along a line, and anticlockwise radians round a circle */
  int change;      /* in the count of things that hide the curve */
  guint other;     /* the curve that it crosses */
} Crossing;

/* A stroke, with the number of its own curve and of those before and after it in its path. */
typedef struct {
  Stroke stroke;
  guint previous, curve, next;
  gboolean is_used;
} Link;

typedef struct {
  const Outline *outline;
  const GArray *holes;
  GArray *crossings; /* of the curve at hand */
  GArray *links;
} Tracer;

typedef struct {
  Point centre;
  double radius;
} Circle;

static Circle
get_circle (const GArray *holes, guint index)
{
  const double share = fmod ((index + 1) * 0.6180339887498949, 1);

  return (Circle){ .centre = g_array_index (holes, Point, index),
                   .radius = PLEAT_HOLE_RADIUS + most_swelling * (1 + share) / 2 };
}

static Point
circle_get_point (Circle circle, double angle)
{
  return point_along (circle.centre, (Point){ cos (angle + slant), -sin (angle + slant) },
                      circle.radius);
}

static double
measure_angle (Point centre, Point point)
{
  return remainder (atan2 (centre.y - point.y, point.x - centre.x) - slant, 2 * G_PI);
}

static guint
count_holes_above (const GArray *holes, double y)
{
  guint low = 0;

  for (guint high = holes->len; low < high;) {
    const guint middle = (low + high) / 2;

    if (g_array_index (holes, Point, middle).y < y)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* Where the endless line through two points enters and leaves the circle, if it does. */
static gboolean
cross_circle (Point from, Point to, Circle circle, double parts[2])
{
  const Point way = point_along (to, from, -1);
  const Point to_centre = point_along (circle.centre, from, -1);
  const double square = point_dot (way, way);
  const double aside = point_cross (way, to_centre);
  const double spread = circle.radius * circle.radius * square - aside * aside;

  if (spread <= 0)
    return FALSE;
  parts[0] = (point_dot (way, to_centre) - sqrt (spread)) / square;
  parts[1] = (point_dot (way, to_centre) + sqrt (spread)) / square;
  return TRUE;
}

static void
add_crossing (Tracer *self, double position, int change, guint other)
{
  const Crossing crossing = { .position = position, .change = change, .other = other };

  g_array_append_val (self->crossings, crossing);
}

static int
compare_positions (gconstpointer a, gconstpointer b)
{
  return compare_numbers (((const Crossing *) a)->position, ((const Crossing *) b)->position);
}

/* Adds a link for each stroke between two crossings that nothing hides, and forgets the crossings.
 * The curve is the circle if there is one, and else the line. */
static void
link_what_shows (Tracer *self, Link whole, const Circle *circle, int hiding)
{
  GArray *crossings = self->crossings;

  g_array_sort (crossings, compare_positions);
  for (guint i = 0; i < crossings->len; i++) {
    const Crossing start = g_array_index (crossings, Crossing, i);
    const Crossing end = g_array_index (crossings, Crossing, (i + 1) % crossings->len);
    Link link = { .previous = start.other, .curve = whole.curve, .next = end.other };

    hiding += start.change;
    if (hiding != 0)
      continue;
    if (circle)
      link.stroke = (Stroke){ .from = circle_get_point (*circle, start.position),
                              .to = circle_get_point (*circle, end.position),
                              .centre = circle->centre,
                              .turn = end.position - start.position +
                                      (i + 1 == crossings->len ? 2 * G_PI : 0) };
    else
      link.stroke =
          (Stroke){ .from = point_lerp (whole.stroke.from, whole.stroke.to, start.position),
                    .to = point_lerp (whole.stroke.from, whole.stroke.to, end.position) };
    g_array_append_val (self->links, link);
  }
  g_array_set_size (crossings, 0);
}

/* A side is taken for an endless line that is hidden beyond its ends. */
static void
link_side (Tracer *self, Link side)
{
  const Point from = side.stroke.from;
  const Point to = side.stroke.to;
  const double reach = PLEAT_HOLE_RADIUS + most_swelling;
  const guint end = count_holes_above (self->holes, MAX (from.y, to.y) + reach);

  add_crossing (self, 0, -1, side.previous);
  add_crossing (self, 1, +1, side.next);
  for (guint i = count_holes_above (self->holes, MIN (from.y, to.y) - reach); i < end; i++) {
    double parts[2];

    if (cross_circle (from, to, get_circle (self->holes, i), parts)) {
      add_crossing (self, parts[0], +1, self->outline->count + i);
      add_crossing (self, parts[1], -1, self->outline->count + i);
    }
  }
  link_what_shows (self, side, NULL, 1);
}

/* Returns how many of the other holes hide the point where the circle's angles start. */
static int
cross_other_holes (Tracer *self, guint index)
{
  const Circle circle = get_circle (self->holes, index);
  const double reach = 2 * (PLEAT_HOLE_RADIUS + most_swelling);
  const guint end = count_holes_above (self->holes, circle.centre.y + reach);
  int hiding = 0;

  for (guint i = count_holes_above (self->holes, circle.centre.y - reach); i < end; i++) {
    if (i == index || fabs (g_array_index (self->holes, Point, i).x - circle.centre.x) > reach)
      continue;

    const Circle other = get_circle (self->holes, i);
    const double gap = point_distance (circle.centre, other.centre);
    const double cosine =
        (gap * gap + (circle.radius - other.radius) * (circle.radius + other.radius)) /
        (2 * gap * circle.radius);

    if (fabs (cosine) < 1) {
      const double middle = measure_angle (circle.centre, other.centre);
      const double first = remainder (middle - acos (cosine), 2 * G_PI);
      const double last = remainder (middle + acos (cosine), 2 * G_PI);

      add_crossing (self, first, +1, self->outline->count + i);
      add_crossing (self, last, -1, self->outline->count + i);
      hiding += last < first;
    } else {
      hiding += cosine < 0; /* it lies wholly within the other */
    }
  }
  return hiding;
}

/* A circle comes onto the paper where a side runs into it. */
static void
cross_sides (Tracer *self, Circle circle)
{
  for (guint i = 0; i < self->outline->count; i++) {
    const Point from = self->outline->corners[i].at;
    const Point to = outline_get_end (self->outline, i);
    double parts[2];

    if (!cross_circle (from, to, circle, parts))
      continue;
    for (int j = 0; j < 2; j++)
      if (parts[j] > 0 && parts[j] < 1)
        add_crossing (self, measure_angle (circle.centre, point_lerp (from, to, parts[j])),
                      j == 0 ? -1 : +1, i);
  }
}

static void
link_circle (Tracer *self, guint index)
{
  const Circle circle = get_circle (self->holes, index);
  const guint curve = self->outline->count + index;
  const int hiding = cross_other_holes (self, index) +
                     (outline_measure_depth (self->outline, circle_get_point (circle, G_PI)) < 0);

  cross_sides (self, circle);
  /* A circle that meets nothing follows itself. */
  if (self->crossings->len == 0)
    add_crossing (self, 0, 0, curve);
  link_what_shows (self, (Link){ .curve = curve }, &circle, hiding);
}

static int
compare_links (gconstpointer a, gconstpointer b)
{
  const Link *first = a;
  const Link *second = b;

  if (first->curve != second->curve)
    return first->curve < second->curve ? -1 : 1;
  return (first->previous > second->previous) - (first->previous < second->previous);
}

/* The links must be sorted. */
static BladePath
follow_links (GArray *links, Link *link)
{
  BladePath path = { .strokes = g_array_new (FALSE, FALSE, sizeof (Stroke)) };

  while (link && !link->is_used) {
    const Stroke stroke = link->stroke;
    const Link wanted = { .previous = link->curve, .curve = link->next };
    const double bulge = PLEAT_HOLE_RADIUS * PLEAT_HOLE_RADIUS * (stroke.turn - sin (stroke.turn));

    g_array_append_val (path.strokes, stroke);
    path.area += (point_cross (stroke.from, stroke.to) - bulge) / 2;
    link->is_used = TRUE;
    link = bsearch (&wanted, links->data, links->len, sizeof (Link), compare_links);
  }
  return path;
}

/* Areas are rounded, so that holes of one size stay in their rows and the blade travels less. */
static int
compare_areas (gconstpointer a, gconstpointer b)
{
  return compare_numbers (round (fabs (((const BladePath *) a)->area) / PLEAT_TOLERANCE),
                          round (fabs (((const BladePath *) b)->area) / PLEAT_TOLERANCE));
}

static void
clear_path (gpointer path)
{
  g_array_unref (((BladePath *) path)->strokes);
}

GArray *
list_blade_paths (const Outline *outline, const GArray *holes)
{
  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (Crossing));
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (Link));
  GArray *paths = g_array_new (FALSE, FALSE, sizeof (BladePath));
  Tracer tracer = { .outline = outline, .holes = holes, .crossings = crossings, .links = links };

  for (guint i = 0; i < outline->count; i++) {
    const guint side = outline->corners[i].next;

    link_side (&tracer, (Link){ .stroke = { .from = outline->corners[side].at,
                                            .to = outline_get_end (outline, side) },
                                .previous = i,
                                .curve = side,
                                .next = outline->corners[side].next });
  }
  for (guint i = 0; i < holes->len; i++)
    link_circle (&tracer, i);
  g_array_sort (links, compare_links);
  g_array_set_clear_func (paths, clear_path);
  for (guint i = 0; i < links->len; i++)
    if (!g_array_index (links, Link, i).is_used) {
      const BladePath path = follow_links (links, &g_array_index (links, Link, i));

      g_array_append_val (paths, path);
    }
  g_array_sort (paths, compare_areas);
  return paths;
}

GArray *
trim_creases (const GArray *creases, const GArray *holes)
{
  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (Crossing));
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (Link));
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (Crease));
  Tracer tracer = {
    .outline = &(const Outline){ 0 }, .holes = holes, .crossings = crossings, .links = links
  };

  for (guint i = 0; i < creases->len; i++) {
    const Crease *crease = &g_array_index (creases, Crease, i);

    link_side (&tracer, (Link){ .stroke = { .from = crease->from, .to = crease->to }, .curve = i });
  }
  for (guint i = 0; i < links->len; i++) {
    const Link *link = &g_array_index (links, Link, i);
    const Crease part = { .from = link->stroke.from,
                          .to = link->stroke.to,
                          .kind = g_array_index (creases, Crease, link->curve).kind };

    g_array_append_val (parts, part);
  }
  return parts;
}

Point
stroke_follow_arc (const Stroke *arc, double part)
{
  return point_turned (arc->from, arc->centre, -arc->turn * part);
}
