#include "blueprint.h"

static const double inch = 25.4;

GArray *
boxes_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Box));
}

static void
add_hole (Blueprint *blueprint, double x, double y, Size size)
{
  const Box hole = box_around ((Point){ x, y }, size);

  g_array_append_val (blueprint->holes, hole);
}

/* Returns the number of rows. */
static int
add_pattern (Blueprint *blueprint, const char *pattern, Point first, Size pitch, Size hole)
{
  g_auto (GStrv) lines = g_strsplit (pattern, "\n", -1);
  int row = 0;

  for (; lines[row] && *lines[row]; row++)
    for (int column = 0; lines[row][column]; column++)
      if (lines[row][column] == 'x')
        add_hole (blueprint, first.x + column * pitch.width, first.y + row * pitch.height, hole);
  return row;
}

Blueprint
blueprint_of_ibm (const char *pattern)
{
  Blueprint card = { { 7.375 * inch, 3.25 * inch }, boxes_new () };

  add_pattern (&card, pattern, (Point){ 0.251 * inch, 0.25 * inch },
               (Size){ 0.087 * inch, 0.25 * inch }, (Size){ 0.055 * inch, 0.125 * inch });
  return card;
}

Blueprint
blueprint_of_knitting (const char *pattern, double hole_size)
{
  const Size hole = { hole_size, hole_size };
  Blueprint card = { .holes = boxes_new () };
  const int rows = 4 + add_pattern (&card, pattern, (Point){ 19.25, 12.5 }, (Size){ 4.5, 5 }, hole);

  card.size = (Size){ 142, rows * 5 };
  for (int row = 0; row < rows; row++) {
    for (int stitch = 0; stitch < 24 && (row < 2 || row >= rows - 2); stitch++)
      add_hole (&card, 19.25 + 4.5 * stitch, 2.5 + 5 * row, hole);
    add_hole (&card, 13.5, 2.5 + 5 * row, (Size){ 3, 3 });
    add_hole (&card, 142 - 13.5, 2.5 + 5 * row, (Size){ 3, 3 });
    if (row > 0) {
      add_hole (&card, 6.75, 5 * row, (Size){ 3.5, 3.5 });
      add_hole (&card, 142 - 6.75, 5 * row, (Size){ 3.5, 3.5 });
    }
  }
  return card;
}

Blueprint
blueprint_of_grid (int rows, int columns, double pitch)
{
  Blueprint card = { { (columns + 1) * pitch, (rows + 1) * pitch }, boxes_new () };

  for (int row = 1; row <= rows; row++)
    for (int column = row == 1 ? 2 : 1; column <= columns; column++)
      add_hole (&card, column * pitch, row * pitch, (Size){ 0.6 * pitch, 0.6 * pitch });
  return card;
}

Blueprint
blueprint_of_reward (Size size)
{
  Blueprint card = { size, boxes_new () };

  add_pattern (&card, "xxxxx\nxxxxx\n", (Point){ 7, 7 },
               (Size){ (size.width - 14) / 4, size.height - 14 }, (Size){ 6, 6 });
  return card;
}

void
blueprint_clear (Blueprint *blueprint)
{
  g_array_unref (blueprint->holes);
}

void
blueprint_place (const Blueprint *blueprint, Point origin, double scale, GArray *holes)
{
  for (guint i = 0; i < blueprint->holes->len; i++) {
    const Box hole = g_array_index (blueprint->holes, Box, i);
    const Box placed = box_around (point_along (origin, box_centre (hole), scale),
                                   (Size){ box_width (hole) * scale, box_height (hole) * scale });

    g_array_append_val (holes, placed);
  }
}

static double
compare_sides (Box a, Box b)
{
  return fmax (fmax (fabs (a.left - b.left), fabs (a.right - b.right)),
               fmax (fabs (a.top - b.top), fabs (a.bottom - b.bottom)));
}

void
assert_holes (const GArray *found, const GArray *expected, double tolerance)
{
  double worst_centre = 0;
  double worst_side = 0;

  g_assert_cmpuint (expected->len, >, 0);
  g_assert_cmpuint (found->len, ==, expected->len);
  for (guint i = 0; i < expected->len; i++) {
    const Box hole = g_array_index (expected, Box, i);
    Box nearest = g_array_index (found, Box, 0);

    for (guint j = 1; j < found->len; j++)
      if (compare_sides (hole, g_array_index (found, Box, j)) < compare_sides (hole, nearest))
        nearest = g_array_index (found, Box, j);
    worst_centre = fmax (worst_centre, point_distance (box_centre (hole), box_centre (nearest)));
    worst_side = fmax (worst_side, compare_sides (hole, nearest));
  }
  g_test_message ("%u holes: centres within %.3f mm, sides within %.3f mm", expected->len,
                  worst_centre, worst_side);
  g_assert_cmpfloat (worst_centre, <=, tolerance);
  g_assert_cmpfloat (worst_side, <=, tolerance);
}
