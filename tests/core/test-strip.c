#include "fixtures.h"
#include "strip-families.h"
#include "strip-oracles.h"

#include <stdlib.h>

static void
assert_answer (const char *letters, const char *expected)
{
  PleatStrip *strip = solved_strip_of (letters);
  char *answer = NULL;

  assert_ok (pleat_strip_print_folds (strip, &answer));
  g_assert_cmpstr (answer, ==, expected);
  free (answer);
  pleat_strip_free (strip);
}

/* Solves, replays the answer on real layers, and returns its length. */
static int
solve_and_replay (const char *letters)
{
  PleatStrip *strip = solved_strip_of (letters);
  const int folds = (int) pleat_strip_count_folds (strip);
  g_autofree PleatPanel *panels = g_new (PleatPanel, strlen (letters) + 1);
  char *answer = NULL;

  assert_ok (pleat_strip_print_folds (strip, &answer));
  assert_ok (pleat_strip_place_panels (strip, panels));

  g_autoptr (GArray) pile = replay_on_layers (letters, answer);

  g_assert_cmpuint (pile->len, ==, strlen (letters) + 1);
  for (guint level = 0; level < pile->len; level++)
    g_assert_cmpuint (panels[g_array_index (pile, int, level)].level, ==, level);
  free (answer);
  pleat_strip_free (strip);
  return folds;
}

static void
test_examples (void)
{
  assert_answer ("UUDUUDD", "3,1,0\n");
  assert_answer ("DUDUUDD", "0,2,1,0\n");
  assert_answer ("UUUUDDDUUDU", "8,3,2,1,0\n"); /* worked through in docs/solver.md */
  g_assert_cmpint (solve_and_replay ("UUUUDDU"), ==, 4);
}

static void
test_every_short_strip (void)
{
  for (int length = 1; length <= 12; length++)
    for (int pattern = 0; pattern < 1 << length; pattern++) {
      char letters[16] = "";

      for (int i = 0; i < length; i++)
        letters[i] = pattern >> i & 1 ? 'D' : 'U';
      g_assert_cmpint (solve_and_replay (letters), ==, fewest_folds_by_exhaustion (letters));
    }
}

static void
test_family (gconstpointer family)
{
  for (guint32 seed = 0; seed < 2000; seed++) {
    g_autofree char *letters = strip_family_make (family, 13 + seed % 150, seed);
    const int folds = solve_and_replay (letters);

    g_assert_cmpint (folds, ==, fewest_folds_by_intervals (letters));
    g_assert_cmpint (folds, ==, fewest_folds_by_frontier (letters));
    if (strlen (letters) < 30)
      g_assert_cmpint (folds, ==, fewest_folds_by_exhaustion (letters));
  }
  for (guint32 seed = 0; seed < 20; seed++) {
    g_autofree char *letters = strip_family_make (family, 300 + 100 * seed, seed);

    g_assert_cmpint (solve_and_replay (letters), ==, fewest_folds_by_frontier (letters));
  }
}

static void
test_full_length (void)
{
  for (const StripFamily *family = strip_families; family->name; family++) {
    g_autofree char *letters = strip_family_make (family, PLEAT_MAX_CREASES, 1);
    PleatStrip *solved = solved_strip_of (letters);
    PleatStrip *again = strip_of (letters);

    for (size_t i = 0; i < pleat_strip_count_folds (solved); i++)
      assert_ok (pleat_strip_fold (again, pleat_strip_get_fold (solved, i).position, NULL));
    g_assert_cmpuint (pleat_strip_get_span (again).count, ==, 0);
    /* The quadratic method is quick enough where the answer is short. */
    if (pleat_strip_count_folds (solved) < 100)
      g_assert_cmpuint (pleat_strip_count_folds (solved), ==, fewest_folds_by_frontier (letters));
    pleat_strip_free (solved);
    pleat_strip_free (again);
  }
}

static void
test_ulm (void)
{
  g_autofree char *input = read_shared_data ("ulm/fold.in");
  g_autofree char *expected = read_shared_data ("ulm/fold.out");
  g_autoptr (GString) counts = g_string_new (NULL);
  PleatStrip *strip = NULL;

  if (!input)
    return;

  PleatReader *reader = reader_of (input);

  while (pleat_reader_next_strip (reader, &strip) == PLEAT_OK && strip) {
    assert_ok (pleat_strip_solve (strip, NULL, NULL));
    g_string_append_printf (counts, "%zu\n", pleat_strip_count_folds (strip));
    pleat_strip_free (strip);
  }
  g_assert_cmpstr (counts->str, ==, expected);
  pleat_reader_free (reader);
}

