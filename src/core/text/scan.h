/* Takes words and numbers, as people type them, from the front of a piece of UTF-8. A function that
 * returns false has taken nothing. */
#pragma once

#include <pleat/common.h>

/* A number past this reads as this, which is still past every limit. */
#define SCAN_HUGE 100000000

typedef struct {
  const char *at, *end;
} Scan;

typedef struct {
  int whole;
  bool negative;
  enum {
    FRACTION_NONE,
    FRACTION_HALF,
    FRACTION_OTHER,
  } fraction;
  double decimals; /* the fraction's value, such as 0.25 */
} Number;

static inline double
number_get_value (Number number)
{
  return (number.negative ? -1 : 1) * (number.whole + number.decimals);
}

static inline bool
scan_is_done (const Scan *scan)
{
  return scan->at == scan->end;
}

/* The length of the next character in bytes, or 0 if it is NUL or not UTF-8. */
size_t scan_measure_character (const Scan *scan);

static inline Scan
scan_first_character (Scan scan)
{
  return (Scan){ .at = scan.at, .end = scan.at + scan_measure_character (&scan) };
}

/* Whether the text is one that a card's label or a model's name can hold. */
bool text_is_label (const char *text);

/* Takes the word, in either case. Any ASCII letters in `word` itself must be capitals. */
bool scan_word (Scan *scan, const char *word);
bool scan_blanks (Scan *scan);
void scan_trim (Scan *scan);

/* Drops what a spreadsheet puts around a row's contents: empty cells and quotation marks. */
void scan_trim_padding (Scan *scan);

typedef enum {
  SEPARATOR_NONE,
  SEPARATOR_BLANKS,
  SEPARATOR_COMMA,
  SEPARATOR_SEMICOLON,
} Separator;

/* Blanks, a comma or semicolon, or both, with the quotation marks of the cells on either side. */
Separator scan_separator (Scan *scan);
bool scan_starts_like_number (const Scan *scan);
bool scan_number (Scan *scan, bool comma_is_decimal, Number *number);

/* These two match only the whole of the rest. */
bool scan_count (Scan scan, size_t *count);
bool scan_size (Scan scan, int *rows, int *columns);
