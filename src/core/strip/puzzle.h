/* Strips that are worth setting as puzzles. */
#pragma once

#include "../random.h"

#include <pleat/strip.h>

enum {
  LONGEST_PUZZLE = 23
};

typedef struct {
  int least_length, most_length;
  size_t least_folds, most_folds;
  bool traps_greed; /* starting with the biggest legal fold never gives the fewest */
} StripRecipe;

/* It tries until it has one, so the recipe must be one that some strip meets. */
PleatStatus strip_deal (Random *random, StripRecipe recipe, PleatStrip **strip);
