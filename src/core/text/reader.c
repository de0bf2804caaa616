#include "reader-private.h"

#include <stdlib.h>
#include <string.h>

static const char byte_order_mark[] = "\xef\xbb\xbf";
static const char ellipsis[] = "\xe2\x80\xa6";

bool
cursor_next_raw_line (Cursor *cursor, Line *line)
{
  Scan *rest = &cursor->rest;
  /* Files that were joined end to end have a byte order mark on a later line too. */
  scan_word (rest, byte_order_mark);

  const bool found = !scan_is_done (rest);

  const char *start = rest->at;

  while (!scan_is_done (rest) && *rest->at != '\n' && *rest->at != '\r')
    rest->at++;
  cursor->lines_read += found;
  *line = (Line){ .number = cursor->lines_read ? cursor->lines_read : 1,
                  .start = start,
                  .text = { .at = start, .end = rest->at } };
  scan_word (rest, "\r");
  scan_word (rest, "\n");
  return found;
}

bool
cursor_next_line (Cursor *cursor, Line *line)
{
  while (cursor_next_raw_line (cursor, line)) {
    scan_trim (&line->text);
    if (!scan_is_done (&line->text) && *line->text.at != '#')
      return true;
  }
  return false;
}

/* Files that are meant for Excel may name their delimiter on the first line, as in `sep=;`. */
static bool
names_delimiter (const Line *line)
{
  Scan rest = line->cells;

  return line->number == 1 && scan_word (&rest, "SEP=") && scan_is_done (&rest);
}

bool
cursor_next_row (Cursor *cursor, Line *line)
{
  while (cursor_next_line (cursor, line)) {
    line->cells = line->text;
    scan_trim_padding (&line->cells);
    if (!scan_is_done (&line->cells) && *line->cells.at != '#' && !names_delimiter (line))
      return true;
  }
  line->cells = line->text;
  return false;
}

static bool
continues_character (char byte)
{
  return ((unsigned char) byte & 0xc0) == 0x80;
}

static void
quote (Scan fault, char excerpt[PLEAT_EXCERPT_SIZE])
{
  size_t length = (size_t) (fault.end - fault.at);
  const char *ending = "";

  if (length >= PLEAT_EXCERPT_SIZE) {
    ending = ellipsis;
    length = PLEAT_EXCERPT_SIZE - sizeof ellipsis;
    while (continues_character (fault.at[length]))
      length--;
  }
  memcpy (excerpt, fault.at, length);
  memcpy (excerpt + length, ending, strlen (ending) + 1);
}

static void
locate (PleatProblem *problem, PleatStatus status, const Line *line, Scan fault)
{
  problem->status = status;
  problem->line = line->number;
  problem->column = 1;
  for (const char *at = line->start; at < fault.at; at++)
    problem->column += !continues_character (*at);
  quote (fault, problem->found);
}

PleatStatus
reader_fail_at (PleatReader *reader, PleatStatus status, const Line *line, Scan fault)
{
  locate (&reader->problem, status, line, fault);
  return status;
}

PleatStatus
reader_fail (PleatReader *reader, PleatStatus status, const Line *line)
{
  return reader_fail_at (reader, status, line, line->text);
}

PleatStatus
reader_fail_count (PleatReader *reader, PleatStatus status, const Line *line, size_t expected,
                   size_t actual)
{
  reader->problem.expected = expected;
  reader->problem.actual = actual;
  return reader_fail (reader, status, line);
}

void
reader_warn (const PleatReader *reader, PleatProblem warning, const Line *line, Scan fault)
{
  locate (&warning, warning.status, line, fault);
  if (reader->warn)
    reader->warn (&warning, reader->warn_data);
}

/* Whether the first line that starts with a number, without quotation marks, could be the first of
 * the data. If so, a quoted number above it is a title, like the year in a file that starts with
 * "2026" and then 2. */
static bool
data_opens_bare (Cursor cursor, bool (*opens_data) (Scan cells))
{
  for (Line line; cursor_next_row (&cursor, &line);)
    if (scan_starts_like_number (&line.text))
      return opens_data (line.cells);
  return false;
}

void
reader_skip_titles (PleatReader *reader, bool (*opens_data) (Scan cells))
{
  const bool is_bare = data_opens_bare (reader->cursor, opens_data);
  Cursor ahead = reader->cursor;

  for (Line line; cursor_next_row (&ahead, &line); reader->cursor = ahead) {
    if (scan_starts_like_number (is_bare ? &line.text : &line.cells))
      return;
    reader_warn (reader, (PleatProblem){ .status = PLEAT_WARNING_TITLE }, &line, line.text);
  }
}

PleatStatus
reader_count_item (PleatReader *reader, const Line *line)
{
  if (reader->items_read == PLEAT_MAX_ITEMS)
    return reader_fail (reader, PLEAT_ERROR_ITEM_LIMIT, line);
  reader->items_read++;
  return PLEAT_OK;
}

PleatStatus
reader_finish (PleatReader *reader, const Line *end)
{
  return reader->items_read > 0 ? PLEAT_OK : reader_fail (reader, PLEAT_ERROR_NO_ITEMS, end);
}

static void
check_text (PleatReader *reader)
{
  Cursor cursor = reader->cursor;
  const char *start = cursor.rest.at;
  Line line = { .number = 1, .start = start, .text = { .at = start, .end = start } };

  if (cursor.rest.end - start > PLEAT_MAX_TEXT_BYTES) {
    reader_fail (reader, PLEAT_ERROR_TEXT_LIMIT, &line);
    return;
  }
  while (cursor_next_raw_line (&cursor, &line))
    while (!scan_is_done (&line.text)) {
      const size_t length = scan_measure_character (&line.text);

      if (length == 0) {
        reader_fail_at (reader, PLEAT_ERROR_NOT_UTF8, &line,
                        (Scan){ .at = line.text.at, .end = line.text.at });
        return;
      }
      line.text.at += length;
    }
}

PleatStatus
pleat_reader_new (const char *text, size_t length, PleatReader **reader)
{
  PleatReader *made = calloc (1, sizeof *made);

  if (!made)
    return PLEAT_ERROR_NO_MEMORY;
  made->cursor.rest = (Scan){ .at = text, .end = text + length };
  check_text (made);
  *reader = made;
  return PLEAT_OK;
}

void
pleat_reader_free (PleatReader *reader)
{
  free (reader);
}

void
pleat_reader_on_warning (PleatReader *reader, PleatWarningFunc warn, void *data)
{
  reader->warn = warn;
  reader->warn_data = data;
}

const PleatProblem *
pleat_reader_get_problem (const PleatReader *reader)
{
  return &reader->problem;
}

size_t
pleat_reader_get_line (const PleatReader *reader)
{
  return reader->cursor.lines_read;
}

bool
pleat_size_parse (const char *text, int *rows, int *columns)
{
  Scan scan = { .at = text, .end = text + strlen (text) };

  scan_trim_padding (&scan);
  return scan_size (scan, rows, columns);
}
