/* Some editors and spreadsheets start a UTF-8 file with a mark that is no part of its text. */
#pragma once

#include <glib.h>
#include <string.h>

/* How many bytes to skip at the start of the text: those of the mark, or none. */
static inline gsize
measure_byte_order_mark (const char *text, gsize length)
{
  static const char mark[] = "\xef\xbb\xbf";

  return length >= strlen (mark) && memcmp (text, mark, strlen (mark)) == 0 ? strlen (mark) : 0;
}
