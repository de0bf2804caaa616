#include "move-private.h"

#include "../duplicate.h"
#include "../sheet/sheet-private.h"
#include "../text/scan.h"

#include <stdlib.h>
#include <string.h>

/* Origami starts with the white side up, so that the colour ends outside. */
#define FRONT_COLOUR 0xfdf3deUL
#define BACK_COLOUR 0xe4584cUL

struct PleatModel {
  int rows, columns;
  PleatMove *moves;
  size_t move_count, capacity;
  char *name; /* NULL if it is empty */
  bool is_plain;
  unsigned long colours[2];
};

PleatStatus
pleat_model_new (int rows, int columns, PleatModel **model)
{
  const PleatModel flat = { .rows = rows,
                            .columns = columns,
                            .colours = { FRONT_COLOUR, BACK_COLOUR } };

  if (!sheet_size_is_valid (rows, columns))
    return PLEAT_ERROR_SHEET_SIZE;
  return pleat_model_copy (&flat, 0, model);
}

static PleatStatus
hand_out (PleatModel *made, PleatStatus status, PleatModel **model)
{
  if (status == PLEAT_OK)
    *model = made;
  else
    pleat_model_free (made);
  return status;
}

PleatStatus
pleat_model_new_from_plan (const PleatPlan *plan, PleatModel **model)
{
  PleatModel *made = NULL;
  PleatStatus status =
      pleat_model_new (pleat_plan_get_rows (plan), pleat_plan_get_columns (plan), &made);

  for (size_t i = 0; status == PLEAT_OK && i < pleat_plan_count_steps (plan); i++) {
    const PleatMove move = move_of_step (pleat_plan_get_step (plan, i));

    status = pleat_model_append (made, &move);
  }
  return hand_out (made, status, model);
}

PleatStatus
model_copy_as_plan (const PleatModel *model, PleatPlan **plan)
{
  PleatPlan *made = NULL;
  PleatStatus status = pleat_plan_new (model->rows, model->columns, &made);

  for (size_t i = 0; status == PLEAT_OK && i < model->move_count; i++) {
    PleatStep step = { 0 };

    pleat_move_get_step (&model->moves[i], &step);
    status = pleat_plan_append (made, step);
  }
  if (status == PLEAT_OK)
    *plan = made;
  else
    pleat_plan_free (made);
  return status;
}

PleatStatus
pleat_model_copy (const PleatModel *model, size_t move_count, PleatModel **copy)
{
  if (move_count > model->move_count)
    return PLEAT_ERROR_ARGUMENT;

  PleatModel *made = malloc (sizeof *made);

  if (!made)
    return PLEAT_ERROR_NO_MEMORY;
  *made = *model;
  made->capacity = move_count + 1; /* a copy is most often made to add one move */
  made->moves = malloc (made->capacity * sizeof (PleatMove));
  made->move_count = 0;
  made->name = NULL;

  PleatStatus status = made->moves ? pleat_model_set_name (made, pleat_model_get_name (model))
                                   : PLEAT_ERROR_NO_MEMORY;

  for (size_t i = 0; status == PLEAT_OK && i < move_count; i++)
    status = pleat_model_append (made, &model->moves[i]);
  return hand_out (made, status, copy);
}

static void
keep_moves (PleatModel *model, size_t count)
{
  while (model->move_count > count)
    move_clear (&model->moves[--model->move_count]);
}

void
pleat_model_free (PleatModel *model)
{
  if (!model)
    return;
  keep_moves (model, 0);
  free (model->moves);
  free (model->name);
  free (model);
}

PleatStatus
pleat_model_append (PleatModel *model, const PleatMove *move)
{
  const PleatMove source = *move; /* `move` may point into the array that is reallocated below */

  if (model->move_count == PLEAT_MAX_STEPS)
    return PLEAT_ERROR_STEP_LIMIT;
  if (model->move_count == model->capacity) {
    const size_t capacity = model->capacity + model->capacity / 4 + 1;
    PleatMove *moves = realloc (model->moves, capacity * sizeof *moves);

    if (!moves)
      return PLEAT_ERROR_NO_MEMORY;
    model->moves = moves;
    model->capacity = capacity;
  }

  const PleatStatus status = move_init_copy (&model->moves[model->move_count], &source);

  model->move_count += status == PLEAT_OK;
  return status;
}

/* Finds the index of the first move that does not fit paper of this size, when the move at
 * `skipped` is left out. If all fit, `misfit` is the number of moves. */
