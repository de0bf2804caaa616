#include "blueprint.h"

static const double inch = 25.4;

const Knitting knittings[KNITTING_COUNT] = {
  [KNIT24] = { .stock = "knit24",
               .stitches = 24,
               .joining_rows = 2,
               .width = 142,
               .hole = 3.5,
               .ends_narrower = 2,
               .pitch = { 4.5, 5 },
               .first = { 19.25, 12.5 },
               .drive = { .size = 3, .from_side = 13.5, .from_end = 2.5 },
               .clip = { .size = 3.5, .from_side = 6.75, .from_end = 5 } },
  [KNIT12] = { .stock = "knit12",
               .stitches = 12,
               .joining_rows = 2,
               .width = 142,
               .hole = 3.5,
               .ends_narrower = 2,
               .pitch = { 9, 5 },
               .first = { 24.25, 12.5 },
               .drive = { .size = 3, .from_side = 14, .from_end = 2.5 },
               .clip = { .size = 3.5, .from_side = 6.75, .from_end = 5 } },
  [KNIT30] = { .stock = "knit30",
               .stitches = 30,
               .joining_rows = 2,
               .width = 142,
               .hole = 2.7,
               .ends_narrower = 2,
               .pitch = { 3.6, 5 },
               .first = { 18.85, 12.5 },
               .drive = { .size = 3, .from_side = 13.5, .from_end = 2.5 },
               .clip = { .size = 3.5, .from_side = 6.75, .from_end = 5 } },
  [KNIT40] = { .stock = "knit40",
               .stitches = 40,
               .joining_rows = 3,
               .width = 243,
               .hole = 3.7,
               .ends_narrower = 0,
               .pitch = { 5, 5.25 },
               .first = { 24, 18.375 },
               .drive = { .size = 3, .from_side = 14, .from_end = 5.5 },
               .clip = { .size = 3.5, .from_side = 3.75, .from_end = 5.5 } },
};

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
  Blueprint card = { .size = { 7.375 * inch, 3.25 * inch }, .holes = boxes_new () };

  add_pattern (&card, pattern, (Point){ 0.251 * inch, 0.25 * inch },
               (Size){ 0.087 * inch, 0.25 * inch }, (Size){ 0.055 * inch, 0.125 * inch });
  return card;
}

char *
make_knitting_pattern (const Knitting *knitting, int rows)
{
  GString *pattern = g_string_new (NULL);

  for (int row = 0; row < rows; row++) {
    for (int stitch = 0; stitch < knitting->stitches - 1; stitch++)
      g_string_append_c (pattern, stitch % 8 <= (row + 2) % 3 ? 'x' : '-');
    g_string_append (pattern, row % 3 == 1 ? "x\n" : "-\n");
  }
  return g_string_free (pattern, FALSE);
}

Blueprint
blueprint_of_pattern (const Knitting *knitting, const char *pattern, double hole_size)
{
  Blueprint card = { .holes = boxes_new () };
  const int rows = add_pattern (&card, pattern, knitting->first, knitting->pitch,
                                (Size){ hole_size, hole_size });

  card.size =
      (Size){ knitting->width, 2 * knitting->first.y + (rows - 1) * knitting->pitch.height };
  return card;
}

/* They go on for as long as a whole hole fits. */
static void
add_side_holes (Blueprint *card, SideHoles holes, double pitch)
{
  const Size size = { holes.size, holes.size };

  for (int i = 0; holes.from_end + i * pitch + holes.size / 2 < card->size.height; i++) {
    add_hole (card, holes.from_side, holes.from_end + i * pitch, size);
    add_hole (card, card->size.width - holes.from_side, holes.from_end + i * pitch, size);
  }
}

Blueprint
blueprint_of_knitting (const Knitting *knitting, const char *pattern, double hole_size)
{
  const Size hole = { hole_size, hole_size };
  Blueprint card = blueprint_of_pattern (knitting, pattern, hole_size);

  for (int row = 1; row <= knitting->joining_rows; row++)
    for (int stitch = 0; stitch < knitting->stitches; stitch++) {
      const double x = knitting->first.x + stitch * knitting->pitch.width;
      const double from_end = knitting->first.y - row * knitting->pitch.height;

      add_hole (&card, x, from_end, hole);
      add_hole (&card, x, card.size.height - from_end, hole);
    }
  add_side_holes (&card, knitting->drive, knitting->pitch.height);
  add_side_holes (&card, knitting->clip, knitting->pitch.height);
  return card;
}

Blueprint
blueprint_of_grid (int rows, int columns, double pitch)
{
  Blueprint card = { .size = { (columns + 1) * pitch, (rows + 1) * pitch }, .holes = boxes_new () };

  for (int row = 1; row <= rows; row++)
    for (int column = row == 1 ? 2 : 1; column <= columns; column++)
      add_hole (&card, column * pitch, row * pitch, (Size){ 0.6 * pitch, 0.6 * pitch });
  return card;
}

Blueprint
blueprint_of_reward (Size size)
{
  Blueprint card = { .size = size, .holes = boxes_new () };

  add_pattern (&card, "xxxxx\nxxxxx\n", (Point){ 7, 7 },
               (Size){ (size.width - 14) / 4, size.height - 14 }, (Size){ 6, 6 });
  return card;
}

void
blueprint_turn (Blueprint *blueprint)
{
  const Size size = blueprint->size;

  for (guint i = 0; i < blueprint->holes->len; i++) {
    Box *hole = &g_array_index (blueprint->holes, Box, i);

    *hole = (Box){ size.height - hole->bottom, hole->left, size.height - hole->top, hole->right };
  }
  blueprint->size = (Size){ size.height, size.width };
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

void
add_knitting_tests (const char *path, GTestDataFunc test)
{
  for (gsize i = 0; i < KNITTING_COUNT; i++) {
    g_autofree char *whole_path = g_strconcat (path, "/", knittings[i].stock, NULL);

    g_test_add_data_func (whole_path, &knittings[i], test);
  }
}
