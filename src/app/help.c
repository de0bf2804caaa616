#include "help.h"

#include "dialogs.h"
#include "installation.h"

#include <glib/gi18n.h>

static char *
explain_failure (GFile *file, const GError *error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  if (!g_file_query_exists (file, NULL))
    return g_strdup_printf (_ ("The file “%s” is missing."), name);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED))
    return g_strdup_printf (_ ("No app is set up to open “%s”."), name);
  return g_strdup (error->message);
}

static void
on_opened (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkWindow *parent = GTK_WINDOW (source);
  g_autoptr (GFile) file = data;
  g_autoptr (GError) error = NULL;

  if (gtk_show_uri_full_finish (parent, result, &error))
    return;
  /* The desktop may first ask which app to use. The user can cancel that, or close the window. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ||
      !gtk_widget_get_visible (GTK_WIDGET (parent)))
    return;

  g_autofree char *cause = explain_failure (file, error);
  dialog_show_failure (parent, _ ("Could Not Open"), cause);
}

void
help_open_file (GtkWindow *parent, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  gtk_show_uri_full (parent, uri, GDK_CURRENT_TIME, NULL, on_opened, g_object_ref (file));
}

void
help_show_manual (GtkWindow *parent)
{
  g_autofree char *path = installation_find_manual ();
  g_autoptr (GFile) manual = g_file_new_for_path (path);

  help_open_file (parent, manual);
}

static gboolean
on_f1 (GtkWidget *dialog, GVariant *arguments, gpointer data)
{
  help_show_manual (GTK_WINDOW (dialog));
  return TRUE;
}

void
help_add_binding (GtkWidgetClass *class)
{
  gtk_widget_class_add_binding (class, GDK_KEY_F1, 0, on_f1, NULL);
}
