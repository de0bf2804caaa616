/* Traditional models, and editing a model's list of moves. */
#include "laws.h"

#include <stdlib.h>

/* The lengths are from another implementation, whose layer orders Flat-Folder accepted for the
 * uncut ones. */
typedef struct {
  const char *name;
  size_t steps;
  double mountains, valleys, area;
} Traditional;

static const Traditional traditional[] = {
  { .name = "cup", .steps = 5, .mountains = 16.546, .valleys = 18.487, .area = 64 },
  { .name = "dart", .steps = 7, .mountains = 40.712, .valleys = 65.775, .area = 88 },
  { .name = "reverse-folds", .steps = 6, .mountains = 19.404, .valleys = 33.899, .area = 64 },
  { .name = "crane", .steps = 18, .mountains = 49.395, .valleys = 88.334, .area = 64 },
  { .name = "snowflake", .steps = 7, .mountains = 12.611, .valleys = 16.022, .area = 23.572 },
};

static void
assert_model_prints (const PleatModel *model, const char *expected)
{
  char *text = NULL;

  assert_succeeds (pleat_model_print (model, &text));
  g_assert_cmpstr (text, ==, expected);
  free (text);
}

static void
test_traditional (gconstpointer data)
{
  const Traditional *expected = data;
  g_autofree char *name = g_strconcat (expected->name, ".txt", NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "free", "models", name, NULL), &text, NULL, NULL));

  g_autoptr (PleatModel) model = read_model (text);
  g_autoptr (PleatPaper) paper = follow_model (model);

  g_assert_cmpuint (pleat_model_count_moves (model), ==, expected->steps);
  g_assert_cmpfloat_with_epsilon (measure_edges (paper, PLEAT_EDGE_MOUNTAIN), expected->mountains,
                                  0.0005);
  g_assert_cmpfloat_with_epsilon (measure_edges (paper, PLEAT_EDGE_VALLEY), expected->valleys,
                                  0.0005);
  g_assert_cmpfloat_with_epsilon (measure_area (paper), expected->area, 0.0005);
  assert_model_prints (model, strchr (text, '\n') + 1);
  for (size_t count = 0; count <= expected->steps; count++) {
    g_autoptr (PleatPaper) partly_folded = NULL;

    assert_succeeds (pleat_model_follow (model, count, &partly_folded));
    assert_obeys_laws (partly_folded);
  }
}

static void
test_remove_move (void)
{
  g_autoptr (PleatModel) model =
      read_model ("8 8\n5\nTURN 90\nOVER 0 0 TO 8 8\nRO 1\nINSIDE 8 0 TO 8 8\nTURN 45");

  g_assert_cmpint (pleat_model_remove_move (model, 5), ==, PLEAT_ERROR_ARGUMENT);
  assert_succeeds (pleat_model_remove_move (model, 2));
  assert_model_prints (model, "8 8\n4\nTURN 90\nOVER 0 0 TO 8 8\nINSIDE 8 0 TO 8 8\nTURN 45\n");

  /* A flat sheet cannot be reversed, so the later moves go as well. */
  assert_succeeds (pleat_model_remove_move (model, 1));
  assert_model_prints (model, "8 8\n1\nTURN 90\n");
  g_assert_true (pleat_model_has_free_moves (model));
  assert_succeeds (pleat_model_remove_move (model, 0));
  assert_model_prints (model, "8 8\n0\n");
  g_assert_false (pleat_model_has_free_moves (model));
}

static void
test_resize (void)
{
  g_autoptr (PleatModel) model = read_model ("8 8\n3\nOVER 0 0 TO 4 4\nOVER 8 8 TO 6 6\nRO 1");

  g_assert_cmpint (pleat_model_resize (model, 0, 8), ==, PLEAT_ERROR_SHEET_SIZE);
  assert_succeeds (pleat_model_resize (model, 9, 12));
  assert_model_prints (model, "9 12\n3\nOVER 0 0 TO 4 4\nOVER 8 8 TO 6 6\nRO 1\n");
  assert_succeeds (pleat_model_resize (model, 7, 8));
  assert_model_prints (model, "7 8\n1\nOVER 0 0 TO 4 4\n");
}

static void
test_copy (void)
{
  g_autoptr (PleatModel) model = read_model ("4 6\n2\nOVER 0 0 TO 4 4\nRO 1");
  g_autoptr (PleatModel) copy = NULL;
  g_autofree char *too_long = g_strnfill (PLEAT_MAX_LABEL_LENGTH + 1, 'x');

  assert_succeeds (pleat_model_set_name (model, "Möwe"));
  g_assert_cmpint (pleat_model_set_name (model, too_long), ==, PLEAT_ERROR_ARGUMENT);
  g_assert_cmpint (pleat_model_set_name (model, "\xff"), ==, PLEAT_ERROR_ARGUMENT);
  pleat_model_set_colour (model, PLEAT_BACK, 0xff123456);
  g_assert_cmpint (pleat_model_copy (model, 3, &copy), ==, PLEAT_ERROR_ARGUMENT);
  assert_succeeds (pleat_model_copy (model, 1, &copy));
  g_clear_pointer (&model, pleat_model_free);

  assert_model_prints (copy, "4 6\n1\nOVER 0 0 TO 4 4\n");
  g_assert_cmpstr (pleat_model_get_name (copy), ==, "Möwe");
  g_assert_cmphex (pleat_model_get_colour (copy, PLEAT_BACK), ==, 0x123456);
  g_assert_true (pleat_model_is_plain (copy));
}

static void
test_step_limit (void)
{
  g_autoptr (PleatModel) model = read_model ("4 4\n1\nCREASE 0 0 TO 4 4");

  for (int i = 1; i < PLEAT_MAX_STEPS; i++)
    assert_succeeds (pleat_model_append (model, pleat_model_get_move (model, 0)));
  g_assert_cmpint (pleat_model_append (model, pleat_model_get_move (model, 0)), ==,
                   PLEAT_ERROR_STEP_LIMIT);

  g_autoptr (PleatPaper) paper = follow_model (model);

  g_assert_cmpuint (pleat_paper_count_facets (paper), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (traditional); i++) {
    g_autofree char *path = g_strconcat ("/models/", traditional[i].name, NULL);

    g_test_add_data_func (path, &traditional[i], test_traditional);
  }
  g_test_add_func ("/models/remove-move", test_remove_move);
  g_test_add_func ("/models/resize", test_resize);
  g_test_add_func ("/models/copy", test_copy);
  g_test_add_func ("/models/step-limit", test_step_limit);
  return g_test_run ();
}
