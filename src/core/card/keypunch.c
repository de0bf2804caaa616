/* The IBM 029's code: a character is at most one zone punch and one pattern of digit punches. */
#include "card-private.h"

#include "../text/buffer.h"
#include "../text/reader-private.h"

enum {
  ZONES = 4,
  PATTERNS = 16,
  FIRST_DIGIT_ROW = 2,
  TAB_WIDTH = 8,
  NOT_FOUND = -1,
};

/* The zones are none, 12, 11 and 0. The patterns are none, 1 to 9, and 8 with each of 2 to 7. */
static const char *const characters[ZONES][PATTERNS] = {
  { " ", "1", "2", "3", "4", "5", "6", "7", "8", "9", ":", "#", "@", "'", "=", "\"" },
  { "&", "A", "B", "C", "D", "E", "F", "G", "H", "I", "\xc2\xa2", ".", "<", "(", "+", "|" },
  { "-", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "!", "$", "*", ")", ";", "\xc2\xac" },
  { "0", "/", "S", "T", "U", "V", "W", "X", "Y", "Z", NULL, ",", "%", "_", ">", "?" },
};
static const char replacement_character[] = "\xef\xbf\xbd";

/* A bit for each row, from the top. */
static int
holes_of (int zone, int pattern)
{
  const int zone_bit = (1 << zone) >> 1;

  if (pattern > 9)
    return zone_bit | 1 << (FIRST_DIGIT_ROW + 8) | 1 << (FIRST_DIGIT_ROW + pattern - 8);
  return pattern == 0 ? zone_bit : zone_bit | 1 << (FIRST_DIGIT_ROW + pattern);
}

static int
scan_punches (Scan *scan)
{
  for (int zone = 0; zone < ZONES; zone++)
    for (int pattern = 0; pattern < PATTERNS; pattern++)
      if (characters[zone][pattern] && scan_word (scan, characters[zone][pattern]))
        return holes_of (zone, pattern);
  return NOT_FOUND;
}

const char *
pleat_card_read_column (const PleatCard *card, int column)
{
  int holes = 0;

  if (pleat_stock_get_info (card->stock)->notation != PLEAT_NOTATION_DECK)
    return NULL;
  for (int row = 0; row < card->rows; row++)
    holes |= pleat_card_has_hole (card, row, column) << row;
  const int zone_holes = holes % (1 << (ZONES - 1));

  for (int zone = 0; zone < ZONES; zone++)
    for (int pattern = 0; pattern < PATTERNS && holes_of (zone, 0) == zone_holes; pattern++)
      if (holes_of (zone, pattern) == holes)
        return characters[zone][pattern];
  return NULL;
}

PleatStatus
pleat_card_print_text (const PleatCard *card, char **text)
{
  const PleatCardArea punched = pleat_card_find_holes (card);
  Buffer buffer = { 0 };

  for (int column = 0; column < punched.column + punched.columns; column++) {
    const char *character = pleat_card_read_column (card, column);

    buffer_add_text (&buffer, character ? character : replacement_character);
  }
  buffer_add_char (&buffer, '\n');
  return buffer_finish (&buffer, text);
}

static PleatStatus
punch_line (PleatReader *reader, const Line *line, PleatCard *card)
{
  Scan scan = line->text;

  for (int column = 0; column < card->columns && !scan_is_done (&scan); column++) {
    if (scan_word (&scan, "\t")) {
      column += TAB_WIDTH - 1 - column % TAB_WIDTH;
      continue;
    }

    const int holes = scan_punches (&scan);

    if (holes == NOT_FOUND)
      return reader_fail_at (reader, PLEAT_ERROR_NOT_ON_KEYPUNCH, line,
                             scan_first_character (scan));
    for (int row = 0; row < card->rows; row++)
      if (holes >> row & 1 && pleat_card_set_hole (card, row, column, true) != PLEAT_OK)
        return reader_fail (reader, PLEAT_ERROR_NO_MEMORY, line);
  }
  scan_trim (&scan);
  if (!scan_is_done (&scan))
    reader_warn (
        reader,
        (PleatProblem){ .status = PLEAT_WARNING_LINE_CUT, .expected = (size_t) card->columns },
        line, scan);
  return PLEAT_OK;
}

PleatStatus
read_deck_card (PleatReader *reader, PleatStock stock, PleatCard **card)
{
  const PleatStockInfo *info = pleat_stock_get_info (stock);
  Line line;

  if (!cursor_next_raw_line (&reader->cursor, &line))
    return reader_finish (reader, &line);
  if (reader_count_item (reader, &line) != PLEAT_OK)
    return reader->problem.status;
  if (pleat_card_new (stock, info->rows.usual, info->columns.usual, card) != PLEAT_OK)
    return reader_fail (reader, PLEAT_ERROR_NO_MEMORY, &line);
  return punch_line (reader, &line, *card);
}
