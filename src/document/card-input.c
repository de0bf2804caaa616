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

/* Whether the stock's cards are printed as Code Jam's drawing. */
static gboolean
has_drawing (PleatStock stock)
{
  return pleat_stock_get_info (stock)->notation == PLEAT_NOTATION_SIZES;
}

/* A drawing does not show its stock, so it is read as a grid unless the input's stock has drawings
 * too. */
static GPtrArray *
read_drawing (const Input *input, GError **error)
{
  Remarks remarks = input_get_remarks (input);

  if (!input_check_text (input, error))
    return NULL;

  g_autoptr (GPtrArray) items = item_array_new ();
  g_autoptr (GPtrArray) cards = card_drawing_read (
      input->text, input->length, has_drawing (input->stock) ? input->stock : PLEAT_STOCK_GRID,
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

/* The card in hand only suggests a stock, so a drawing that is pasted on a knitting card becomes a
 * grid. On an IBM card it is text like any other, since a deck may spell anything. */
static gboolean
is_drawing (const Input *input)
{
  return (has_drawing (input->stock) ||
          (input->like && !pleat_stock_can (input->stock, PLEAT_CAN_SPELL))) &&
         card_drawing_detect (input->text, input->length);
}

static gboolean
is_list_of_names (const Input *input)
{
  return input->like && (input->lists_names || input_may_be_names (input));
}

typedef struct {
  unsigned needs; /* the PleatAbility that the input's stock must have, or 0 */
  gboolean (*recognises) (const Input *input); /* NULL for a reader that takes any file */
  GPtrArray *(*read) (const Input *input, GError **error);
} CardReader;

/* The first row that fits reads the file. */
static const CardReader readers[] = {
  { .recognises = is_drawing, .read = read_drawing },
  { .needs = PLEAT_CAN_REWARD, .recognises = is_list_of_names, .read = read_named_cards },
  { .needs = PLEAT_CAN_SPELL, .read = input_read_deck },
  { .needs = PLEAT_CAN_KNIT, .recognises = input_is_picture, .read = input_read_picture },
  { .needs = PLEAT_CAN_KNIT, .read = read_chart },
};

static GPtrArray *
read_by_kind (const Input *input, GError **error)
{
  for (const CardReader *each = readers; each < readers + G_N_ELEMENTS (readers); each++)
    if (pleat_stock_can (input->stock, each->needs) &&
        (!each->recognises || each->recognises (input)))
      return each->read (input, error);
  return input_read_items (input, PART_CARDS, error);
}

static void
take_settings (GPtrArray *items, const PleatCard *like)
{
  for (guint i = 0; i < items->len; i++) {
    g_autoptr (PleatItem) plain = items->pdata[i];
    PleatCard *card = pleat_item_copy_content (plain);

    pleat_card_copy_settings (card, like);
    /* The card keeps the code that it was read in, or its holes would spell other text. */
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
