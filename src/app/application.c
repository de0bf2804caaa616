#include "application.h"

#include "config.h"
#include "file-actions.h"
#include "window.h"

#include <glib/gi18n.h>

struct _PleatApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (PleatApplication, pleat_application, ADW_TYPE_APPLICATION)

static void
startup (GApplication *application)
{
  G_APPLICATION_CLASS (pleat_application_parent_class)->startup (application);
  g_set_application_name (_ ("Pleat"));
  gtk_window_set_default_icon_name (APP_ID);
}

static PleatWindow *
present_window (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  if (!window)
    return pleat_window_open (GTK_APPLICATION (application));
  gtk_window_present (window);
  return PLEAT_WINDOW (window);
}

static void
activate (GApplication *application)
{
  present_window (application);
}

/* Restored work on the same file is newer than the file, so it stays. */
static void
open_files (GApplication *application, GFile **files, int count, const char *hint)
{
  PleatWindow *window = present_window (application);
  PleatDocument *document = pleat_window_get_document (window);
  GFile *current = pleat_document_get_file (document);

  if (!current || !g_file_equal (current, files[0]) || !pleat_document_is_modified (document))
    file_actions_open (window, files[0]);
  if (count > 1)
    pleat_window_notify (window, _ ("Pleat opens one document at a time"));
}

static void
pleat_application_class_init (PleatApplicationClass *class)
{
  G_APPLICATION_CLASS (class)->startup = startup;
  G_APPLICATION_CLASS (class)->activate = activate;
  G_APPLICATION_CLASS (class)->open = open_files;
}

static void
pleat_application_init (PleatApplication *self)
{
}

PleatApplication *
pleat_application_new (void)
{
  return g_object_new (PLEAT_TYPE_APPLICATION, "application-id", APP_ID, "resource-base-path",
                       "/pleat", "flags", G_APPLICATION_HANDLES_OPEN, NULL);
}
