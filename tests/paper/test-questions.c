/* Questions are fair: just one choice is what real folded paper shows, the choices can be told
 * apart, and each style keeps to its mix of folds and punches. */
#include "question-samples.h"

#include <math.h>

static Samples
sample_paper (const PleatModel *model)
{
  g_autoptr (PleatPaper) paper = NULL;
  g_autofree PleatSpot *holes = NULL;
  Samples samples = { 0 };

  assert_ok (pleat_model_follow (model, pleat_model_count_moves (model), &paper));
  assert_ok (pleat_paper_list_holes (paper, &holes));
  for (int row = 0; row < SAMPLES; row++)
    for (int column = 0; column < SAMPLES; column++) {
      const PleatSpot spot = locate_sample (model, row, column);

      samples.gone[row][column] = !pleat_paper_locate (paper, spot, &(PleatSpot){ 0 });
      for (size_t i = 0; i < pleat_paper_count_holes (paper); i++)
        samples.gone[row][column] |=
            gap_holds ((PleatGap){ .corners = &holes[i], .count = 1 }, spot);
    }
  return samples;
}

static int
count_slips (const PleatQuestion *question, int choice, PleatSlip kind)
{
  int count = 0;

  for (size_t fold = 0; fold < pleat_question_count_folds (question); fold++)
    count += pleat_question_get_slip (question, choice, fold) == kind;
  return count;
}

static void
assert_one_is_right (const PleatQuestion *question, int least_difference)
{
  const Samples real = sample_paper (pleat_question_get_model (question));
  Samples choices[PLEAT_QUIZ_CHOICES];

  for (int choice = 0; choice < PLEAT_QUIZ_CHOICES; choice++) {
    const int slips = (int) pleat_question_count_folds (question) -
                      count_slips (question, choice, PLEAT_SLIP_NONE);

    choices[choice] = sample_choice (question, choice);
    g_assert_cmpint (count_differences (&real, &choices[choice]) == 0, ==,
                     choice == pleat_question_get_answer (question));
    g_assert_cmpint (slips == 0, ==, choice == pleat_question_get_answer (question));
    g_assert_cmpint (slips, <=, 2);
    for (int other = 0; other < choice; other++)
      g_assert_cmpint (count_differences (&choices[choice], &choices[other]), >=, least_difference);
  }
}

static char *
print_folds (const PleatQuestion *question)
{
  g_autoptr (PleatModel) folds = NULL;
  char *text = NULL;

  assert_ok (pleat_model_copy (pleat_question_get_model (question),
                               pleat_question_count_folds (question), &folds));
  assert_ok (pleat_model_print (folds, &text));
  return text;
}

static guint
count_different_folds (const GPtrArray *questions)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < questions->len; i++)
    g_hash_table_add (seen, print_folds (questions->pdata[i]));
  return g_hash_table_size (seen);
}

static void
test_fair (gconstpointer data)
{
  const QuestionKind *kind = data;

  for (guint64 seed = 11; seed < 17; seed++) {
    g_autoptr (GPtrArray) questions = make_questions (seed, kind->style, kind->level, 20);

    g_assert_cmpuint (count_different_folds (questions), ==, 20);
    for (guint i = 0; i < questions->len; i++) {
      g_autoptr (PleatQuestion) again = NULL;
      int unmirrored = 0;

      /* A round hole holds 72 samples. */
      assert_one_is_right (questions->pdata[i], 30);
      for (int choice = 0; choice < PLEAT_QUIZ_CHOICES; choice++)
        unmirrored += count_slips (questions->pdata[i], choice, PLEAT_SLIP_NOT_MIRRORED);
      g_assert_cmpint (unmirrored > 0, ==, kind->style == PLEAT_STYLE_SHAPES);
      if (kind->level == 0)
        g_assert_cmpuint (pleat_question_count_folds (questions->pdata[i]), ==, 1);
      /* A missed question comes back from its plan alone. */
      assert_ok (pleat_question_new (pleat_question_get_model (questions->pdata[i]), seed, &again));
    }
  }
}

