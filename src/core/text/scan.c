#include "scan.h"

#include "../numbers.h"

#include <string.h>

/* Space, tab, and the no-break, figure and narrow no-break spaces. */
static const char *const blanks[] = { " ", "\t", "\xc2\xa0", "\xe2\x80\x87", "\xe2\x80\xaf", NULL };
static const char *const cell_marks[] = { ",", ";", "\"", NULL };
static const char minus_sign[] = "\xe2\x88\x92";
static const char times_sign[] = "\xc3\x97";

size_t
scan_measure_character (const Scan *scan)
{
  static const unsigned least_code[] = { 0, 1, 0x80, 0x800, 0x10000 };
  const unsigned char *bytes = (const unsigned char *) scan->at;

  if (bytes[0] < 0x80)
    return bytes[0] != 0;

  const size_t length = 2U + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
  unsigned code = bytes[0] & (0x7fU >> length);

  if (bytes[0] < 0xc0 || bytes[0] >= 0xf8 || length > (size_t) (scan->end - scan->at))
    return 0;
  for (size_t i = 1; i < length; i++) {
    if ((bytes[i] & 0xc0) != 0x80)
      return 0;
    code = code << 6 | (bytes[i] & 0x3fU);
  }

  const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;

  return code >= least_code[length] && code <= 0x10ffff && !is_surrogate ? length : 0;
}

bool
text_is_label (const char *text)
{
  Scan scan = { .at = text, .end = text + strlen (text) };

  for (int characters = 0; !scan_is_done (&scan); characters++) {
    if (characters == PLEAT_MAX_LABEL_LENGTH || scan_measure_character (&scan) == 0 ||
        *scan.at == '\f' || *scan.at == '\v')
      return false;
    scan.at += scan_measure_character (&scan);
  }
  return true;
}

bool
scan_word (Scan *scan, const char *word)
{
  const char *at = scan->at;

  for (; *word; word++, at++) {
    if (at == scan->end)
      return false;
    if ((*at >= 'a' && *at <= 'z' ? *at - 'a' + 'A' : *at) != *word)
      return false;
  }
  scan->at = at;
  return true;
}

/* A filler is one of `blanks` or `cell_marks`. None has a letter or a digit, so such a byte needs
 * no search. */
static bool
is_letter_or_digit (char byte)
{
  return (byte >= '0' && byte <= '9') || (byte >= 'A' && byte <= 'Z') ||
         (byte >= 'a' && byte <= 'z');
}

static bool
scan_filler (Scan *scan, const char *const *fillers)
{
  if (scan_is_done (scan) || is_letter_or_digit (*scan->at))
    return false;
  for (; *fillers; fillers++)
    if (scan_word (scan, *fillers))
      return true;
  return false;
}

static bool
drop_filler_from_end (Scan *scan, const char *const *fillers)
{
  if (scan_is_done (scan) || is_letter_or_digit (scan->end[-1]))
    return false;
  for (; *fillers; fillers++) {
    const size_t length = strlen (*fillers);

    if ((size_t) (scan->end - scan->at) >= length &&
        memcmp (scan->end - length, *fillers, length) == 0) {
      scan->end -= length;
      return true;
    }
  }
  return false;
}

bool
scan_blanks (Scan *scan)
{
  bool any = false;

  while (scan_filler (scan, blanks))
    any = true;
  return any;
}

void
scan_trim (Scan *scan)
{
  scan_blanks (scan);
  while (drop_filler_from_end (scan, blanks))
    continue;
}

void
scan_trim_padding (Scan *scan)
{
  while (scan_filler (scan, cell_marks) || scan_filler (scan, blanks))
    continue;
  while (drop_filler_from_end (scan, cell_marks) || drop_filler_from_end (scan, blanks))
    continue;
}

/* Returns whether there was a blank. */
static bool
scan_blanks_and_quotes (Scan *scan)
{
  bool any = scan_blanks (scan);

  while (scan_word (scan, "\""))
    any |= scan_blanks (scan);
  return any;
}

Separator
scan_separator (Scan *scan)
{
  Scan rest = *scan;
  Separator separator = scan_blanks_and_quotes (&rest) ? SEPARATOR_BLANKS : SEPARATOR_NONE;

  if (scan_word (&rest, ","))
    separator = SEPARATOR_COMMA;
  else if (scan_word (&rest, ";"))
    separator = SEPARATOR_SEMICOLON;
  if (separator != SEPARATOR_NONE) {
    scan_blanks_and_quotes (&rest);
    *scan = rest;
  }
  return separator;
}

static bool
at_digit (const Scan *scan)
{
  return !scan_is_done (scan) && *scan->at >= '0' && *scan->at <= '9';
}

static bool
scan_sign (Scan *scan, bool *negative)
{
  *negative = scan_word (scan, "-") || scan_word (scan, minus_sign);
  return *negative || scan_word (scan, "+");
}

bool
scan_starts_like_number (const Scan *scan)
{
  Scan rest = *scan;
  bool negative = false;

  return at_digit (&rest) || scan_sign (&rest, &negative);
}

static bool
scan_fraction (Scan *scan, bool comma_is_decimal, Number *number)
{
  Scan rest = *scan;

  if (!(scan_word (&rest, ".") || (comma_is_decimal && scan_word (&rest, ","))) ||
      !at_digit (&rest))
    return false;

  double place = 1;

  for (Scan digits = rest; at_digit (&digits); digits.at++) {
    place /= 10;
    number->decimals += (*digits.at - '0') * place;
  }
  if (scan_word (&rest, "5"))
    number->fraction = FRACTION_HALF;
  for (; at_digit (&rest); rest.at++)
    if (*rest.at != '0')
      number->fraction = FRACTION_OTHER;
  *scan = rest;
  return true;
}

bool
scan_number (Scan *scan, bool comma_is_decimal, Number *number)
{
  Scan rest = *scan;

  *number = (Number){ 0 };
  scan_sign (&rest, &number->negative);

  const bool has_whole = at_digit (&rest);

  for (; at_digit (&rest); rest.at++)
    number->whole = min_int (number->whole * 10 + (*rest.at - '0'), SCAN_HUGE);
  if (!scan_fraction (&rest, comma_is_decimal, number) && !has_whole)
    return false;
  *scan = rest;
  return true;
}

static bool
scan_integer (Scan *scan, int *value)
{
  Scan rest = *scan;
  Number number;

  if (!scan_number (&rest, false, &number) || number.fraction != FRACTION_NONE)
    return false;
  *value = number.negative ? -number.whole : number.whole;
  *scan = rest;
  return true;
}

bool
scan_count (Scan scan, size_t *count)
{
  int value = 0;

  if (!scan_integer (&scan, &value) || value < 0 || !scan_is_done (&scan))
    return false;
  *count = (size_t) value;
  return true;
}

static bool
scan_times (Scan *scan)
{
  Scan rest = *scan;

  scan_blanks (&rest);
  if (!scan_word (&rest, "X") && !scan_word (&rest, times_sign))
    return false;
  scan_blanks (&rest);
  *scan = rest;
  return true;
}

bool
scan_size (Scan scan, int *rows, int *columns)
{
  return scan_integer (&scan, rows) && (scan_times (&scan) || scan_separator (&scan)) &&
         scan_integer (&scan, columns) && scan_is_done (&scan);
}
