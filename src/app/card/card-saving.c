#include "card-saving.h"

#include "deck-order.h"
#include "deck/deck-file.h"
#include "dialogs.h"
#include "files.h"

#include <glib/gi18n.h>

static GBytes *
print_source (PleatPage *page)
{
  const PleatCard *card = pleat_item_get_card (pleat_page_get_item (page));
  char *motif = NULL;

  if (pleat_card_can (card, PLEAT_CAN_SPELL)) {
    g_autoptr (GPtrArray) deck =
        deck_copy_cards (pleat_pile_get_items (pleat_page_get_pile (page)));

    return deck_file_write_text (deck);
  }
  expect_ok (pleat_card_print_holes (card, &motif));
  return g_bytes_new_take (motif, strlen (motif));
}

static void
write_text (gpointer page, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = file ? print_source (page) : NULL;

  if (bytes && file_replace (g_file_peek_path (file), bytes, &error)) {
    g_autofree char *name = g_filename_display_basename (g_file_peek_path (file));
    g_autofree char *notice = g_strdup_printf (_ ("Saved “%s”"), name);

    pleat_page_notify (page, notice);
  } else if (error) {
    dialog_show_failure (GTK_WINDOW (gtk_widget_get_root (page)), _ ("Could Not Save"),
                         error->message);
  }
}

void
card_saving_start (PleatWindow *window)
{
  PleatPage *page = pleat_window_get_page (window);
  const gboolean is_deck =
      pleat_card_can (pleat_item_get_card (pleat_page_get_item (page)), PLEAT_CAN_SPELL);
  g_autofree char *stem = pleat_document_get_stem (pleat_window_get_document (window));
  const char *kind = is_deck ? _ ("deck") : _ ("motif");
  g_autofree char *name = g_strconcat (stem ? stem : kind, ".txt", NULL);

  dialog_choose_file (
      GTK_WINDOW (window),
      (FileRequest){ GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Save as Text"), name, ".txt" }, write_text,
      page);
}
