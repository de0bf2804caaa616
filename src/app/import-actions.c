#include "import-actions.h"

#include "clipboard.h"
#include "dialogs.h"
#include "gallery/gallery.h"
#include "importing.h"

#include <glib/gi18n.h>

static void
import_file (gpointer window, GFile *file)
{
  if (file)
    importing_read_file (window, file);
}

static void
on_import (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *const titles[PART_COUNT] = { _ ("Import Sheets"), _ ("Import Strips"),
                                           _ ("Import Cards") };

  dialog_choose_file (window,
                      (FileRequest){ .action = GTK_FILE_CHOOSER_ACTION_OPEN,
                                     .title = titles[pleat_window_get_part (window)] },
                      import_file, window);
}

static void
import_text (PleatWindow *window, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, text ? strlen (text) : 0);

  importing_read_bytes (window, bytes);
}

static gboolean
take_value (PleatWindow *window, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value)) {
    import_text (window, g_value_get_string (value));
    return TRUE;
  }
  if (G_VALUE_HOLDS (value, G_TYPE_BYTES)) {
    importing_read_bytes (window, g_value_get_boxed (value));
    return TRUE;
  }

  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  for (const GSList *each = files; each; each = each->next) {
    g_autofree char *name = g_file_get_basename (each->data);

    if (name && g_str_has_suffix (name, DOCUMENT_ENDING))
      g_application_open (g_application_get_default (), (GFile *[]){ each->data }, 1, "");
    else
      import_file (window, each->data);
  }
  return files != NULL;
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (PleatWindow) window = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_visible (GTK_WIDGET (window)) && (!value || !take_value (window, value)))
    pleat_window_notify (window, _ ("There is nothing to paste"));
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gdk_clipboard_read_value_async (gtk_widget_get_clipboard (window),
                                  clipboard_choose_type (window, pleat_window_get_part (window)),
                                  G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                                  g_object_ref (window));
}

static void
on_import_text (GSimpleAction *action, GVariant *text, gpointer window)
{
  import_text (window, g_variant_get_string (text, NULL));
}

static void
on_import_names (GSimpleAction *action, GVariant *list, gpointer window)
{
  importing_read_names (window, g_variant_get_string (list, NULL));
}

/* The target is the part, the stock and the file's name. */
static void
on_example (GSimpleAction *action, GVariant *target, gpointer window)
{
  int part = 0;
  int stock = 0;
  const char *name = NULL;

  g_variant_get (target, "(ii&s)", &part, &stock, &name);

  const Example *example = examples_find (name);

  if (example && part >= 0 && part < PART_COUNT && pleat_stock_get_info (stock))
    importing_read_example (window, example, part, stock);
}

static void
on_gallery (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pleat_gallery_present (window);
}

void
import_actions_add (PleatWindow *window)
{
  static const GActionEntry actions[] = {
    { .name = "import", .activate = on_import },
    { .name = "paste", .activate = on_paste },
    { .name = "import-text", .activate = on_import_text, .parameter_type = "s" },
    { .name = "import-names", .activate = on_import_names, .parameter_type = "s" },
    { .name = "example", .activate = on_example, .parameter_type = "(iis)" },
    { .name = "gallery", .activate = on_gallery },
  };
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING, G_TYPE_BYTES };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  clipboard_register_types ();
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (take_value), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
