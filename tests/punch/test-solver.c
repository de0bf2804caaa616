#include "fixtures.h"
#include "oracles.h"

#define LINES(data) ((PleatFoldLines) GPOINTER_TO_INT (data))

static void
test_all_small_pictures_against_real_sheets (gconstpointer lines)
{
  for (int rows = 1; rows <= 3; rows++)
    for (int columns = 1; columns <= 3; columns++)
      for (guint number = 1; number < 1U << rows * columns; number++) {
        const PleatTarget target = number_picture (rows, columns, number);

        g_assert_cmpint (fewest_folds_replayed (target, LINES (lines)), ==,
                         fewest_folds_of_real_sheets (target, LINES (lines)));
      }
}

typedef struct {
  int rows, columns;
  guint32 seeds;
} Batch;

static void
compare_with (int (*oracle) (PleatTarget target, PleatFoldLines lines), const Batch *batches,
              PleatFoldLines lines)
{
  for (const Batch *batch = batches; batch->seeds; batch++)
    for (Pictures family = 0; family < PICTURES_COUNT; family++)
      for (guint32 seed = 0; seed < batch->seeds; seed++) {
        const PleatTarget target = make_picture (family, batch->rows, batch->columns, seed);

        g_assert_cmpint (fewest_folds_replayed (target, lines), ==, oracle (target, lines));
      }
}

static void
test_larger_pictures_against_real_sheets (gconstpointer lines)
{
  compare_with (fewest_folds_of_real_sheets,
                (const Batch[]){ { .rows = 1, .columns = 8, .seeds = 3 },
                                 { .rows = 5, .columns = 2, .seeds = 3 },
                                 { .rows = 3, .columns = 4, .seeds = 3 },
                                 { .rows = 4, .columns = 4, .seeds = 2 },
                                 { 0 } },
                LINES (lines));
}

static void
test_larger_pictures_against_plain_search (gconstpointer lines)
{
  compare_with (fewest_folds_of_marks,
                (const Batch[]){ { .rows = 4, .columns = 4, .seeds = 50 },
                                 { .rows = 2, .columns = 8, .seeds = 5 },
                                 { .rows = 8, .columns = 3, .seeds = 5 },
                                 { .rows = 5, .columns = 5, .seeds = 5 },
                                 { .rows = 6, .columns = 6, .seeds = 1 },
                                 { 0 } },
                LINES (lines));
}

static PleatTarget
turn (PleatTarget square)
{
  guint64 number = 0;

  for (int cell = 0; cell < 64; cell++)
    number |= (square.holes >> cell & 1) << (cell % 8 * 8 + 7 - cell / 8);
  return number_picture (8, 8, number);
}

/* A plain search is too slow at this size, but a turned picture is searched in another order. */
static void
test_the_largest_pictures_replay (void)
{
  for (guint32 seed = 0; seed < 20; seed++) {
    const PleatTarget sparse = make_picture (PICTURES_SPARSE, 8, 8, seed);
    const int with_halves = fewest_folds_replayed (sparse, PLEAT_LINES_ALL);

    g_assert_cmpint (fewest_folds_replayed (turn (sparse), PLEAT_LINES_ALL), ==, with_halves);
    /* As an unsigned number, IMPOSSIBLE is the greatest. */
    g_assert_cmpuint ((guint) with_halves, <=,
                      (guint) fewest_folds_replayed (sparse, PLEAT_LINES_WHOLE));
    g_assert_cmpuint (
        (guint) fewest_folds_replayed (make_picture (PICTURES_FOLDED, 8, 8, seed), PLEAT_LINES_ALL),
        <=, 8);
  }
}

static void
test_census_of_4_by_4 (void)
{
  int impossible = 0;
  int hardest = 0;

  for (guint number = 1; number <= G_MAXUINT16; number++) {
    const int folds = fewest_folds_replayed (number_picture (4, 4, number), PLEAT_LINES_WHOLE);

    impossible += folds == IMPOSSIBLE;
    hardest = MAX (hardest, folds);
  }
  g_assert_cmpint (impossible, ==, 30016);
  g_assert_cmpint (hardest, ==, 12);
}

