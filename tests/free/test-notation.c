/* Free steps as people type them and as spreadsheets save them. */
#include "random-moves.h"

#include <math.h>
#include <stdlib.h>

static void
assert_reads_as (const char *typed, const char *expected)
{
  g_autoptr (PleatPaper) paper = fold_paper (8, 8, "OVER 0 8 TO 8 8");
  g_autoptr (PleatMove) move = read_move (paper, typed);
  char *text = NULL;

  assert_succeeds (pleat_move_print (move, &text));
  g_assert_cmpstr (text, ==, expected);
  free (text);
}

static void
test_typed (void)
{
  assert_reads_as ("over 0 0 to 8 8", "OVER 0 0 TO 8 8");
  assert_reads_as ("\tUnder  All 0\t0\u00a0TO 8 8 \r\n", "UNDER ALL 0 0 TO 8 8");
  assert_reads_as ("CREASE0 0TO8 8", "CREASE 0 0 TO 8 8");
  assert_reads_as ("OVER 0,0 TO 8,8", "OVER 0 0 TO 8 8");
  assert_reads_as ("INSIDE 4, 0 ALONG 4, 2, 8, 1", "INSIDE 4 0 ALONG 4 2 8 1");
  assert_reads_as ("outside 4,0 along 4,2 8,2.5", "OUTSIDE 4 0 ALONG 4 2 8 2.5");
  assert_reads_as ("OVER 0,5 1,25 TO 8 7,5", "OVER 0.5 1.25 TO 8 7.5");
  assert_reads_as ("OVER ,5 .5 TO +8 07.500", "OVER 0.5 0.5 TO 8 7.5");
  assert_reads_as ("OVER -0 0.1234567896 TO 8 8", "OVER 0 0.12345679 TO 8 8");
  assert_reads_as ("turn \u221222,5°", "TURN -22.5");
  assert_reads_as ("TURN ,5", "TURN 0.5");
  assert_reads_as ("TU 1", "TU 1");
  assert_reads_as ("cut 1,1 3,1 2,3 keep 0,0", "CUT 1 1 3 1 2 3 KEEP 0 0");
  assert_reads_as ("CUT 1,5 1 3 1 2 3,25 1,5 1", "CUT 1.5 1 3 1 2 3.25");
}

static void
test_spreadsheets (void)
{
  assert_reads_as ("OVER,0,0.5,TO,8,8,,", "OVER 0 0.5 TO 8 8");
  assert_reads_as ("OVER;ALL;0,5;1;ALONG;0;3;3;0,25;", "OVER ALL 0.5 1 ALONG 0 3 3 0.25");
  assert_reads_as ("OVER,\"0,5\",1,TO,8,\"7,5\"", "OVER 0.5 1 TO 8 7.5");
  assert_reads_as ("\"OVER\",\"1\",\"2\",\"TO\",\"3\",\"4\"", "OVER 1 2 TO 3 4");
  assert_reads_as ("\"OVER 0,5 1 TO 8 8\",,", "OVER 0.5 1 TO 8 8");
  assert_reads_as ("CUT,1,1,3,1,\"2,5\",3,KEEP,0,0,,", "CUT 1 1 3 1 2.5 3 KEEP 0 0");
  assert_reads_as ("CUT;1;1;3;1;2,5;3;;", "CUT 1 1 3 1 2.5 3");
  assert_reads_as ("TURN,45,,", "TURN 45");
  assert_reads_as ("TURN,\"22,5\"", "TURN 22.5");
  assert_reads_as ("TURN;22,5", "TURN 22.5");
}

typedef struct {
  const char *step;
  PleatStatus status;
} Mistake;

static void
test_mistakes (void)
{
  static const Mistake mistakes[] = {
    { "OVER", PLEAT_ERROR_EXPECTED_FREE_FOLD },
    { "OVER 0 0 8 8", PLEAT_ERROR_EXPECTED_FREE_FOLD },
    { "OVER 0 TO 8 8", PLEAT_ERROR_EXPECTED_FREE_FOLD },
    { "OVER 0 0 TO 8 8 8", PLEAT_ERROR_EXPECTED_FREE_FOLD },
    { "OVER 0 0 ALONG 8 8", PLEAT_ERROR_EXPECTED_FREE_FOLD },
    { "OVER 0.5.5 TO 8 8", PLEAT_ERROR_EXPECTED_FREE_FOLD },
    { "OVER 0 0 TO 1e1 8", PLEAT_ERROR_EXPECTED_FREE_FOLD },
    { "OVER,1,5,2,TO,3,4,5", PLEAT_ERROR_EXPECTED_FREE_FOLD },
    { "OVER 0 0 TO 99999999999 8", PLEAT_ERROR_EXPECTED_FREE_FOLD },
    { "INSIDE ALL 0 0 TO 8 8", PLEAT_ERROR_EXPECTED_FREE_FOLD },
    { "TURN", PLEAT_ERROR_EXPECTED_TURN },
    { "TURN left", PLEAT_ERROR_EXPECTED_TURN },
    { "TURN,22,5", PLEAT_ERROR_EXPECTED_TURN },
    { "FOLD 0 0 TO 8 8", PLEAT_ERROR_EXPECTED_STEP },
    { "OVER 0 0 TO 9 8", PLEAT_ERROR_NO_PAPER_THERE },
  };

  for (const Mistake *mistake = mistakes; mistake < mistakes + G_N_ELEMENTS (mistakes); mistake++) {
    g_autofree char *text = g_strdup_printf ("8 8\n2\nTURN 90\n\n%s\n", mistake->step);
    g_autoptr (PleatReader) reader = NULL;
    PleatModel *model = NULL;

    assert_succeeds (pleat_reader_new (text, strlen (text), &reader));
    g_assert_cmpint (pleat_reader_next_model (reader, &model), ==, mistake->status);
    g_assert_null (model);
    g_assert_cmpuint (pleat_reader_get_problem (reader)->line, ==, 5);
    g_assert_cmpstr (pleat_reader_get_problem (reader)->found, ==, mistake->step);
  }
}

