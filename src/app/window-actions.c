#include "window-actions.h"

#include "card/card-saving.h"
#include "closing.h"
#include "copying.h"
#include "dialogs.h"
#include "export/export-dialog.h"
#include "file-actions.h"
#include "help.h"
#include "import-actions.h"
#include "practice/practice.h"
#include "presenting.h"
#include "puzzle/one-punch.h"

#include <glib/gi18n.h>

static const struct {
  const char *keys, *action;
  gboolean overrides_entries; /* the rest bubble up from the focus, so an entry keeps its Ctrl+C */
} shortcuts[] = {
  { .keys = "<Alt>1", .action = "win.page(0)" },
  { .keys = "<Alt>2", .action = "win.page(1)" },
  { .keys = "<Alt>3", .action = "win.page(2)" },
  { .keys = "<Control>z", .action = "win.undo", .overrides_entries = TRUE },
  { .keys = "<Shift><Control>z|<Control>y", .action = "win.redo", .overrides_entries = TRUE },
  { .keys = "<Control>c", .action = "win.copy" },
  { .keys = "<Control>v", .action = "win.paste" },
  { .keys = "<Control>n", .action = "app.new" },
  { .keys = "<Control>o", .action = "win.open" },
  { .keys = "<Control>s", .action = "win.save" },
  { .keys = "<Shift><Control>s", .action = "win.save-as" },
  { .keys = "<Control>i", .action = "win.import" },
  { .keys = "<Control>p", .action = "win.print" },
  { .keys = "<Control>e", .action = "win.export" },
  { .keys = "<Control>plus|<Control>equal|<Control>KP_Add", .action = "win.zoom(1.5)" },
  { .keys = "<Control>minus|<Control>KP_Subtract", .action = "win.zoom(0.6666667)" },
  { .keys = "<Control>0|<Control>KP_0", .action = "win.zoom(0.0)" },
  { .keys = "F1", .action = "win.help" },
  { .keys = "F11", .action = "win.present" },
  { .keys = "<Control>question", .action = "win.shortcuts" },
  { .keys = "<Control>w", .action = "win.close" },
  { .keys = "<Control>q", .action = "app.quit" },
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

/* Whether the page has anything to copy, export or print. If not, the user is told why. */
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
  if (check_for_result (window))
    copying_start (window);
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
    { .name = "page", .activate = show_page, .parameter_type = "i" },
    { .name = "undo", .activate = undo },
    { .name = "redo", .activate = redo },
    { .name = "copy", .activate = copy },
    { .name = "export", .activate = show_export },
    { .name = "print", .activate = show_print },
    { .name = "zoom", .activate = zoom, .parameter_type = "d" },
    { .name = "shortcuts", .activate = show_shortcuts },
    { .name = "about", .activate = show_about },
    { .name = "save-text", .activate = save_text },
    { .name = "practise", .activate = practise },
    { .name = "one-punch", .activate = show_one_punch },
    { .name = "help", .activate = show_help },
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