/* Of all 65,535 pictures, 9% are impossible. The bounds are two standard errors of this sample. */
static void
test_share_that_half_cells_leave_impossible (void)
{
  int impossible = 0;

  for (guint32 seed = 0; seed < 300; seed++) {
    const PleatTarget target = make_picture (PICTURES_RANDOM, 4, 4, seed);

    if (fewest_folds_replayed (target, PLEAT_LINES_ALL) != IMPOSSIBLE)
      continue;
    g_assert_cmpint (fewest_folds_of_marks (target, PLEAT_LINES_ALL), ==, IMPOSSIBLE);
    impossible++;
  }
  g_assert_cmpint (impossible, >=, 17);
  g_assert_cmpint (impossible, <=, 37);
}

static void
test_repairs (gconstpointer lines)
{
  int with_repairs = 0;

  for (guint32 seed = 0; seed < 12; seed++) {
    const PleatTarget target = make_picture (PICTURES_RANDOM, 4, 4, seed);
    guint64 expected = 0;
    guint64 found = 0;

    for (int cell = 0; cell < 16; cell++) {
      PleatTarget changed = target;

      changed.holes ^= PLEAT_TARGET_HOLE (cell / 4, cell % 4);
      if (fewest_folds_of_marks (changed, LINES (lines)) != IMPOSSIBLE)
        expected |= changed.holes ^ target.holes;
    }
    assert_ok (pleat_target_find_repairs (target, LINES (lines), NULL, NULL, &found));
    g_assert_cmphex (found, ==, expected);
    with_repairs += found != 0;
  }
  g_assert_cmpint (with_repairs, >, 0);
}

/* `steps` is the length of the whole answer, or 0 if there must be none. */
static void
assert_goes_on (const char *start_text, PleatFoldLines lines, PleatStatus status, size_t steps)
{
  const PleatTarget ends = number_picture (1, 4, 0x9);
  PleatPlan *start = plan_of (start_text);
  PleatPlan *plan = NULL;

  g_assert_cmpint (pleat_target_solve_from (ends, lines, start, NULL, NULL, &plan), ==, status);
  g_assert_cmpuint (plan ? pleat_plan_count_steps (plan) : 0, ==, steps);
  if (plan) {
    g_autoptr (PleatSheet) sheet = NULL;

    g_assert_cmpint (pleat_plan_get_step (plan, 0).fold.distance, ==,
                     pleat_plan_get_step (start, 0).fold.distance);
    assert_ok (pleat_plan_follow (plan, steps, &sheet));
    g_assert_cmpuint (pleat_target_compare (ends, sheet).missing, ==, 0);
    g_assert_cmpuint (pleat_target_compare (ends, sheet).extra, ==, 0);
  }
  pleat_plan_free (plan);
  pleat_plan_free (start);
}

static void
test_going_on_from_a_position (void)
{
  assert_goes_on ("1 4\n1\nRO 2", PLEAT_LINES_WHOLE, PLEAT_OK, 2);
  assert_goes_on ("1 4\n1\nTLO 1", PLEAT_LINES_WHOLE, PLEAT_OK, 3);
  assert_goes_on ("1 4\n1\nRO 1", PLEAT_LINES_WHOLE, PLEAT_OK, 0);
  assert_goes_on ("1 4\n1\nRO 0.5", PLEAT_LINES_ALL, PLEAT_OK, 3);
  assert_goes_on ("1 4\n1\nRO 0.5", PLEAT_LINES_WHOLE, PLEAT_ERROR_ARGUMENT, 0);
  assert_goes_on ("1 4\n1\nP 1 1", PLEAT_LINES_ALL, PLEAT_ERROR_ARGUMENT, 0);
  assert_goes_on ("2 4\n1\nRO 2", PLEAT_LINES_ALL, PLEAT_ERROR_ARGUMENT, 0);
}

typedef struct {
  int calls, stop_at, least_folds;
  guint64 positions;
} Watcher;

