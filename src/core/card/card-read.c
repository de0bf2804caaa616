#include "card-private.h"

#include "../text/reader-private.h"

static bool
is_count (Scan cells)
{
  size_t count = 0;

  return scan_count (cells, &count);
}

static PleatStatus
read_card_count (PleatReader *reader)
{
  Line *line = &reader->card_count_line;

  reader_skip_titles (reader, is_count);
  if (!cursor_next_row (&reader->cursor, line))
    return reader_finish (reader, line);
  if (!scan_count (line->cells, &reader->cards_announced))
    return reader_fail (reader, PLEAT_ERROR_EXPECTED_CARD_COUNT, line);
  if (reader->cards_announced > PLEAT_MAX_ITEMS)
    return reader_fail (reader, PLEAT_ERROR_ITEM_LIMIT, line);
  return PLEAT_OK;
}

/* Called once the announced cards have been read, or the text has ended. */
static PleatStatus
check_card_count (PleatReader *reader)
{
  size_t found = reader->items_read;
  Line line;

  for (; cursor_next_row (&reader->cursor, &line); found++)
    if (!scan_starts_like_number (&line.cells))
      return reader_fail (reader, PLEAT_ERROR_EXPECTED_SIZE, &line);
  if (found != reader->cards_announced)
    return reader_fail_count (reader, PLEAT_ERROR_CARD_COUNT, &reader->card_count_line,
                              reader->cards_announced, found);
  return reader_finish (reader, &reader->card_count_line);
}

static PleatStatus
read_sized_card (PleatReader *reader, PleatStock stock, PleatCard **card)
{
  Line line;
  int rows = 0;
  int columns = 0;

  if (reader->items_read == 0 && read_card_count (reader) != PLEAT_OK)
    return reader->problem.status;
  if (reader->items_read == reader->cards_announced || !cursor_next_row (&reader->cursor, &line))
    return check_card_count (reader);
  if (!scan_size (line.cells, &rows, &columns))
    return reader_fail (reader, PLEAT_ERROR_EXPECTED_SIZE, &line);

  const PleatStatus status = pleat_card_new (stock, rows, columns, card);

  return status == PLEAT_OK ? reader_count_item (reader, &line)
                            : reader_fail (reader, status, &line);
}

PleatStatus
pleat_reader_next_card (PleatReader *reader, PleatStock stock, PleatCard **card)
{
  static PleatStatus (*const read[]) (PleatReader *, PleatStock, PleatCard **) = {
    [PLEAT_NOTATION_SIZES] = read_sized_card,
    [PLEAT_NOTATION_DECK] = read_deck_card,
    [PLEAT_NOTATION_MOTIF] = read_motif_card,
  };
  const PleatStockInfo *info = pleat_stock_get_info (stock);

  *card = NULL;
  if (!info)
    return PLEAT_ERROR_ARGUMENT;
  if (reader->problem.status == PLEAT_OK && read[info->notation](reader, stock, card) != PLEAT_OK) {
    pleat_card_free (*card);
    *card = NULL;
  }
  return reader->problem.status;
}
