#include "application.h"

#include "closing.h"
#include "config.h"
#include "dialogs.h"
#include "job-dialog.h"
#include "opening.h"
#include "recent.h"
#include "window-actions.h"
#include "window-set.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdlib.h>

struct _PleatApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (PleatApplication, pleat_application, ADW_TYPE_APPLICATION)

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  PleatWindow *window = window_set_take_untouched ();

  if (gtk_window_is_active (GTK_WINDOW (window)))
    pleat_window_notify (window, _ ("This document is still new"));
  gtk_window_present (GTK_WINDOW (window));
}

static void
on_open_recent (GSimpleAction *action, GVariant *uri, gpointer application)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  opening_open (file);
}

static void
on_clear_recent (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  recent_clear ();
}

/* No window closes while another is waiting for an answer. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = window_set_list ();

  for (const GList *each = windows; each; each = each->next)
    if (dialog_is_open_over (each->data) && !job_is_running_in (each->data)) {
      gtk_window_present (each->data);
      return;
    }
  for (const GList *each = windows; each; each = each->next)
    closing_keep_draft (each->data);
}

/* There is nobody left to ask, so a failure can only be logged. */
static void
flush_drafts (void)
{
  g_autoptr (GList) windows = window_set_list ();

  for (const GList *each = windows; each; each = each->next) {
    PleatDocument *document = pleat_window_get_document (each->data);
    GFile *file = pleat_document_get_file (document);
    g_autoptr (GError) error = NULL;

    /* Only an unchanged document is checked for its file. A changed one gets a draft in any case,
     * and need not wait for a file system that may be slow. */
    pleat_window_confirm_typing (each->data);
    if (file && !pleat_document_is_modified (document))
      pleat_document_set_file_gone (document, !g_file_query_exists (file, NULL));
    if (!pleat_draft_flush (pleat_window_get_draft (each->data), &error))
      g_printerr ("%s: %s\n", _ ("Could Not Keep a Copy of Your Work"), error->message);
  }
}

static gboolean
any_window_has_a_job (void)
{
  g_autoptr (GList) windows = window_set_list ();

  for (const GList *each = windows; each; each = each->next)
    if (job_is_running_in (each->data))
      return TRUE;
  return FALSE;
}

/* An export or an import stops and leaves nothing behind. A save cannot be cancelled. */
static void
cancel_jobs (void)
{
  g_autoptr (GList) windows = window_set_list ();

  for (const GList *each = windows; each; each = each->next)
    job_cancel_all_in (each->data);
}

/* Windows are still open after a signal, and at the end of a login. The drafts come first, because
 * the system may not wait for a save to finish. */
static void
secure_all_work (void)
{
  cancel_jobs ();
  flush_drafts ();
  while (any_window_has_a_job ())
    g_main_context_iteration (NULL, TRUE);
  flush_drafts ();
}

static void
shut_down (GApplication *application)
{
  secure_all_work ();
  G_APPLICATION_CLASS (pleat_application_parent_class)->shutdown (application);
}

/* The handler stays installed, since the end of a login can send several signals. */
static gboolean
on_signal (gpointer application)
{
  /* GTK's print dialog runs a main loop of its own, which quitting would wait for. */
  if (g_main_depth () > 1) {
    secure_all_work ();
    exit (EXIT_SUCCESS);
  }
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}

/* A signal that the caller has us ignore, as nohup does, stays ignored. */
static void
quit_on_signal (GApplication *application, int number)
{
  struct sigaction present;

  sigaction (number, NULL, &present);
  if (present.sa_handler != SIG_IGN)
    g_unix_signal_add (number, on_signal, application);
}

/* The first question to an icon theme makes it read its folders. Any thread may ask, so that is
 * done while the main one builds the window. */
static gpointer
read_icon_theme (gpointer theme)
{
  gtk_icon_theme_has_icon (theme, APP_ID);
  g_object_unref (theme);
  return NULL;
}

static void
startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { .name = "new", .activate = on_new },
    { .name = "open-recent", .activate = on_open_recent, .parameter_type = "s" },
    { .name = "clear-recent", .activate = on_clear_recent },
    { .name = "quit", .activate = on_quit },
  };

  G_APPLICATION_CLASS (pleat_application_parent_class)->startup (application);
  g_thread_unref (
      g_thread_new ("icons", read_icon_theme,
                    g_object_ref (gtk_icon_theme_get_for_display (gdk_display_get_default ()))));
  g_set_application_name (_ ("Pleat"));
  gtk_window_set_default_icon_name (APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  g_signal_connect (application, "query-end", G_CALLBACK (flush_drafts), NULL);
  quit_on_signal (application, SIGTERM);
  quit_on_signal (application, SIGHUP);
  quit_on_signal (application, SIGINT);
}

/* The first window is shown at once. The first document to be read then takes it over. */
static void
activate (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  if (!window) {
    opening_restore_drafts ();
    window = GTK_WINDOW (window_set_take_untouched ());
  }
  gtk_window_present (window);
}

static void
open_files (GApplication *application, GFile **files, int count, const char *hint)
{
  if (!gtk_application_get_active_window (GTK_APPLICATION (application)))
    activate (application);
  for (int i = 0; i < count; i++)
    opening_open (files[i]);
}

static void
window_added (GtkApplication *application, GtkWindow *window)
{
  GTK_APPLICATION_CLASS (pleat_application_parent_class)->window_added (application, window);
  if (PLEAT_IS_WINDOW (window))
    window_actions_add (PLEAT_WINDOW (window));
}

static void
pleat_application_class_init (PleatApplicationClass *class)
{
  G_APPLICATION_CLASS (class)->startup = startup;
  G_APPLICATION_CLASS (class)->shutdown = shut_down;
  G_APPLICATION_CLASS (class)->activate = activate;
  G_APPLICATION_CLASS (class)->open = open_files;
  GTK_APPLICATION_CLASS (class)->window_added = window_added;
}

static void
pleat_application_init (PleatApplication *self)
{
}

PleatApplication *
pleat_application_new (void)
{
  return g_object_new (PLEAT_TYPE_APPLICATION, "application-id", APP_ID, "resource-base-path",
                       "/pleat", "flags", G_APPLICATION_HANDLES_OPEN, "register-session", TRUE,
                       NULL);
}
