/* Targets that are worth setting as puzzles. */
#pragma once

#include "../random.h"

#include <pleat/target.h>

/* What the fewest folds need. */
typedef enum {
  NEEDS_STRAIGHT_FOLDS,
  NEEDS_DIAGONAL,
  NEEDS_HALF_CELL,
} TargetNeed;

typedef struct {
  int size;
  size_t folds; /* the fewest */
  TargetNeed need;
} TargetRecipe;

static inline PleatFoldLines
recipe_get_lines (TargetRecipe recipe)
{
  return recipe.need == NEEDS_HALF_CELL ? PLEAT_LINES_ALL : PLEAT_LINES_WHOLE;
}

/* It tries until it has one, so the recipe must be one that some target meets. */
PleatStatus target_deal (Random *random, TargetRecipe recipe, PleatTarget *target);
