/* Reads sheet files. Each item, or "data set", is a line with the size, a line with the number of
 * steps, and a line for each step. Every step is made on paper as it is read, so that one that does
 * not fit is reported with its line. A plan is read as a model that may have only grid steps. */
#include "move-read.h"

#include "../sheet/sheet-private.h"

#include <stdlib.h>

typedef struct {
  PleatReader *reader;
  bool allows_free_moves;
  PleatModel *model;
  PleatPaper *paper;
} Reading;

static PleatStatus
refuse_step (PleatReader *reader, const Line *line, Parsed parsed, PleatStep step, PleatPoint frame)
{
  if (parsed.status != PLEAT_ERROR_EXPECTED_STEP) {
    reader->problem.step = step;
    reader->problem.frame = frame;
  }
  return reader_fail_at (reader, parsed.status, line, parsed.fault);
}

static PleatStatus
make_grid_step (PleatReader *reader, const Line *line, PleatPaper *paper, PleatMove *move)
{
  PleatStep step;
  Parsed parsed = parse_grid_step (line, &step);

  *move = move_of_step (step);
  if (parsed.status == PLEAT_OK)
    parsed.status = pleat_paper_make_move (paper, move);
  if (parsed.status == PLEAT_OK)
    return PLEAT_OK;
  return refuse_step (reader, line, parsed, step,
                      (PleatPoint){ pleat_paper_get_extent (paper, PLEAT_LEFT),
                                    pleat_paper_get_extent (paper, PLEAT_TOP) });
}

/* The caller clears the move, even after a failure. */
static PleatStatus
make_move (const Reading *self, const Line *line, PleatMove *move)
{
  PleatMove *made = NULL;

  *move = (PleatMove){ .kind = PLEAT_MOVE_GRID_FOLD };
  if (!self->allows_free_moves || !starts_like_free_move (line))
    return make_grid_step (self->reader, line, self->paper, move);

  PleatStatus status = parse_free_move (line, &made);

  if (status == PLEAT_OK)
    status = move_init_copy (move, made);
  if (status == PLEAT_OK)
    status = pleat_paper_make_move (self->paper, move);
  pleat_move_free (made);
  return status == PLEAT_OK ? status : reader_fail (self->reader, status, line);
}

static PleatStatus
read_move (const Reading *self, const Line *line)
{
  PleatMove move;
  PleatStatus status = make_move (self, line, &move);

  if (status == PLEAT_OK && (status = pleat_model_append (self->model, &move)) != PLEAT_OK)
    reader_fail (self->reader, status, line);
  move_clear (&move);
  return status;
}

/* Steps start with a letter and data sets with a number, which tells where a data set ends. */
static bool
next_step_line (Cursor *cursor, Line *line)
{
  Cursor ahead = *cursor;

  if (!cursor_next_row (&ahead, line) || scan_starts_like_number (&line->cells))
    return false;
  *cursor = ahead;
  return true;
}

static PleatStatus
read_moves (const Reading *self)
{
  PleatReader *reader = self->reader;
  Line count_line;
  Line line;
  size_t announced = 0;
  size_t found = 0;

  cursor_next_row (&reader->cursor, &count_line);
  if (!scan_count (count_line.cells, &announced))
    return reader_fail (reader, PLEAT_ERROR_EXPECTED_STEP_COUNT, &count_line);
  if (announced > PLEAT_MAX_STEPS)
    return reader_fail (reader, PLEAT_ERROR_STEP_LIMIT, &count_line);

  for (; next_step_line (&reader->cursor, &line); found++) {
    if (found < announced && read_move (self, &line) != PLEAT_OK)
      return reader->problem.status;
    if (!starts_like_grid_step (&line) &&
        !(self->allows_free_moves && starts_like_free_move (&line)))
      return reader_fail (reader, PLEAT_ERROR_EXPECTED_SIZE, &line);
  }
  if (found != announced)
    return reader_fail_count (reader, PLEAT_ERROR_STEP_COUNT, &count_line, announced, found);
  return PLEAT_OK;
}

