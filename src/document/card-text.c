#include "card-text.h"

#include "messages.h"

#include <glib/gi18n.h>

static PleatNotation
get_notation (PleatItem *item)
{
  return pleat_stock_get_info (pleat_card_get_stock (pleat_item_get_card (item)))->notation;
}

char *
cards_print_one (const GPtrArray *items, guint index)
{
  const gboolean is_parted =
      index > 0 && (get_notation (items->pdata[index]) != PLEAT_NOTATION_SIZES ||
                    get_notation (items->pdata[index - 1]) != PLEAT_NOTATION_SIZES);
  g_autofree char *text = NULL;

  expect_ok (pleat_card_print (pleat_item_get_card (items->pdata[index]), index + 1, &text));
  return g_strconcat (is_parted ? "\n" : "", text, NULL);
}

char *
cards_print_deck (const GPtrArray *items, GError **error)
{
  g_autoptr (GString) deck = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++) {
    const PleatCard *card = pleat_item_get_card (items->pdata[i]);
    g_autofree char *line = NULL;

    if (get_notation (items->pdata[i]) != PLEAT_NOTATION_DECK)
      continue;
    for (int column = 0; column < pleat_card_get_columns (card); column++)
      if (!pleat_card_read_column (card, column)) {
        input_refuse (error, _ ("the holes in column %d of card %u spell no character"), column + 1,
                      i + 1);
        return NULL;
      }
    expect_ok (pleat_card_print_text (card, &line));
    g_string_append (deck, line);
  }
  if (deck->len == 0)
    input_refuse (error, "%s", _ ("there is no IBM card"));
  return deck->len > 0 ? g_strdup (deck->str) : NULL;
}