static PleatStatus
find_misfit (const PleatModel *model, int rows, int columns, size_t skipped, size_t *misfit)
{
  PleatPaper *paper = NULL;
  PleatStatus status = pleat_paper_new (rows, columns, &paper);

  if (status != PLEAT_OK)
    return status;
  for (*misfit = 0; *misfit < model->move_count; ++*misfit)
    if (*misfit != skipped &&
        (status = pleat_paper_make_move (paper, &model->moves[*misfit])) != PLEAT_OK)
      break;
  pleat_paper_free (paper);
  return status == PLEAT_ERROR_NO_MEMORY ? status : PLEAT_OK;
}

PleatStatus
pleat_model_remove_move (PleatModel *model, size_t index)
{
  size_t misfit = 0;
  const PleatStatus status = index < model->move_count
                                 ? find_misfit (model, model->rows, model->columns, index, &misfit)
                                 : PLEAT_ERROR_ARGUMENT;

  if (status != PLEAT_OK)
    return status;
  keep_moves (model, misfit);
  if (index < model->move_count) {
    move_clear (&model->moves[index]);
    model->move_count--;
    memmove (&model->moves[index], &model->moves[index + 1],
             (model->move_count - index) * sizeof (PleatMove));
  }
  return PLEAT_OK;
}

PleatStatus
pleat_model_resize (PleatModel *model, int rows, int columns)
{
  size_t misfit = 0;
  const PleatStatus status = find_misfit (model, rows, columns, model->move_count, &misfit);

  if (status != PLEAT_OK)
    return status;
  keep_moves (model, misfit);
  model->rows = rows;
  model->columns = columns;
  return PLEAT_OK;
}

int
pleat_model_get_rows (const PleatModel *model)
{
  return model->rows;
}

int
pleat_model_get_columns (const PleatModel *model)
{
  return model->columns;
}

size_t
pleat_model_count_moves (const PleatModel *model)
{
  return model->move_count;
}

const PleatMove *
pleat_model_get_move (const PleatModel *model, size_t index)
{
  return &model->moves[index];
}

bool
pleat_model_has_free_moves (const PleatModel *model)
{
  for (size_t i = 0; i < model->move_count; i++)
    if (!pleat_move_get_step (&model->moves[i], NULL))
      return true;
  return false;
}

PleatStatus
pleat_model_follow (const PleatModel *model, size_t move_count, PleatPaper **paper)
{
  if (move_count > model->move_count)
    return PLEAT_ERROR_ARGUMENT;

  PleatPaper *made = NULL;
  PleatStatus status = pleat_paper_new (model->rows, model->columns, &made);

  for (size_t i = 0; status == PLEAT_OK && i < move_count; i++)
    status = pleat_paper_make_move (made, &model->moves[i]);
  if (status == PLEAT_OK)
    *paper = made;
  else
    pleat_paper_free (made);
  return status;
}

PleatStatus
pleat_model_print (const PleatModel *model, char **text)
{
  Buffer buffer = { 0 };

  buffer_add_number (&buffer, (size_t) model->rows, ' ');
  buffer_add_number (&buffer, (size_t) model->columns, '\n');
  buffer_add_number (&buffer, model->move_count, '\n');
  for (size_t i = 0; i < model->move_count; i++) {
    buffer_add_move (&buffer, &model->moves[i]);
    buffer_add_char (&buffer, '\n');
  }
  return buffer_finish (&buffer, text);
}

PleatStatus
pleat_model_set_name (PleatModel *model, const char *name)
{
  if (!text_is_label (name))
    return PLEAT_ERROR_ARGUMENT;

  char *copy = *name ? duplicate (name, strlen (name) + 1) : NULL;

  if (*name && !copy)
    return PLEAT_ERROR_NO_MEMORY;
  free (model->name);
  model->name = copy;
  return PLEAT_OK;
}

const char *
pleat_model_get_name (const PleatModel *model)
{
  return model->name ? model->name : "";
}

void
pleat_model_set_plain (PleatModel *model, bool is_plain)
{
  model->is_plain = is_plain;
}

bool
pleat_model_is_plain (const PleatModel *model)
{
  return model->is_plain;
}

void
pleat_model_set_colour (PleatModel *model, PleatFace face, unsigned long colour)
{
  model->colours[face] = colour & 0xffffffUL;
}

unsigned long
pleat_model_get_colour (const PleatModel *model, PleatFace face)
{
  return model->colours[face];
}
