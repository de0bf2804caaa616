#include "sheet-private.h"

#include <stdlib.h>
#include <string.h>

struct PleatPlan {
  int rows, columns;
  PleatStep *steps;
  size_t step_count, capacity;
};

PleatStatus
pleat_plan_new (int rows, int columns, PleatPlan **plan)
{
  if (!sheet_size_is_valid (rows, columns))
    return PLEAT_ERROR_SHEET_SIZE;
  return pleat_plan_copy (&(PleatPlan){ .rows = rows, .columns = columns }, 0, plan);
}

PleatStatus
pleat_plan_copy (const PleatPlan *plan, size_t step_count, PleatPlan **copy)
{
  if (step_count > plan->step_count)
    return PLEAT_ERROR_ARGUMENT;

  /* A copy is most often made to add one step. */
  const size_t capacity = step_count + 1;
  PleatPlan *made = malloc (sizeof *made);
  PleatStep *steps = malloc (capacity * sizeof *steps);

  if (!made || !steps) {
    free (made);
    free (steps);
    return PLEAT_ERROR_NO_MEMORY;
  }
  if (step_count > 0)
    memcpy (steps, plan->steps, step_count * sizeof *steps);
  *made = (PleatPlan){ .rows = plan->rows,
                       .columns = plan->columns,
                       .steps = steps,
                       .step_count = step_count,
                       .capacity = capacity };
  *copy = made;
  return PLEAT_OK;
}

void
pleat_plan_free (PleatPlan *plan)
{
  if (plan)
    free (plan->steps);
  free (plan);
}

PleatStatus
pleat_plan_append (PleatPlan *plan, PleatStep step)
{
  if (!step_is_well_formed (step))
    return PLEAT_ERROR_ARGUMENT;
  if (plan->step_count == PLEAT_MAX_STEPS)
    return PLEAT_ERROR_STEP_LIMIT;

  if (plan->step_count == plan->capacity) {
    const size_t capacity = plan->capacity + plan->capacity / 4 + 1;
    PleatStep *steps = realloc (plan->steps, capacity * sizeof *steps);

    if (!steps)
      return PLEAT_ERROR_NO_MEMORY;
    plan->steps = steps;
    plan->capacity = capacity;
  }
  plan->steps[plan->step_count++] = step;
  return PLEAT_OK;
}

int
pleat_plan_get_rows (const PleatPlan *plan)
{
  return plan->rows;
}

int
pleat_plan_get_columns (const PleatPlan *plan)
{
  return plan->columns;
}

size_t
pleat_plan_count_steps (const PleatPlan *plan)
{
  return plan->step_count;
}

PleatStep
pleat_plan_get_step (const PleatPlan *plan, size_t index)
{
  return plan->steps[index];
}

PleatStatus
pleat_plan_follow (const PleatPlan *plan, size_t step_count, PleatSheet **sheet)
{
  if (step_count > plan->step_count)
    return PLEAT_ERROR_ARGUMENT;

  PleatSheet *made = NULL;
  PleatStatus status = pleat_sheet_new (plan->rows, plan->columns, &made);

  for (size_t i = 0; status == PLEAT_OK && i < step_count; i++)
    status = pleat_sheet_take_step (made, plan->steps[i]);
  if (status == PLEAT_OK)
    *sheet = made;
  else
    pleat_sheet_free (made);
  return status;
}

PleatStatus
pleat_sheet_take_step (PleatSheet *sheet, PleatStep step)
{
  switch (step.kind) {
  case PLEAT_STEP_FOLD:
    return pleat_sheet_fold (sheet, step.fold);
  case PLEAT_STEP_PUNCH:
    return pleat_sheet_punch (sheet, step.punch);
  }
  return PLEAT_ERROR_ARGUMENT;
}
