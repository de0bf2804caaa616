#include "card-input.h"

#include "card-drawing.h"
#include "card-options.h"
#include "chart/chart-text.h"
#include "deck-input.h"
#include "name-input.h"
#include "picture-input.h"

static int
get_columns (const Input *input)
{
  return pleat_stock_get_info (input->stock)->columns.most;
}

static char *
translate_chart (const Input *input, GError **error)
{
  Remarks remarks = input_get_remarks (input);

  if (!input_check_text (input, error))
    return NULL;

  char *notation = chart_text_to_notation (input->text ? input->text : "", input->length,
                                           get_columns (input), &remarks, error);

  if (!notation)
    input_locate_error (input, remarks.error_line, error);
  return notation;
}

static Input
with_text (const Input *input, const char *text)
{
  Input changed = *input;

  changed.text = text;
  changed.length = strlen (text);
  return changed;
}

static GPtrArray *
read_chart (const Input *input, GError **error)
{
  g_autofree char *notation = translate_chart (input, error);

  if (!notation)
    return NULL;

  const Input plain = with_text (input, notation);

  return input_read_items (&plain, PART_CARDS, error);
}

static gboolean
is_drawn (PleatStock stock)
{
  return pleat_stock_get_info (stock)->notation == PLEAT_NOTATION_SIZES;
}

/* Grid and reward cards are drawn alike, so the drawing is a grid's unless the stock says not. */
static GPtrArray *
read_drawing (const Input *input, GError **error)
{
  Remarks remarks = input_get_remarks (input);

  if (!input_check_text (input, error))
    return NULL;

  g_autoptr (GPtrArray) items = item_array_new ();
  g_autoptr (GPtrArray) cards = card_drawing_read (
      input->text, input->length, is_drawn (input->stock) ? input->stock : PLEAT_STOCK_GRID,
      &remarks, error);

  if (!cards) {
    input_locate_error (input, remarks.error_line, error);
    return NULL;
  }
  for (guint i = 0; i < cards->len; i++) {
    if (!input->stays_text && !check_card_can_be_drawn (cards->pdata[i], error)) {
      input_locate_error (input, 1, error);
      return NULL;
    }
    g_ptr_array_add (items, pleat_item_new (PART_CARDS, g_steal_pointer (&cards->pdata[i])));
  }
  return g_steal_pointer (&items);
}

static GPtrArray *
read_named_cards (const Input *input, GError **error)
{
  g_autoptr (GPtrArray) names = input_read_names (input, error);
  GPtrArray *items = names ? item_array_new () : NULL;

  if (names)
    add_named_cards (items, input->like, names);
  return items;
}

static GPtrArray *
read_by_kind (const Input *input, GError **error)
{
  /* A deck may spell anything, a drawing too. The card in hand only suggests a stock, so a drawing
   * that is pasted on a knitting card becomes a grid. */
  const gboolean may_be_drawing =
      is_drawn (input->stock) || (input->like && !pleat_stock_can (input->stock, PLEAT_CAN_SPELL));

  if (may_be_drawing && card_drawing_detect (input->text, input->length))
    return read_drawing (input, error);
  if (input->like && pleat_stock_can (input->stock, PLEAT_CAN_REWARD) &&
      (input->lists_names || input_may_be_names (input)))
    return read_named_cards (input, error);
  if (pleat_stock_can (input->stock, PLEAT_CAN_SPELL))
    return input_read_deck (input, error);
  if (!pleat_stock_can (input->stock, PLEAT_CAN_KNIT))
    return input_read_items (input, PART_CARDS, error);
  return input_is_picture (input) ? input_read_picture (input, error) : read_chart (input, error);
}

static void
take_settings (GPtrArray *items, const PleatCard *like)
{
  for (guint i = 0; i < items->len; i++) {
    g_autoptr (PleatItem) plain = items->pdata[i];
    PleatCard *card = pleat_item_copy_content (plain);

    pleat_card_copy_settings (card, like);
    /* The code is the one that it was read in. */
    expect_ok (pleat_card_set_setting (
        card, PLEAT_CARD_CODE,
        pleat_card_get_setting (pleat_item_get_card (plain), PLEAT_CARD_CODE)));
    items->pdata[i] = pleat_item_new (PART_CARDS, card);
  }
}

GPtrArray *
input_read_cards (const Input *input, GError **error)
{
  GPtrArray *items = read_by_kind (input, error);

  if (items && input->like)
    take_settings (items, input->like);
  return items;
}

PleatMotif *
input_read_motif (const Input *input, GError **error)
{
  g_autofree char *notation = translate_chart (input, error);
  PleatMotif *motif = NULL;

  if (!notation)
    return NULL;

  const Input plain = with_text (input, notation);
  g_autoptr (PleatReader) reader = input_open_reader (&plain);

  pleat_reader_next_motif (reader, get_columns (input), &motif);
  input_check_reader (&plain, reader, error);
  return motif;
}
