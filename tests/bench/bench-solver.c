#include "fixtures.h"
#include "strip-families.h"
#include "strip-oracles.h"
#include "timing.h"

#include <stdio.h>
#include <sys/resource.h>

/* Each run has its own seed, so the processor cannot learn a short strip by heart. */
enum {
  SEEDS = 21,
  TURNS = 5,
  MOST_TIMES_RANDOM = 5,
  SHORT_LENGTH = PLEAT_MAX_CREASES / 10,
  CUBIC_LENGTH = 2000,
};

static void
solve (gpointer strips, int run)
{
  assert_ok (pleat_strip_solve (((PleatStrip **) strips)[run], NULL, NULL));
}

static double
time_solver (const StripFamily *family, gsize length)
{
  PleatStrip *strips[SEEDS];

  for (guint32 seed = 0; seed < SEEDS; seed++) {
    g_autofree char *letters = strip_family_make (family, length, seed);

    strips[seed] = strip_of (letters);
  }

  const double time = time_median (solve, strips, SEEDS);

  for (int seed = 0; seed < SEEDS; seed++)
    pleat_strip_free (strips[seed]);
  return time;
}

static void
solve_cubic (gpointer letters, int run)
{
  g_assert_cmpint (fewest_folds_by_intervals (letters), >, 0);
}

static void
solve_quadratic (gpointer letters, int run)
{
  g_assert_cmpint (fewest_folds_by_frontier (letters), >, 0);
}

static double
time_once (const char *letters)
{
  PleatStrip *strip = strip_of (letters);
  const double time = time_median (solve, &strip, 1);

  pleat_strip_free (strip);
  return time;
}

/* The two strips take turns, so that a change in the machine's speed meets both alike. */
static double
times_as_long (const char *letters, const char *random_letters)
{
  double time = 0;
  double random_time = 0;

  for (int turn = 0; turn < TURNS; turn++) {
    time += time_once (letters);
    random_time += time_once (random_letters);
  }
  return time / random_time;
}

static void
report_against_random (const StripFamily *family, const StripFamily *random)
{
  double sum = 0;
  double most = 0;

  for (guint32 seed = 0; seed < SEEDS; seed++) {
    g_autofree char *letters = strip_family_make (family, PLEAT_MAX_CREASES, seed);
    g_autofree char *random_letters = strip_family_make (random, PLEAT_MAX_CREASES, seed);
    const double multiple = times_as_long (letters, random_letters);

    sum += multiple;
    most = MAX (most, multiple);
  }
  printf ("  %-18s %6.1fx %6.1fx  of %d  %s\n", family->name, sum / SEEDS, most, MOST_TIMES_RANDOM,
          verdict (most <= MOST_TIMES_RANDOM));
}

int
main (void)
{
  const StripFamily *random = strip_family_find ("random");
  const StripFamily *hard = strip_family_find ("one-long-mirror");
  g_autofree char *short_letters = strip_family_make (random, CUBIC_LENGTH, 0);
  g_autofree char *hard_letters = strip_family_make (hard, PLEAT_MAX_CREASES, 0);
  struct rusage usage;

  printf ("Solver: ms for %d and %d creases; ten times the length may cost 15 times the time\n",
          SHORT_LENGTH, PLEAT_MAX_CREASES);
  for (const StripFamily *family = strip_families; family->name; family++) {
    const double shorter = time_solver (family, SHORT_LENGTH);
    const double longer = time_solver (family, PLEAT_MAX_CREASES);

    printf ("  %-18s %7.3f %7.3f %6.1fx  %s\n", family->name, shorter, longer, longer / shorter,
            verdict (longer / shorter <= 15));
  }
  printf ("Solver: %d creases as a multiple of a random strip; the mean and the slowest of %d\n",
          PLEAT_MAX_CREASES, SEEDS);
  for (const StripFamily *family = strip_families; family->name; family++)
    if (family != random)
      report_against_random (family, random);
  getrusage (RUSAGE_SELF, &usage);
  printf ("  peak memory of this process: %.1f MB of 64  %s\n", (double) usage.ru_maxrss / 1024,
          verdict (usage.ru_maxrss < 64 * 1024));

  const double cubic = time_median (solve_cubic, short_letters, 1);
  const double ours = time_solver (random, CUBIC_LENGTH);
  const double on_hard = time_solver (hard, PLEAT_MAX_CREASES);
  const double on_random = time_solver (random, PLEAT_MAX_CREASES);
  const double quadratic = time_median (solve_quadratic, hard_letters, 1);

  printf ("  %d random creases: %.3f ms, cubic method %.0f ms, %.0fx of 1,000  %s\n", CUBIC_LENGTH,
          ours, cubic, cubic / ours, verdict (cubic / ours >= 1000));
  printf ("  one long mirror: %.1fx a random strip, of 200; quadratic method %.0f ms  %s\n",
          on_hard / on_random, quadratic,
          verdict (on_hard <= 200 * on_random && on_hard <= quadratic));
  return 0;
}
