/* A plan is a sheet's size and its list of grid steps, which is one item of a sheet file. It takes
 * little memory, whereas the sheet that it makes can take megabytes. */
#ifndef PLEAT_PLAN_H
#define PLEAT_PLAN_H

#include <pleat/sheet.h>

PLEAT_BEGIN_DECLS

#define PLEAT_STEP_TEXT_SIZE 32 /* holds any step or length, with its NUL */

typedef struct PleatPlan PleatPlan;

typedef enum {
  PLEAT_STEP_FOLD,
  PLEAT_STEP_PUNCH,
} PleatStepKind;

typedef struct {
  PleatStepKind kind;
  PleatFold fold;   /* of PLEAT_STEP_FOLD */
  PleatPoint punch; /* of PLEAT_STEP_PUNCH */
} PleatStep;

/* A plan without steps. Sizes are those of pleat_sheet_new. */
PLEAT_API PleatStatus pleat_plan_new (int rows, int columns, PleatPlan **plan);

/* Copies the size and the first `step_count` steps. */
PLEAT_API PleatStatus pleat_plan_copy (const PleatPlan *plan, size_t step_count, PleatPlan **copy);
PLEAT_API void pleat_plan_free (PleatPlan *plan);

/* Adds a step, up to PLEAT_MAX_STEPS. Whether it fits the paper shows when the plan is followed. */
PLEAT_API PleatStatus pleat_plan_append (PleatPlan *plan, PleatStep step);

PLEAT_API int pleat_plan_get_rows (const PleatPlan *plan);
PLEAT_API int pleat_plan_get_columns (const PleatPlan *plan);
PLEAT_API size_t pleat_plan_count_steps (const PleatPlan *plan);
PLEAT_API PleatStep pleat_plan_get_step (const PleatPlan *plan, size_t index);

/* Makes the sheet as it is after the first `step_count` steps. */
PLEAT_API PleatStatus pleat_plan_follow (const PleatPlan *plan, size_t step_count,
                                         PleatSheet **sheet);

/* Prints the size and the steps, as pleat_reader_next_plan reads them. */
PLEAT_API PleatStatus pleat_plan_print (const PleatPlan *plan, char **text);

/* pleat_sheet_fold or pleat_sheet_punch, by the step's kind. */
PLEAT_API PleatStatus pleat_sheet_take_step (PleatSheet *sheet, PleatStep step);

/* Writes a step that pleat_plan_append accepts, such as `RO 1` or `P 2.5 3`. */
PLEAT_API void pleat_step_print (PleatStep step, char text[PLEAT_STEP_TEXT_SIZE]);

/* Writes a multiple of PLEAT_HALF_UNIT in cells, such as `2` or `0.5`. */
PLEAT_API void pleat_length_print (int length, char text[PLEAT_STEP_TEXT_SIZE]);

PLEAT_END_DECLS

#endif
