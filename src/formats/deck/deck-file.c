#include "deck-file.h"

#include "deck-bits.h"

#include <glib/gi18n.h>

const char *const deck_format_names[] = { "text", "binary", "cbn", "ebcdic", NULL };

/* The bytes of one card, and the holes that are read from them. */
typedef struct {
  const guint8 *bytes;
  gsize size;
  gsize number; /* from 1 */
  Remarks *remarks;
  unsigned columns[PLEAT_DECK_COLUMNS];
} Record;

static gboolean
check_size (const Record *record, gsize expected, GError **error)
{
  return record->size == expected ||
         remarks_refuse (record->remarks, record->number, error,
                         _ ("card %zu is cut short: it has %zu of its %zu bytes"), record->number,
                         record->size, expected);
}

static gboolean
read_binary (Record *record, GError **error)
{
  if (!check_size (record, FULL_CARD_BYTES, error))
    return FALSE;
  for (gsize column = 0; column < PLEAT_DECK_COLUMNS; column++) {
    const unsigned word = record->bytes[2 * column] | (unsigned) record->bytes[2 * column + 1] << 8;

    if (word & BINARY_SPARE_BITS)
      return remarks_refuse (
          record->remarks, record->number, error,
          _ ("card %zu is damaged in column %zu: in a binary deck its low four bits are zero"),
          record->number, column + 1);
    record->columns[column] = word >> BINARY_SHIFT;
  }
  return TRUE;
}

/* A card may leave off its last columns, where they are blank. */
static gboolean
read_cbn (Record *record, GError **error)
{
  if (cbn_is_end_of_file (record->bytes, record->size))
    return TRUE;
  if (!(*record->bytes & CBN_CARD_START))
    return remarks_refuse (record->remarks, record->number, error,
                           _ ("card %zu lacks the mark that starts a card in a CBN deck"),
                           record->number);
  if (record->size % 2 != 0 || record->size > FULL_CARD_BYTES)
    return remarks_refuse (
        record->remarks, record->number, error,
        _ ("card %zu has a length of %zu: in a CBN deck it is two bytes a column, up to %d"),
        record->number, record->size, FULL_CARD_BYTES);
  for (gsize i = 0; i < record->size; i++) {
    if (!cbn_has_odd_parity (record->bytes[i]))
      return remarks_refuse (record->remarks, record->number, error,
                             _ ("card %zu is damaged in column %zu: its parity is wrong"),
                             record->number, i / 2 + 1);
    record->columns[i / 2] =
        record->columns[i / 2] << CBN_ROWS_IN_BYTE | (record->bytes[i] & CBN_HOLE_BITS);
  }
  return TRUE;
}

static gboolean
read_ebcdic (Record *record, GError **error)
{
  if (!check_size (record, PLEAT_DECK_COLUMNS, error))
    return FALSE;
  for (int column = 0; column < PLEAT_DECK_COLUMNS; column++)
    record->columns[column] = pleat_ebcdic_get_holes (record->bytes[column]);
  return TRUE;
}

static gsize
measure_card (const guint8 *bytes, gsize length, DeckFormat format)
{
  if (format == DECK_FORMAT_CBN)
    return cbn_measure_card (bytes, length);
  return MIN (length, format == DECK_FORMAT_BINARY ? FULL_CARD_BYTES : PLEAT_DECK_COLUMNS);
}

static void
require (PleatStatus status)
{
  if (status != PLEAT_OK)
    g_error ("%s", pleat_status_describe (status));
}

static PleatCard *
punch_card (const Record *record)
{
  PleatCard *card = NULL;

  require (pleat_card_new (PLEAT_STOCK_IBM, PLEAT_DECK_ROWS, PLEAT_DECK_COLUMNS, &card));
  for (int column = 0; column < PLEAT_DECK_COLUMNS; column++)
    require (pleat_card_set_column (card, column, record->columns[column]));
  return card;
}

GPtrArray *
deck_file_read (const guint8 *bytes, gsize length, DeckFormat format, Remarks *remarks,
                GError **error)
{
  static gboolean (*const read[]) (Record *, GError **) = {
    [DECK_FORMAT_BINARY] = read_binary,
    [DECK_FORMAT_CBN] = read_cbn,
    [DECK_FORMAT_EBCDIC] = read_ebcdic,
  };
  g_autoptr (GPtrArray) cards = g_ptr_array_new_with_free_func ((GDestroyNotify) pleat_card_free);

  for (gsize at = 0; at < length;) {
    Record record = { .bytes = bytes + at,
                      .size = measure_card (bytes + at, length - at, format),
                      .number = cards->len + 1,
                      .remarks = remarks };

    if (cards->len == PLEAT_MAX_ITEMS) {
      remarks_refuse (remarks, record.number, error, _ ("too many items: the limit is %d"),
                      PLEAT_MAX_ITEMS);
      return NULL;
    }
    if (!read[format](&record, error))
      return NULL;
    g_ptr_array_add (cards, punch_card (&record));
    at += record.size;
  }
  return g_steal_pointer (&cards);
}

GBytes *
deck_file_write_text (const GPtrArray *cards)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < cards->len; i++) {
    g_autofree char *line = NULL;

    require (pleat_card_print_line (
        cards->pdata[i], pleat_card_get_setting (cards->pdata[0], PLEAT_CARD_CODE), &line));
    g_string_append (text, line);
  }
  return g_string_free_to_bytes (text);
}

GBytes *
deck_file_write_binary (const GPtrArray *cards)
{
  guint16 *words = g_new (guint16, (gsize) cards->len * PLEAT_DECK_COLUMNS);

  for (gsize i = 0; i < cards->len; i++)
    for (int column = 0; column < PLEAT_DECK_COLUMNS; column++)
      words[i * PLEAT_DECK_COLUMNS + column] =
          GUINT16_TO_LE (pleat_card_get_column (cards->pdata[i], column) << BINARY_SHIFT);
  return g_bytes_new_take (words, (gsize) cards->len * FULL_CARD_BYTES);
}
