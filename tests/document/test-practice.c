#include "commands.h"
#include "fixtures.h"
#include "practice/progress-file.h"
#include "practice/round.h"

static const QuizKind shapes = { .style = PLEAT_STYLE_SHAPES, .level = 2 };
static gint64 now;

static gint64
read_clock (void)
{
  return now;
}

static const Turn *
get_turn (const Round *round)
{
  return round_get_turn (round, round_get_position (round));
}

static void
answer (Round *round, int seconds, gboolean rightly)
{
  now += seconds * G_TIME_SPAN_SECOND;
  round_choose (round, (pleat_question_get_answer (get_turn (round)->question) + !rightly) %
                           PLEAT_QUIZ_CHOICES);
}

static char *
print_turn (const Round *round)
{
  char *text = NULL;

  assert_ok (pleat_model_print (pleat_question_get_model (get_turn (round)->question), &text));
  return text;
}

static Progress *
parse (const char *text, gsize length, GError **error)
{
  return progress_parse (&(Input){ .text = text, .length = length }, error);
}

static void
test_a_test_can_be_gone_through_in_any_order (void)
{
  g_autoptr (Round) round = round_new_test (shapes, 1, 4, 10, read_clock);
  g_autoptr (Progress) progress = progress_new ();

  round_next (round);
  answer (round, 10, FALSE);
  round_toggle_mark (round);
  round_next (round);
  answer (round, 5, TRUE);
  answer (round, 5, TRUE);
  g_assert_cmpint (get_turn (round)->chosen, ==, NOT_ANSWERED);
  answer (round, 5, FALSE);
  round_next (round);
  answer (round, 20, TRUE);
  round_next (round);
  g_assert_cmpuint (round_get_position (round), ==, 0);
  round_next (round);
  answer (round, 15, TRUE);
  g_assert_false (round_reveals (round) || round_has_news (round));
  g_assert_cmpuint (round_get_seconds_left (round), ==, 540);

  round_finish (round);
  answer (round, 100, TRUE);
  g_assert_true (round_reveals (round));
  g_assert_cmpuint (round_get_position (round), ==, 0);
  g_assert_cmpuint (round_count_right (round), ==, 2);
  g_assert_cmpuint (round_get_seconds_taken (round), ==, 60);
  for (int twice = 0; twice < 2; twice++) {
    round_add_to_progress (round, progress, "2026-03-01");
    round_clear_news (round);
  }

  const Day day = g_array_index (progress->days, Day, 0);

  g_assert_true (day.answered == 3 && day.right == 2 && day.seconds == 60 &&
                 progress->missed->len == 1);
}

static void
test_a_skipped_question_is_a_miss (void)
{
  g_autoptr (Round) round = round_new_test (shapes, 1, 4, 10, read_clock);
  g_autoptr (Progress) progress = progress_new ();

  answer (round, 10, TRUE);
  round_next (round);
  now += 20 * G_TIME_SPAN_SECOND;
  round_finish (round);
  round_add_to_progress (round, progress, "2026-03-01");
  g_assert_cmpuint (g_array_index (progress->days, Day, 0).answered, ==, 2);
  g_assert_cmpuint (progress->missed->len, ==, 1);
}

static void
test_an_answer_after_the_time_does_not_count (void)
{
  g_autoptr (Round) round =
      round_new_test (shapes, 1, USUAL_TEST_QUESTIONS, USUAL_TEST_MINUTES, read_clock);

  answer (round, 599, TRUE);
  round_next (round);
  g_assert_true (round_is_running (round));
  answer (round, 2, TRUE);
  g_assert_false (round_is_running (round));
  g_assert_cmpuint (round_count_right (round), ==, 1);
  g_assert_cmpuint (round_get_position (round), ==, 1);
  g_assert_cmpuint (round_get_seconds_left (round), ==, 0);
}

static void
test_a_miss_comes_back_until_it_is_right (void)
{
  g_autoptr (Progress) progress = progress_new ();
  g_autoptr (Round) round = round_new_practice (shapes, 1, progress, read_clock);
  g_autofree char *missed = print_turn (round);

  g_assert_false (round_has_next (round));
  for (int i = 0; i < 9; i++) {
    g_autofree char *asked = print_turn (round);

    g_assert_cmpint (g_str_equal (asked, missed), ==, i % 4 == 0);
    answer (round, 1000, i % 4 != 0);
    answer (round, 1000, TRUE);
    round_next (round);
  }
  round_add_to_progress (round, progress, "2026-03-01");
  g_assert_cmpuint (round_count_right (round), ==, 6);
  g_assert_cmpuint (g_array_index (progress->days, Day, 0).seconds, ==, 2700);

  g_autofree char *text = progress_print (progress);
  g_autoptr (Progress) stored = parse (text, strlen (text), NULL);
  g_autoptr (Round) later = round_new_practice (shapes, 2, stored, read_clock);

  g_assert_cmpuint (stored->missed->len, ==, 1);
  answer (later, 1, TRUE);
  round_next (later);

  g_autofree char *again = print_turn (later);

  g_assert_cmpstr (again, ==, missed);
  answer (later, 1, TRUE);
  round_add_to_progress (later, stored, "2026-02-28");
  g_assert_cmpuint (stored->missed->len, ==, 0);
  g_assert_cmpstr (g_array_index (stored->days, Day, 0).date, ==, "2026-02-28");
}

