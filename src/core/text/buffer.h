/* Growing text. A failed allocation is remembered, so that a printer checks once, at its end. */
#pragma once

#include <pleat/common.h>

typedef struct {
  char *text;
  size_t length, capacity;
  bool failed;
} Buffer;

void buffer_add_char (Buffer *buffer, char character);
void buffer_add_text (Buffer *buffer, const char *text);
void buffer_add_line (Buffer *buffer, const char *text);
void buffer_add_number (Buffer *buffer, size_t number, char after);

/* Rounded, with a point in any locale, and without zeros at the end. */
void buffer_add_decimal (Buffer *buffer, double number, int most_decimals);

/* Hands the text over, or frees it and fails. */
PleatStatus buffer_finish (Buffer *buffer, char **text);
