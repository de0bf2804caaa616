#include "buffer.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
  FIRST_CAPACITY = 64
};

void
buffer_add_char (Buffer *buffer, char character)
{
  if (buffer->failed)
    return;
  if (buffer->length == buffer->capacity) {
    const size_t capacity = buffer->capacity ? 2 * buffer->capacity : FIRST_CAPACITY;
    char *text = realloc (buffer->text, capacity);

    if (!text) {
      buffer->failed = true;
      return;
    }
    buffer->text = text;
    buffer->capacity = capacity;
  }
  buffer->text[buffer->length++] = character;
}

void
buffer_add_text (Buffer *buffer, const char *text)
{
  for (; *text; text++)
    buffer_add_char (buffer, *text);
}

void
buffer_add_line (Buffer *buffer, const char *text)
{
  buffer_add_text (buffer, text);
  buffer_add_char (buffer, '\n');
}

void
buffer_add_number (Buffer *buffer, size_t number, char after)
{
  char digits[sizeof "18446744073709551615,"];

  snprintf (digits, sizeof digits, "%zu%c", number, after);
  buffer_add_text (buffer, digits);
}

void
buffer_add_decimal (Buffer *buffer, double number, int most_decimals)
{
  const long long scale = llround (pow (10, most_decimals));
  const long long scaled = llround (fabs (number) * (double) scale);
  long long fraction = scaled % scale;
  char whole[sizeof "-9223372036854775807"];

  snprintf (whole, sizeof whole, "%s%lld", number < 0 && scaled > 0 ? "-" : "", scaled / scale);
  buffer_add_text (buffer, whole);
  if (fraction > 0)
    buffer_add_char (buffer, '.');
  for (long long place = scale / 10; fraction > 0; place /= 10) {
    buffer_add_char (buffer, (char) ('0' + fraction / place));
    fraction %= place;
  }
}

PleatStatus
buffer_finish (Buffer *buffer, char **text)
{
  buffer_add_char (buffer, '\0');
  if (buffer->failed) {
    free (buffer->text);
    return PLEAT_ERROR_NO_MEMORY;
  }
  *text = buffer->text;
  return PLEAT_OK;
}