/* Level 1 folds an edge by one or two cells. Then 4 × 3 paper has 7 such folds that stay within the
 * square, and 4 × 2 has 6. */
static void
test_folds_are_used_up_before_any_repeats (void)
{
  const guint all = 8 + 4 * 7 + 4 * 6;

  for (guint64 seed = 0; seed < 3; seed++) {
    g_autoptr (GPtrArray) questions =
        make_questions (seed, PLEAT_STYLE_HOLES, 1, PLEAT_MAX_QUESTIONS);
    const guint different = count_different_folds (questions);

    g_assert_cmpuint (different, ==, all);
    g_ptr_array_set_size (questions, (int) different);
    g_assert_cmpuint (count_different_folds (questions), ==, different);
  }
}

static bool
has_paper (const PleatPaper *paper, PleatSpot spot, double angle)
{
  const PleatSpot near = { spot.x + 0.1 * cos (angle), spot.y + 0.1 * sin (angle) };
  bool is_held = false;

  for (size_t facet = 0; facet < pleat_paper_count_facets (paper); facet++)
    is_held |= pleat_paper_facet_holds (paper, facet, near);
  return is_held;
}

/* Whether paper surrounds just half of the spot. */
static bool
is_on_an_edge (const PleatPaper *paper, PleatSpot spot, bool *is_diagonal)
{
  int eighths = 0;
  int sides = 0;

  for (int i = 0; i < 8; i++)
    eighths += has_paper (paper, spot, (i + 0.5) * G_PI_4);
  for (int i = 0; i < 4; i++)
    sides += has_paper (paper, spot, i * G_PI_2);
  g_assert_true (eighths == 4 || eighths == 8);
  *is_diagonal = sides == 2;
  return eighths == 4;
}

typedef struct {
  guint triples, doubles, halves, on_whole_diagonals;
} Mix;

static void
add_to_mix (Mix *mix, const PleatQuestion *question)
{
  const PleatModel *model = pleat_question_get_model (question);
  const size_t folds = pleat_question_count_folds (question);
  g_autoptr (PleatPaper) paper = NULL;
  bool is_whole = true;
  bool is_diagonal = false;

  assert_ok (pleat_model_follow (model, 0, &paper));
  for (size_t i = 0; i < folds; i++) {
    PleatStep step;

    g_assert_true (pleat_move_get_step (pleat_model_get_move (model, i), &step));
    g_assert_cmpint (step.fold.direction, ==, PLEAT_OVER);
    is_whole &= step.fold.distance % PLEAT_UNIT == 0;
    assert_ok (pleat_paper_make_move (paper, pleat_model_get_move (model, i)));

    const PleatFrame bounds = pleat_paper_get_bounds (paper);

    g_assert_true (bounds.left >= 0 && bounds.top >= 0 && bounds.right <= 4 && bounds.bottom <= 4);
  }

  const bool is_half = is_on_an_edge (
      paper, pleat_question_get_gap (question, PLEAT_AS_PUNCHED, 0).corners[0], &is_diagonal);

  g_assert_cmpuint (folds, <=, 3);
  mix->triples += folds == 3;
  mix->doubles += pleat_model_count_moves (model) == folds + 2;
  mix->halves += is_half;
  mix->on_whole_diagonals += is_half && is_diagonal && is_whole;
}

static void
test_exam_mix (void)
{
  for (guint64 seed = 0; seed < 6; seed++) {
    g_autoptr (GPtrArray) questions = make_questions (seed, PLEAT_STYLE_EXAM, 1, 60);
    Mix mix = { 0 };

    for (guint count = 1; count <= questions->len; count++) {
      add_to_mix (&mix, questions->pdata[count - 1]);
      g_assert_cmpuint (2 * mix.triples, >, count);
      g_assert_true (count < 5 || (5 * mix.halves >= count && 8 * mix.doubles >= count));
    }
    g_assert_cmpuint (mix.on_whole_diagonals, >, 0);
    g_assert_cmpuint (mix.triples, <, questions->len);
  }
}

