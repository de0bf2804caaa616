#include <pleat/survey.h>

#include "../numbers.h"
#include "../text/buffer.h"
#include "sheet-private.h"

#include <stdio.h>
#include <stdlib.h>

const char *
side_letters (PleatSide side)
{
  static const char *const letters[SIDE_COUNT] = {
    [PLEAT_RIGHT] = "R",        [PLEAT_BOTTOM_RIGHT] = "BR", [PLEAT_BOTTOM] = "B",
    [PLEAT_BOTTOM_LEFT] = "BL", [PLEAT_LEFT] = "L",          [PLEAT_TOP_LEFT] = "TL",
    [PLEAT_TOP] = "T",          [PLEAT_TOP_RIGHT] = "TR",
  };

  return letters[side];
}

static const char *
half_suffix (int length)
{
  return length % PLEAT_UNIT != 0 ? ".5" : "";
}

void
pleat_length_print (int length, char text[PLEAT_STEP_TEXT_SIZE])
{
  snprintf (text, PLEAT_STEP_TEXT_SIZE, "%s%d%s", length < 0 ? "-" : "", abs (length / PLEAT_UNIT),
            half_suffix (length));
}

/* Rows and columns are numbered by their centres, from 1. */
static void
print_place (const char *prefix, PleatPoint point, char text[PLEAT_STEP_TEXT_SIZE])
{
  const int row = point.y + PLEAT_HALF_UNIT;
  const int column = point.x + PLEAT_HALF_UNIT;

  snprintf (text, PLEAT_STEP_TEXT_SIZE, "%s%d%s %d%s", prefix, row / PLEAT_UNIT, half_suffix (row),
            column / PLEAT_UNIT, half_suffix (column));
}

void
pleat_step_print (PleatStep step, char text[PLEAT_STEP_TEXT_SIZE])
{
  if (step.kind == PLEAT_STEP_PUNCH)
    print_place ("P ", step.punch, text);
  else
    snprintf (text, PLEAT_STEP_TEXT_SIZE, "%s%c %d%s", side_letters (step.fold.side),
              step.fold.direction == PLEAT_OVER ? 'O' : 'U', step.fold.distance / PLEAT_UNIT,
              half_suffix (step.fold.distance));
}

PleatStatus
pleat_plan_print (const PleatPlan *plan, char **text)
{
  Buffer buffer = { 0 };

  buffer_add_number (&buffer, (size_t) pleat_plan_get_rows (plan), ' ');
  buffer_add_number (&buffer, (size_t) pleat_plan_get_columns (plan), '\n');
  buffer_add_number (&buffer, pleat_plan_count_steps (plan), '\n');
  for (size_t i = 0; i < pleat_plan_count_steps (plan); i++) {
    char step[PLEAT_STEP_TEXT_SIZE];

    pleat_step_print (pleat_plan_get_step (plan, i), step);
    buffer_add_line (&buffer, step);
  }
  return buffer_finish (&buffer, text);
}

static PleatStatus
print_holes (const PleatSheet *sheet, char **text)
{
  Buffer buffer = { 0 };

  for (int y = 0; y <= sheet->flat_size.y; y += PLEAT_HALF_UNIT)
    for (int x = 0; x <= sheet->flat_size.x; x += PLEAT_HALF_UNIT)
      if (pleat_sheet_has_hole (sheet, (PleatPoint){ x, y })) {
        char place[PLEAT_STEP_TEXT_SIZE];

        print_place ("", (PleatPoint){ x, y }, place);
        buffer_add_line (&buffer, place);
      }
  return buffer_finish (&buffer, text);
}

static PleatStatus
print_cells (const PleatSheet *sheet, PleatView view, char **text)
{
  const int rows = divide_up (sheet->frame.y, PLEAT_UNIT);
  const int columns = divide_up (sheet->frame.x, PLEAT_UNIT);
  PleatSurvey *survey = NULL;
  Buffer buffer = { 0 };
  const PleatStatus status = pleat_survey_new (sheet, PLEAT_FROM_ABOVE, &survey);

  if (status != PLEAT_OK)
    return status;
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      const PleatCell cell = pleat_survey_get_cell (survey, row, column);

      if (view == PLEAT_VIEW_LAYERS)
        buffer_add_number (&buffer, cell.thickness, column + 1 < columns ? ' ' : '\n');
      else
        buffer_add_char (&buffer, cell.look);
    }
    if (view != PLEAT_VIEW_LAYERS)
      buffer_add_char (&buffer, '\n');
  }
  pleat_survey_free (survey);
  return buffer_finish (&buffer, text);
}

static PleatStatus
print_back (const PleatSheet *sheet, char **text)
{
  PleatSheet *turned = NULL;
  PleatStatus status = pleat_sheet_copy (sheet, &turned);

  if (status == PLEAT_OK)
    status = pleat_sheet_fold (
        turned,
        (PleatFold){ .side = PLEAT_LEFT, .direction = PLEAT_OVER, .distance = sheet->frame.x });
  if (status == PLEAT_OK)
    status = print_cells (turned, PLEAT_VIEW_TOP, text);
  pleat_sheet_free (turned);
  return status;
}

PleatStatus
pleat_sheet_print (const PleatSheet *sheet, PleatView view, char **text)
{
  switch (view) {
  case PLEAT_VIEW_TOP:
  case PLEAT_VIEW_LAYERS:
    return print_cells (sheet, view, text);
  case PLEAT_VIEW_BACK:
    return print_back (sheet, text);
  case PLEAT_VIEW_HOLES:
    return print_holes (sheet, text);
  }
  return PLEAT_ERROR_ARGUMENT;
}
