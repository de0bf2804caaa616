#include "fixtures.h"
#include "item.h"

enum {
  CELLS = PLEAT_QUIZ_SIZE * PLEAT_QUIZ_SIZE,
  DESK = PLEAT_QUIZ_SIZE * PLEAT_UNIT,
  SEEDS = 60,
  QUESTIONS = 10,
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatQuiz, pleat_quiz_free)

static PleatQuiz *
quiz_of (uint64_t seed, int level, size_t count)
{
  PleatQuiz *quiz = NULL;

  assert_ok (pleat_quiz_new (seed, level, count, &quiz));
  g_assert_cmpuint (pleat_quiz_count_questions (quiz), ==, count);
  return quiz;
}

static PleatHoles
right_choice (const PleatQuiz *quiz, size_t question)
{
  return pleat_quiz_get_choice (quiz, question, pleat_quiz_get_answer (quiz, question));
}

static int
count_bits (unsigned bits)
{
  return __builtin_popcount (bits);
}

static gboolean
is_on_an_edge (const PleatSheet *sheet, PleatPoint point)
{
  for (size_t i = 0; i < pleat_sheet_count_facets (sheet); i++)
    for (int near = 0; near < 9 && pleat_sheet_facet_holds (sheet, i, point); near++)
      if (!pleat_sheet_facet_holds (sheet, i,
                                    (PleatPoint){ point.x + near % 3 - 1, point.y + near / 3 - 1 }))
        return TRUE;
  return FALSE;
}

static void
assert_inside_first_outline (const PleatSheet *sheet)
{
  const PleatPoint drift = pleat_sheet_get_drift (sheet);

  for (size_t i = 0; i < pleat_sheet_count_facets (sheet); i++) {
    const PleatFacet facet = pleat_sheet_get_facet (sheet, i);

    for (size_t corner = 0; corner < facet.corner_count; corner++) {
      const PleatPoint at = { facet.corners[corner].x + drift.x,
                              facet.corners[corner].y + drift.y };

      g_assert_true (at.x >= 0 && at.x <= DESK && at.y >= 0 && at.y <= DESK);
    }
  }
}

typedef struct {
  int folds, diagonals, half_units, punches, half_holes;
} Tally;

static Tally
follow_question (const PleatPlan *plan, PleatSheet *sheet)
{
  Tally tally = { 0 };

  for (size_t i = 0; i < pleat_plan_count_steps (plan); i++) {
    const PleatStep step = pleat_plan_get_step (plan, i);
    const size_t facets = pleat_sheet_count_facets (sheet);
    const size_t holes = pleat_sheet_count_holes (sheet);

    assert_ok (pleat_sheet_take_step (sheet, step));
    assert_inside_first_outline (sheet);
    if (step.kind == PLEAT_STEP_PUNCH) {
      g_assert_cmpuint (pleat_sheet_count_holes (sheet), >, holes);
      tally.punches++;
      tally.half_holes += is_on_an_edge (sheet, step.punch);
      continue;
    }
    g_assert_cmpint (tally.punches, ==, 0);
    g_assert_cmpint (step.fold.direction, ==, PLEAT_OVER);
    g_assert_cmpuint (pleat_sheet_count_facets (sheet), >, facets);
    tally.folds++;
    tally.diagonals += (int) step.fold.side % 2;
    tally.half_units += step.fold.distance % PLEAT_UNIT != 0;
  }
  return tally;
}

static void
assert_question_keeps_the_rules (const PleatQuiz *quiz, size_t question, int level)
{
  const PleatPlan *plan = pleat_quiz_get_plan (quiz, question);
  g_autoptr (PleatSheet) sheet = sheet_of ("4 4\n0");
  const Tally tally = follow_question (plan, sheet);
  unsigned holes = 0;

  g_assert_cmpint (pleat_plan_get_rows (plan), ==, 4);
  g_assert_cmpint (pleat_plan_get_columns (plan), ==, 4);
  g_assert_cmpint (tally.folds, >=, level);
  g_assert_cmpint (tally.folds, <=, MIN (level + 1, 3));
  g_assert_true (level == 3 || (tally.diagonals > 0) == (level == 2));
  g_assert_cmpint (tally.half_units > 0, ==, level == 3);
  g_assert_cmpint (tally.half_holes > 0, ==, level == 3);
  g_assert_cmpint (tally.punches, >, 0);

  for (int cell = 0; cell < CELLS; cell++)
    if (pleat_sheet_has_hole (sheet, (PleatPoint){ cell % 4 * PLEAT_UNIT + PLEAT_HALF_UNIT,
                                                   cell / 4 * PLEAT_UNIT + PLEAT_HALF_UNIT }))
      holes |= 1U << cell;
  g_assert_cmpuint (pleat_sheet_count_holes (sheet), ==, count_bits (holes));
  g_assert_cmphex (right_choice (quiz, question), ==, holes);
  for (int choice = 0; choice < PLEAT_QUIZ_CHOICES; choice++) {
    g_assert_cmphex (pleat_quiz_get_choice (quiz, question, choice), !=, 0);
    for (int other = 0; other < choice; other++)
      g_assert_cmphex (pleat_quiz_get_choice (quiz, question, choice), !=,
                       pleat_quiz_get_choice (quiz, question, other));
  }
}