/* An exam's worksheet names its seed and no level, so the seed alone must give it back. */
static void
test_exam_ignores_the_level (void)
{
  g_autoptr (GPtrArray) expected = make_questions (7, PLEAT_STYLE_EXAM, 1, 20);

  for (int level = 0; level <= PLEAT_QUIZ_LEVELS; level++) {
    g_autoptr (GPtrArray) questions = make_questions (7, PLEAT_STYLE_EXAM, level, expected->len);

    for (guint i = 0; i < expected->len; i++) {
      g_autofree char *folds = print_folds (questions->pdata[i]);
      g_autofree char *expected_folds = print_folds (expected->pdata[i]);

      g_assert_cmpstr (folds, ==, expected_folds);
    }
  }
}

static PleatStatus
ask_about (const char *text, PleatQuestion **question)
{
  g_autoptr (PleatReader) reader = reader_of (text);
  g_autoptr (PleatModel) model = NULL;

  assert_ok (pleat_reader_next_model (reader, &model));
  return pleat_question_new (model, 1, question);
}

static void
test_own_sheets (void)
{
  const char *const fitting[] = {
    "3 5\n3\nRU 4\nTO 1\nP 1 2",
    "6 6\n6\nTLO 6\nRO 1.5\nLO 4.5\nBU 2\nP 3.5 2\nP 4 3",
    "8 8\n3\nOVER 0 0 TO 7 5\nOVER ALL 8 8 TO 6 3\nP 5 5",
    "4 4\n3\nRO 2\nBO 2\nCUT 1.5 0.5 2.5 0.4 2.5 1.3",
    "4 4\n3\nRO 2\nCUT 0.3 0.3 1.2 0.3 1.2 1.2 0.3 1.2\nCUT 1.7 1.7 1.7 1 1 1 1 1.7",
  };
  const char *const unfit[] = {
    "4 4\n1\nP 1 1",
    "4 4\n1\nRO 2",
    "4 4\n3\nRO 2\nP 1 1\nBO 2",
    "11 4\n2\nRO 2\nP 1 1",
    "4 4\n3\nRO 2\nTURN 90\nP 1 1",
    "4 4\n3\nRO 2\nOVER 4 0 TO 2 0\nP 1 2",
    "4 4\n2\nRO 2\nCUT 1 1 3 1 3 1.5 -1 1.5 -1 1",
    "3 5\n3\nOVER 0.49 2.84 TO 1.41 2.89\nTLO 4.5\nP 3.5 2", /* a hole just off the sheet */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (fitting); i++) {
    g_autoptr (PleatQuestion) question = NULL;

    assert_ok (ask_about (fitting[i], &question));
    assert_one_is_right (question, 1);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (unfit); i++)
    g_assert_cmpint (ask_about (unfit[i], &(PleatQuestion *){ NULL }), ==,
                     PLEAT_ERROR_NOT_A_QUESTION);
  g_assert_cmpint (ask_about ("1 2\n2\nRO 1\nP 1 1", &(PleatQuestion *){ NULL }), ==,
                   PLEAT_ERROR_TOO_FEW_CHOICES);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < QUESTION_KINDS; i++) {
    g_autofree char *fair = g_strconcat ("/questions/fair/", question_kinds[i].name, NULL);

    g_test_add_data_func (fair, &question_kinds[i], test_fair);
  }
  g_test_add_func ("/questions/folds-are-used-up-before-any-repeats",
                   test_folds_are_used_up_before_any_repeats);
  g_test_add_func ("/questions/exam-mix", test_exam_mix);
  g_test_add_func ("/questions/exam-ignores-the-level", test_exam_ignores_the_level);
  g_test_add_func ("/questions/own-sheets", test_own_sheets);
  return g_test_run ();
}
