/* Strips that are worth setting as puzzles. */
#pragma once

#include "../random.h"

#include <pleat/strip.h>

enum {
  LONGEST_PUZZLE = 23
};

typedef struct {
  int least_length, most_length;  /* in creases, up to LONGEST_PUZZLE */
  size_t least_folds, most_folds; /* of the shortest answer */
  bool traps_greed;               /* starting with the biggest legal fold never gives the fewest */
} StripRecipe;

/* Makes random strips until one meets the recipe, so it never returns if no strip can. */
PleatStatus strip_deal (Random *random, StripRecipe recipe, PleatStrip **strip);
