#include "fixtures.h"
#include "oracles.h"
#include "timing.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum {
  SEEDS_BESIDE_PLAIN = 10,
  SEEDS = 101,
  CLIMBING_STEPS = 400,
};

static const char *const line_names[] = { "half cells", "whole cells" };

typedef struct {
  PleatTarget target;
  PleatFoldLines lines;
  int folds;
} Trial;

static void
solve (gpointer data, int run)
{
  Trial *trial = data;
  PleatPlan *plan = NULL;

  assert_ok (pleat_target_solve (trial->target, trial->lines, NULL, NULL, &plan));
  trial->folds = plan ? (int) pleat_plan_count_steps (plan) - 1 : IMPOSSIBLE;
  pleat_plan_free (plan);
}

static void
solve_plainly (gpointer data, int run)
{
  const Trial *solved = data;

  g_assert_cmpint (fewest_folds_of_marks (solved->target, solved->lines), ==, solved->folds);
}

static void
repair (gpointer data, int run)
{
  const Trial *trial = data;

  assert_ok (pleat_target_find_repairs (trial->target, trial->lines, NULL, NULL, &(uint64_t){ 0 }));
}

static void
compare_with_plain_search (PleatFoldLines lines)
{
  double all_ours = 0;
  double all_plain = 0;

  printf ("One punch, %s: ms for %d pictures, beside plain breadth-first search\n",
          line_names[lines], SEEDS_BESIDE_PLAIN);
  for (int size = 4; size <= 6; size++)
    for (Pictures family = 0; family < PICTURES_COUNT; family++) {
      double ours = 0;
      double plain = 0;

      for (guint32 seed = 0; seed < SEEDS_BESIDE_PLAIN; seed++) {
        Trial trial = { .target = make_picture (family, size, size, seed), .lines = lines };

        ours += time_median (solve, &trial, 1);
        plain += time_median (solve_plainly, &trial, 1);
      }
      printf ("  %d x %d %-7s %8.2f %9.1f %6.0fx\n", size, size, picture_names[family], ours, plain,
              plain / ours);
      all_ours += ours;
      all_plain += plain;
    }
  printf ("  all: %.1f and %.0f, %.0fx of 30  %s\n", all_ours, all_plain, all_plain / all_ours,
          verdict (all_plain >= 30 * all_ours));
}

static void
time_every_4_by_4 (void)
{
  double worst = 0;
  int impossible = 0;
  int hardest = 0;

  for (guint number = 1; number <= G_MAXUINT16; number++) {
    Trial trial = { .target = number_picture (4, 4, number) };
    const double time = time_median (solve, &trial, 1);

    worst = MAX (worst, time);
    impossible += trial.folds == IMPOSSIBLE;
    hardest = MAX (hardest, trial.folds);
  }
  printf ("All 4 x 4 pictures, with half cells: %d are impossible, and the hardest need %d folds\n",
          impossible, hardest);
  printf ("  the slowest: %.1f ms of 16  %s\n", worst, verdict (worst <= 16));
}

static int
compare (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Changes one or two cells at a time, and keeps each change that makes the solver slower. */
static double
climb (Trial trial, double time)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (int step = 0; step < CLIMBING_STEPS; step++) {
    Trial changed = trial;

    for (int i = 0; i <= step % 2; i++)
      changed.target.holes ^= UINT64_C (1) << g_rand_int_range (dice, 0, 64);

    const double changed_time = changed.target.holes ? time_median (solve, &changed, 1) : 0;

    trial = changed_time > time ? changed : trial;
    time = MAX (time, changed_time);
  }
  return time;
}

static void
time_8_by_8 (Pictures family, PleatFoldLines lines)
{
  double times[SEEDS];
  double worst = 0;
  double worst_repairs = 0;
  Trial slowest = { 0 };

  for (guint32 seed = 0; seed < SEEDS; seed++) {
    Trial trial = { .target = make_picture (family, 8, 8, seed), .lines = lines };

    times[seed] = time_median (solve, &trial, 1);
    slowest = times[seed] >= worst ? trial : slowest;
    worst = MAX (worst, times[seed]);

    const double repairs = trial.folds == IMPOSSIBLE ? time_median (repair, &trial, 1) : 0;

    worst_repairs = MAX (worst_repairs, repairs);
  }
  qsort (times, SEEDS, sizeof *times, compare);
  printf ("  %-11s %-7s %7.2f %7.1f %7.1f %7.0f\n", line_names[lines], picture_names[family],
          times[SEEDS / 2], worst, climb (slowest, worst), worst_repairs);
}

static void
deal (gpointer level, int variant)
{
  PleatStrip *strip = NULL;

  assert_ok (pleat_ladder_make_strip (*(const int *) level, variant, &strip));
  assert_ok (pleat_ladder_make_target (*(const int *) level, variant, &(PleatTarget){ 0 },
                                       &(PleatFoldLines){ 0 }));
  pleat_strip_free (strip);
}

int
main (void)
{
  struct rusage usage;
  double slowest_deal = 0;

  time_every_4_by_4 ();
  printf ("8 x 8, ms: the median and worst of %d, the worst after a climb from that one, and the "
          "worst search for repairs\n",
          SEEDS);
  for (PleatFoldLines lines = PLEAT_LINES_ALL; lines <= PLEAT_LINES_WHOLE; lines++)
    for (Pictures family = 0; family < PICTURES_COUNT; family++)
      time_8_by_8 (family, lines);
  getrusage (RUSAGE_SELF, &usage);
  printf ("  peak memory so far: %.0f MB of 1,024  %s\n", (double) usage.ru_maxrss / 1024,
          verdict (usage.ru_maxrss < 1024L * 1024));
  for (int level = 1; level <= PLEAT_LADDER_LEVELS; level++) {
    const double time = time_median (deal, &level, 21);

    slowest_deal = MAX (slowest_deal, time);
  }
  printf ("Dealing both puzzles of the slowest level: %.0f ms\n", slowest_deal);
  compare_with_plain_search (PLEAT_LINES_ALL);
  compare_with_plain_search (PLEAT_LINES_WHOLE);
  return 0;
}
