#include "cut-order.h"

static const double tolerance = 1e-6;
static const Point ways[] = { { .x = 1 }, { .y = 1 } }; /* along rows, and along columns */

static Point
get_centre (const GArray *holes, guint index)
{
  return box_centre (g_array_index (holes, Box, index));
}

static int
compare_lengths (double a, double b)
{
  return (a > b + tolerance) - (a < b - tolerance);
}

/* Lines run along `way`, and are counted from the card's top left. */
static int
compare_lines (Point a, Point b, Point way)
{
  const Point across = { .x = way.y, .y = way.x };

  return compare_lengths (point_dot (a, across), point_dot (b, across));
}

static int
compare_holes (gconstpointer a, gconstpointer b, gpointer data)
{
  const Point way = *(const Point *) data;
  const Point first = box_centre (*(const Box *) a);
  const Point second = box_centre (*(const Box *) b);
  const int by_line = compare_lines (first, second, way);

  return by_line != 0 ? by_line : compare_lengths (point_dot (first, way), point_dot (second, way));
}

/* Goes through the holes line by line, and enters each line at its nearer end. */
static GArray *
make_serpentine (GArray *holes, Point way, Point blade)
{
  g_autoptr (GArray) sorted = g_array_copy (holes);
  GArray *path = g_array_sized_new (FALSE, FALSE, sizeof (Box), holes->len);

  g_array_sort_with_data (sorted, compare_holes, &way);
  while (path->len < sorted->len) {
    const guint first = path->len;
    guint last = first;

    while (last + 1 < sorted->len &&
           compare_lines (get_centre (sorted, first), get_centre (sorted, last + 1), way) == 0)
      last++;

    const gboolean goes_back = point_distance (blade, get_centre (sorted, last)) <
                               point_distance (blade, get_centre (sorted, first));

    for (guint i = 0; i <= last - first; i++)
      g_array_append_val (path, g_array_index (sorted, Box, goes_back ? last - i : first + i));
    blade = get_centre (path, last);
  }
  return path;
}

static double
measure_travel (const GArray *path, Point blade)
{
  double travel = 0;

  for (guint i = 0; i < path->len; i++)
    travel += point_distance (i > 0 ? get_centre (path, i - 1) : blade, get_centre (path, i));
  return travel;
}

/* The holes' own order is tried too, since it is the best for the spots around a reward card's
 * edge. */
static void
append_shortest_path (GArray *path, GArray *holes)
{
  const Point blade = path->len > 0 ? get_centre (path, path->len - 1) : (Point){ 0 };
  g_autoptr (GArray) best = g_array_ref (holes);

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++) {
    g_autoptr (GArray) other = make_serpentine (holes, ways[i], blade);

    if (measure_travel (other, blade) < measure_travel (best, blade)) {
      g_array_unref (best);
      best = g_steal_pointer (&other);
    }
  }
  g_array_append_vals (path, best->data, best->len);
}

/* -1 left of the pattern, 0 within it and 1 right of it. */
static int
find_side (Point centre, Box pattern)
{
  return compare_lengths (centre.x, CLAMP (centre.x, pattern.left, pattern.right));
}

void
sort_holes_for_blade (GArray *holes, Box pattern)
{
  if (holes->len == 0)
    return;

  g_autoptr (GArray) all = g_array_copy (holes);

  g_array_set_size (holes, 0);
  for (int side = -1; side <= 1; side++) {
    g_autoptr (GArray) group = g_array_new (FALSE, FALSE, sizeof (Box));

    for (guint i = 0; i < all->len; i++)
      if (find_side (get_centre (all, i), pattern) == side)
        g_array_append_val (group, g_array_index (all, Box, i));
    if (group->len > 0)
      append_shortest_path (holes, group);
  }
}
