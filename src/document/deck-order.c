#include "deck-order.h"

#include "messages.h"

#include <glib/gi18n.h>

static gboolean
is_in_deck (PleatItem *item)
{
  return pleat_card_can (pleat_item_get_card (item), PLEAT_CAN_SPELL);
}

gboolean
deck_ends_in_fed_card (const GPtrArray *items)
{
  return items->len > 1 && is_in_deck (items->pdata[items->len - 2]) &&
         is_in_deck (items->pdata[items->len - 1]) &&
         pleat_card_count_holes (pleat_item_get_card (items->pdata[items->len - 1])) == 0;
}

/* A control card, such as the end of a record, has only its first column punched, with holes that
 * spell nothing. A card reader would no longer recognise it if it had a number. */
static gboolean
is_control_card (const PleatCard *card)
{
  return !pleat_card_read_column (card, 0) && pleat_card_find_holes (card).columns == 1;
}

char *
deck_warn_of_numbers (const GPtrArray *items, const GArray *positions)
{
  guint count = 0;

  for (guint nth = 0; nth < positions->len; nth++) {
    PleatItem *item = items->pdata[g_array_index (positions, guint, nth)];

    count += is_in_deck (item) && pleat_card_has_sequence (pleat_item_get_card (item));
  }
  return count == 0
             ? NULL
             : g_strdup_printf (
                   ngettext ("replaced the number that %u card had in columns 73 to 80",
                             "replaced the numbers that %u cards had in columns 73 to 80", count),
                   count);
}

gboolean
deck_number (GPtrArray *items, const GArray *positions, const char *label, guint step,
             GError **error)
{
  gulong number = 0;

  for (guint nth = 0; nth < positions->len; nth++) {
    const guint i = g_array_index (positions, guint, nth);

    if (!is_in_deck (items->pdata[i]) || is_control_card (pleat_item_get_card (items->pdata[i])))
      continue;
    number += step;

    g_autoptr (PleatCard) card = pleat_item_copy_content (items->pdata[i]);
    const PleatStatus status = pleat_card_set_sequence (card, label, number);

    if (status == PLEAT_ERROR_CARD_FULL)
      return input_refuse (
          error, _ ("card %u has text in columns 73 to 80, which a number would replace"), i + 1);
    if (status == PLEAT_ERROR_ARGUMENT)
      return input_refuse (
          error,
          _ ("the label must be letters or digits, and leave room for the number %lu in 8 columns"),
          number);
    expect_ok (status);
    g_object_unref (items->pdata[i]);
    items->pdata[i] = pleat_item_new (PART_CARDS, g_steal_pointer (&card));
  }
  return TRUE;
}

static int
compare_sequences (gconstpointer item, gconstpointer other)
{
  return pleat_card_compare_sequences (pleat_item_get_card (*(PleatItem *const *) item),
                                       pleat_item_get_card (*(PleatItem *const *) other));
}

guint
deck_sort (GPtrArray *items, const GArray *positions)
{
  g_autoptr (GPtrArray) numbered = g_ptr_array_new ();
  guint taken = 0;

  for (guint nth = 0; nth < positions->len; nth++) {
    gpointer *item = &items->pdata[g_array_index (positions, guint, nth)];

    if (is_in_deck (*item) && pleat_card_has_sequence (pleat_item_get_card (*item)))
      g_ptr_array_add (numbered, g_steal_pointer (item));
  }
  g_ptr_array_sort (numbered, compare_sequences);
  for (guint i = 0; taken < numbered->len; i++)
    if (!items->pdata[i])
      items->pdata[i] = numbered->pdata[taken++];
  return taken;
}

GPtrArray *
deck_copy_cards (const GPtrArray *items)
{
  GPtrArray *cards = content_array_new (PART_CARDS);

  for (guint i = 0; i < items->len; i++)
    if (is_in_deck (items->pdata[i]))
      g_ptr_array_add (cards, pleat_item_copy_content (items->pdata[i]));
  return cards;
}
