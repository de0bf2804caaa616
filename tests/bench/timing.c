#include "timing.h"

#include <stdlib.h>
#include <time.h>

static double
read_clock (clockid_t clock)
{
  struct timespec time;

  clock_gettime (clock, &time);
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

double
read_thread_clock (void)
{
  return read_clock (CLOCK_THREAD_CPUTIME_ID);
}

static int
compare (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
find_median (double *values, int count)
{
  qsort (values, count, sizeof *values, compare);
  return values[count / 2];
}

double
time_median (void (*work) (gpointer data, int run), gpointer data, int runs)
{
  g_autofree double *times = g_new (double, runs);

  for (int run = 0; run < runs; run++) {
    const double start = read_clock (CLOCK_PROCESS_CPUTIME_ID);

    work (data, run);
    times[run] = read_clock (CLOCK_PROCESS_CPUTIME_ID) - start;
  }
  return find_median (times, runs);
}

const char *
verdict (gboolean is_met)
{
  return is_met ? "met" : "MISSED";
}