static void
test_illegal_fold (void)
{
  PleatStrip *strip = strip_of ("DUDUUDD");
  PleatClash clash = { 0 };

  g_assert_cmpint (pleat_strip_fold (strip, 3, &clash), ==, PLEAT_ERROR_CREASES_CLASH);
  g_assert_cmpuint (clash.left, ==, 0);
  g_assert_cmpuint (clash.right, ==, 6);
  g_assert_cmpint (pleat_strip_fold (strip, 7, NULL), ==, PLEAT_ERROR_NO_SUCH_PLACE);
  g_assert_cmpuint (pleat_strip_count_folds (strip), ==, 0);
  pleat_strip_free (strip);
}

static void
test_solve_from_midway (void)
{
  PleatStrip *strip = strip_of ("UUUUDDU");

  assert_ok (pleat_strip_fold (strip, 0, NULL));
  assert_ok (pleat_strip_solve (strip, NULL, NULL));
  g_assert_cmpuint (pleat_strip_count_folds (strip), ==, 1 + fewest_folds_by_exhaustion ("UUUDDU"));
  g_assert_true (pleat_strip_get_fold (strip, 0).left_moves);
  g_assert_cmpuint (pleat_strip_get_span (strip).count, ==, 0);
  pleat_strip_free (strip);
}

static void
test_solve_with_little_left (void)
{
  PleatStrip *strip = strip_of ("UUD");

  assert_ok (pleat_strip_fold (strip, 1, NULL));
  for (int round = 0; round < 2; round++) {
    assert_ok (pleat_strip_solve (strip, NULL, NULL));
    g_assert_cmpuint (pleat_strip_count_folds (strip), ==, 2);
    g_assert_cmpuint (pleat_strip_get_span (strip).count, ==, 0);
  }
  pleat_strip_free (strip);
}

static bool
always (void *data)
{
  return true;
}

static void
test_stop (void)
{
  PleatStrip *strip = strip_of ("UUDUUDD");

  g_assert_cmpint (pleat_strip_solve (strip, always, NULL), ==, PLEAT_ERROR_STOPPED);
  g_assert_cmpuint (pleat_strip_count_folds (strip), ==, 0);
  pleat_strip_free (strip);
}

static bool
count_down (void *calls_left)
{
  return --*(int *) calls_left == 0;
}

static void
test_stop_midway (void)
{
  g_autofree char *letters = strip_family_make (strip_family_find ("fibonacci"), 20000, 1);
  PleatStrip *strip = strip_of (letters);
  int calls_left = 3;

  g_assert_cmpint (pleat_strip_solve (strip, count_down, &calls_left), ==, PLEAT_ERROR_STOPPED);
  g_assert_cmpint (calls_left, ==, 0);
  g_assert_cmpuint (pleat_strip_count_folds (strip), ==, 0);
  pleat_strip_free (strip);
}

static void
test_bent_creases (void)
{
  PleatStrip *blank = strip_of ("DDDDDDDDDDDDDDDDDDDD");
  PleatStrip *made = NULL;
  g_autofree char *letters = NULL;

  g_assert_cmpint (pleat_strip_copy_bent_creases (blank, &made), ==, PLEAT_ERROR_CREASE_LIMIT);
  assert_ok (pleat_strip_impose_fold (blank, 10, PLEAT_VALLEY));
  assert_ok (pleat_strip_impose_fold (blank, 5, PLEAT_VALLEY));
  assert_ok (pleat_strip_copy_bent_creases (blank, &made));
  assert_ok (pleat_strip_print_creases (made, &letters));
  g_assert_cmpstr (letters, ==, "UUD\n");
  pleat_strip_free (made);
  pleat_strip_free (blank);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/strip/examples", test_examples);
  g_test_add_func ("/strip/every-short-strip", test_every_short_strip);
  for (const StripFamily *family = strip_families; family->name; family++) {
    g_autofree char *path = g_strconcat ("/strip/family/", family->name, NULL);

    g_test_add_data_func (path, family, test_family);
  }
  g_test_add_func ("/strip/full-length", test_full_length);
  g_test_add_func ("/strip/ulm", test_ulm);
  g_test_add_func ("/strip/illegal-fold", test_illegal_fold);
  g_test_add_func ("/strip/solve-from-midway", test_solve_from_midway);
  g_test_add_func ("/strip/solve-with-little-left", test_solve_with_little_left);
  g_test_add_func ("/strip/stop", test_stop);
  g_test_add_func ("/strip/stop-midway", test_stop_midway);
  g_test_add_func ("/strip/bent-creases", test_bent_creases);
  return g_test_run ();
}
