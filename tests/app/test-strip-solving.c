#include "fixtures.h"
#include "strip/strip-solving.h"

static void
count_call (gpointer count)
{
  ++*(guint *) count;
}

static void
ask (StripAnswer *answer, const char *letters)
{
  g_autoptr (PleatStrip) strip = strip_of (letters);

  strip_answer_ask (answer, strip);
}

static void
assert_answers (const StripAnswer *answer, const char *expected)
{
  g_autofree char *folds = NULL;

  while (!answer->solved)
    g_main_context_iteration (NULL, TRUE);
  assert_ok (pleat_strip_print_folds (answer->solved, &folds));
  g_assert_cmpstr (folds, ==, expected);
}

static void
test_the_same_letters_are_solved_once (void)
{
  guint found = 0;
  StripAnswer answer = { .found = count_call, .data = &found };
  g_autoptr (PleatStrip) folded = strip_of ("UUDUUDD");

  ask (&answer, "UUDUUDD");
  assert_answers (&answer, "3,1,0\n");
  assert_ok (pleat_strip_fold (folded, 0, NULL));
  strip_answer_ask (&answer, folded);
  assert_answers (&answer, "3,1,0\n");
  g_assert_cmpuint (found, ==, 1);
  strip_answer_clear (&answer);
}

static void
test_only_the_last_letters_are_answered (void)
{
  guint found = 0;
  StripAnswer answer = { .found = count_call, .data = &found };

  ask (&answer, "UUDUUDD");
  ask (&answer, "DUDUUDD");
  assert_answers (&answer, "0,2,1,0\n");
  g_assert_cmpuint (found, ==, 1);
  ask (&answer, "UUDUUDD");
  g_assert_null (answer.solved);
  assert_answers (&answer, "3,1,0\n");
  strip_answer_clear (&answer);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/strip-solving/the-same-letters-are-solved-once",
                   test_the_same_letters_are_solved_once);
  g_test_add_func ("/strip-solving/only-the-last-letters-are-answered",
                   test_only_the_last_letters_are_answered);
  return g_test_run ();
}
