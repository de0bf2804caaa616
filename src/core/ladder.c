#include "punch/deal.h"
#include "strip/puzzle.h"

#include <pleat/ladder.h>

/* Kept stars belong to these puzzles, so a test holds each level's own puzzle still. */
static const struct {
  struct {
    int length;
    size_t folds;
    bool traps_greed;
  } strip;
  TargetRecipe target;
} levels[PLEAT_LADDER_LEVELS] = {
  { { 2, 2, false }, { 4, 1, NEEDS_STRAIGHT_FOLDS } },
  { { 3, 2, false }, { 4, 1, NEEDS_STRAIGHT_FOLDS } },
  { { 4, 3, false }, { 4, 1, NEEDS_DIAGONAL } },
  { { 5, 3, false }, { 4, 2, NEEDS_STRAIGHT_FOLDS } },
  { { 6, 3, false }, { 4, 2, NEEDS_STRAIGHT_FOLDS } },
  { { 7, 3, false }, { 4, 2, NEEDS_DIAGONAL } },
  { { 7, 4, false }, { 4, 2, NEEDS_DIAGONAL } },
  { { 8, 4, false }, { 4, 2, NEEDS_DIAGONAL } },
  { { 9, 4, false }, { 4, 3, NEEDS_STRAIGHT_FOLDS } },
  { { 11, 4, false }, { 4, 3, NEEDS_STRAIGHT_FOLDS } },
  { { 7, 4, true }, { 4, 3, NEEDS_DIAGONAL } },
  { { 9, 5, false }, { 4, 3, NEEDS_DIAGONAL } },
  { { 10, 5, false }, { 4, 3, NEEDS_DIAGONAL } },
  { { 12, 5, false }, { 5, 3, NEEDS_DIAGONAL } },
  { { 14, 5, false }, { 5, 3, NEEDS_DIAGONAL } },
  { { 10, 5, true }, { 4, 3, NEEDS_HALF_CELL } },
  { { 12, 5, true }, { 4, 4, NEEDS_DIAGONAL } },
  { { 14, 5, true }, { 4, 4, NEEDS_DIAGONAL } },
  { { 16, 5, true }, { 4, 4, NEEDS_DIAGONAL } },
  { { 13, 6, false }, { 5, 4, NEEDS_DIAGONAL } },
  { { 14, 6, true }, { 5, 4, NEEDS_DIAGONAL } },
  { { 16, 6, true }, { 4, 4, NEEDS_HALF_CELL } },
  { { 18, 6, true }, { 5, 4, NEEDS_HALF_CELL } },
  { { 20, 6, true }, { 5, 5, NEEDS_DIAGONAL } },
  { { 22, 6, true }, { 5, 5, NEEDS_DIAGONAL } },
  { { 17, 7, true }, { 6, 5, NEEDS_DIAGONAL } },
  { { 19, 7, true }, { 6, 5, NEEDS_DIAGONAL } },
  { { 21, 7, true }, { 5, 5, NEEDS_HALF_CELL } },
  { { 23, 7, true }, { 6, 6, NEEDS_DIAGONAL } },
  { { 23, 8, true }, { 6, 6, NEEDS_HALF_CELL } },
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

  const int length = levels[level - 1].strip.length;
  const size_t folds = levels[level - 1].strip.folds;

  return strip_deal (&random,
                     (StripRecipe){ .least_length = length,
                                    .most_length = length,
                                    .least_folds = folds,
                                    .most_folds = folds,
                                    .traps_greed = levels[level - 1].strip.traps_greed },
                     strip);
}

PleatStatus
pleat_ladder_make_target (int level, uint32_t variant, PleatTarget *target, PleatFoldLines *lines)
{
  Random random = seed (level, variant);

  if (level < 1 || level > PLEAT_LADDER_LEVELS)
    return PLEAT_ERROR_ARGUMENT;
  *lines = recipe_get_lines (levels[level - 1].target);
  return target_deal (&random, levels[level - 1].target, target);
}

int
pleat_ladder_award_stars (size_t folds, size_t fewest, bool had_hint)
{
  if (folds > fewest + 1)
    return 1;
  return folds > fewest || had_hint ? 2 : PLEAT_MOST_STARS;
}
