/* A deck as text, with a line for each card. Holes that spell no text are written as the SIMH
 * simulators do it, on a line that starts with `~`. */
#include "card-private.h"

#include "../text/buffer.h"
#include "../text/reader-private.h"

enum {
  TAB_WIDTH = 8,
  OCTAL_DIGITS = 4, /* of a column */
};

static const char replacement_character[] = "\xef\xbf\xbd";

/* Each stands alone on its line, and gives the holes of the first column. */
static const struct {
  const char *word;
  unsigned holes;
} marks[] = {
  { .word = "~EOR", .holes = 00007 }, /* 7-8-9 */
  { .word = "~EOF", .holes = 00015 }, /* 6-7-9 */
  { .word = "~EOI", .holes = 00017 }, /* 6-7-8-9 */
  { .word = "~78", .holes = 00006 },  /* 7-8 */
  { .word = "~", .holes = 0 },        /* a blank card */
};

static int
count_columns_used (const PleatCard *card)
{
  int count = card->columns;

  while (count > 0 && !pleat_card_get_column (card, count - 1))
    count--;
  return count;
}

PleatStatus
pleat_card_print_text (const PleatCard *card, char **text)
{
  const int count = count_columns_used (card);
  Buffer buffer = { 0 };

  for (int column = 0; column < count; column++) {
    const char *character = pleat_card_read_column (card, column);

    buffer_add_text (&buffer, character ? character : replacement_character);
  }
  buffer_add_char (&buffer, '\n');
  return buffer_finish (&buffer, text);
}

/* The column's character, or NULL if reading that character back would not give the same holes. */
static const char *
spell_column (const PleatCard *card, int column, PleatCode code)
{
  const unsigned holes = pleat_card_get_column (card, column);
  const char *character = pleat_code_read (code, holes);
  const bool is_lower_case = character && *character >= 'a' && *character <= 'z';
  const bool could_be_mark = character && column == 0 && *character == '~';

  return is_lower_case || could_be_mark ? NULL : character;
}

PleatStatus
pleat_card_print_line (const PleatCard *card, PleatCode code, char **text)
{
  const int count = count_columns_used (card);
  Buffer buffer = { 0 };
  bool is_raw = false;

  for (int column = 0; column < count && !is_raw; column++)
    is_raw = !spell_column (card, column, code);
  buffer_add_text (&buffer, is_raw ? "~raw" : "");
  for (int column = 0; column < count; column++)
    if (is_raw)
      for (int digit = OCTAL_DIGITS - 1; digit >= 0; digit--)
        buffer_add_char (&buffer,
                         (char) ('0' + (pleat_card_get_column (card, column) >> 3 * digit & 7)));
    else
      buffer_add_text (&buffer, spell_column (card, column, code));
  buffer_add_char (&buffer, '\n');
  return buffer_finish (&buffer, text);
}

static PleatStatus
punch (PleatReader *reader, const Line *line, PleatCard *card, int column, unsigned holes)
{
  return pleat_card_set_column (card, column, holes) == PLEAT_OK
             ? PLEAT_OK
             : reader_fail (reader, PLEAT_ERROR_NO_MEMORY, line);
}

static PleatStatus
punch_raw (PleatReader *reader, const Line *line, Scan digits, PleatCard *card)
{
  for (int column = 0; !scan_is_done (&digits); column++) {
    const Scan start = digits;
    unsigned holes = 0;

    for (int i = 0; i < OCTAL_DIGITS; i++) {
      if (column == card->columns || scan_is_done (&digits) || *digits.at < '0' || *digits.at > '7')
        return reader_fail_at (reader, PLEAT_ERROR_EXPECTED_OCTAL, line, start);
      holes = holes << 3 | (unsigned) (*digits.at++ - '0');
    }
    if (punch (reader, line, card, column, holes) != PLEAT_OK)
      return reader->problem.status;
  }
  return PLEAT_OK;
}

static PleatStatus
punch_text (PleatReader *reader, const Line *line, PleatCard *card)
{
  Scan scan = line->text;

  for (int column = 0; column < card->columns && !scan_is_done (&scan); column++) {
    unsigned holes = 0;

    if (scan_word (&scan, "\t")) {
      column += TAB_WIDTH - 1 - column % TAB_WIDTH;
      continue;
    }

    const size_t length =
        pleat_code_punch (reader->code, scan.at, (size_t) (scan.end - scan.at), &holes);

    if (length == 0) {
      reader->problem.expected = reader->code;
      return reader_fail_at (reader, PLEAT_ERROR_NOT_ON_KEYPUNCH, line,
                             scan_first_character (scan));
    }
    scan.at += length;
    if (punch (reader, line, card, column, holes) != PLEAT_OK)
      return reader->problem.status;
  }
  scan_trim (&scan);
  if (!scan_is_done (&scan))
    reader_warn (
        reader,
        (PleatProblem){ .status = PLEAT_WARNING_LINE_CUT, .expected = (size_t) card->columns },
        line, scan);
  return PLEAT_OK;
}

static PleatStatus
punch_line (PleatReader *reader, const Line *line, PleatCard *card)
{
  if (scan_is_done (&line->text) || *line->text.at != '~')
    return punch_text (reader, line, card);

  Scan trimmed = line->text;

  scan_trim (&trimmed);
  for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
    Scan rest = trimmed;

    if (scan_word (&rest, marks[i].word) && scan_is_done (&rest))
      return punch (reader, line, card, 0, marks[i].holes);
  }
  return scan_word (&trimmed, "~RAW") ? punch_raw (reader, line, trimmed, card)
                                      : punch_text (reader, line, card);
}

PleatStatus
pleat_reader_set_code (PleatReader *reader, PleatCode code)
{
  if ((unsigned) code > (unsigned) pleat_card_setting_get_range (PLEAT_CARD_CODE).most)
    return PLEAT_ERROR_ARGUMENT;
  reader->code = code;
  return PLEAT_OK;
}

PleatStatus
read_deck_card (PleatReader *reader, PleatStock stock, PleatCard **card)
{
  const PleatStockInfo *info = pleat_stock_get_info (stock);
  Scan rest = reader->cursor.rest;
  Line line;

  /* Editors under DOS ended a file with Ctrl+Z. */
  if (scan_word (&rest, "\x1a") && scan_is_done (&rest))
    reader->cursor.rest = rest;
  if (!cursor_next_raw_line (&reader->cursor, &line))
    return reader_finish (reader, &line);
  if (reader_count_item (reader, &line) != PLEAT_OK)
    return reader->problem.status;
  if (pleat_card_new (stock, info->rows.usual, info->columns.usual, card) != PLEAT_OK)
    return reader_fail (reader, PLEAT_ERROR_NO_MEMORY, &line);
  (*card)->settings[PLEAT_CARD_CODE] = (int) reader->code;
  return punch_line (reader, &line, *card);
}