static char *
print_question (const PleatQuiz *quiz, size_t question)
{
  char *text = NULL;

  assert_ok (pleat_plan_print (pleat_quiz_get_plan (quiz, question), &text));
  return text;
}

/* Returns how many answers repeat an earlier one. */
static guint
check_quiz (uint64_t seed, int level, size_t count)
{
  g_autoptr (PleatQuiz) quiz = quiz_of (seed, level, count);
  g_autoptr (GHashTable) questions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) answers = g_hash_table_new (NULL, NULL);

  for (size_t i = 0; i < count; i++) {
    assert_question_keeps_the_rules (quiz, i, level);
    g_assert_true (g_hash_table_add (questions, print_question (quiz, i)));
    g_hash_table_add (answers, GUINT_TO_POINTER (right_choice (quiz, i)));
  }
  return (guint) count - g_hash_table_size (answers);
}

static void
test_rules (gconstpointer level)
{
  for (uint64_t seed = 0; seed < SEEDS; seed++)
    g_assert_cmpuint (check_quiz (seed, GPOINTER_TO_INT (level), QUESTIONS), ==, 0);
}

static void
test_longest (gconstpointer level)
{
  const guint repeats = check_quiz (G_MAXUINT64, GPOINTER_TO_INT (level), PLEAT_MAX_QUESTIONS);

  g_test_message ("%u of %d answers repeat", repeats, PLEAT_MAX_QUESTIONS);
  /* Level 1 runs out of answers with two holes. */
  g_assert_cmpuint (repeats, <=, GPOINTER_TO_INT (level) == 1 ? 20 : 2);
}

static char *
describe (const PleatQuiz *quiz, size_t count)
{
  GString *text = g_string_new (NULL);

  for (size_t i = 0; i < count; i++) {
    g_autofree char *steps = print_question (quiz, i);

    g_string_append (text, g_strdelimit (steps, "\n", ';'));
    for (int choice = 0; choice < PLEAT_QUIZ_CHOICES; choice++)
      g_string_append_printf (text, " %04x", pleat_quiz_get_choice (quiz, i, choice));
    g_string_append_printf (text, " %c\n", 'A' + pleat_quiz_get_answer (quiz, i));
  }
  return g_string_free (text, FALSE);
}

static void
test_pinned (gconstpointer level)
{
  static const char *const expected[PLEAT_QUIZ_LEVELS] = {
    ("4 4;3;TO 2;BO 1;P 1 1; 0110 0990 110c 1111 9900 D\n"
     "4 4;2;LO 1;P 1 1; 0802 2002 0002 0003 0006 D\n"),
    ("4 4;4;BRO 4;RO 2;BLO 4;P 1 2; 6116 6912 0116 4896 0096 D\n"
     "4 4;3;RO 2;TLO 4;P 1 3; 0060 0600 1001 0220 0009 A\n"),
    ("4 4;5;RO 2;BLO 4;LO 1.5;P 1 0.5;P 2 1.5; 0252 0066 0696 06f6 0006 C\n"
     "4 4;4;LO 2;TO 1.5;BLO 2;P 1.5 1; 0606 0440 4444 0505 0006 A\n"),
  };
  g_autoptr (PleatQuiz) quiz = quiz_of (7, GPOINTER_TO_INT (level), 2);
  g_autofree char *text = describe (quiz, 2);

  g_assert_cmpstr (text, ==, expected[GPOINTER_TO_INT (level) - 1]);
}

static void
test_shorter_is_the_start (gconstpointer level)
{
  for (uint64_t seed = 1; seed <= 8; seed++) {
    g_autoptr (PleatQuiz) shorter = quiz_of (seed, GPOINTER_TO_INT (level), seed);
    g_autoptr (PleatQuiz) longer = quiz_of (seed, GPOINTER_TO_INT (level), 12);
    g_autofree char *whole = describe (shorter, seed);
    g_autofree char *start = describe (longer, seed);

    g_assert_cmpstr (whole, ==, start);
  }
}

static void
test_bad_arguments (void)
{
  PleatQuiz *quiz = NULL;

  g_assert_cmpint (pleat_quiz_new (1, 0, 1, &quiz), ==, PLEAT_ERROR_ARGUMENT);
  g_assert_cmpint (pleat_quiz_new (1, PLEAT_QUIZ_LEVELS + 1, 1, &quiz), ==, PLEAT_ERROR_ARGUMENT);
  g_assert_cmpint (pleat_quiz_new (1, 1, 0, &quiz), ==, PLEAT_ERROR_ARGUMENT);
  g_assert_cmpint (pleat_quiz_new (1, 1, PLEAT_MAX_QUESTIONS + 1, &quiz), ==, PLEAT_ERROR_ARGUMENT);
  g_assert_null (quiz);
}

static void
add_at_each_level (const char *name, GTestDataFunc test)
{
  for (int level = 1; level <= PLEAT_QUIZ_LEVELS; level++) {
    g_autofree char *path = g_strdup_printf ("/quiz/%s/level-%d", name, level);

    g_test_add_data_func (path, GINT_TO_POINTER (level), test);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_at_each_level ("rules", test_rules);
  add_at_each_level ("longest", test_longest);
  add_at_each_level ("pinned", test_pinned);
  add_at_each_level ("shorter-is-the-start", test_shorter_is_the_start);
  g_test_add_func ("/quiz/bad-arguments", test_bad_arguments);
  return g_test_run ();
}
