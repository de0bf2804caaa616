/* How the formats that are not text pack a card into bytes. */
#pragma once

#include <glib.h>
#include <pleat/keypunch.h>

enum {
  WORDS_CARD_BYTES = 2 * PLEAT_DECK_COLUMNS, /* in binary and CBN, which have two for a column */
  BINARY_SHIFT = 4,
  BINARY_SPARE_BITS = 0x0f,
  CBN_ROWS_IN_BYTE = 6,
  CBN_HOLE_BITS = 0x3f,
  CBN_CARD_START = 0x80,
  CBN_END_OF_FILE = 0x8f,
  EBCDIC_SPACE = 0x40,
};

static inline gboolean
cbn_has_odd_parity (guint8 byte)
{
  return __builtin_parity (byte & ~CBN_CARD_START);
}

/* How many bytes the card has that starts here. */
static inline gsize
cbn_measure_card (const guint8 *bytes, gsize length)
{
  gsize size = 1;

  while (size < length && !(bytes[size] & CBN_CARD_START))
    size++;
  return size;
}

static inline gboolean
cbn_is_end_of_file (const guint8 *card, gsize size)
{
  return size == 1 && *card == CBN_END_OF_FILE;
}
