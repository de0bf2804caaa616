#pragma once

#include <glib.h>

/* The processor time that this thread has used, in milliseconds. */
double read_thread_clock (void);

/* This sorts the values. */
double find_median (double *values, int count);

/* The median processor time of `runs` calls, in milliseconds and in all threads together. Each call
 * gets its number, from 0. */
double time_median (void (*work) (gpointer data, int run), gpointer data, int runs);

/* "met" or "MISSED". */
const char *verdict (gboolean is_met);
