#include "puzzle.h"

#include "../numbers.h"
#include "strip-private.h"

static const StripRecipe levels[PLEAT_PUZZLE_LEVELS] = {
  { .least_length = 6, .most_length = 9, .least_folds = 3, .most_folds = 4, .traps_greed = false },
  { .least_length = 10, .most_length = 14, .least_folds = 4, .most_folds = 5, .traps_greed = true },
  { .least_length = 17,
    .most_length = LONGEST_PUZZLE,
    .least_folds = 6,
    .most_folds = 7,
    .traps_greed = true },
};

/* Folding a blank strip at random leaves the long mirrors that make a puzzle worth studying. */
static PleatStatus
crease_at_random (Random *random, size_t length, PleatStrip **open)
{
  static const PleatCrease blank[LONGEST_PUZZLE] = { PLEAT_VALLEY };
  PleatStrip *folded = NULL;
  PleatStatus status = pleat_strip_new (blank, length, &folded);

  while (status == PLEAT_OK && folded->span.count > 0) {
    const int position = random_below (random, (int) folded->span.count);

    status =
        pleat_strip_impose_fold (folded, (size_t) position, (PleatCrease) random_below (random, 2));
  }
  if (status == PLEAT_OK)
    status = pleat_strip_copy (folded, 0, open);
  pleat_strip_free (folded);
  return status;
}

/* The fewest folds if the first is at `position`, or SIZE_MAX if that fold is illegal. */
static PleatStatus
count_folds_from (const PleatStrip *open, size_t position, size_t *count)
{
  PleatStrip *trial = NULL;
  PleatStatus status = pleat_strip_copy (open, 0, &trial);

  *count = SIZE_MAX;
  if (status == PLEAT_OK && pleat_strip_fold (trial, position, NULL) == PLEAT_OK) {
    status = pleat_strip_solve (trial, NULL, NULL);
    *count = trial->fold_count;
  }
  pleat_strip_free (trial);
  return status;
}

/* A greedy player starts with the biggest legal flap, and is given the best play after that. */
static PleatStatus
check_recipe (const PleatStrip *open, StripRecipe recipe, bool *suits)
{
  size_t fewest = SIZE_MAX;
  size_t fewest_if_greedy = SIZE_MAX;
  size_t biggest_flap = 0;

  for (size_t position = 0; position < open->crease_count; position++) {
    const size_t flap = min_size (position + 1, open->crease_count - position);
    size_t count = 0;
    const PleatStatus status = count_folds_from (open, position, &count);

    if (status != PLEAT_OK)
      return status;
    fewest = min_size (fewest, count);
    if (count != SIZE_MAX && flap >= biggest_flap) {
      fewest_if_greedy = flap > biggest_flap ? count : min_size (fewest_if_greedy, count);
      biggest_flap = flap;
    }
  }
  *suits = fewest >= recipe.least_folds && fewest <= recipe.most_folds &&
           (fewest_if_greedy > fewest) == recipe.traps_greed;
  return PLEAT_OK;
}

PleatStatus
strip_deal (Random *random, StripRecipe recipe, PleatStrip **strip)
{
  PleatStatus status = PLEAT_OK;

  while (status == PLEAT_OK) {
    const int length =
        recipe.least_length + random_below (random, recipe.most_length - recipe.least_length + 1);
    PleatStrip *open = NULL;
    bool suits = false;

    status = crease_at_random (random, (size_t) length, &open);
    if (status == PLEAT_OK)
      status = check_recipe (open, recipe, &suits);
    if (suits) {
      *strip = open;
      break;
    }
    pleat_strip_free (open);
  }
  return status;
}

PleatStatus
pleat_strip_new_puzzle (uint64_t seed, int level, PleatStrip **strip)
{
  if (level < 1 || level > PLEAT_PUZZLE_LEVELS)
    return PLEAT_ERROR_ARGUMENT;
  return strip_deal (&(Random){ .state = seed }, levels[level - 1], strip);
}
