#include "deck-input.h"

#include <glib/gi18n.h>

DeckFormat
input_get_deck_format (const Input *input)
{
  return input->deck.is_format_given
             ? input->deck.format
             : deck_format_guess ((const guint8 *) input->text, input->length);
}

static PleatStatus
try_code (const Input *input, PleatCode code)
{
  const Input trial = { .text = input->text, .length = input->length, .deck.code = code };
  g_autoptr (PleatReader) reader = input_open_reader (&trial);
  PleatCard *card = NULL;

  while (pleat_reader_next_card (reader, input->stock, &card) == PLEAT_OK && card)
    pleat_card_free (card);
  return pleat_reader_get_problem (reader)->status;
}

/* If the deck was refused for a character that its code lacks, adds to the message which codes
 * have them all. */
static void
name_other_codes (const Input *input, GError *error)
{
  g_autoptr (GString) others = g_string_new (NULL);

  if (try_code (input, input->deck.code) != PLEAT_ERROR_NOT_ON_KEYPUNCH)
    return;
  /* EBCDIC comes first, since it agrees with the 029 wherever both have a character. */
  for (int code = CODE_COUNT - 1; code >= 0; code--)
    if (code != (int) input->deck.code && try_code (input, code) == PLEAT_OK)
      g_string_append_printf (others, "%s%s%s", others->len > 0 ? ", " : "",
                              input->name ? "--code " : "", code_names[code]);
  if (others->len == 0)
    return;

  g_autofree char *cause = error->message;

  error->message =
      g_strdup_printf (_ ("%s (another code would read this deck: %s)"), cause, others->str);
}

static GPtrArray *
read_text (const Input *input, GError **error)
{
  GPtrArray *items = input_read_items (input, PART_CARDS, error);
  const Remarks remarks = input_get_remarks (input);

  if (!items && error && g_error_matches (*error, INPUT_ERROR, INPUT_ERROR_INVALID) &&
      file_kind_detect (input->text, input->length) == FILE_KIND_TEXT)
    name_other_codes (input, *error);
  if (items && !input->deck.is_format_given &&
      deck_fits_binary ((const guint8 *) input->text, input->length))
    remarks_warn (
        &remarks, 1, "%s",
        _ ("read this deck as text, although its bytes could be binary cards: see --from"));
  return items;
}

static GPtrArray *
read_records (const Input *input, DeckFormat format, GError **error)
{
  Remarks remarks = input_get_remarks (input);
  g_autoptr (GPtrArray) cards =
      deck_file_read ((const guint8 *) input->text, input->length, format, &remarks, error);

  if (!cards) {
    /* Such a file has no lines. The message has the card's number, which stands in for one. */
    input_locate_error (input, input->name ? remarks.error_line : 0, error);
    return NULL;
  }

  GPtrArray *items = item_array_new ();

  for (guint i = 0; i < cards->len; i++) {
    expect_ok (pleat_card_set_setting (
        cards->pdata[i], PLEAT_CARD_CODE,
        (int) (format == DECK_FORMAT_EBCDIC ? PLEAT_CODE_EBCDIC : input->deck.code)));
    g_ptr_array_add (items, pleat_item_new (PART_CARDS, g_steal_pointer (&cards->pdata[i])));
  }
  return items;
}

GPtrArray *
input_read_deck (const Input *input, GError **error)
{
  const DeckFormat format = input_get_deck_format (input);

  /* A file that is empty or too large goes to the reader of text, which has the messages for
   * that. */
  if (format == DECK_FORMAT_TEXT || input->length == 0 || input->length > PLEAT_MAX_TEXT_BYTES)
    return read_text (input, error);
  if (format != DECK_FORMAT_EBCDIC || input->deck.is_format_given)
    return read_records (input, format, error);
  input_refuse (
      error, "%s",
      _ ("this is not UTF-8 text: if it is EBCDIC records of 80 bytes, give “--from ebcdic”"));
  input_locate_error (input, 0, error);
  return NULL;
}
