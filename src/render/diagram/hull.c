#include "hull.h"

static int
compare_points (gconstpointer first, gconstpointer second)
{
  const Point *a = first;
  const Point *b = second;

  return a->x != b->x ? compare_numbers (a->x, b->x) : compare_numbers (a->y, b->y);
}

static gboolean
turns_clockwise (Point from, Point through, Point to)
{
  return point_cross (point_along (through, from, -1), point_along (to, through, -1)) > 0;
}

/* Andrew's monotone chain: along the top from left to right, and back along the bottom. */
static guint
find_chain (const GArray *sorted, Point *chain)
{
  guint count = 0;

  for (int is_back = 0; is_back < 2; is_back++) {
    const guint start = count;

    for (guint i = 0; i < sorted->len; i++) {
      const Point point = g_array_index (sorted, Point, is_back ? sorted->len - 1 - i : i);

      while (count >= start + 2 && !turns_clockwise (chain[count - 2], chain[count - 1], point))
        count--;
      chain[count++] = point;
    }
    count--;
  }
  return count;
}

/* Rounding leaves corners that are doubled, or a hair outside a straight side. */
static guint
drop_false_corners (Point *chain, guint count)
{
  for (guint i = count; i-- > 0 && count > 3;) {
    const Point nearest =
        nearest_on_segment (chain[i], chain[(i + count - 1) % count], chain[(i + 1) % count]);

    if (point_distance (nearest, chain[i]) < 10 * PLEAT_TOLERANCE)
      memmove (&chain[i], &chain[i + 1], (--count - i) * sizeof *chain);
  }
  return count;
}

Outline
hull_of_stack (const Stack *stack, const Line *keep)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (Point));

  for (guint i = 0; i < stack_count_patches (stack); i++) {
    g_auto (Outline) part = patch_clip (stack_get_patch (stack, i), keep);

    for (guint j = 0; j < part.count; j++)
      g_array_append_val (points, part.corners[j].at);
  }
  if (points->len < 3)
    return (Outline){ 0 };
  g_array_sort (points, compare_points);

  g_autofree Point *chain = g_new (Point, 2 * (gsize) points->len);
  const guint count = drop_false_corners (chain, find_chain (points, chain));
  const Outline hull = { .corners = g_new (Corner, count), .count = count };

  for (guint i = 0; i < count; i++)
    hull.corners[i] = (Corner){ .at = chain[i], .rim = PLEAT_RIM_EDGE, .next = (i + 1) % count };
  return hull;
}
