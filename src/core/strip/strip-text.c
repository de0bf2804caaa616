#include "strip-private.h"

#include "../numbers.h"
#include "../text/buffer.h"
#include "../text/reader-private.h"

#include <stdlib.h>

static bool
scan_crease (Scan *scan, PleatCrease *crease)
{
  if (scan_word (scan, "U") || scan_word (scan, "V"))
    *crease = PLEAT_VALLEY;
  else if (scan_word (scan, "D") || scan_word (scan, "M") || scan_word (scan, "A"))
    *crease = PLEAT_MOUNTAIN;
  else
    return false;
  return true;
}

static PleatStatus
read_creases (PleatReader *reader, const Line *line, PleatCrease *creases, size_t *count)
{
  Scan scan = line->cells;

  do {
    PleatCrease crease = PLEAT_VALLEY;

    if (*count == PLEAT_MAX_CREASES)
      return reader_fail_at (reader, PLEAT_ERROR_CREASE_LIMIT, line, scan);
    if (!scan_crease (&scan, &crease))
      return reader_fail_at (reader, PLEAT_ERROR_EXPECTED_CREASE, line,
                             scan_first_character (scan));
    creases[(*count)++] = crease;
    scan_separator (&scan);
  } while (!scan_is_done (&scan));
  return PLEAT_OK;
}

PleatStatus
pleat_reader_next_strip (PleatReader *reader, PleatStrip **strip)
{
  Line line;

  *strip = NULL;
  if (reader->problem.status != PLEAT_OK)
    return reader->problem.status;
  if (!cursor_next_row (&reader->cursor, &line))
    return reader_finish (reader, &line);
  if (reader_count_item (reader, &line) != PLEAT_OK)
    return reader->problem.status;

  const size_t room = min_size ((size_t) (line.cells.end - line.cells.at), PLEAT_MAX_CREASES);
  PleatCrease *creases = calloc (room, sizeof *creases);
  size_t count = 0;

  if (!creases || (read_creases (reader, &line, creases, &count) == PLEAT_OK &&
                   pleat_strip_new (creases, count, strip) != PLEAT_OK))
    reader_fail (reader, PLEAT_ERROR_NO_MEMORY, &line);
  free (creases);
  return reader->problem.status;
}

PleatStatus
pleat_strip_print_creases (const PleatStrip *strip, char **text)
{
  Buffer buffer = { 0 };

  for (size_t i = 0; i < strip->crease_count; i++)
    buffer_add_char (&buffer, strip->creases[i] == PLEAT_VALLEY ? 'U' : 'D');
  buffer_add_char (&buffer, '\n');
  return buffer_finish (&buffer, text);
}

PleatStatus
pleat_strip_print_folds (const PleatStrip *strip, char **text)
{
  Buffer buffer = { 0 };

  for (size_t i = 0; i < strip->fold_count; i++)
    buffer_add_number (&buffer, pleat_strip_get_fold (strip, i).position,
                       i + 1 < strip->fold_count ? ',' : '\n');
  if (strip->fold_count == 0)
    buffer_add_char (&buffer, '\n');
  return buffer_finish (&buffer, text);
}
