/* Finds what a folder would aim at, where a part of a flap lands. */
#pragma once

#include "fold-reading.h"

/* The paper as it shows before the fold. */
typedef struct {
  const Stack *stack;
  Outline hull;
} Target;

Goal goal_of_point (const Target *target, Point landing);
Goal goal_of_edge (const Target *target, Point from, Point to);

/* Whether the flap is one half of the paper, and mirrors the other. */
gboolean target_is_halved (const Target *target, const Outline *flap, Line hinge);
