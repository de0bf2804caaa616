#include "fixtures.h"
#include "item.h"
#include "strip-oracles.h"

static char *
letters_of (const PleatStrip *strip)
{
  char *letters = NULL;

  assert_ok (pleat_strip_print_creases (strip, &letters));
  return g_strchomp (letters);
}

/* The best that can be done after starting with a biggest legal fold. */
static int
fewest_folds_if_greedy (const char *letters)
{
  const int count = (int) strlen (letters);
  int fewest = G_MAXINT;

  for (int reach = (count - 1) / 2; fewest == G_MAXINT; reach--)
    for (int end = 0; end < 2; end++) {
      const int at = end ? count - 1 - reach : reach;
      g_autofree char *rest = end ? g_strndup (letters, at) : g_strdup (letters + at + 1);
      gboolean is_legal = TRUE;

      for (int i = 1; i <= reach; i++)
        is_legal = is_legal && letters[at - i] != letters[at + i];
      if (is_legal)
        fewest = MIN (fewest, 1 + fewest_folds_by_exhaustion (rest));
    }
  return fewest;
}

static void
test_puzzles (gconstpointer data)
{
  static const struct {
    size_t least_length, most_length;
    int least_folds, most_folds;
  } levels[PLEAT_PUZZLE_LEVELS] = {
    { .least_length = 6, .most_length = 9, .least_folds = 3, .most_folds = 4 },
    { .least_length = 10, .most_length = 14, .least_folds = 4, .most_folds = 5 },
    { .least_length = 17, .most_length = 23, .least_folds = 6, .most_folds = 7 }
  };
  const int level = GPOINTER_TO_INT (data);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (uint64_t seed = 0; seed < 200; seed++) {
    g_autoptr (PleatStrip) strip = NULL;
    g_autoptr (PleatStrip) again = NULL;

    assert_ok (pleat_strip_new_puzzle (seed, level, &strip));
    assert_ok (pleat_strip_new_puzzle (seed, level, &again));

    g_autofree char *letters = letters_of (strip);
    const int fewest = fewest_folds_by_exhaustion (letters);

    g_assert_cmpuint (pleat_strip_count_folds (strip), ==, 0);
    g_assert_cmpuint (strlen (letters), >=, levels[level - 1].least_length);
    g_assert_cmpuint (strlen (letters), <=, levels[level - 1].most_length);
    g_assert_cmpint (fewest, >=, levels[level - 1].least_folds);
    g_assert_cmpint (fewest, <=, levels[level - 1].most_folds);
    g_assert_cmpint (fewest_folds_if_greedy (letters) > fewest, ==, level > 1);
    g_hash_table_add (seen, letters_of (again));
    g_assert_true (g_hash_table_contains (seen, letters));
  }
  g_test_message ("%u different puzzles", g_hash_table_size (seen));
  g_assert_cmpuint (g_hash_table_size (seen), >, 100);
}

static void
test_no_such_level (void)
{
  PleatStrip *strip = NULL;

  g_assert_cmpint (pleat_strip_new_puzzle (1, 0, &strip), ==, PLEAT_ERROR_ARGUMENT);
  g_assert_cmpint (pleat_strip_new_puzzle (1, PLEAT_PUZZLE_LEVELS + 1, &strip), ==,
                   PLEAT_ERROR_ARGUMENT);
  g_assert_null (strip);
}

/* Real layers bend the way that each letter says, and end up in the library's order. */
static void
test_imposed_folds (void)
{
  for (guint32 seed = 0; seed < 2000; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autofree char *blank = g_strnfill (g_rand_int_range (random, 1, 40), "UD"[seed % 2]);
    g_autoptr (PleatStrip) strip = strip_of (blank);
    g_autofree char *asked = g_strnfill (strlen (blank), '.');
    g_autofree PleatPanel *panels = g_new (PleatPanel, strlen (blank) + 1);
    g_autofree char *folds = NULL;

    for (PleatSpan span; (span = pleat_strip_get_span (strip)).count > 0;) {
      const size_t position = g_rand_int_range (random, 0, (int) span.count);
      const PleatCrease crease = g_rand_boolean (random) ? PLEAT_VALLEY : PLEAT_MOUNTAIN;

      asked[span.first + position] = "UD"[crease];
      assert_ok (pleat_strip_impose_fold (strip, position, crease));
    }
    assert_ok (pleat_strip_print_folds (strip, &folds));
    assert_ok (pleat_strip_place_panels (strip, panels));

    g_autofree char *letters = letters_of (strip);
    g_autoptr (GArray) pile = replay_on_layers (letters, g_strchomp (folds));

    for (gsize i = 0; letters[i]; i++)
      g_assert_true (asked[i] == '.' || asked[i] == letters[i]);
    for (guint level = 0; level < pile->len; level++)
      g_assert_cmpuint (panels[g_array_index (pile, int, level)].level, ==, level);
  }
}

static void
test_halving_a_blank_strip (void)
{
  g_autoptr (PleatStrip) strip = strip_of ("DDDDDDD");

  assert_ok (pleat_strip_impose_fold (strip, 3, PLEAT_VALLEY));
  g_assert_cmpint (pleat_strip_impose_fold (strip, 3, PLEAT_VALLEY), ==, PLEAT_ERROR_NO_SUCH_PLACE);
  g_assert_cmpint (pleat_strip_impose_fold (strip, 0, (PleatCrease) 2), ==, PLEAT_ERROR_ARGUMENT);
  assert_ok (pleat_strip_impose_fold (strip, 1, PLEAT_VALLEY));
  assert_ok (pleat_strip_impose_fold (strip, 0, PLEAT_VALLEY));

  g_autofree char *letters = letters_of (strip);

  g_assert_cmpstr (letters, ==, "UUDUUDD");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/puzzle/level-1", GINT_TO_POINTER (1), test_puzzles);
  g_test_add_data_func ("/puzzle/level-2", GINT_TO_POINTER (2), test_puzzles);
  g_test_add_data_func ("/puzzle/level-3", GINT_TO_POINTER (3), test_puzzles);
  g_test_add_func ("/puzzle/no-such-level", test_no_such_level);
  g_test_add_func ("/puzzle/imposed-folds", test_imposed_folds);
  g_test_add_func ("/puzzle/halving-a-blank-strip", test_halving_a_blank_strip);
  return g_test_run ();
}
