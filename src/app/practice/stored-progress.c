#include "stored-progress.h"

#include "dialogs.h"
#include "installation.h"
#include "practice/progress-file.h"

#include <glib/gi18n.h>

static void
tell_once (GtkWindow *window, const char *heading, const GError *error)
{
  if (!error || g_object_get_data (G_OBJECT (window), heading))
    return;
  g_object_set_data (G_OBJECT (window), heading, window);
  dialog_show_failure (window, heading, error->message);
}

Progress *
stored_progress_load (GtkWindow *window)
{
  g_autofree char *folder = installation_find_state ();
  g_autoptr (GError) error = NULL;
  Progress *progress = progress_load (folder, &error);

  tell_once (window, _ ("Could Not Read Your Progress"), error);
  return progress ? progress : progress_new ();
}

gboolean
stored_progress_update (GtkWindow *window, void (*change) (Progress *progress, gpointer data),
                        gpointer data)
{
  g_autofree char *folder = installation_find_state ();
  g_autoptr (GError) error = NULL;

  progress_update (folder, change, data, &error);
  tell_once (window, _ ("Could Not Keep Your Progress"), error);
  return error == NULL;
}
