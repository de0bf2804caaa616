/* Finds what a folder would aim at, where a part of a flap lands. */
#pragma once

#include "sheet/stack.h"

typedef enum {
  GOAL_NONE,
  GOAL_OPPOSITE, /* the corner or edge across the paper */
  GOAL_HALF,     /* one half of the paper covers the other */
  GOAL_CENTRE,
  GOAL_CORNER,
  GOAL_EDGE,
  GOAL_CREASE,
  GOAL_ALONG_MIDDLE, /* in these three, an edge of the flap is laid along a line */
  GOAL_ALONG_EDGE,
  GOAL_ALONG_CREASE,
} Goal;

/* The paper as it shows before the fold. */
typedef struct {
  const Stack *stack;
  Outline hull;
} PaperBefore;

Goal goal_of_point (const PaperBefore *before, Point landing);
Goal goal_of_edge (const PaperBefore *before, Point from, Point to);

/* Whether the flap is one half of the paper, and mirrors the other. */
gboolean fold_halves_paper (const PaperBefore *before, const Outline *flap, Line hinge);
