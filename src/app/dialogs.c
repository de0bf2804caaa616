#include "dialogs.h"

#include "config.h"
#include "words.h"

#include <glib/gi18n.h>

typedef struct {
  ChosenFunc chosen;
  gpointer data;
} Choosing;

static void
on_chooser_response (GtkNativeDialog *chooser, int response, Choosing *choosing)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                               : NULL;

  if (file)
    choosing->chosen (choosing->data, file);
  g_free (choosing);
  g_object_unref (chooser);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *ending)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  if (ending)
    gtk_file_filter_add_suffix (filter, ending + 1);
  else
    gtk_file_filter_add_pattern (filter, "*");
  gtk_file_chooser_add_filter (chooser, filter);
}

void
dialog_choose_file (GtkWindow *parent, FileRequest request, ChosenFunc chosen, gpointer data)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (request.title, parent, request.action, NULL, NULL);
  const Choosing choosing = { chosen, data };

  if (request.ending) {
    g_autofree char *name = g_strdup_printf (_("Files that end in %s"), request.ending);

    add_filter (GTK_FILE_CHOOSER (chooser), name, request.ending);
    add_filter (GTK_FILE_CHOOSER (chooser), _("All files"), NULL);
  }
  if (request.action == GTK_FILE_CHOOSER_ACTION_SAVE)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), request.name);
  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_response),
                    g_memdup2 (&choosing, sizeof choosing));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
dialog_show_failure (GtkWindow *parent, const char *heading, const char *cause)
{
  g_autofree char *body = words_capitalise (cause);
  GtkWidget *dialog = adw_message_dialog_new (parent, heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

void
dialog_show_about (GtkWindow *parent)
{
  adw_show_about_window (parent, "application-name",
                         _("Pleat"), "application-icon", APP_ID, "version", VERSION, "comments",
                            _("Fold and punch paper"), "license-type", GTK_LICENSE_MIT_X11,
                               "copyright",
                               _("© 2026 The Pleat contributors"),
                                  /* Translators: say who or what made the translation. */
                                  "translator-credits", _("translator-credits"), NULL);
}

void
dialog_show_shortcuts (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/pleat/ui/shortcuts.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (window, parent);
  gtk_window_present (window);
}
