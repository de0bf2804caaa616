/* What the solver knows about one end of a strip.
 *
 * Places count panel borders from that end, which is place 0. The mirror of a crease is the widest
 * stretch of panels around it whose creases pair off as opposites. Unfolding there carries the
 * paper's edge out as far as the mirror's start, if the paper is wide enough to cover it.
 */
#pragma once

#include <stdint.h>

typedef struct {
  int start; /* of the mirror: the side nearer to this end */
  int next;  /* the first crease further in whose mirror starts sooner, or else the strip's width */

  /* The quickest way out to the end, if the paper were always wide enough. */
  int then;          /* the crease to unfold after this one, or 0 at the end */
  int folds;         /* how many unfoldings it takes, this one included */
  int last_narrower; /* the way runs up to here through mirrors that end no further in */
} Mirror;

/* Fills a table for each end. Each has an entry for every place but the last. */
void mirrors_build (const uint8_t *creases, int width, Mirror *from_left, Mirror *from_right);

static inline int
mirror_end (const Mirror *mirrors, int crease)
{
  return 2 * crease - mirrors[crease].start;
}

/* Of the creases from `first` to `last`, the one whose mirror starts soonest; 0 if `first` is. */
static inline int
mirrors_find_best (const Mirror *mirrors, int first, int last)
{
  while (mirrors[first].next <= last)
    first = mirrors[first].next;
  return first;
}
