#include "target-input.h"

#include "../format/format.h"

#include <glib/gi18n.h>

gboolean
target_take_from_card (const PleatCard *card, PleatTarget *target, GError **error)
{
  const PleatStatus status = pleat_target_from_card (card, target);
  g_autofree char *cause = status == PLEAT_OK ? NULL : status_explain (status);

  return !cause || input_refuse (error, "%s", cause);
}

static gboolean
read_pictures (const Input *input, GArray *targets, GError **error)
{
  g_autoptr (PleatReader) reader = input_open_reader (input);
  PleatTarget target = { 0 };

  while (pleat_reader_next_target (reader, &target) == PLEAT_OK && target.rows > 0)
    g_array_append_val (targets, target);
  return input_check_text (input, error) && input_check_reader (input, reader, error);
}

static gboolean
read_cards (const Input *input, GArray *targets, GError **error)
{
  g_autoptr (Contents) contents = contents_parse (input, error);

  if (!contents)
    return FALSE;
  for (guint i = 0; i < contents->items[PART_CARDS]->len; i++) {
    const PleatCard *card = pleat_item_get_card (contents->items[PART_CARDS]->pdata[i]);
    PleatTarget target = { 0 };

    if (pleat_card_get_stock (card) != PLEAT_STOCK_GRID)
      continue;
    if (!target_take_from_card (card, &target, error)) {
      g_prefix_error (error, _ ("card %u: "), i + 1);
      input_locate_error (input, 0, error);
      return FALSE;
    }
    g_array_append_val (targets, target);
  }
  if (targets->len == 0) {
    input_refuse (error, "%s", _ ("the document has no grid card"));
    input_locate_error (input, 0, error);
  }
  return targets->len > 0;
}

GArray *
input_read_targets (const Input *input, GError **error)
{
  g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (PleatTarget));

  return (input_is_document (input) ? read_cards : read_pictures) (input, targets, error)
             ? g_steal_pointer (&targets)
             : NULL;
}
