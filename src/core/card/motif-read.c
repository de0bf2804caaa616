#include "card-private.h"

#include "../text/reader-private.h"

static size_t
measure_row (const Line *line)
{
  return (size_t) (line->text.end - line->text.at);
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

static PleatStatus
punch_motif (Cursor cursor, PleatCard *card, int width)
{
  const int columns = card->columns % width == 0 ? card->columns : width;
  Line line;

  for (int row = 0; cursor_next_line (&cursor, &line); row++)
    for (int column = 0; column < columns; column++) {
      const char stitch = line.text.at[column % width];

      if (pleat_card_set_hole (card, row, column, stitch == 'x' || stitch == 'X') != PLEAT_OK)
        return PLEAT_ERROR_NO_MEMORY;
    }
  return PLEAT_OK;
}

/* The whole text is one card. */
PleatStatus
read_motif_card (PleatReader *reader, PleatStock stock, PleatCard **card)
{
  const PleatStockInfo *info = pleat_stock_get_info (stock);
  const size_t widest = (size_t) info->columns.most;
  const Cursor start = reader->cursor;
  Line first;
  int rows = 0;

  if (!cursor_next_line (&reader->cursor, &first))
    return reader_finish (reader, &first);

  const size_t width = measure_row (&first);
  Line line = first;

  do {
    if (rows++ == info->rows.most)
      return reader_fail_count (reader, PLEAT_ERROR_MOTIF_TOO_LONG, &line, (size_t) info->rows.most,
                                (size_t) rows);
    if (check_row (reader, &line, width, widest) != PLEAT_OK)
      return reader->problem.status;
  } while (cursor_next_line (&reader->cursor, &line));

  if (pleat_card_new (stock, rows, info->columns.most, card) != PLEAT_OK ||
      punch_motif (start, *card, (int) width) != PLEAT_OK)
    return reader_fail (reader, PLEAT_ERROR_NO_MEMORY, &first);
  if (widest % width != 0)
    reader_warn (reader,
                 (PleatProblem){ .status = PLEAT_WARNING_MOTIF_NOT_REPEATED,
                                 .expected = widest,
                                 .actual = width },
                 &first, first.text);
  return reader_count_item (reader, &first);
}
