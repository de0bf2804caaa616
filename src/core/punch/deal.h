/* Targets that are worth setting as puzzles. */
#pragma once

#include "../random.h"

#include <pleat/target.h>

/* The hardest kind of fold that the shortest answer needs. */
typedef enum {
  NEEDS_STRAIGHT_FOLDS,
  NEEDS_DIAGONAL,
  NEEDS_HALF_CELL, /* a line that misses the corners of cells */
} TargetNeed;

typedef struct {
  size_t folds; /* the fewest */
  int size;
  TargetNeed need;
} TargetRecipe;

static inline PleatFoldLines
recipe_get_lines (TargetRecipe recipe)
{
  return recipe.need == NEEDS_HALF_CELL ? PLEAT_LINES_ALL : PLEAT_LINES_WHOLE;
}

/* Folds and punches at random until a target meets the recipe, so some target must be able to. */
PleatStatus target_deal (Random *random, TargetRecipe recipe, PleatTarget *target);
