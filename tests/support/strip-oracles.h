/* Slow, plain ways to the fewest folds of a strip written in U and D. They share no code with the
 * library. */
#pragma once

#include <glib.h>

/* Tries every legal fold on the letters themselves. */
int fewest_folds_by_exhaustion (const char *letters);

/* The cubic method: the best answer for every interval, shortest first. */
int fewest_folds_by_intervals (const char *letters);

/* The quadratic method: breadth first, by the deepest fold from each end. */
int fewest_folds_by_frontier (const char *letters);

/* Folds real piles of panels at the positions in `answer`, such as "3,1,0", and fails the test if
 * any layer bends against its crease. Returns the last pile's panels, bottom to top. */
GArray *replay_on_layers (const char *letters, const char *answer);
