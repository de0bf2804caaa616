/* Pleat's own notation for a motif: a line of `x` and `-` for each row. */
#include "card-private.h"

#include "../text/reader-private.h"

#include <string.h>

static size_t
measure_row (const Line *line)
{
  return (size_t) (line->text.end - line->text.at);
}

static bool
holds_only (Scan text, const char *marks)
{
  for (; !scan_is_done (&text); text.at++)
    if (!strchr (marks, *text.at))
      return false;
  return true;
}

static PleatStatus
check_row (PleatReader *reader, const Line *line, size_t width, size_t widest)
{
  Scan scan = line->text;

  while (scan_word (&scan, "X") || scan_word (&scan, "-") || scan_word (&scan, "."))
    continue;
  if (!scan_is_done (&scan))
    return reader_fail_at (reader, PLEAT_ERROR_EXPECTED_STITCH, line, scan_first_character (scan));
  if (measure_row (line) > widest)
    return reader_fail_count (reader, PLEAT_ERROR_MOTIF_TOO_WIDE, line, widest, measure_row (line));
  if (measure_row (line) != width)
    return reader_fail_count (reader, PLEAT_ERROR_MOTIF_UNEVEN, line, width, measure_row (line));
  return PLEAT_OK;
}

/* This notation skips blanks and comments, but in other programs' charts a space or a `#` can be a
 * stitch. Such a chart is refused, and is known by one of two signs: it reads as all holes and is
 * unevenly indented, or it reads as no holes and has a row of `#`. */
static PleatStatus
check_nothing_was_lost (PleatReader *reader, Cursor start, const Line *first)
{
  bool is_all_holes = true;
  bool has_no_holes = true;
  Cursor cursor = start;
  Line line;

  while (cursor_next_line (&cursor, &line)) {
    is_all_holes = is_all_holes && holds_only (line.text, "xX");
    has_no_holes = has_no_holes && holds_only (line.text, "-.");
  }
  for (cursor = start; cursor_next_raw_line (&cursor, &line);) {
    scan_trim (&line.text);
    if (scan_is_done (&line.text))
      continue;

    const bool is_comment = *line.text.at == '#';

    if (has_no_holes && is_comment && measure_row (&line) == measure_row (first) &&
        holds_only (line.text, "#-."))
      return reader_fail_at (reader, PLEAT_ERROR_EXPECTED_STITCH, &line,
                             scan_first_character (line.text));
    if (is_all_holes && !is_comment && line.text.at - line.start != first->text.at - first->start)
      return reader_fail_at (reader, PLEAT_ERROR_EXPECTED_STITCH, &line,
                             (Scan){ .at = line.start, .end = line.text.end });
  }
  return PLEAT_OK;
}

/* Takes the rest of the text. `first` is its first row. */
static PleatStatus
read_motif (PleatReader *reader, size_t widest, Line *first, PleatMotif **motif)
{
  Cursor cursor = reader->cursor;
  int rows = 0;

  if (!cursor_next_line (&reader->cursor, first))
    return reader_finish (reader, first);

  const int width = (int) measure_row (first);
  Line line = *first;

  do {
    if (rows++ == PLEAT_MAX_KNITTING_ROWS)
      return reader_fail_count (reader, PLEAT_ERROR_MOTIF_TOO_LONG, &line, PLEAT_MAX_KNITTING_ROWS,
                                (size_t) rows);
    if (check_row (reader, &line, (size_t) width, widest) != PLEAT_OK)
      return reader->problem.status;
  } while (cursor_next_line (&reader->cursor, &line));

  if (check_nothing_was_lost (reader, cursor, first) != PLEAT_OK)
    return reader->problem.status;
  if (pleat_motif_new (rows, width, motif) != PLEAT_OK)
    return reader_fail (reader, PLEAT_ERROR_NO_MEMORY, first);
  for (int row = 0; cursor_next_line (&cursor, &line); row++)
    for (int column = 0; column < width; column++)
      pleat_motif_set_hole (*motif, row, column, strchr ("xX", line.text.at[column]) != NULL);
  reader->items_read++;
  return PLEAT_OK;
}

PleatStatus
pleat_reader_next_motif (PleatReader *reader, int widest, PleatMotif **motif)
{
  Line first;

  *motif = NULL;
  if (widest < 1 || widest > PLEAT_MAX_CARD_SIZE)
    return PLEAT_ERROR_ARGUMENT;
  return reader->problem.status == PLEAT_OK ? read_motif (reader, (size_t) widest, &first, motif)
                                            : reader->problem.status;
}

/* The whole text is one card. */
PleatStatus
read_motif_card (PleatReader *reader, PleatStock stock, PleatCard **card)
{
  const int columns = pleat_stock_get_info (stock)->columns.most;
  PleatMotif *motif = NULL;
  Line first;

  if (read_motif (reader, (size_t) columns, &first, &motif) != PLEAT_OK || !motif)
    return reader->problem.status;

  const int width = pleat_motif_get_columns (motif);
  const bool is_made = pleat_card_new (stock, 1, columns, card) == PLEAT_OK &&
                       pleat_card_set_motif (*card, motif) == PLEAT_OK;

  pleat_motif_free (motif);
  if (!is_made)
    return reader_fail (reader, PLEAT_ERROR_NO_MEMORY, &first);
  if (columns % width != 0)
    reader_warn (reader,
                 (PleatProblem){ .status = PLEAT_WARNING_MOTIF_NOT_REPEATED,
                                 .expected = (size_t) columns,
                                 .actual = (size_t) width },
                 &first, first.text);
  return PLEAT_OK;
}
