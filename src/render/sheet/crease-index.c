#include "crease-index.h"

enum {
  GROUP_SIZE = 32
};

/* Creases that follow each other in the list lie close together, so a whole group of them can be
 * ruled out by the box around their middles. */
struct CreaseIndex {
  GArray *creases;
  Box *groups;
};

CreaseIndex *
crease_index_new (const PleatPaper *paper)
{
  CreaseIndex *index = g_atomic_rc_box_new (CreaseIndex);

  index->creases = list_creases (paper);
  index->groups = g_new (Box, index->creases->len / GROUP_SIZE + 1);
  for (guint i = 0; i < index->creases->len; i++)
    index->groups[i / GROUP_SIZE] =
        box_including (i % GROUP_SIZE == 0 ? BOX_EMPTY : index->groups[i / GROUP_SIZE],
                       crease_get_middle (&g_array_index (index->creases, Crease, i)));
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

void
crease_index_search (const CreaseIndex *index, const Outline *flat,
                     void (*visit) (const Crease *crease, gpointer data), gpointer data)
{
  const Box bounds = outline_get_bounds (flat);
  const Lane lane = find_lane (flat);
  const CreaseRange range = creases_find_between (index->creases, bounds.top, bounds.bottom);

  for (guint group = range.first / GROUP_SIZE; group * GROUP_SIZE < range.end; group++) {
    const Box box = index->groups[group];

    if (!lane_meets (lane, box_centre (box), (Size){ box_width (box), box_height (box) }))
      continue;
    for (guint i = group * GROUP_SIZE; i < MIN ((group + 1) * GROUP_SIZE, range.end); i++) {
      const Crease *crease = &g_array_index (index->creases, Crease, i);
      const Point middle = crease_get_middle (crease);

      if (lane_meets (lane, middle, (Size){ 0, 0 }) && box_holds (bounds, middle))
        visit (crease, data);
    }
  }
}
