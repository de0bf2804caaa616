#include "card-actions.h"

#include "card-input.h"
#include "clipboard.h"
#include "labels.h"

#include <glib/gi18n.h>

static const char view_key[] = "card-view";
static const char actions_key[] = "card-actions";

static PleatCard *
copy_card (const CardView *view)
{
  return pleat_item_copy_content (pleat_page_get_item (view->page));
}

static gboolean
has_selection (const CardView *view)
{
  return !card_selection_is_empty (&view->selection);
}

static void
change_holes (CardView *view, void (*change) (PleatMotif *part))
{
  PleatCard *card = copy_card (view);
  g_auto (CardSelection) whole = { .area = pleat_card_get_area (card) };

  card_selection_change (has_selection (view) ? &view->selection : &whole, card, change);
  card_view_commit (view, card);
}

static void
invert (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  change_holes (view, pleat_motif_invert);
}

static void
mirror (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  change_holes (view, pleat_motif_mirror);
}

static void
flip (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  change_holes (view, pleat_motif_flip);
}

static void
clear (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CardView *view = data;
  PleatCard *card = copy_card (view);

  if (has_selection (view))
    card_selection_mend (&view->selection, card);
  else
    pleat_card_clear (card);
  card_view_commit (view, card);
}

static void
shift (GSimpleAction *action, GVariant *by, gpointer data)
{
  CardView *view = data;
  PleatCard *card = copy_card (view);
  int down = 0;
  int right = 0;

  g_variant_get (by, "(ii)", &down, &right);
  if (has_selection (view))
    card_selection_move (&view->selection, card, down, right);
  else
    expect_ok (pleat_card_shift (card, down, right));
  card_view_commit (view, card);
}

static void
take_tool (GSimpleAction *action, GVariant *selects, gpointer data)
{
  CardView *view = data;

  g_simple_action_set_state (action, selects);
  view->selects = g_variant_get_boolean (selects);
  card_view_select (view, (PleatCardArea){ 0 });
}

static GActionGroup *
get_actions (const CardView *view)
{
  return g_object_get_data (G_OBJECT (view->page), actions_key);
}

static void
select_all (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  g_action_group_change_action_state (get_actions (view), "select", g_variant_new_boolean (TRUE));
  card_view_select (view, pleat_card_get_area (card_view_get_card (view)));
}

static void
copy_part (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const CardView *view = data;
  g_autoptr (PleatMotif) part = NULL;
  char *text = NULL;

  expect_ok (pleat_card_get_part (card_view_get_card (view), view->selection.area, &part));
  expect_ok (pleat_motif_print (part, &text));
  clipboard_offer (GTK_WIDGET (view->page), text, NULL);
}

static void
cut_part (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  copy_part (action, parameter, view);
  clear (action, parameter, view);
}

static void
notify_of (PleatPage *page, const char *cause)
{
  g_autofree char *sentence = label_capitalise (cause);

  pleat_page_notify (page, sentence);
}

static void
on_part_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (PleatPage) page = data;
  CardView *view = g_object_get_data (G_OBJECT (page), view_key);
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_mapped (GTK_WIDGET (page)) || !has_selection (view))
    return;
  if (!text) {
    pleat_page_notify (page, _ ("Only a chart can be pasted into a selection"));
    return;
  }

  g_autoptr (PleatCard) card = copy_card (view);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  const Input input = { .text = text,
                        .length = strlen (text),
                        .warnings = warnings,
                        .stock = pleat_card_get_stock (card) };
  PleatMotif *part = input_read_motif (&input, &error);

  if (part && card_selection_paste (&view->selection, card, part, &error))
    card_view_commit (view, g_steal_pointer (&card));
  if (error || warnings->len > 0)
    notify_of (page, error ? error->message : warnings->pdata[0]);
}

static void
paste_part (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PleatPage *page = ((CardView *) data)->page;

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (page)), NULL, on_part_read,
                                 g_object_ref (page));
}

void
card_actions_add (CardView *view, GtkWidget *keyed)
{
  static const GActionEntry entries[] = {
    { .name = "invert", .activate = invert },
    { .name = "mirror", .activate = mirror },
    { .name = "flip", .activate = flip },
    { .name = "clear", .activate = clear },
    { .name = "shift", .activate = shift, .parameter_type = "(ii)" },
    { .name = "select", .state = "false", .change_state = take_tool },
    { .name = "select-all", .activate = select_all },
    { .name = "copy-part", .activate = copy_part },
    { .name = "cut-part", .activate = cut_part },
    { .name = "paste-part", .activate = paste_part },
    { .name = "clear-part", .activate = clear },
  };
  /* While its action is off, a key goes on to the window. */
  static const char *const keys[][2] = {
    { "<Control>a", "card.select-all" },       { "<Control>c", "card.copy-part" },
    { "<Control>x", "card.cut-part" },         { "<Control>v", "card.paste-part" },
    { "Delete|BackSpace", "card.clear-part" },
  };
  GSimpleActionGroup *actions = g_simple_action_group_new ();
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), view);
  gtk_widget_insert_action_group (GTK_WIDGET (view->page), "card", G_ACTION_GROUP (actions));
  g_object_set_data_full (G_OBJECT (view->page), actions_key, actions, g_object_unref);
  g_object_set_data (G_OBJECT (view->page), view_key, view);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (shortcuts),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i][0]),
                          gtk_named_action_new (keys[i][1])));
  gtk_widget_add_controller (keyed, shortcuts);
}

static void
enable (const CardView *view, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (get_actions (view)), name)),
      enabled);
}

void
card_actions_update (const CardView *view)
{
  const PleatCard *card = card_view_get_card (view);
  const gboolean rearranges = pleat_card_can (card, PLEAT_CAN_REARRANGE);
  const gboolean has_holes = pleat_card_count_holes (card) > 0;

  if (view->selects && !rearranges)
    g_action_group_change_action_state (get_actions (view), "select",
                                        g_variant_new_boolean (FALSE));
  enable (view, "select-all", rearranges);
  enable (view, "mirror", has_holes);
  enable (view, "flip", has_holes);
  enable (view, "clear", has_holes);
  enable (view, "shift", has_holes || has_selection (view));
  enable (view, "copy-part", has_selection (view));
  enable (view, "cut-part", has_selection (view));
  enable (view, "paste-part", has_selection (view));
  enable (view, "clear-part", has_selection (view));
}
