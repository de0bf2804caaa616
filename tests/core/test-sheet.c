#include "fixtures.h"
#include "sheet-model.h"

static void
assert_prints (const char *data_set, PleatView view, const char *expected)
{
  PleatSheet *sheet = sheet_of (data_set);

  assert_sheet_prints (sheet, view, expected);
  pleat_sheet_free (sheet);
}

static void
test_examples (void)
{
  assert_prints ("3 5\n1\nRO 1", PLEAT_VIEW_TOP, "***#\n***#\n***#\n");
  assert_prints ("4 6\n2\nBU 1\nRO 1", PLEAT_VIEW_TOP, "****#\n****#\n*****\n");
  assert_prints ("6 6\n1\nLU 5", PLEAT_VIEW_TOP, "*####\n*####\n*####\n*####\n*####\n*####\n");
}

static void
test_views (void)
{
  assert_prints ("1 5\n1\nRU 1", PLEAT_VIEW_BACK, "*###\n");
  assert_prints ("1 5\n1\nRO 2", PLEAT_VIEW_LAYERS, "1 2 2\n");
  assert_prints ("3 3\n1\nTLO 3", PLEAT_VIEW_TOP, "..+\n.+#\n+##\n");
  assert_prints ("1 3\n1\nLO 0.5", PLEAT_VIEW_TOP, "+*+\n");
  assert_prints ("2 4\n2\nRO 2\nP 1 2.5", PLEAT_VIEW_HOLES, "1 2.5\n");
  assert_prints ("2 4\n3\nRO 2\nP 2 1\nP 2 1", PLEAT_VIEW_HOLES, "2 1\n2 4\n");
  assert_prints ("2 4\n0", PLEAT_VIEW_HOLES, "");
}

static void
test_no_move_and_turn_over (void)
{
  assert_prints ("1 2\n1\nLO 0", PLEAT_VIEW_TOP, "**\n");
  assert_prints ("1 2\n1\nLU 2", PLEAT_VIEW_TOP, "##\n");
  assert_prints ("1 2\n1\nTRO 3", PLEAT_VIEW_TOP, "#\n#\n");
}

static void
test_failure_changes_nothing (void)
{
  PleatSheet *sheet = sheet_of ("2 2\n1\nTLO 2");

  g_assert_cmpint (pleat_sheet_fold (sheet, (PleatFold){ .side = PLEAT_TOP, .distance = 10 }), ==,
                   PLEAT_ERROR_FOLD_TOO_FAR);
  g_assert_cmpint (pleat_sheet_fold (sheet, (PleatFold){ .side = PLEAT_TOP, .distance = 1 }), ==,
                   PLEAT_ERROR_ARGUMENT);
  g_assert_cmpint (pleat_sheet_fold (sheet, (PleatFold){ .side = PLEAT_TOP, .distance = -2 }), ==,
                   PLEAT_ERROR_ARGUMENT);
  g_assert_cmpint (pleat_sheet_punch (sheet, (PleatPoint){ 2, 2 }), ==, PLEAT_ERROR_PUNCH_MISSES);
  assert_sheet_prints (sheet, PLEAT_VIEW_TOP, ".+\n+#\n");
  assert_sheet_prints (sheet, PLEAT_VIEW_HOLES, "");
  pleat_sheet_free (sheet);
}

static void
assert_same_text (const PleatSheet *sheet, PleatView view, char *from_model)
{
  assert_sheet_prints (sheet, view, from_model);
  g_free (from_model);
}

static void
test_against_model (gconstpointer steps)
{
  for (guint32 seed = 0; seed < 1500; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    const int rows = g_rand_int_range (random, 1, 9);
    const int columns = g_rand_int_range (random, 1, 9);
    const int count = g_rand_int_range (random, 0, 12);
    g_autoptr (SheetModel) model = sheet_model_new (rows, columns);
    g_autoptr (GString) text = g_string_new (NULL);

    g_string_printf (text, "%d %d\n%d\n", rows, columns, count);
    for (int i = 0; i < count; i++) {
      g_autofree char *step =
          sheet_model_take_random_step (model, random, *(const ModelSteps *) steps);

      g_string_append_printf (text, "%s\n", step);
    }

    PleatSheet *sheet = sheet_of (text->str);

    assert_same_text (sheet, PLEAT_VIEW_TOP, sheet_model_print_top (model));
    assert_same_text (sheet, PLEAT_VIEW_LAYERS, sheet_model_print_layers (model));
    assert_same_text (sheet, PLEAT_VIEW_HOLES, sheet_model_print_holes (model));
    sheet_model_turn_over (model);
    assert_same_text (sheet, PLEAT_VIEW_BACK, sheet_model_print_top (model));
    pleat_sheet_free (sheet);
  }
}

static PleatShownFacet
nearest_shown (const char *data_set, PleatVantage vantage, size_t expected_count)
{
  PleatSheet *sheet = sheet_of (data_set);
  PleatSurvey *survey = NULL;

  assert_ok (pleat_survey_new (sheet, vantage, &survey));
  g_assert_cmpuint (pleat_survey_count_shown (survey), ==, expected_count);

  const PleatShownFacet nearest = pleat_survey_get_shown (survey, expected_count - 1);

  pleat_survey_free (survey);
  pleat_sheet_free (sheet);
  return nearest;
}

static void
test_survey (void)
{
  g_assert_cmpuint (nearest_shown ("4 4\n2\nRO 2\nBO 2", PLEAT_FROM_ABOVE, 1).hidden, ==, 3);
  g_assert_cmpuint (nearest_shown ("4 4\n1\nRO 1", PLEAT_FROM_ABOVE, 2).height, ==, 2);
  g_assert_cmpuint (nearest_shown ("4 4\n1\nRO 1", PLEAT_FROM_BELOW, 1).facet, ==, 0);
  /* A run of four layers lies on a longer one. */
  g_assert_cmpuint (nearest_shown ("4 8\n3\nRO 4\nRO 2\nBO 1", PLEAT_FROM_ABOVE, 2).height, ==, 8);
  g_assert_cmpuint (nearest_shown ("4 8\n3\nRO 4\nRO 2\nBO 1", PLEAT_FROM_ABOVE, 2).hidden, ==, 3);
  /* The lower layer shows only through the hole. */
  g_assert_cmpuint (nearest_shown ("2 2\n2\nP 1 2\nRO 1", PLEAT_FROM_ABOVE, 2).facet, ==, 1);
}

int
main (int argc, char **argv)
{
  static const ModelSteps edge_folds = MODEL_WHOLE_EDGE_FOLDS;
  static const ModelSteps all_steps = MODEL_ALL_STEPS;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sheet/examples", test_examples);
  g_test_add_func ("/sheet/views", test_views);
  g_test_add_func ("/sheet/no-move-and-turn-over", test_no_move_and_turn_over);
  g_test_add_func ("/sheet/failure-changes-nothing", test_failure_changes_nothing);
  g_test_add_data_func ("/sheet/model/edge-folds", &edge_folds, test_against_model);
  g_test_add_data_func ("/sheet/model/all-steps", &all_steps, test_against_model);
  g_test_add_func ("/sheet/survey", test_survey);
  return g_test_run ();
}
