/* The examples, as they are compiled into the app. */
#include "gallery/examples.h"

#include <math.h>

static void
test_every_file_is_listed (void)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "../resources/examples", NULL);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  guint count = 0;

  g_assert_nonnull (files);
  for (const char *file = g_dir_read_name (files); file; file = g_dir_read_name (files)) {
    g_assert_nonnull (examples_find (file));
    count++;
  }
  g_assert_cmpuint (count, ==, examples_count ());
  g_assert_null (examples_find ("../style.css"));
}

static void
test_released_names (void)
{
  static const struct {
    const char *file;
    Part part;
    guint count;
  } released[] = {
    { .file = "sheets.txt", .part = PART_SHEETS, .count = 3 },
    { .file = "envelope.txt", .part = PART_SHEETS, .count = 1 },
    { .file = "snowflake.txt", .part = PART_SHEETS, .count = 1 },
    { .file = "strips.txt", .part = PART_STRIPS, .count = 2 },
    { .file = "greedy.txt", .part = PART_STRIPS, .count = 1 },
    { .file = "dragon.txt", .part = PART_STRIPS, .count = 1 },
    { .file = "cards.txt", .part = PART_CARDS, .count = 3 },
    { .file = "deck.txt", .part = PART_CARDS, .count = 7 },
    { .file = "hearts.txt", .part = PART_CARDS, .count = 1 },
    { .file = "reward.pleat", .part = PART_CARDS, .count = 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (released); i++) {
    const Example *example = examples_find (released[i].file);

    g_assert_nonnull (example);

    g_autoptr (GPtrArray) items = example_read (example);

    g_assert_cmpuint (items->len, ==, released[i].count);
    g_assert_cmpint (pleat_item_get_part (items->pdata[0]), ==, released[i].part);
  }
}

static PleatPaper *
fold_up (const PleatModel *model)
{
  PleatPaper *paper = NULL;

  g_assert_cmpint (pleat_model_follow (model, pleat_model_count_moves (model), &paper), ==,
                   PLEAT_OK);
  return paper;
}

/* The face that is on top at a desk point, or -1 where there is no paper. */
static int
look_at (const PleatPaper *paper, PleatSpot desk)
{
  for (size_t facet = pleat_paper_count_facets (paper); facet-- > 0;)
    if (pleat_paper_facet_holds (paper, facet, desk))
      return (int) pleat_pose_get_face_up (pleat_paper_get_pose (paper, facet));
  return -1;
}

static int
count_layers (const PleatPaper *paper, PleatSpot desk)
{
  int layers = 0;

  for (size_t facet = 0; facet < pleat_paper_count_facets (paper); facet++)
    layers += pleat_paper_facet_holds (paper, facet, desk);
  return layers;
}

enum {
  SAMPLES = 41
};

/* The middle of one cell of a lattice over the paper's bounds. */
static PleatSpot
get_sample (const PleatPaper *paper, int row, int column)
{
  const PleatFrame bounds = pleat_paper_get_bounds (paper);

  return (PleatSpot){ .x = bounds.left + (bounds.right - bounds.left) * (column + 0.5) / SAMPLES,
                      .y = bounds.top + (bounds.bottom - bounds.top) * (row + 0.5) / SAMPLES };
}

static void
test_model (gconstpointer data)
{
  const Example *example = data;
  g_autoptr (GPtrArray) items = example_read (example);
  const PleatModel *model = pleat_item_get_model (items->pdata[0]);
  g_autoptr (PleatPaper) paper = fold_up (model);
  int covered = 0;
  int coloured = 0;

  g_assert_cmpuint (items->len, ==, 1);
  g_assert_cmpstr (pleat_model_get_name (model), ==, example->name);
  g_assert_true (pleat_model_is_plain (model));
  g_assert_cmphex (pleat_model_get_colour (model, PLEAT_FRONT), ==, example->front);
  g_assert_cmphex (pleat_model_get_colour (model, PLEAT_BACK), ==, example->back);
  for (int i = 0; i < SAMPLES * SAMPLES; i++) {
    const int face = look_at (paper, get_sample (paper, i / SAMPLES, i % SAMPLES));

    covered += face >= 0;
    coloured += face == PLEAT_FRONT;
  }
  /* The colour ends up outside. The sailboat has the least, on its hull. */
  g_assert_cmpint (coloured * 5, >, covered * 2);
}

/* These are the same on the left as on the right, but only if they stand upright. */
static void
test_upright (void)
{
  static const char *const files[] = { "cup.txt",   "dog.txt",    "envelope.txt", "fox.txt",
                                       "heart.txt", "helmet.txt", "tulip.txt" };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autoptr (GPtrArray) items = example_read (examples_find (files[i]));
    g_autoptr (PleatPaper) paper = fold_up (pleat_item_get_model (items->pdata[0]));

    for (int row = 0; row < SAMPLES; row++)
      for (int column = 0; column < SAMPLES / 2; column++)
        g_assert_cmpint (look_at (paper, get_sample (paper, row, column)), ==,
                         look_at (paper, get_sample (paper, row, SAMPLES - 1 - column)));
  }
}

