#include "timing.h"

#include <stdlib.h>
#include <time.h>

double
read_thread_clock (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

static int
compare (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
time_median (void (*work) (gpointer data, int run), gpointer data, int runs)
{
  g_autofree double *times = g_new (double, runs);

  for (int run = 0; run < runs; run++) {
    const double start = read_thread_clock ();

    work (data, run);
    times[run] = read_thread_clock () - start;
  }
  qsort (times, runs, sizeof *times, compare);
  return times[runs / 2];
}

const char *
verdict (gboolean is_met)
{
  return is_met ? "met" : "MISSED";
}
