#include "crease-index.h"

enum {
  GROUP_SIZE = 32
};

/* A crease whose middle is no farther inside an outline than this runs along its rim. */
static const double clearance = 10 * PLEAT_TOLERANCE;

/* Creases that follow each other in the list lie close together, so a whole group of them can be
 * ruled out by the box around their middles. */
struct CreaseIndex {
  GArray *creases;
  Point *middles; /* by crease */
  Box *groups;
};

CreaseIndex *
crease_index_new (const PleatPaper *paper, gboolean omits_flat_ones)
{
  CreaseIndex *index = g_atomic_rc_box_new (CreaseIndex);

  index->creases = omits_flat_ones ? list_folded_creases (paper) : list_creases (paper);
  index->groups = g_new (Box, index->creases->len / GROUP_SIZE + 1);
  index->middles = g_new (Point, index->creases->len);
  for (guint i = 0; i < index->creases->len; i++) {
    Box *group = &index->groups[i / GROUP_SIZE];

    index->middles[i] = crease_get_middle (&g_array_index (index->creases, Crease, i));
    *group = box_including (i % GROUP_SIZE == 0 ? BOX_EMPTY : *group, index->middles[i]);
  }
  return index;
}

CreaseIndex *
crease_index_ref (CreaseIndex *index)
{
  return g_atomic_rc_box_acquire (index);
}

static void
clear (gpointer data)
{
  const CreaseIndex *index = data;

  g_array_unref (index->creases);
  g_free (index->middles);
  g_free (index->groups);
}

void
crease_index_unref (CreaseIndex *index)
{
  g_atomic_rc_box_release_full (index, clear);
}

/* The space between two parallel lines that an outline lies in, along its longest side. For a thin
 * and slanted one it rules out far more than a box does. */
typedef struct {
  Point normal;
  double least, most;
} Lane;

static Lane
find_lane (const Outline *outline)
{
  Lane lane = { .least = INFINITY, .most = -INFINITY };

  for (guint i = 0; i < outline->count; i++) {
    const Point side = point_along (outline_get_end (outline, i), outline->corners[i].at, -1);

    if (point_dot (side, side) > point_dot (lane.normal, lane.normal))
      lane.normal = (Point){ -side.y, side.x };
  }
  for (guint i = 0; i < outline->count; i++) {
    lane.least = MIN (lane.least, point_dot (lane.normal, outline->corners[i].at));
    lane.most = MAX (lane.most, point_dot (lane.normal, outline->corners[i].at));
  }
  return lane;
}

static gboolean
lane_meets (Lane lane, Point centre, Size size)
{
  const double position = point_dot (lane.normal, centre);
  const double reach = (fabs (lane.normal.x) * size.width + fabs (lane.normal.y) * size.height) / 2;

  return position + reach >= lane.least && position - reach <= lane.most;
}

/* An outline, made ready to be asked about many points. */
typedef struct {
  const Outline *outline;
  Box bounds;
  Lane lane;
  Line sides[POLYGON_MAX_CORNERS]; /* facing outwards */
  guint side_count;                /* 0 unless it is convex */
} Enclosure;

static Enclosure
enclose (const Outline *outline)
{
  Enclosure self = { .outline = outline,
                     .bounds = outline_get_bounds (outline),
                     .lane = find_lane (outline) };
  const gboolean is_clockwise = outline_measure_area (outline) > 0;
  Polygon polygon;

  if (!outline_get_polygon (outline, &polygon) || !polygon_has_sound_sides (&polygon))
    return self;
  for (guint i = 0; i < polygon.count; i++) {
    const Line side = line_through (polygon.corners[i], polygon.corners[(i + 1) % polygon.count]);

    self.sides[self.side_count++] = is_clockwise ? side : line_reversed (side);
  }
  return self;
}

static gboolean
surrounds (const Enclosure *self, Point point)
{
  for (guint i = 0; i < self->side_count; i++)
    if (line_distance (self->sides[i], point) >= -clearance)
      return FALSE;
  return self->side_count > 0 ||
         (lane_meets (self->lane, point, (Size){ 0, 0 }) && box_holds (self->bounds, point) &&
          outline_surrounds (self->outline, point, clearance));
}

void
crease_index_collect (const CreaseIndex *index, const Outline *flat, GPtrArray *creases)
{
  const Enclosure enclosure = enclose (flat);
  const CreaseRange range =
      creases_find_between (index->creases, enclosure.bounds.top, enclosure.bounds.bottom);

  for (guint group = range.first / GROUP_SIZE; group * GROUP_SIZE < range.end; group++) {
    const Box box = index->groups[group];

    if (!lane_meets (enclosure.lane, box_centre (box), (Size){ box_width (box), box_height (box) }))
      continue;
    for (guint i = group * GROUP_SIZE; i < MIN ((group + 1) * GROUP_SIZE, range.end); i++)
      if (surrounds (&enclosure, index->middles[i]))
        g_ptr_array_add (creases, &g_array_index (index->creases, Crease, i));
  }
}
