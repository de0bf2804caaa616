/* The public searches: a whole answer, the rest of one, and the repairs of a target that has
 * none. */
#include "../sheet/geometry.h"
#include "search.h"

/* Adding the drift measures the line from the flat sheet's top left, where the corners of cells are
 * at multiples of PLEAT_UNIT. */
bool
pleat_fold_lines_allow (PleatFoldLines lines, const PleatSheet *sheet, PleatFold fold)
{
  const PleatLine line = pleat_sheet_get_fold_line (sheet, fold);

  return lines == PLEAT_LINES_ALL ||
         (line.offset + dot (line.normal, pleat_sheet_get_drift (sheet))) % PLEAT_UNIT == 0;
}

static PleatStatus
follow_start (PleatSheet *sheet, const PleatPlan *start, PleatFoldLines lines)
{
  PleatStatus status = PLEAT_OK;

  for (size_t i = 0; status == PLEAT_OK && i < pleat_plan_count_steps (start); i++) {
    const PleatStep step = pleat_plan_get_step (start, i);

    if (step.kind != PLEAT_STEP_FOLD || !pleat_fold_lines_allow (lines, sheet, step.fold))
      return PLEAT_ERROR_ARGUMENT;
    status = pleat_sheet_fold (sheet, step.fold);
  }
  return status;
}

static PleatStatus
write_answer (Search *search, PleatSheet *sheet, const PleatPlan *start, PleatPlan **answer)
{
  const int folds = search_count_folds (search, sheet);
  PleatPlan *plan = NULL;
  PleatStatus status = search->status;

  if (status == PLEAT_OK && folds != NO_ANSWER)
    status = pleat_plan_copy (start, pleat_plan_count_steps (start), &plan);
  for (int left = folds; plan && status == PLEAT_OK && left >= 0; left--) {
    const PleatStep step = search_find_step (search, sheet, left);

    status = search->status == PLEAT_OK ? pleat_plan_append (plan, step) : search->status;
    if (status == PLEAT_OK && left > 0)
      status = pleat_sheet_fold (sheet, step.fold);
  }
  if (status == PLEAT_OK)
    *answer = plan;
  else
    pleat_plan_free (plan);
  return status;
}

static PleatStatus
make_flat_sheet (const Search *search, PleatSheet **sheet)
{
  const PleatStatus status = pleat_target_check (search->target);

  if ((unsigned) search->lines > PLEAT_LINES_WHOLE)
    return PLEAT_ERROR_ARGUMENT;
  return status == PLEAT_OK ? pleat_sheet_new (search->target.rows, search->target.columns, sheet)
                            : status;
}

PleatStatus
pleat_target_solve_from (PleatTarget target, PleatFoldLines lines, const PleatPlan *start,
                         PleatTargetWatchFunc watch, void *watch_data, PleatPlan **plan)
{
  Search search = { .target = target, .lines = lines, .watch = watch, .watch_data = watch_data };
  PleatSheet *sheet = NULL;

  if (pleat_plan_get_rows (start) != target.rows ||
      pleat_plan_get_columns (start) != target.columns)
    return PLEAT_ERROR_ARGUMENT;

  PleatStatus status = make_flat_sheet (&search, &sheet);

  if (status == PLEAT_OK)
    status = follow_start (sheet, start, lines);
  if (status == PLEAT_OK)
    status = write_answer (&search, sheet, start, plan);
  memo_clear (&search.memo);
  pleat_sheet_free (sheet);
  return status;
}

PleatStatus
pleat_target_solve (PleatTarget target, PleatFoldLines lines, PleatTargetWatchFunc watch,
                    void *watch_data, PleatPlan **plan)
{
  PleatPlan *empty = NULL;
  PleatStatus status = pleat_target_check (target);

  if (status == PLEAT_OK)
    status = pleat_plan_new (target.rows, target.columns, &empty);
  if (status == PLEAT_OK)
    status = pleat_target_solve_from (target, lines, empty, watch, watch_data, plan);
  pleat_plan_free (empty);
  return status;
}

PleatStatus
pleat_target_find_repairs (PleatTarget target, PleatFoldLines lines, PleatTargetWatchFunc watch,
                           void *watch_data, uint64_t *cells)
{
  Search search = { .target = target, .lines = lines, .watch = watch, .watch_data = watch_data };
  PleatSheet *sheet = NULL;
  uint64_t found = 0;

  search.status = make_flat_sheet (&search, &sheet);
  for (int i = 0; search.status == PLEAT_OK && i < target.rows * target.columns; i++) {
    const uint64_t cell = PLEAT_TARGET_HOLE (i / target.columns, i % target.columns);

    search.target.holes = target.holes ^ cell;
    if (search.target.holes && search_count_folds (&search, sheet) != NO_ANSWER)
      found |= cell;
  }
  if (search.status == PLEAT_OK)
    *cells = found;
  memo_clear (&search.memo);
  pleat_sheet_free (sheet);
  return search.status;
}
