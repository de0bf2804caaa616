#include "opening.h"

#include "dialogs.h"
#include "file-actions.h"
#include "installation.h"
#include "job-dialog.h"
#include "labels.h"
#include "recent.h"
#include "storage.h"
#include "window-set.h"

#include <glib/gi18n.h>

typedef struct {
  DraftFile *draft; /* or else */
  GFile *file;
  Contents *contents;
  char *etag;
  gboolean is_other_text;
} Opening;

static void
free_opening (gpointer data)
{
  Opening *opening = data;

  g_clear_pointer (&opening->draft, draft_file_unref);
  g_clear_object (&opening->file);
  g_clear_pointer (&opening->contents, contents_free);
  g_free (opening->etag);
  g_free (opening);
}

static gboolean
read_draft (Job *job, gpointer data, GError **error)
{
  Opening *opening = data;

  opening->contents = draft_file_read (opening->draft, job_get_cancellable (job), error);
  return opening->contents != NULL;
}

static void
show_draft (gpointer data)
{
  const Opening *opening = data;
  PleatWindow *window = window_set_take_untouched ();

  pleat_draft_restore (pleat_window_get_draft (window), opening->draft, opening->contents);
  pleat_window_show_content (window);
  gtk_window_present (GTK_WINDOW (window));
}

static void
say_draft_is_kept (void)
{
  g_autoptr (GList) windows = window_set_list ();

  if (windows)
    pleat_window_notify (windows->data, _ ("Your unsaved work will be back at the next start"));
}

void
opening_restore_drafts (void)
{
  const JobPlan plan = { .doing = _ ("Restoring Your Work"),
                         .failure = _ ("Could Not Restore Your Unsaved Work"),
                         .work = read_draft,
                         .done = show_draft,
                         .abandoned = say_draft_is_kept,
                         .free = free_opening,
                         .is_disposable = TRUE };
  g_autofree char *folder = installation_find_state ();
  g_autoptr (GPtrArray) drafts = draft_file_claim_all (folder);

  for (guint i = 0; i < drafts->len; i++)
    job_run (
        NULL, plan,
        g_memdup2 (&(Opening){ .draft = draft_file_ref (drafts->pdata[i]) }, sizeof (Opening)));
}

static gboolean
read_file (Job *job, gpointer data, GError **error)
{
  Opening *opening = data;
  g_autoptr (GBytes) bytes = input_read_file (opening->file, job_get_cancellable (job), error);

  if (!bytes)
    return FALSE;
  opening->contents = storage_parse (bytes, job_get_cancellable (job), &opening->etag, error);
  opening->is_other_text = !opening->contents && storage_is_other_text (bytes);
  return opening->contents != NULL;
}

static void
show_file (gpointer data)
{
  const Opening *opening = data;
  PleatWindow *window = window_set_find (opening->file);

  recent_add (opening->file);
  if (window)
    pleat_document_set_file_gone (pleat_window_get_document (window), FALSE);
  if (!window) {
    window = window_set_take_untouched ();
    pleat_document_load (pleat_window_get_document (window), opening->contents, opening->file,
                         opening->etag);
    pleat_window_show_content (window);
  } else if (!window_is_occupied (window) &&
             g_strcmp0 (opening->etag,
                        pleat_document_get_etag (pleat_window_get_document (window)))) {
    file_actions_catch_up (window);
  }
  gtk_window_present (GTK_WINDOW (window));
}

static char *
explain_failure (const Opening *opening, const GError *error)
{
  g_autofree char *place = g_file_get_parse_name (opening->file);
  g_autofree char *name = g_path_get_basename (place);
  g_autofree char *cause = label_capitalise (error->message);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return g_strdup_printf (_ ("“%s” is not there. It may have been moved or removed."), name);
  if (opening->is_other_text && !g_str_has_suffix (name, DOCUMENT_ENDING))
    return g_strdup_printf (
        _ ("“%s” is not a Pleat document. To bring its text into a page, use Import."), name);

  g_autofree char *summary = g_strdup_printf (_ ("“%s” could not be read."), name);

  return g_strconcat (summary, "\n\n", cause, NULL);
}

/* A window may still hold the work of a file that has since gone or been damaged. */
static gboolean
on_unreadable (gpointer data, const GError *error)
{
  const Opening *opening = data;
  PleatWindow *window = window_set_find (opening->file);
  const gboolean is_gone = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  GtkWindow *active =
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));
  g_autofree char *explanation = explain_failure (opening, error);

  if (is_gone)
    recent_remove (opening->file);
  if (window) {
    pleat_document_set_file_gone (pleat_window_get_document (window), is_gone);
    gtk_window_present (GTK_WINDOW (window));
  }
  dialog_show_failure (window ? GTK_WINDOW (window) : active, _ ("Could Not Open"), explanation);
  return TRUE;
}

void
opening_open (GFile *file)
{
  const JobPlan plan = { .doing = _ ("Opening"),
                         .work = read_file,
                         .done = show_file,
                         .recover = on_unreadable,
                         .free = free_opening,
                         .is_disposable = TRUE };

  job_run (NULL, plan, g_memdup2 (&(Opening){ .file = g_object_ref (file) }, sizeof (Opening)));
}
