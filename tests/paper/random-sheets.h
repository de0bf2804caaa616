#pragma once

#include <glib.h>

/* A data set of up to 6 × 6 cells and `most_steps` steps of every kind. */
char *random_data_set (guint32 seed, int most_steps);
