#pragma once

#include <glib.h>

/* The processor time that this thread has used, in milliseconds. */
double read_thread_clock (void);

/* The median processor time of `runs` calls, in milliseconds. Each gets its number, from 0. */
double time_median (void (*work) (gpointer data, int run), gpointer data, int runs);

/* "met" or "MISSED". */
const char *verdict (gboolean is_met);
