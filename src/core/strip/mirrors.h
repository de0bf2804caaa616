/* The solver's table of mirrors, as seen from one end of a strip.
 *
 * A "place" counts the borders of panels from that end. The end itself is place 0, and a crease is
 * known by its place. The mirror of a crease is the widest stretch of panels around it whose
 * creases pair off as opposites. In UUDUUDD, seen from the left, the crease at place 2 has U on one
 * side and D on the other, so its mirror runs from place 0 to place 4. Paper that lies between 2
 * and 4 can be unfolded at that crease to reach 0.
 *
 * Of several creases, the best to unfold is the one whose mirror starts nearest the end. Taking the
 * best crease on the paper again and again is the quickest way to the end, provided that there is
 * always enough paper to cover the mirror. The table holds that "way out" for every crease.
 */
#pragma once

#include <stdint.h>

typedef struct {
  int start;       /* the place where the mirror begins, on the side of the end */
  int next_better; /* the first later crease whose mirror starts sooner, or the strip's width */

  int next_out;  /* the crease that follows this one on the way out, or 0 if the end is reached */
  int folds_out; /* how many creases the way out unfolds, this one included */

  /* Paper that covers this mirror goes on to cover the following mirrors of the way out, until one
   * of them stretches further from the end than this one. This is the last crease before that. */
  int last_covered;
} Mirror;

/* Fills a table for each end, of `width` entries: one for every place but the other end. */
void mirrors_build (const uint8_t *creases, int width, Mirror *from_left, Mirror *from_right);

/* The place where a crease's mirror stops, on the side away from the end. */
static inline int
mirror_stop (const Mirror *mirrors, int crease)
{
  return 2 * crease - mirrors[crease].start;
}

/* The best of the creases from `first` to `last`, and of equally good ones the first. If `first` is
 * the end of the strip, nothing is left to unfold and the result is 0. */
static inline int
mirrors_find_best (const Mirror *mirrors, int first, int last)
{
  while (mirrors[first].next_better <= last)
    first = mirrors[first].next_better;
  return first;
}
