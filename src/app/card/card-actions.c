#include "card-actions.h"

#include "card-text.h"
#include "dialogs.h"
#include "files.h"

#include <glib/gi18n.h>

static PleatNotation
get_notation (PleatPage *page)
{
  return pleat_stock_get_info (
             pleat_card_get_stock (pleat_item_get_card (pleat_page_get_item (page))))
      ->notation;
}

static void
edit (GtkWidget *page, const char *action, GVariant *parameter)
{
  PleatCard *card = pleat_item_copy_content (pleat_page_get_item (PLEAT_PAGE (page)));
  int down = 0;
  int right = 0;

  if (g_str_equal (action, "card.invert")) {
    expect_ok (pleat_card_invert (card));
  } else if (g_str_equal (action, "card.mirror")) {
    expect_ok (pleat_card_mirror (card));
  } else if (g_str_equal (action, "card.clear")) {
    pleat_card_clear (card);
  } else {
    g_variant_get (parameter, "(ii)", &down, &right);
    expect_ok (pleat_card_shift (card, down, right));
  }
  pleat_pile_replace (pleat_page_get_pile (PLEAT_PAGE (page)), card, NULL);
}

static char *
print_source (PleatPage *page, GError **error)
{
  char *motif = NULL;

  if (get_notation (page) == PLEAT_NOTATION_DECK)
    return cards_print_deck (pleat_pile_get_items (pleat_page_get_pile (page)), error);
  expect_ok (pleat_card_print_holes (pleat_item_get_card (pleat_page_get_item (page)), &motif));
  return motif;
}

static void
write_text (gpointer page, GFile *file)
{
  g_autoptr (GError) error = NULL;
  char *text = file ? print_source (page, &error) : NULL;
  g_autoptr (GBytes) bytes = text ? g_bytes_new_take (text, strlen (text)) : NULL;

  if (bytes && file_replace (g_file_peek_path (file), bytes, &error)) {
    g_autofree char *name = g_filename_display_basename (g_file_peek_path (file));
    g_autofree char *notice = g_strdup_printf (_ ("Saved “%s”"), name);

    pleat_page_notify (page, notice);
  } else if (error) {
    dialog_show_failure (GTK_WINDOW (gtk_widget_get_root (page)), _ ("Could Not Save"),
                         error->message);
  }
}

static void
save_text (GtkWidget *page, const char *action, GVariant *parameter)
{
  g_autofree char *name = g_strconcat (
      get_notation (PLEAT_PAGE (page)) == PLEAT_NOTATION_DECK ? _ ("deck") : _ ("motif"), ".txt",
      NULL);

  dialog_choose_file (
      GTK_WINDOW (gtk_widget_get_root (page)),
      (FileRequest){ GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Save as Text"), name, ".txt" }, write_text,
      page);
}

void
card_actions_install (GtkWidgetClass *page_class)
{
  gtk_widget_class_install_action (page_class, "card.invert", NULL, edit);
  gtk_widget_class_install_action (page_class, "card.mirror", NULL, edit);
  gtk_widget_class_install_action (page_class, "card.clear", NULL, edit);
  gtk_widget_class_install_action (page_class, "card.shift", "(ii)", edit);
  gtk_widget_class_install_action (page_class, "card.save-text", NULL, save_text);
}

void
card_actions_update (PleatPage *page)
{
  const gboolean has_holes =
      pleat_card_count_holes (pleat_item_get_card (pleat_page_get_item (page))) > 0;

  gtk_widget_action_set_enabled (GTK_WIDGET (page), "card.mirror", has_holes);
  gtk_widget_action_set_enabled (GTK_WIDGET (page), "card.clear", has_holes);
  gtk_widget_action_set_enabled (GTK_WIDGET (page), "card.shift", has_holes);
  gtk_widget_action_set_enabled (GTK_WIDGET (page), "card.save-text",
                                 get_notation (page) != PLEAT_NOTATION_SIZES);
}
