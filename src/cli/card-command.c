#include "card/card-album.h"
#include "command.h"

#include <glib/gi18n.h>

static char *
print_card (PleatItem *item, guint number, gconstpointer data)
{
  char *text = NULL;

  expect_ok (pleat_card_print (pleat_item_get_card (item), number, &text));
  return text;
}

ExitCode
run_card_command (char **arguments)
{
  g_auto (Call) call = { 0 };
  const GOptionEntry options[] = { G_OPTION_ENTRY_NULL };

  if (!call_parse (&call, arguments, _("Draw punched cards"), options))
    return EXIT_WRONG_CALL;

  g_autoptr (GPtrArray) items = call_read_items (&call, PART_CARDS);

  if (!items)
    return EXIT_FAILED;
  if (!call.draws)
    return call_write_text (&call, items, "", print_card, NULL);

  g_autoptr (GPtrArray) cards = item_array_copy_contents (items);

  return call_write_album (&call, album_of_cards (cards));
}