static void
test_slips_are_named (void)
{
  g_autoptr (PleatModel) model = model_of ("4 4\n3\nRO 2\nBO 2\nP 1 2");
  guint named = 0;

  for (guint64 seed = 0; seed < 200; seed++) {
    g_autoptr (PleatQuestion) question = NULL;

    assert_ok (pleat_question_new (model, seed, &question));
    for (int choice = 0; choice < PLEAT_QUIZ_CHOICES; choice++) {
      g_autofree char *words = label_for_slips (question, choice);
      unsigned holes = 0;

      for (size_t i = 0; i < pleat_question_count_gaps (question, choice); i++) {
        const PleatSpot centre = pleat_question_get_gap (question, choice, i).corners[0];

        holes |= 1U << (4 * (int) centre.y + (int) centre.x);
      }
      g_assert_cmpint (*words == '\0', ==, holes == 0x6006);
      if (holes == 0x0006 || holes == 0x2002) {
        g_assert_cmpstr (words, ==,
                         holes == 0x0006 ? "You left out the second fold."
                                         : "You left out the first fold.");
        named++;
      }
    }
  }
  g_assert_cmpuint (named, >, 0);
}

static char *
read_version_1 (void)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "document", "progress-1", NULL), &text, NULL, NULL));
  return text;
}

static void
test_version_1_opens_whole_or_not_at_all (void)
{
  g_autofree char *text = read_version_1 ();
  g_autoptr (Progress) progress = parse (text, strlen (text), NULL);
  g_autofree char *again = progress_print (progress);

  g_assert_cmpstr (again, ==, text);
  g_assert_cmpint (progress->kind.style, ==, PLEAT_STYLE_EXAM);
  g_assert_cmpuint (g_array_index (progress->days, Day, 1).right, ==, 12);
  g_assert_cmpuint (pleat_model_count_moves (g_array_index (progress->missed, Miss, 1).model), ==,
                    2);
  g_assert_cmpuint (stars_count (&progress->stars[LADDER_OF_STRIPS]), ==, 12);
  g_assert_cmpuint (progress->stars[LADDER_OF_TARGETS].by_level[1], ==, 1);
  for (gsize length = 0; length + 1 < strlen (text); length++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (parse (text, length, &error));
    g_assert_error (error, INPUT_ERROR, INPUT_ERROR_INVALID);
  }
}

static void
raise_level (Progress *progress, gpointer data)
{
  progress->kind.level++;
}

static void
test_files_that_cannot_be_read_are_kept (void)
{
  const char *folder = scratch_path (".");
  const char newer[] = "[Progress]\nVersion=2\nwho knows";
  const char damaged[] = "[Progress]\nVersion=1\nStyle=holes\nLevel=9\n[End]\n";
  g_autoptr (GError) too_new = NULL;
  g_autoptr (GError) damage = NULL;

  scratch_write ("progress", newer);
  g_assert_false (progress_update (folder, raise_level, NULL, &too_new));
  g_assert_error (too_new, INPUT_ERROR, INPUT_ERROR_TOO_NEW);
  assert_output ("cat progress", "", newer);

  scratch_write ("progress", damaged);
  g_assert_null (progress_load (folder, &damage));
  g_assert_true (g_pattern_match_simple ("line 4: *Level*progress-damaged-1*", damage->message));
  for (int twice = 0; twice < 2; twice++)
    g_assert_true (progress_update (folder, raise_level, NULL, NULL));
  assert_output ("cat progress-damaged-1", "", damaged);
  assert_output ("grep Level progress", "", "Level=3\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/practice/a-test-can-be-gone-through-in-any-order",
                   test_a_test_can_be_gone_through_in_any_order);
  g_test_add_func ("/practice/an-answer-after-the-time-does-not-count",
                   test_an_answer_after_the_time_does_not_count);
  g_test_add_func ("/practice/a-miss-comes-back-until-it-is-right",
                   test_a_miss_comes_back_until_it_is_right);
  g_test_add_func ("/practice/slips-are-named", test_slips_are_named);
  g_test_add_func ("/practice/version-1-opens-whole-or-not-at-all",
                   test_version_1_opens_whole_or_not_at_all);
  g_test_add_func ("/practice/files-that-cannot-be-read-are-kept",
                   test_files_that_cannot_be_read_are_kept);
  g_test_add_func ("/practice/a-skipped-question-is-a-miss", test_a_skipped_question_is_a_miss);
  return g_test_run ();
}