static void
test_data_sets (void)
{
  const char *text = "\ufeffMy models\r\n4x4\r\n1\r\n# half\r\nRO 2\r\n\r\n4;4;\n1;;\nturn 5\n"
                     "4 4\n1\nTURN 5\nTURN 6";
  g_autoptr (PleatReader) reader = NULL;
  g_autoptr (PleatModel) on_grid = NULL;
  g_autoptr (PleatModel) plain = NULL;
  PleatModel *miscounted = NULL;

  assert_succeeds (pleat_reader_new (text, strlen (text), &reader));
  assert_succeeds (pleat_reader_next_model (reader, &on_grid));
  assert_succeeds (pleat_reader_next_model (reader, &plain));
  g_assert_false (pleat_model_is_plain (on_grid));
  g_assert_true (pleat_model_is_plain (plain));
  g_assert_cmpint (pleat_reader_next_model (reader, &miscounted), ==, PLEAT_ERROR_STEP_COUNT);
  g_assert_cmpuint (pleat_reader_get_problem (reader)->actual, ==, 2);
}

static void
test_plans_have_no_free_steps (void)
{
  const char *text = "4 4\n1\nTURN 45";
  g_autoptr (PleatReader) reader = NULL;
  PleatPlan *plan = NULL;

  assert_succeeds (pleat_reader_new (text, strlen (text), &reader));
  g_assert_cmpint (pleat_reader_next_plan (reader, &plan), ==, PLEAT_ERROR_EXPECTED_STEP);
}

static void
test_unwritable_moves (void)
{
  const PleatSpot spot = { 1, 1 };
  PleatMove *move = NULL;

  g_assert_cmpint (pleat_move_new_turn (NAN, &move), ==, PLEAT_ERROR_ARGUMENT);
  g_assert_cmpint (pleat_move_new_turn (-2 * PLEAT_MAX_NUMBER, &move), ==, PLEAT_ERROR_ARGUMENT);
  g_assert_cmpint (pleat_move_new_fold_to (PLEAT_VERB_OVER, PLEAT_ONE_FLAP, spot,
                                           (PleatSpot){ 0, INFINITY }, &move),
                   ==, PLEAT_ERROR_ARGUMENT);
  g_assert_cmpint (pleat_move_new_fold_to (PLEAT_VERB_OUTSIDE, PLEAT_ALL_LAYERS, spot, spot, &move),
                   ==, PLEAT_ERROR_ARGUMENT);
  g_assert_null (move);
}

/* The paper that is read back is the same to the last bit. */
static void
test_round_trips (void)
{
  for (guint32 seed = 0; seed < 300; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (PleatModel) model = read_model ("70 100\n0");
    g_autoptr (PleatPaper) paper = follow_model (model);
    char *text = NULL;

    while (pleat_model_count_moves (model) < 8) {
      g_autoptr (PleatMove) move = random_move (random, paper);

      if (pleat_paper_make_move (paper, move) == PLEAT_OK)
        assert_succeeds (pleat_model_append (model, move));
    }
    assert_succeeds (pleat_model_print (model, &text));

    g_autoptr (PleatModel) reread = read_model (text);
    g_autoptr (PleatPaper) refolded = follow_model (reread);
    g_autofree char *expected = describe_paper (paper);
    g_autofree char *found = describe_paper (refolded);

    free (text);
    g_assert_cmpstr (found, ==, expected);
    for (size_t i = 0; i < pleat_model_count_moves (model); i++)
      g_assert_true (pleat_moves_are_equal (pleat_model_get_move (model, i),
                                            pleat_model_get_move (reread, i)));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notation/typed", test_typed);
  g_test_add_func ("/notation/spreadsheets", test_spreadsheets);
  g_test_add_func ("/notation/mistakes", test_mistakes);
  g_test_add_func ("/notation/data-sets", test_data_sets);
  g_test_add_func ("/notation/plans-have-no-free-steps", test_plans_have_no_free_steps);
  g_test_add_func ("/notation/unwritable-moves", test_unwritable_moves);
  g_test_add_func ("/notation/round-trips", test_round_trips);
  return g_test_run ();
}
