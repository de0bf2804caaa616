/* The solver's one move: unfolding the paper towards an end of the strip.
 *
 * Every place here is counted from that end, as in mirrors.h. `far` is the place of the paper's
 * other edge. Unfolding at a crease reflects the paper between the crease and `far`, so the edge
 * moves out to 2 * crease - far, but never past the start of the crease's mirror.
 */
#pragma once

#include "mirrors.h"

#include "../numbers.h"

#include <stdbool.h>

/* How far the paper is open towards one end. */
typedef struct {
  int edge; /* 0 once the end is reached */
  int best; /* the best crease that this side may unfold; those after it can never be of use */
} Side;

/* A move is free when the paper covers the whole mirror of the best crease. Waiting for more paper
 * cannot make such a move any better. */
static inline bool
side_has_free_move (Side side, const Mirror *mirrors, int far)
{
  return side.best != 0 && mirror_stop (mirrors, side.best) <= far;
}

/* Takes the edge as far out as one move can, and returns the crease of that move. When paper is
 * short, a crease nearer the edge may do more than the one with the best mirror. */
static inline int
side_unfold (Side *side, const Mirror *mirrors, int far)
{
  int chosen = 0;

  for (int crease = side->edge; crease <= side->best; crease = mirrors[crease].next_better) {
    const int edge = max_int (mirrors[crease].start, 2 * crease - far);

    if (edge < side->edge) {
      side->edge = edge;
      chosen = crease;
    }
  }
  side->best = mirrors_find_best (mirrors, side->edge, side->best);
  return chosen;
}

/* Makes free moves for as long as there are any, many at a time, and returns their number. */
static inline int
side_unfold_while_free (Side *side, const Mirror *mirrors, int far)
{
  const int folds_out_before = mirrors[side->best].folds_out;

  while (side_has_free_move (*side, mirrors, far)) {
    const Mirror *last = &mirrors[mirrors[side->best].last_covered];

    *side = (Side){ .edge = last->start, .best = last->next_out };
  }
  return folds_out_before - mirrors[side->best].folds_out;
}
