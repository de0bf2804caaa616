#include "import-actions.h"

#include "dialogs.h"
#include "gallery/examples.h"
#include "gallery/gallery.h"
#include "job-dialog.h"
#include "storage.h"
#include "words.h"

#include <glib/gi18n.h>

enum {
  MOST_WARNINGS_SHOWN = 6
};

typedef struct {
  PleatWindow *window;
  Part part;
  PleatStock stock;
  GFile *file; /* or else */
  GBytes *bytes;
  const Example *example; /* if the bytes are its text */
  GPtrArray *items, *warnings;
} Import;

static void
free_import (gpointer data)
{
  Import *import = data;

  g_clear_object (&import->file);
  g_clear_pointer (&import->bytes, g_bytes_unref);
  g_clear_pointer (&import->items, g_ptr_array_unref);
  g_ptr_array_unref (import->warnings);
  g_free (import);
}

static gboolean
read_items (Job *job, gpointer data, GError **error)
{
  Import *import = data;

  if (import->file)
    import->bytes = input_read_file (import->file, job_get_cancellable (job), error);
  if (!import->bytes)
    return FALSE;

  const Input input = { g_bytes_get_data (import->bytes, NULL), g_bytes_get_size (import->bytes),
                        .warnings = import->warnings, .stock = import->stock,
                        .cancellable = job_get_cancellable (job) };

  import->items = input_read_part (&input, import->part, error);
  if (import->items && import->example)
    example_dress (import->example, import->items);
  return import->items != NULL;
}

static char *
count_items (Part part, guint count)
{
  if (part == PART_SHEETS)
    return g_strdup_printf (ngettext ("Added %u sheet", "Added %u sheets", count), count);
  if (part == PART_STRIPS)
    return g_strdup_printf (ngettext ("Added %u strip", "Added %u strips", count), count);
  return g_strdup_printf (ngettext ("Added %u card", "Added %u cards", count), count);
}

static void
add_items (gpointer data)
{
  const Import *import = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) warnings = g_string_new (NULL);
  g_autofree char *notice = count_items (import->part, import->items->len);

  if (!pleat_document_import (pleat_window_get_document (import->window), import->items, &error)) {
    dialog_show_failure (GTK_WINDOW (import->window), _ ("Could Not Import"), error->message);
    return;
  }
  for (guint i = 0; i < MIN (import->warnings->len, MOST_WARNINGS_SHOWN + 1); i++) {
    g_autofree char *sentence =
        words_capitalise (i < MOST_WARNINGS_SHOWN ? import->warnings->pdata[i]
                                                  : _ ("further warnings are not shown"));

    g_string_append_printf (warnings, "%s%s", i > 0 ? "\n" : "", sentence);
  }
  pleat_window_show_part (import->window, import->part);
  if (warnings->len > 0)
    dialog_show_failure (GTK_WINDOW (import->window), notice, warnings->str);
  else if (import->example && import->example->shelf == SHELF_MODELS)
    pleat_window_notify (import->window, _ ("Press Play to watch it being folded"));
  else
    pleat_window_notify (import->window, notice);
}

static void
start (Import import)
{
  import.warnings = g_ptr_array_new_with_free_func (g_free);
  job_run (GTK_WINDOW (import.window),
           (JobPlan){ .doing = _ ("Importing"),
                      .failure = _ ("Could Not Import"),
                      .work = read_items,
                      .done = add_items,
                      .free = free_import },
           g_memdup2 (&import, sizeof import));
}

/* Takes over the file or the bytes. */
static void
import_to_page (PleatWindow *window, GFile *file, GBytes *bytes)
{
  PleatItem *card = pleat_pile_get_current (
      pleat_document_get_pile (pleat_window_get_document (window), PART_CARDS));

  start ((Import){ window, pleat_window_get_part (window),
                   pleat_card_get_stock (pleat_item_get_card (card)), file, bytes });
}

static void
import_file (gpointer window, GFile *file)
{
  if (file)
    import_to_page (window, g_object_ref (file), NULL);
}

static void
on_import (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *const titles[PART_COUNT] = { _ ("Import Sheets"), _ ("Import Strips"),
                                           _ ("Import Cards") };

  dialog_choose_file (
      window, (FileRequest){ GTK_FILE_CHOOSER_ACTION_OPEN, titles[pleat_window_get_part (window)] },
      import_file, window);
}

static void
import_text (PleatWindow *window, const char *text)
{
  import_to_page (window, NULL, g_bytes_new (text, text ? strlen (text) : 0));
}

static gboolean
take_value (PleatWindow *window, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value)) {
    import_text (window, g_value_get_string (value));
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
    pleat_window_notify (window, _ ("There is no text to paste"));
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (window);
  const gboolean has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                                  g_object_ref (window));
}

static void
on_import_text (GSimpleAction *action, GVariant *text, gpointer window)
{
  import_text (window, g_variant_get_string (text, NULL));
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
    start ((Import){ .window = window,
                     .part = part,
                     .stock = stock,
                     .bytes = example_get_text (example),
                     .example = example });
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
    { "import", on_import },
    { "paste", on_paste },
    { "import-text", on_import_text, "s" },
    { "example", on_example, "(iis)" },
    { "gallery", on_gallery },
  };
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (take_value), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
