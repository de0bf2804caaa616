#include "file-actions.h"

#include "dialogs.h"
#include "job.h"
#include "words.h"

#include <glib/gi18n.h>

/* One request of the user's, as it passes through questions, choosers and jobs. */
typedef struct {
  PleatWindow *window;
  Contents *replacement; /* what the document becomes once its work is safe; NULL to only save */
  GFile *replacement_file;
  gboolean closes;
  Contents *saving;
  GFile *saving_file;
} Errand;

static void
clear_errand (gpointer data)
{
  Errand *errand = data;

  g_clear_pointer (&errand->replacement, contents_free);
  g_clear_pointer (&errand->saving, contents_free);
  g_clear_object (&errand->replacement_file);
  g_clear_object (&errand->saving_file);
}

static void
release_errand (gpointer errand)
{
  g_rc_box_release_full (errand, clear_errand);
}

static Errand *
errand_new (PleatWindow *window)
{
  Errand *errand = g_rc_box_new0 (Errand);

  errand->window = window;
  return errand;
}

static PleatDocument *
get_document (const Errand *errand)
{
  return pleat_window_get_document (errand->window);
}

static void
close_window (gpointer window)
{
  gtk_window_close (window);
  g_object_unref (window);
}

static void
complete (const Errand *errand)
{
  if (errand->replacement)
    pleat_document_load (get_document (errand), errand->replacement, errand->replacement_file);
  /* The question's dialog still uses its parent after it has been answered. */
  if (errand->closes)
    g_idle_add_once (close_window, g_object_ref (errand->window));
}

static gboolean
write_file (Job *job, gpointer data, GError **error)
{
  const Errand *errand = data;
  const char *path = g_file_peek_path (errand->saving_file);

  if (!path)
    return input_refuse (error, "%s", _ ("that place is not a folder on this computer"));
  return contents_save (errand->saving, path, error);
}

static void
on_saved (gpointer data)
{
  Errand *errand = data;

  pleat_document_mark_saved (get_document (errand), errand->saving, errand->saving_file);

  g_autofree char *name = pleat_document_get_name (get_document (errand));
  g_autofree char *notice = g_strdup_printf (_ ("Saved “%s”"), name);

  pleat_window_notify (errand->window, notice);
  /* The file that was to be opened has just been replaced by what is on show. */
  if (!errand->replacement_file || !g_file_equal (errand->replacement_file, errand->saving_file))
    complete (errand);
}

/* These three take the errand over. */
static void
save_to (gpointer data, GFile *file)
{
  Errand *errand = data;

  if (!file) {
    release_errand (errand);
    return;
  }
  errand->saving = pleat_document_snapshot (get_document (errand));
  errand->saving_file = g_object_ref (file);
  job_run (GTK_WINDOW (errand->window),
           (JobPlan){ _ ("Saving"), _ ("Could Not Save"), write_file, on_saved, release_errand },
           errand);
}

static void
save (Errand *errand, gboolean asks_where)
{
  GFile *file = pleat_document_get_file (get_document (errand));
  g_autofree char *name = pleat_document_get_name (get_document (errand));
  g_autofree char *suggestion = g_strconcat (name, file ? "" : DOCUMENT_ENDING, NULL);

  if (file && !asks_where)
    save_to (errand, file);
  else
    dialog_choose_file (GTK_WINDOW (errand->window),
                        (FileRequest){ GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Save Document"),
                                       suggestion, DOCUMENT_ENDING },
                        save_to, errand);
}

static void
on_answer (gpointer errand, gboolean saves)
{
  if (saves) {
    save (errand, FALSE);
    return;
  }
  complete (errand);
  release_errand (errand);
}

static void
replace_document (gpointer data)
{
  Errand *errand = data;
  g_autofree char *name = pleat_document_get_name (get_document (errand));
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changes that will be lost if they are not saved."), name);

  if (pleat_document_is_modified (get_document (errand)))
    dialog_ask_to_save (GTK_WINDOW (errand->window), body, on_answer, g_rc_box_acquire (errand),
                        release_errand);
  else
    complete (errand);
}

void
file_actions_ask_before_closing (PleatWindow *window, const char *cause)
{
  Errand *errand = errand_new (window);
  g_autofree char *sentence = words_capitalise (cause);
  g_autofree char *body = g_strconcat (_ ("Your changes could not be kept for the next start."),
                                       "\n\n", sentence, NULL);

  errand->replacement = contents_new ();
  errand->closes = TRUE;
  dialog_ask_to_save (GTK_WINDOW (window), body, on_answer, errand, release_errand);
}

static gboolean
read_file (Job *job, gpointer data, GError **error)
{
  Errand *errand = data;

  errand->replacement = contents_load (errand->replacement_file, job_get_cancellable (job), error);
  return errand->replacement != NULL;
}

/* The file is read before any question, so a bad one costs nothing. */
void
file_actions_open (PleatWindow *window, GFile *file)
{
  if (!file)
    return;

  Errand *errand = errand_new (window);

  errand->replacement_file = g_object_ref (file);
  job_run (
      GTK_WINDOW (window),
      (JobPlan){ _ ("Opening"), _ ("Could Not Open"), read_file, replace_document, release_errand },
      errand);
}

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  Errand *errand = errand_new (window);

  errand->replacement = contents_new ();
  replace_document (errand);
  release_errand (errand);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  dialog_choose_file (
      window,
      (FileRequest){ GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Open Document"), .ending = DOCUMENT_ENDING },
      (ChosenFunc) file_actions_open, window);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  save (errand_new (window), FALSE);
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  save (errand_new (window), TRUE);
}

void
file_actions_add (PleatWindow *window)
{
  static const GActionEntry actions[] = {
    { "new", on_new },
    { "open", on_open },
    { "save", on_save },
    { "save-as", on_save_as },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
}