/* Each of a snowflake's points is two layers, and so is each doll. */
static void
test_starters (void)
{
  static const struct {
    const char *file;
    int layers;
  } starters[] = {
    { "four-points.txt", 8 },
    { "six-points.txt", 12 },
    { "eight-points.txt", 16 },
    { "chain.txt", 8 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (starters); i++) {
    g_autoptr (GPtrArray) items = example_read (examples_find (starters[i].file));
    g_autoptr (PleatPaper) paper = fold_up (pleat_item_get_model (items->pdata[0]));

    g_assert_true (item_is_starter (items->pdata[0]));
    g_assert_cmpint (count_layers (paper, get_sample (paper, SAMPLES / 2, SAMPLES / 2)), >, 0);
    /* Paper that is thinner anywhere would open lopsided when it is cut there. */
    for (int j = 0; j < SAMPLES * SAMPLES; j++) {
      const int layers = count_layers (paper, get_sample (paper, j / SAMPLES, j % SAMPLES));

      g_assert_true (layers == 0 || layers == starters[i].layers);
    }
  }
}

static gboolean
has_paper_at (const PleatPaper *paper, double x, double y)
{
  PleatSpot desk;

  return pleat_paper_locate (paper, (PleatSpot){ x, y }, &desk);
}

static void
test_snowflakes_are_regular (void)
{
  static const struct {
    const char *file;
    int points;
  } snowflakes[] = { { "crystal.txt", 4 }, { "frost.txt", 6 }, { "lace.txt", 8 } };

  for (gsize i = 0; i < G_N_ELEMENTS (snowflakes); i++) {
    g_autoptr (GPtrArray) items = example_read (examples_find (snowflakes[i].file));
    g_autoptr (PleatPaper) paper = fold_up (pleat_item_get_model (items->pdata[0]));
    const double turn = 2 * G_PI / snowflakes[i].points;
    int covered = 0;

    g_assert_false (item_is_starter (items->pdata[0]));
    for (int j = 0; j < SAMPLES * SAMPLES; j++) {
      const double radius = 4.0 * j / (SAMPLES * SAMPLES);
      const gboolean is_covered = has_paper_at (paper, 4 + radius * cos (j), 4 + radius * sin (j));

      g_assert_cmpint (
          has_paper_at (paper, 4 + radius * cos (j + turn), 4 + radius * sin (j + turn)), ==,
          is_covered);
      covered += is_covered;
    }
    g_assert_cmpint (covered * 4, >, SAMPLES * SAMPLES);
    g_assert_cmpint (covered * 4, <, 3 * SAMPLES * SAMPLES);
  }
}

static void
test_dolls_hold_hands (void)
{
  g_autoptr (GPtrArray) items = example_read (examples_find ("dolls.txt"));
  g_autoptr (PleatPaper) paper = fold_up (pleat_item_get_model (items->pdata[0]));

  for (int left = 0; left < 16; left += 4) {
    g_assert_true (has_paper_at (paper, left + 2, 1));
    g_assert_false (has_paper_at (paper, left, 1));
    g_assert_true (has_paper_at (paper, left, 2.9));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/examples/every-file-is-listed", test_every_file_is_listed);
  g_test_add_func ("/examples/released-names", test_released_names);
  g_test_add_func ("/examples/upright", test_upright);
  g_test_add_func ("/examples/starters", test_starters);
  g_test_add_func ("/examples/snowflakes-are-regular", test_snowflakes_are_regular);
  g_test_add_func ("/examples/dolls-hold-hands", test_dolls_hold_hands);
  for (guint i = 0; i < examples_count (); i++) {
    g_autofree char *path = g_strconcat ("/examples/model/", examples_get (i)->file, NULL);

    if (examples_get (i)->shelf == SHELF_MODELS)
      g_test_add_data_func (path, examples_get (i), test_model);
  }
  return g_test_run ();
}
