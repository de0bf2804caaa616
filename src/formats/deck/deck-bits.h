/* How the formats that are not text pack a card into bytes. Binary has a little-endian word for
 * each column, with its 12 holes in the high bits. CBN has two bytes for each column, and each byte
 * has six holes, a parity bit, and a top bit that marks a card's first byte. EBCDIC has one
 * character for each column. */
#pragma once

#include <glib.h>
#include <pleat/keypunch.h>

enum {
  FULL_CARD_BYTES = 2 * PLEAT_DECK_COLUMNS, /* in binary and CBN */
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

/* The number of bytes from the start of this card to the start of the next. */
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
