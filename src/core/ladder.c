#include "punch/deal.h"
#include "strip/puzzle.h"

#include <pleat/ladder.h>

typedef struct {
  size_t folds; /* the fewest */
  int length;
  bool traps_greed;
} StripLevel;

/* Stars are stored by level, so a level's own puzzle must never change. A test checks that. */
static const StripLevel strip_levels[PLEAT_LADDER_LEVELS] = {
  { .length = 2, .folds = 2 },
  { .length = 3, .folds = 2 },
  { .length = 4, .folds = 3 },
  { .length = 5, .folds = 3 },
  { .length = 6, .folds = 3 },
  { .length = 7, .folds = 3 },
  { .length = 7, .folds = 4 },
  { .length = 8, .folds = 4 },
  { .length = 9, .folds = 4 },
  { .length = 11, .folds = 4 },
  { .length = 7, .folds = 4, .traps_greed = true },
  { .length = 9, .folds = 5 },
  { .length = 10, .folds = 5 },
  { .length = 12, .folds = 5 },
  { .length = 14, .folds = 5 },
  { .length = 10, .folds = 5, .traps_greed = true },
  { .length = 12, .folds = 5, .traps_greed = true },
  { .length = 14, .folds = 5, .traps_greed = true },
  { .length = 16, .folds = 5, .traps_greed = true },
  { .length = 13, .folds = 6 },
  { .length = 14, .folds = 6, .traps_greed = true },
  { .length = 16, .folds = 6, .traps_greed = true },
  { .length = 18, .folds = 6, .traps_greed = true },
  { .length = 20, .folds = 6, .traps_greed = true },
  { .length = 22, .folds = 6, .traps_greed = true },
  { .length = 17, .folds = 7, .traps_greed = true },
  { .length = 19, .folds = 7, .traps_greed = true },
  { .length = 21, .folds = 7, .traps_greed = true },
  { .length = 23, .folds = 7, .traps_greed = true },
  { .length = 23, .folds = 8, .traps_greed = true },
};

static const TargetRecipe target_levels[PLEAT_LADDER_LEVELS] = {
  { .size = 4, .folds = 1, .need = NEEDS_STRAIGHT_FOLDS },
  { .size = 4, .folds = 1, .need = NEEDS_STRAIGHT_FOLDS },
  { .size = 4, .folds = 1, .need = NEEDS_DIAGONAL },
  { .size = 4, .folds = 2, .need = NEEDS_STRAIGHT_FOLDS },
  { .size = 4, .folds = 2, .need = NEEDS_STRAIGHT_FOLDS },
  { .size = 4, .folds = 2, .need = NEEDS_DIAGONAL },
  { .size = 4, .folds = 2, .need = NEEDS_DIAGONAL },
  { .size = 4, .folds = 2, .need = NEEDS_DIAGONAL },
  { .size = 4, .folds = 3, .need = NEEDS_STRAIGHT_FOLDS },
  { .size = 4, .folds = 3, .need = NEEDS_STRAIGHT_FOLDS },
  { .size = 4, .folds = 3, .need = NEEDS_DIAGONAL },
  { .size = 4, .folds = 3, .need = NEEDS_DIAGONAL },
  { .size = 4, .folds = 3, .need = NEEDS_DIAGONAL },
  { .size = 5, .folds = 3, .need = NEEDS_DIAGONAL },
  { .size = 5, .folds = 3, .need = NEEDS_DIAGONAL },
  { .size = 4, .folds = 3, .need = NEEDS_HALF_CELL },
  { .size = 4, .folds = 4, .need = NEEDS_DIAGONAL },
  { .size = 4, .folds = 4, .need = NEEDS_DIAGONAL },
  { .size = 4, .folds = 4, .need = NEEDS_DIAGONAL },
  { .size = 5, .folds = 4, .need = NEEDS_DIAGONAL },
  { .size = 5, .folds = 4, .need = NEEDS_DIAGONAL },
  { .size = 4, .folds = 4, .need = NEEDS_HALF_CELL },
  { .size = 5, .folds = 4, .need = NEEDS_HALF_CELL },
  { .size = 5, .folds = 5, .need = NEEDS_DIAGONAL },
  { .size = 5, .folds = 5, .need = NEEDS_DIAGONAL },
  { .size = 6, .folds = 5, .need = NEEDS_DIAGONAL },
  { .size = 6, .folds = 5, .need = NEEDS_DIAGONAL },
  { .size = 5, .folds = 5, .need = NEEDS_HALF_CELL },
  { .size = 6, .folds = 6, .need = NEEDS_DIAGONAL },
  { .size = 6, .folds = 6, .need = NEEDS_HALF_CELL },
};

static Random
seed (int level, uint32_t variant)
{
  return (Random){ .state = (uint64_t) level << 32 | variant };
}

PleatStatus
pleat_ladder_make_strip (int level, uint32_t variant, PleatStrip **strip)
{
  Random random = seed (level, variant);

  if (level < 1 || level > PLEAT_LADDER_LEVELS)
    return PLEAT_ERROR_ARGUMENT;

  const StripLevel row = strip_levels[level - 1];

  return strip_deal (&random,
                     (StripRecipe){ .least_length = row.length,
                                    .most_length = row.length,
                                    .least_folds = row.folds,
                                    .most_folds = row.folds,
                                    .traps_greed = row.traps_greed },
                     strip);
}

PleatStatus
pleat_ladder_make_target (int level, uint32_t variant, PleatTarget *target, PleatFoldLines *lines)
{
  Random random = seed (level, variant);

  if (level < 1 || level > PLEAT_LADDER_LEVELS)
    return PLEAT_ERROR_ARGUMENT;
  *lines = recipe_get_lines (target_levels[level - 1]);
  return target_deal (&random, target_levels[level - 1], target);
}

int
pleat_ladder_award_stars (size_t folds, size_t fewest, bool had_hint)
{
  if (folds > fewest + 1)
    return 1;
  return folds > fewest || had_hint ? 2 : PLEAT_MOST_STARS;
}
