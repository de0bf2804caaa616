#include "../text/reader-private.h"
#include "sheet-private.h"

static bool
scan_side_and_direction (Scan *scan, PleatFold *fold)
{
  for (PleatSide side = 0; side < SIDE_COUNT; side++)
    for (PleatDirection direction = PLEAT_OVER; direction <= PLEAT_UNDER; direction++) {
      Scan rest = *scan;

      if (scan_word (&rest, side_letters (side)) &&
          scan_word (&rest, direction == PLEAT_OVER ? "O" : "U")) {
        *fold = (PleatFold){ .side = side, .direction = direction };
        *scan = rest;
        return true;
      }
    }
  return false;
}

static bool
to_length (Number number, int *length)
{
  *length = number.whole * PLEAT_UNIT + (number.fraction == FRACTION_HALF ? PLEAT_HALF_UNIT : 0);
  return number.fraction != FRACTION_OTHER && (!number.negative || *length == 0);
}

/* Takes what parts a step's letters from its numbers. The comma in `LO ,5` is a decimal mark, but
 * not in `LO ,5,`, whose padding shows that commas part its cells. */
static Separator
scan_gap (Scan *scan, const Line *line)
{
  const bool is_padded_with_commas = line->text.end[-1] == ',';
  const bool is_spaced = scan_blanks (scan);
  Scan ahead = *scan;
  Number number;

  if (is_spaced && scan_number (&ahead, !is_padded_with_commas, &number))
    return SEPARATOR_BLANKS;
  return scan_separator (scan);
}

/* Where commas part the cells, as in `P,2,"3,5"`, only a quoted number has a decimal comma. The
 * step's letters come first, so there is always a byte before the number. */
static bool
may_have_decimal_comma (const Scan *number, Separator gap)
{
  return gap != SEPARATOR_COMMA || number->at[-1] == '"';
}

static bool
scan_pair (Scan scan, Separator gap, bool first_comma_is_decimal, Number *first, Number *second)
{
  return scan_number (&scan, first_comma_is_decimal, first) && scan_separator (&scan) &&
         scan_number (&scan, may_have_decimal_comma (&scan, gap), second) && scan_is_done (&scan);
}

static PleatStatus
parse_punch (Scan scan, Separator gap, PleatPoint *punch)
{
  Number row;
  Number column;

  if (!scan_pair (scan, gap, may_have_decimal_comma (&scan, gap), &row, &column) &&
      !scan_pair (scan, gap, false, &row, &column))
    return PLEAT_ERROR_EXPECTED_STEP;
  if (!to_length (row, &punch->y) || !to_length (column, &punch->x))
    return PLEAT_ERROR_EXPECTED_HALVES;
  punch->x -= PLEAT_HALF_UNIT;
  punch->y -= PLEAT_HALF_UNIT;
  return PLEAT_OK;
}

static PleatStatus
parse_distance (Scan scan, Separator gap, int *distance)
{
  Number number;

  if (!scan_number (&scan, may_have_decimal_comma (&scan, gap), &number) || !scan_is_done (&scan))
    return PLEAT_ERROR_EXPECTED_STEP;
  return to_length (number, distance) ? PLEAT_OK : PLEAT_ERROR_EXPECTED_HALVES;
}

static PleatStatus
take_step (PleatReader *reader, const Line *line, PleatSheet *sheet, PleatStep *step)
{
  Scan numbers = line->cells;

  *step = (PleatStep){ .kind = scan_word (&numbers, "P") ? PLEAT_STEP_PUNCH : PLEAT_STEP_FOLD };
  if (step->kind == PLEAT_STEP_FOLD && !scan_side_and_direction (&numbers, &step->fold))
    return reader_fail (reader, PLEAT_ERROR_EXPECTED_STEP, line);

  const Separator gap = scan_gap (&numbers, line);
  PleatStatus status = step->kind == PLEAT_STEP_PUNCH
                           ? parse_punch (numbers, gap, &step->punch)
                           : parse_distance (numbers, gap, &step->fold.distance);

  if (status == PLEAT_ERROR_EXPECTED_STEP)
    return reader_fail (reader, status, line);
  if (status == PLEAT_OK)
    status = pleat_sheet_take_step (sheet, *step);
  if (status == PLEAT_OK)
    return PLEAT_OK;
  reader->problem.step = *step;
  reader->problem.frame = sheet->frame;
  return reader_fail_at (reader, status, line, numbers);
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
read_steps (PleatReader *reader, PleatPlan *plan, PleatSheet *sheet)
{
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
    Scan letters = line.cells;
    PleatStep step;

    if (found >= announced) {
      if (!scan_side_and_direction (&letters, &step.fold) && !scan_word (&letters, "P"))
        return reader_fail (reader, PLEAT_ERROR_EXPECTED_SIZE, &line);
      continue;
    }

    PleatStatus status = take_step (reader, &line, sheet, &step);

    if (status != PLEAT_OK)
      return status;
    status = pleat_plan_append (plan, step);
    if (status != PLEAT_OK)
      return reader_fail (reader, status, &line);
  }
  if (found != announced)
    return reader_fail_count (reader, PLEAT_ERROR_STEP_COUNT, &count_line, announced, found);
  return PLEAT_OK;
}

static PleatStatus
read_plan (PleatReader *reader, const Line *size_line, PleatPlan **plan)
{
  PleatPlan *made = NULL;
  PleatSheet *sheet = NULL;
  int rows = 0;
  int columns = 0;

  if (!scan_size (size_line->cells, &rows, &columns))
    return reader_fail (reader, PLEAT_ERROR_EXPECTED_SIZE, size_line);

  PleatStatus status = pleat_plan_new (rows, columns, &made);

  if (status == PLEAT_OK)
    status = pleat_sheet_new (rows, columns, &sheet);
  status = status == PLEAT_OK ? read_steps (reader, made, sheet)
                              : reader_fail (reader, status, size_line);
  pleat_sheet_free (sheet);
  if (status == PLEAT_OK)
    *plan = made;
  else
    pleat_plan_free (made);
  return status;
}

static bool
is_size (Scan cells)
{
  int rows = 0;
  int columns = 0;

  return scan_size (cells, &rows, &columns);
}

PleatStatus
pleat_reader_next_plan (PleatReader *reader, PleatPlan **plan)
{
  Line line;

  *plan = NULL;
  if (reader->problem.status != PLEAT_OK)
    return reader->problem.status;
  if (reader->items_read == 0)
    reader_skip_titles (reader, is_size);
  if (!cursor_next_row (&reader->cursor, &line))
    return reader_finish (reader, &line);
  if (reader_count_item (reader, &line) != PLEAT_OK)
    return reader->problem.status;
  return read_plan (reader, &line, plan);
}

PleatStatus
pleat_reader_take_step (PleatReader *reader, PleatSheet *sheet, PleatStep *step)
{
  Line line;
  Line extra;

  if (reader->problem.status != PLEAT_OK)
    return reader->problem.status;
  cursor_next_row (&reader->cursor, &line);
  if (cursor_next_row (&reader->cursor, &extra)) {
    size_t found = 2;

    for (Line more; cursor_next_row (&reader->cursor, &more);)
      found++;
    return reader_fail_count (reader, PLEAT_ERROR_STEP_COUNT, &extra, 1, found);
  }
  PleatStep taken = { 0 };

  if (take_step (reader, &line, sheet, &taken) == PLEAT_OK)
    *step = taken;
  return reader->problem.status;
}
