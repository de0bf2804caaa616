#include "deal.h"

#include "../sheet/geometry.h"

/* The flap is never the larger part, so that the folds are those that a person would make. */
static PleatFold
draw_fold (Random *random, const PleatSheet *sheet, TargetRecipe recipe)
{
  const int grain = recipe.need == NEEDS_HALF_CELL ? PLEAT_HALF_UNIT : PLEAT_UNIT;
  const int side = random_below (random, SIDE_COUNT);
  PleatFold fold = { .side = (PleatSide) (recipe.need == NEEDS_STRAIGHT_FOLDS ? side & ~1 : side) };
  const int lines = pleat_sheet_get_extent (sheet, fold.side) / 2 / grain;

  fold.distance = lines > 0 ? grain * (1 + random_below (random, lines)) : 0;
  return fold;
}

/* Gives the target the sheet's holes, or none at all if any of them is off the middle of a cell. */
static void
copy_holes (const PleatSheet *sheet, PleatTarget *target)
{
  for (int row = 0; row < target->rows; row++)
    for (int column = 0; column < target->columns; column++)
      if (pleat_sheet_has_hole (sheet, (PleatPoint){ .x = column * PLEAT_UNIT + PLEAT_HALF_UNIT,
                                                     .y = row * PLEAT_UNIT + PLEAT_HALF_UNIT }))
        target->holes |= PLEAT_TARGET_HOLE (row, column);
  if (pleat_target_compare (*target, sheet).extra > 0)
    target->holes = 0;
}

static PleatStatus
fold_and_punch (Random *random, TargetRecipe recipe, PleatTarget *target)
{
  PleatSheet *sheet = NULL;
  PleatStatus status = pleat_sheet_new (recipe.size, recipe.size, &sheet);

  *target = (PleatTarget){ .rows = recipe.size, .columns = recipe.size };
  for (size_t i = 0; status == PLEAT_OK && i < recipe.folds; i++)
    status = pleat_sheet_fold (sheet, draw_fold (random, sheet, recipe));
  if (status == PLEAT_OK) {
    const PleatPoint frame = pleat_sheet_get_frame (sheet);
    const int x = PLEAT_HALF_UNIT * random_below (random, frame.x / PLEAT_HALF_UNIT + 1);
    const int y = PLEAT_HALF_UNIT * random_below (random, frame.y / PLEAT_HALF_UNIT + 1);

    status = pleat_sheet_punch (sheet, (PleatPoint){ .x = x, .y = y });
  }
  if (status == PLEAT_OK)
    copy_holes (sheet, target);
  pleat_sheet_free (sheet);
  return status == PLEAT_ERROR_PUNCH_MISSES ? PLEAT_OK : status;
}

/* Straight folds alone put the same holes in every row that has any. */
static bool
has_unlike_rows (PleatTarget target)
{
  uint8_t first = 0;

  for (uint64_t rows = target.holes; rows; rows >>= PLEAT_MAX_TARGET_SIZE) {
    const uint8_t row = (uint8_t) rows;

    if (first && row && row != first)
      return true;
    first = first ? first : row;
  }
  return false;
}

/* SIZE_MAX for a target that has no answer. */
static PleatStatus
count_folds (PleatTarget target, PleatFoldLines lines, size_t *folds)
{
  PleatPlan *plan = NULL;
  const PleatStatus status = pleat_target_solve (target, lines, NULL, NULL, &plan);

  *folds = plan ? pleat_plan_count_steps (plan) - 1 : SIZE_MAX;
  pleat_plan_free (plan);
  return status;
}

static PleatStatus
judge (PleatTarget target, TargetRecipe recipe, bool *suits)
{
  size_t folds = 0;

  if (!target.holes || (recipe.need == NEEDS_DIAGONAL && !has_unlike_rows (target)))
    return PLEAT_OK;

  PleatStatus status = count_folds (target, recipe_get_lines (recipe), &folds);

  *suits = folds == recipe.folds;
  if (*suits && recipe.need == NEEDS_HALF_CELL) {
    status = count_folds (target, PLEAT_LINES_WHOLE, &folds);
    *suits = folds > recipe.folds;
  }
  return status;
}

PleatStatus
target_deal (Random *random, TargetRecipe recipe, PleatTarget *target)
{
  PleatStatus status = PLEAT_OK;
  PleatTarget dealt = { 0 };

  for (bool suits = false; status == PLEAT_OK && !suits;) {
    status = fold_and_punch (random, recipe, &dealt);
    if (status == PLEAT_OK)
      status = judge (dealt, recipe, &suits);
  }
  if (status == PLEAT_OK)
    *target = dealt;
  return status;
}