static bool
watch (int least_folds, uint64_t positions, void *data)
{
  Watcher *watcher = data;

  g_assert_cmpint (least_folds, >=, watcher->least_folds);
  g_assert_cmpuint (positions, >, watcher->positions);
  watcher->least_folds = least_folds;
  watcher->positions = positions;
  return ++watcher->calls == watcher->stop_at;
}

static void
test_progress_and_stopping (void)
{
  Watcher to_the_end = { 0 };
  PleatTarget target = { 0 };
  PleatPlan *plan = NULL;
  guint64 repairs = 1;

  for (guint32 seed = 0; to_the_end.calls < 3; seed++) {
    g_assert_cmpuint (seed, <, 1000);
    to_the_end = (Watcher){ 0 };
    target = make_picture (PICTURES_SPARSE, 8, 8, seed);
    assert_ok (pleat_target_solve (target, PLEAT_LINES_ALL, watch, &to_the_end, &plan));
    g_assert_true (!plan || to_the_end.least_folds < (int) pleat_plan_count_steps (plan));
    g_clear_pointer (&plan, pleat_plan_free);
  }
  for (int stop_at = 1; stop_at <= to_the_end.calls; stop_at++) {
    Watcher stopping = { .stop_at = stop_at };

    g_assert_cmpint (pleat_target_solve (target, PLEAT_LINES_ALL, watch, &stopping, &plan), ==,
                     PLEAT_ERROR_STOPPED);
    g_assert_null (plan);
    g_assert_cmpint (stopping.calls, ==, stop_at);
  }
  g_assert_cmpint (pleat_target_find_repairs (target, PLEAT_LINES_ALL, watch,
                                              &(Watcher){ .stop_at = 1 }, &repairs),
                   ==, PLEAT_ERROR_STOPPED);
  g_assert_cmphex (repairs, ==, 1);
}

static void
test_bad_targets (void)
{
  static const struct {
    PleatTarget target;
    PleatStatus status;
  } cases[] = {
    { .target = { .rows = 0, .columns = 4, .holes = 1 }, .status = PLEAT_ERROR_TARGET_SIZE },
    { .target = { .rows = 4, .columns = 9, .holes = 1 }, .status = PLEAT_ERROR_TARGET_SIZE },
    { .target = { .rows = 4, .columns = 4, .holes = 0 }, .status = PLEAT_ERROR_NO_HOLE },
    { .target = { .rows = 4, .columns = 4, .holes = PLEAT_TARGET_HOLE (0, 4) },
      .status = PLEAT_ERROR_ARGUMENT },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (
        pleat_target_solve (cases[i].target, PLEAT_LINES_ALL, NULL, NULL, &(PleatPlan *){ NULL }),
        ==, cases[i].status);
}

static void
add_for_both_lines (const char *name, GTestDataFunc test)
{
  g_autofree char *all = g_strconcat ("/punch/", name, "/all", NULL);
  g_autofree char *whole = g_strconcat ("/punch/", name, "/whole", NULL);

  g_test_add_data_func (all, GINT_TO_POINTER (PLEAT_LINES_ALL), test);
  g_test_add_data_func (whole, GINT_TO_POINTER (PLEAT_LINES_WHOLE), test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_both_lines ("all-small-pictures", test_all_small_pictures_against_real_sheets);
  add_for_both_lines ("larger-against-real-sheets", test_larger_pictures_against_real_sheets);
  add_for_both_lines ("larger-against-plain-search", test_larger_pictures_against_plain_search);
  add_for_both_lines ("repairs", test_repairs);
  g_test_add_func ("/punch/the-largest-pictures-replay", test_the_largest_pictures_replay);
  g_test_add_func ("/punch/census-of-4-by-4", test_census_of_4_by_4);
  g_test_add_func ("/punch/census-with-half-cells", test_share_that_half_cells_leave_impossible);
  g_test_add_func ("/punch/going-on-from-a-position", test_going_on_from_a_position);
  g_test_add_func ("/punch/progress-and-stopping", test_progress_and_stopping);
  g_test_add_func ("/punch/bad-targets", test_bad_targets);
  return g_test_run ();
}
