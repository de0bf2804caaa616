/* Tells a deck's format from its bytes. A perfect fit is tried first, and then a near one, so that
 * a damaged file is refused by the reader that can say which card is at fault. */
#include "deck-file.h"

#include "deck-bits.h"
#include "file-kind.h"

static const double near_fit = 0.9; /* the share of the bytes that must obey a format */

typedef struct {
  gsize spare_bits_set; /* in bytes that would start a binary column */
  gsize even_parity;
  gsize zeros, ascii_spaces, ebcdic_spaces, ebcdic_controls;
} Tally;

static Tally
tally_bytes (const guint8 *bytes, gsize length)
{
  Tally tally = { 0 };

  for (gsize i = 0; i < length; i++) {
    tally.spare_bits_set += i % 2 == 0 && bytes[i] & BINARY_SPARE_BITS;
    tally.even_parity += !cbn_has_odd_parity (bytes[i]) && bytes[i] != CBN_END_OF_FILE;
    tally.zeros += bytes[i] == 0;
    tally.ascii_spaces += bytes[i] == ' ';
    tally.ebcdic_spaces += bytes[i] == EBCDIC_SPACE;
    tally.ebcdic_controls += bytes[i] < EBCDIC_SPACE;
  }
  return tally;
}

gboolean
deck_fits_binary (const guint8 *bytes, gsize length)
{
  for (gsize i = 0; i < length; i += 2)
    if (bytes[i] & BINARY_SPARE_BITS)
      return FALSE;
  return length > 0 && length % FULL_CARD_BYTES == 0;
}

static gboolean
fits_cbn (const guint8 *bytes, gsize length)
{
  for (gsize at = 0, size = 0; at < length; at += size) {
    size = cbn_measure_card (bytes + at, length - at);
    if (cbn_is_end_of_file (bytes + at, size))
      continue;
    if (size % 2 != 0 || !(bytes[at] & CBN_CARD_START))
      return FALSE;
    for (gsize i = 0; i < size; i++)
      if (!cbn_has_odd_parity (bytes[at + i]))
        return FALSE;
  }
  return TRUE;
}

static DeckFormat
guess_from_tally (const guint8 *bytes, gsize length)
{
  const Tally tally = tally_bytes (bytes, length);
  const gboolean starts_cbn = (*bytes & CBN_CARD_START) != 0;
  const double most_misfits = (1 - near_fit) * (double) length;

  if (length % PLEAT_DECK_COLUMNS == 0 && tally.ebcdic_controls == 0)
    return DECK_FORMAT_EBCDIC;
  if (tally.zeros > 0 && 2 * (double) tally.spare_bits_set <= most_misfits)
    return DECK_FORMAT_BINARY;
  if (starts_cbn && (double) tally.even_parity <= most_misfits)
    return DECK_FORMAT_CBN;
  return tally.ebcdic_spaces > MAX (tally.ascii_spaces, length / 10) ? DECK_FORMAT_EBCDIC
                                                                     : DECK_FORMAT_TEXT;
}

DeckFormat
deck_format_guess (const guint8 *bytes, gsize length)
{
  if (length == 0)
    return DECK_FORMAT_TEXT;

  const gboolean is_text = g_utf8_validate_len ((const char *) bytes, length, NULL);

  /* Many CBN cards fit binary too. A binary card with one blank column fails CBN's parity. */
  if (fits_cbn (bytes, length))
    return DECK_FORMAT_CBN;
  if (deck_fits_binary (bytes, length))
    return is_text && memchr (bytes, '\n', length) ? DECK_FORMAT_TEXT : DECK_FORMAT_BINARY;

  const FileKind kind = file_kind_detect ((const char *) bytes, length);
  /* Binary cards that are full of digits have a NUL in every other byte, as UTF-16 has. Real UTF-16
   * is told from them by a first byte that is not NUL, or by an early newline. */
  const gboolean is_other_file =
      kind == FILE_KIND_UTF16
          ? *bytes != 0 || memchr (bytes, '\n', MIN (length, FULL_CARD_BYTES + 2))
          : file_kind_get_name (kind) != NULL;

  if (is_text || is_other_file)
    return DECK_FORMAT_TEXT;
  return guess_from_tally (bytes, length);
}
