#include "card-input.h"

#include "chart/chart-text.h"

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

static void
take_settings (GPtrArray *items, const PleatCard *like)
{
  for (guint i = 0; i < items->len; i++) {
    g_autoptr (PleatItem) plain = items->pdata[i];
    PleatCard *card = pleat_item_copy_content (plain);

    pleat_card_copy_settings (card, like);
    items->pdata[i] = pleat_item_new (PART_CARDS, card);
  }
}

GPtrArray *
input_read_cards (const Input *input, GError **error)
{
  GPtrArray *items = pleat_stock_can (input->stock, PLEAT_CAN_KNIT)
                         ? read_chart (input, error)
                         : input_read_items (input, PART_CARDS, error);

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
