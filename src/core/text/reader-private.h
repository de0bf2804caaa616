/* What the formats' parsers share: lines, titles, limits and the reporting of problems. */
#pragma once

#include "scan.h"

#include <pleat/reader.h>

typedef struct {
  size_t number;
  const char *start; /* before any blanks, for counting columns */
  Scan text;
  Scan cells; /* set by cursor_next_row: the text without a spreadsheet's padding */
} Line;

typedef struct {
  Scan rest;
  size_t lines_read;
} Cursor;

struct PleatReader {
  Cursor cursor;
  size_t items_read;
  size_t cards_announced;
  Line card_count_line;
  PleatCode code;
  PleatWarningFunc warn;
  void *warn_data;
  PleatProblem problem;
};

/* The next line that is neither empty nor a comment, trimmed. At the end of the text it returns
 * false, and `line` is an empty one with the last line's number. */
bool cursor_next_line (Cursor *cursor, Line *line);

/* As cursor_next_line, for the formats that may come from a spreadsheet, so a row of empty cells is
 * skipped too. Parsers read the line's `cells`, and messages quote its `text`. */
bool cursor_next_row (Cursor *cursor, Line *line);

/* The next line as it stands, without its ending. */
bool cursor_next_raw_line (Cursor *cursor, Line *line);

void reader_warn (const PleatReader *reader, PleatProblem warning, const Line *line, Scan fault);

/* Skips the rows before the data, with a warning for each. `opens_data` tells whether cells have
 * the shape of the format's first row. */
void reader_skip_titles (PleatReader *reader, bool (*opens_data) (Scan cells));

/* Each records the error and returns its status. `fault` is the part of the line to quote. */
PleatStatus reader_fail (PleatReader *reader, PleatStatus status, const Line *line);
PleatStatus reader_fail_at (PleatReader *reader, PleatStatus status, const Line *line, Scan fault);
PleatStatus reader_fail_count (PleatReader *reader, PleatStatus status, const Line *line,
                               size_t expected, size_t actual);

/* Counts the item that starts on the line, and fails past the limit. */
PleatStatus reader_count_item (PleatReader *reader, const Line *line);

/* Called at the end of the text. Fails with PLEAT_ERROR_NO_ITEMS if no item has been read. */
PleatStatus reader_finish (PleatReader *reader, const Line *end);
