#include "dialogs.h"

#include "config.h"
#include "labels.h"

#include <glib/gi18n.h>

/* A chooser may belong to another process, so its parent is marked while it is open. */
#define HAS_CHOOSER "has-chooser"

typedef struct {
  GtkWindow *parent;
  ChosenFunc chosen;
  gpointer data;
  gboolean writes;
} Choosing;

static void
on_chooser_response (GtkNativeDialog *chooser, int response, Choosing *choosing)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                               : NULL;

  g_object_set_data (G_OBJECT (choosing->parent), HAS_CHOOSER, NULL);
  /* Only a local file can be replaced all at once. */
  if (file && choosing->writes && !g_file_peek_path (file)) {
    dialog_show_failure (choosing->parent, _ ("Could Not Save"),
                         _ ("that place is not a folder on this computer"));
    g_clear_object (&file);
  }
  choosing->chosen (choosing->data, file);
  g_object_unref (choosing->parent);
  g_free (choosing);
  g_object_unref (chooser);
}

static void
add_filters (GtkFileChooser *chooser, const FileRequest *request)
{
  g_autoptr (GtkFileFilter) fitting = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();
  g_autofree char *by_ending = g_strdup_printf (_ ("Files that end in %s"), request->ending);

  gtk_file_filter_set_name (fitting, request->lists_documents ? _ ("Pleat documents") : by_ending);
  gtk_file_filter_add_suffix (fitting, request->ending + 1);
  if (request->lists_documents)
    gtk_file_filter_add_mime_type (fitting, "application/x-pleat");
  gtk_file_chooser_add_filter (chooser, fitting);
  gtk_file_filter_set_name (all, _ ("All files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, all);
}

void
dialog_choose_file (GtkWindow *parent, FileRequest request, ChosenFunc chosen, gpointer data)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (request.title, parent, request.action, NULL, NULL);
  const Choosing choosing = { .parent = g_object_ref (parent),
                              .chosen = chosen,
                              .data = data,
                              .writes = request.action != GTK_FILE_CHOOSER_ACTION_OPEN };

  if (request.ending)
    add_filters (GTK_FILE_CHOOSER (chooser), &request);
  if (request.folder)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), request.folder, NULL);
  if (request.action == GTK_FILE_CHOOSER_ACTION_SAVE)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), request.name);
  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_response),
                    g_memdup2 (&choosing, sizeof choosing));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_object_set_data (G_OBJECT (parent), HAS_CHOOSER, chooser);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

gboolean
dialog_is_open_over (GtkWindow *window)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++) {
    g_autoptr (GtkWindow) other = g_list_model_get_item (windows, i);

    if (gtk_window_get_transient_for (other) == window && gtk_window_get_modal (other) &&
        gtk_widget_get_visible (GTK_WIDGET (other)))
      return TRUE;
  }
  return g_object_get_data (G_OBJECT (window), HAS_CHOOSER) != NULL;
}

void
dialog_show_failure (GtkWindow *parent, const char *heading, const char *cause)
{
  g_autofree char *body = label_capitalise (cause);
  GtkWidget *dialog = adw_message_dialog_new (parent, heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  /* Any narrower, libadwaita 1.9 can mismeasure a long heading, and GTK warns. */
  gtk_widget_set_size_request (dialog, 450, -1);
  gtk_window_present (GTK_WINDOW (dialog));
}

typedef struct {
  Answer *answers;
  void (*chosen) (gpointer data);
  gpointer data;
  GDestroyNotify forget;
} Asking;

static void
act_on_answer (gpointer data)
{
  Asking *asking = data;

  if (asking->chosen)
    asking->chosen (asking->data);
  asking->forget (asking->data);
  g_free (asking->answers);
  g_free (asking);
}

/* The dialog is still open here and uses its parent, which the answer may close. */
static void
on_response (Asking *asking, const char *response, AdwMessageDialog *dialog)
{
  g_signal_handlers_disconnect_by_data (dialog, asking);
  if (g_ascii_isdigit (*response))
    asking->chosen = asking->answers[g_ascii_digit_value (*response)].chosen;
  g_idle_add_once (act_on_answer, asking);
}

void
dialog_ask (GtkWindow *parent, const char *heading, const char *body, const Answer *answers,
            gsize answer_count, gpointer data, GDestroyNotify forget)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));
  const Asking asking = { .answers = g_memdup2 (answers, answer_count * sizeof *answers),
                          .data = data,
                          .forget = forget };

  adw_message_dialog_add_response (dialog, "cancel", _ ("_Cancel"));
  adw_message_dialog_set_close_response (dialog, "cancel");
  for (gsize i = 0; i < answer_count; i++) {
    const char response[] = { (char) ('0' + i), '\0' };

    adw_message_dialog_add_response (dialog, response, answers[i].label);
    adw_message_dialog_set_response_appearance (dialog, response, answers[i].appearance);
    adw_message_dialog_set_default_response (dialog, response);
  }
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_response),
                            g_memdup2 (&asking, sizeof asking));
  gtk_window_present (GTK_WINDOW (dialog));
}

static gboolean
cancel_and_stay (GCancellable *cancellable)
{
  g_cancellable_cancel (cancellable);
  return GDK_EVENT_STOP;
}

GtkWindow *
dialog_show_progress (GtkWindow *parent, const char *heading, GtkProgressBar *bar,
                      GCancellable *cancellable)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/pleat/ui/progress.ui");
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));

  adw_bin_set_child (ADW_BIN (gtk_builder_get_object (builder, "place")), GTK_WIDGET (bar));
  gtk_window_set_title (dialog, heading);
  gtk_window_set_transient_for (dialog, parent);
  g_signal_connect_object (dialog, "close-request", G_CALLBACK (cancel_and_stay), cancellable,
                           G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
  return dialog;
}

void
dialog_show_about (GtkWindow *parent)
{
  adw_show_about_window (parent, "application-name", _ ("Pleat"), "application-icon", "pleat",
                         "version", VERSION, "comments", _ ("Fold and punch paper"), "license-type",
                         GTK_LICENSE_MIT_X11, "copyright", _ ("© 2026 The Pleat contributors"),
                         /* Translators: say who or what made the translation. */
                         "translator-credits", _ ("translator-credits"), NULL);
}

void
dialog_show_shortcuts (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/pleat/ui/shortcuts.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (window, parent);
  gtk_window_present (window);
}

void
dialog_fit_in_parent (GtkWindow *dialog)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (dialog));
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (dialog, &width, &height);
  gtk_window_set_default_size (dialog, MIN (width, gtk_widget_get_width (parent)),
                               MIN (height, gtk_widget_get_height (parent)));
}
