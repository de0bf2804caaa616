#include "window-actions.h"

#include "card/card-saving.h"
#include "clipboard.h"
#include "closing.h"
#include "dialogs.h"
#include "export/export-dialog.h"
#include "file-actions.h"
#include "help.h"
#include "import-actions.h"
#include "messages.h"
#include "practice/practice.h"
#include "presenting.h"
#include "puzzle/one-punch.h"

#include <glib/gi18n.h>

static const struct {
  const char *keys, *action;
  gboolean overrides_entries; /* the rest bubble up from the focus, so an entry keeps its Ctrl+C */
} shortcuts[] = {
  { "<Alt>1", "win.page(0)" },
  { "<Alt>2", "win.page(1)" },
  { "<Alt>3", "win.page(2)" },
  { "<Control>z", "win.undo", TRUE },
  { "<Shift><Control>z|<Control>y", "win.redo", TRUE },
  { "<Control>c", "win.copy" },
  { "<Control>v", "win.paste" },
  { "<Control>n", "app.new" },
  { "<Control>o", "win.open" },
  { "<Control>s", "win.save" },
  { "<Shift><Control>s", "win.save-as" },
  { "<Control>i", "win.import" },
  { "<Control>p", "win.print" },
  { "<Control>e", "win.export" },
  { "<Control>plus|<Control>equal|<Control>KP_Add", "win.zoom(1.5)" },
  { "<Control>minus|<Control>KP_Subtract", "win.zoom(0.6666667)" },
  { "<Control>0|<Control>KP_0", "win.zoom(0.0)" },
  { "F1", "win.help" },
  { "F11", "win.present" },
  { "<Control>question", "win.shortcuts" },
  { "<Control>w", "win.close" },
  { "<Control>q", "app.quit" },
};

static PleatPile *
get_pile (PleatWindow *window)
{
  return pleat_page_get_pile (pleat_window_get_page (window));
}

static void
show_page (GSimpleAction *action, GVariant *part, gpointer window)
{
  pleat_window_show_part (window, CLAMP (g_variant_get_int32 (part), 0, PART_COUNT - 1));
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PleatPage *page = pleat_window_get_page (window);
  const PleatPageClass *class = PLEAT_PAGE_GET_CLASS (page);

  if (!class->undo || !class->undo (page))
    pleat_pile_undo (get_pile (window));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pleat_pile_redo (get_pile (window));
}

/* If the page has none, the user is told why. */
static gboolean
check_for_result (PleatWindow *window)
{
  PleatPage *page = pleat_window_get_page (window);
  const PleatPageClass *class = PLEAT_PAGE_GET_CLASS (page);
  const char *reason = class->explain_no_result ? class->explain_no_result (page) : NULL;

  if (reason)
    pleat_window_notify (window, reason);
  return reason == NULL;
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (!check_for_result (window))
    return;

  PleatPage *page = pleat_window_get_page (window);
  char *text = PLEAT_PAGE_GET_CLASS (page)->print (page);
  if (!text) {
    g_autofree char *cause = status_explain (PLEAT_ERROR_TEXT_LIMIT);

    pleat_window_notify (window, cause);
    return;
  }
  clipboard_offer (window, text,
                   pleat_window_get_part (window) == PART_CARDS
                       ? pleat_pile_get_items (get_pile (window))
                       : NULL);
  pleat_window_notify (window, _ ("Copied"));
}

static void
show_export (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pleat_window_confirm_typing (window);
  if (check_for_result (window))
    pleat_export_dialog_present (pleat_window_get_page (window), DESTINATION_FILE);
}

static void
show_print (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pleat_window_confirm_typing (window);
  if (check_for_result (window))
    pleat_export_dialog_present (pleat_window_get_page (window), DESTINATION_PRINTER);
}

static void
save_text (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  card_saving_start (window);
}

static void
practise (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pleat_practice_present (window);
}

static void
show_one_punch (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pleat_one_punch_present (window);
}

static void
zoom (GSimpleAction *action, GVariant *factor, gpointer window)
{
  pleat_canvas_zoom (pleat_page_get_canvas (pleat_window_get_page (window)),
                     g_variant_get_double (factor));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dialog_show_shortcuts (window);
}

static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  help_show_manual (window);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dialog_show_about (window);
}

static void
add_shortcuts (PleatWindow *window)
{
  GtkEventController *controllers[] = { gtk_shortcut_controller_new (),
                                        gtk_shortcut_controller_new () };

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    g_autofree char *name = NULL;
    g_autoptr (GVariant) target = NULL;

    g_action_parse_detailed_name (shortcuts[i].action, &name, &target, NULL);

    GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].keys),
                                              gtk_named_action_new (name));

    gtk_shortcut_set_arguments (shortcut, target);
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controllers[shortcuts[i].overrides_entries]), shortcut);
  }
  gtk_event_controller_set_propagation_phase (controllers[TRUE], GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), controllers[FALSE]);
  gtk_widget_add_controller (GTK_WIDGET (window), controllers[TRUE]);
}

static void
enable (PleatWindow *window, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), name)), enabled);
}

/* The one place that turns actions on and off. */
static void
update_actions (PleatWindow *window)
{
  enable (window, "undo", pleat_pile_can_undo (get_pile (window)));
  enable (window, "redo", pleat_pile_can_redo (get_pile (window)));
  enable (window, "save-text", pleat_window_get_part (window) == PART_CARDS);
}

void
window_actions_add (PleatWindow *window)
{
  static const GActionEntry actions[] = {
    { "page", show_page, "i" }, { "undo", undo },
    { "redo", redo },           { "copy", copy },
    { "export", show_export },  { "print", show_print },
    { "zoom", zoom, "d" },      { "shortcuts", show_shortcuts },
    { "about", show_about },    { "save-text", save_text },
    { "practise", practise },   { "one-punch", show_one_punch },
    { "help", show_help },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  file_actions_add (window);
  closing_attach (window);
  import_actions_add (window);
  presenting_attach (window);
  add_shortcuts (window);
  g_signal_connect (window, "changed", G_CALLBACK (update_actions), NULL);
  update_actions (window);
}
