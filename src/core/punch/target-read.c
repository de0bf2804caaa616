/* Targets as text: a line of `x` and `-` for each row, and an empty line between targets. */
#include "../text/reader-private.h"

/* Other programs' charts write a hole as `#`. To skip such a row as a comment would lose it. */
static bool
looks_like_cells (Scan comment)
{
  int cells = 0;

  while (scan_word (&comment, "#") || scan_word (&comment, "X") || scan_word (&comment, "-") ||
         scan_word (&comment, ".")) {
    scan_separator (&comment);
    cells++;
  }
  return scan_is_done (&comment) && cells > 1 && cells <= PLEAT_MAX_TARGET_SIZE;
}

/* Moves on to the next row, unless the text ends first or an empty line ends the target. A comment
 * does not end a target. */
static bool
take_row (PleatReader *reader, bool is_first, Line *row)
{
  Cursor ahead = reader->cursor;
  Cursor skipping = reader->cursor;
  const bool is_found = cursor_next_row (&ahead, row);
  Line line;

  while (cursor_next_raw_line (&skipping, &line) && (!is_found || line.number < row->number)) {
    scan_trim_padding (&line.text);
    if (scan_is_done (&line.text) && !is_first)
      return false;
    if (looks_like_cells (line.text)) {
      reader_fail_at (reader, PLEAT_ERROR_EXPECTED_CELL, &line, scan_first_character (line.text));
      return false;
    }
  }
  reader->cursor = ahead;
  return is_found;
}

/* Spaces or a spreadsheet's separators may stand between the cells. */
static PleatStatus
add_row (PleatReader *reader, const Line *line, PleatTarget *target)
{
  Scan scan = line->cells;
  int columns = 0;

  for (; !scan_is_done (&scan); columns++, scan_separator (&scan)) {
    const bool is_hole = scan_word (&scan, "X");

    if (!is_hole && !scan_word (&scan, "-") && !scan_word (&scan, "."))
      return reader_fail_at (reader, PLEAT_ERROR_EXPECTED_CELL, line, scan_first_character (scan));
    if (columns == PLEAT_MAX_TARGET_SIZE || target->rows == PLEAT_MAX_TARGET_SIZE)
      return reader_fail (reader, PLEAT_ERROR_TARGET_SIZE, line);
    target->holes |= is_hole ? PLEAT_TARGET_HOLE (target->rows, columns) : 0;
  }
  if (target->rows > 0 && columns != target->columns)
    return reader_fail_count (reader, PLEAT_ERROR_TARGET_UNEVEN, line, (size_t) target->columns,
                              (size_t) columns);
  target->rows++;
  target->columns = columns;
  return PLEAT_OK;
}

/* The number of bytes from each cell of the row to the next. It is -1 if the cells are not evenly
 * spaced, or if two tabs together show an empty cell. */
static ptrdiff_t
measure_spacing (const Line *row)
{
  ptrdiff_t spacing = 1;
  int index = 0;

  for (Scan scan = row->cells; !scan_is_done (&scan); index++) {
    const char *cell = scan.at++;

    scan_separator (&scan);
    if (scan_is_done (&scan))
      break;
    if ((index > 0 && scan.at - cell != spacing) || (cell[1] == '\t' && cell[2] == '\t'))
      return -1;
    spacing = scan.at - cell;
  }
  return spacing;
}

/* Refuses a picture in which spaces or empty cells may have been meant as paper, such as `x x`. The
 * signs are cells that do not line up in columns, or any gap at all in a picture of nothing but
 * holes. */
static PleatStatus
check_no_gap_was_lost (PleatReader *reader, const Line *rows, PleatTarget target)
{
  const PleatTarget full =
      pleat_target_resize ((PleatTarget){ .holes = UINT64_MAX }, target.rows, target.columns);
  const bool is_full = target.holes == full.holes;
  const ptrdiff_t spacing = is_full ? 1 : measure_spacing (rows);

  for (const Line *row = rows; row < rows + target.rows; row++) {
    const bool is_shifted = row->cells.at - row->start != rows->cells.at - rows->start;

    if (spacing < 0 || measure_spacing (row) != spacing || (is_shifted && (is_full || spacing > 1)))
      return reader_fail (reader, PLEAT_ERROR_UNWRITTEN_CELLS, row);
  }
  return PLEAT_OK;
}

PleatStatus
pleat_reader_next_target (PleatReader *reader, PleatTarget *target)
{
  const PleatStatus *status = &reader->problem.status;
  Line rows[PLEAT_MAX_TARGET_SIZE + 1];
  PleatTarget read = { 0 };

  *target = read;
  while (*status == PLEAT_OK && take_row (reader, read.rows == 0, &rows[read.rows]))
    add_row (reader, &rows[read.rows], &read);
  if (*status != PLEAT_OK)
    return *status;
  if (read.rows == 0)
    return reader_finish (reader, rows);
  if (!read.holes)
    return reader_fail (reader, PLEAT_ERROR_NO_HOLE, rows);
  if (check_no_gap_was_lost (reader, rows, read) == PLEAT_OK &&
      reader_count_item (reader, rows) == PLEAT_OK)
    *target = read;
  return *status;
}