static PleatStatus
read_model (Reading self, const Line *size_line, PleatModel **model)
{
  int rows = 0;
  int columns = 0;

  if (!scan_size (size_line->cells, &rows, &columns))
    return reader_fail (self.reader, PLEAT_ERROR_EXPECTED_SIZE, size_line);

  PleatStatus status = pleat_model_new (rows, columns, &self.model);

  if (status == PLEAT_OK)
    status = pleat_paper_new (rows, columns, &self.paper);
  status = status == PLEAT_OK ? read_moves (&self) : reader_fail (self.reader, status, size_line);
  pleat_paper_free (self.paper);
  if (status != PLEAT_OK) {
    pleat_model_free (self.model);
    return status;
  }
  pleat_model_set_plain (self.model, pleat_model_has_free_moves (self.model));
  *model = self.model;
  return PLEAT_OK;
}

static bool
is_size (Scan cells)
{
  int rows = 0;
  int columns = 0;

  return scan_size (cells, &rows, &columns);
}

static PleatStatus
next_model (Reading self, Line *size_line, PleatModel **model)
{
  PleatReader *reader = self.reader;

  *model = NULL;
  if (reader->problem.status != PLEAT_OK)
    return reader->problem.status;
  if (reader->items_read == 0)
    reader_skip_titles (reader, is_size);
  if (!cursor_next_row (&reader->cursor, size_line))
    return reader_finish (reader, size_line);
  if (reader_count_item (reader, size_line) != PLEAT_OK)
    return reader->problem.status;
  return read_model (self, size_line, model);
}

PleatStatus
pleat_reader_next_model (PleatReader *reader, PleatModel **model)
{
  Line size_line;

  return next_model ((Reading){ .reader = reader, .allows_free_moves = true }, &size_line, model);
}

PleatStatus
pleat_reader_next_plan (PleatReader *reader, PleatPlan **plan)
{
  Line size_line;
  PleatModel *model = NULL;
  PleatStatus status = next_model ((Reading){ .reader = reader }, &size_line, &model);

  *plan = NULL;
  if (!model)
    return status;
  status = model_copy_as_plan (model, plan);
  pleat_model_free (model);
  return status == PLEAT_OK ? status : reader_fail (reader, status, &size_line);
}

static PleatStatus
take_only_line (PleatReader *reader, Line *line)
{
  Line extra;
  size_t found = 2;

  if (reader->problem.status != PLEAT_OK)
    return reader->problem.status;
  cursor_next_row (&reader->cursor, line);
  if (!cursor_next_row (&reader->cursor, &extra))
    return PLEAT_OK;
  for (Line more; cursor_next_row (&reader->cursor, &more);)
    found++;
  return reader_fail_count (reader, PLEAT_ERROR_STEP_COUNT, &extra, 1, found);
}

PleatStatus
pleat_reader_take_step (PleatReader *reader, PleatSheet *sheet, PleatStep *step)
{
  Line line = { 0 };
  PleatStep taken;

  if (take_only_line (reader, &line) != PLEAT_OK)
    return reader->problem.status;

  Parsed parsed = parse_grid_step (&line, &taken);

  if (parsed.status == PLEAT_OK)
    parsed.status = pleat_sheet_take_step (sheet, taken);
  if (parsed.status != PLEAT_OK)
    return refuse_step (reader, &line, parsed, taken, sheet->frame);
  *step = taken;
  return PLEAT_OK;
}

PleatStatus
pleat_reader_read_move (PleatReader *reader, const PleatPaper *paper, PleatMove **move)
{
  Line line = { 0 };
  Reading self = { .reader = reader, .allows_free_moves = true };

  if (take_only_line (reader, &line) != PLEAT_OK)
    return reader->problem.status;

  PleatMove *made = calloc (1, sizeof *made);
  const PleatStatus status = made && pleat_paper_copy (paper, &self.paper) == PLEAT_OK
                                 ? make_move (&self, &line, made)
                                 : reader_fail (reader, PLEAT_ERROR_NO_MEMORY, &line);

  pleat_paper_free (self.paper);
  if (status == PLEAT_OK)
    *move = made;
  else
    pleat_move_free (made);
  return status;
}
