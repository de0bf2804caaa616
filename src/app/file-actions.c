#include "file-actions.h"

#include "dialogs.h"
#include "job-dialog.h"
#include "recent.h"
#include "storage.h"
#include "window-set.h"

#include <glib/gi18n.h>

/* On a window: the errand that has put a question or a chooser over it, until that errand ends. */
#define ASKER "asking-errand"

/* One request of the user's, as it passes through questions, choosers and jobs. Each of those holds
 * a reference. */
typedef struct {
  PleatWindow *window;
  PleatDocument *document;
  SavedFunc then;
  GFile *chosen_file;   /* by Save As, whose chooser has asked about replacing it */
  char *forfeited_etag; /* of a change on disk that the user has agreed to overwrite */
  gboolean may_discard; /* the user has agreed to reload */

  /* What the running job works with. */
  GFile *file;
  Contents *contents;
  char *known_etag, *etag;
  gboolean is_gone;
} Errand;

static void
forget_job (Errand *errand)
{
  g_clear_object (&errand->file);
  g_clear_pointer (&errand->contents, contents_free);
  g_clear_pointer (&errand->known_etag, g_free);
  g_clear_pointer (&errand->etag, g_free);
}

static void
clear_errand (gpointer data)
{
  Errand *errand = data;

  if (g_object_get_data (G_OBJECT (errand->window), ASKER) == errand)
    g_object_set_data (G_OBJECT (errand->window), ASKER, NULL);
  forget_job (errand);
  g_clear_object (&errand->chosen_file);
  g_free (errand->forfeited_etag);
  g_object_unref (errand->document);
  g_object_unref (errand->window);
}

static void
errand_unref (gpointer errand)
{
  g_rc_box_release_full (errand, clear_errand);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Errand, errand_unref)

static Errand *
errand_new (PleatWindow *window, SavedFunc then)
{
  Errand *errand = g_rc_box_new0 (Errand);

  errand->window = g_object_ref (window);
  errand->document = g_object_ref (pleat_window_get_document (window));
  errand->then = then;
  return errand;
}

static void
notify_with_name (const Errand *errand, gboolean was_saved)
{
  g_autofree char *name = pleat_document_get_name (errand->document);
  g_autofree char *notice = was_saved ? g_strdup_printf (_ ("Saved “%s”"), name)
                                      : g_strdup_printf (_ ("Reloaded “%s”"), name);

  pleat_window_notify (errand->window, notice);
}

static void save (gpointer errand);
static void reload (gpointer errand);
static void save_beside (gpointer errand);

/* Two windows on one file would each take the other's saves for an outside change. */
static void
refuse_open_file (Errand *errand, PleatWindow *holder)
{
  const Answer answer = { .label = _ ("Save _As…"),
                          .appearance = ADW_RESPONSE_SUGGESTED,
                          .chosen = save_beside };
  g_autofree char *name = pleat_document_get_name (pleat_window_get_document (holder));
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” is open in another window. Close it first, or choose another name."), name);

  dialog_ask (GTK_WINDOW (errand->window), _ ("Could Not Save"), body, &answer, 1,
              g_rc_box_acquire (errand), errand_unref);
}

static void
on_place_chosen (gpointer data, GFile *file)
{
  g_autoptr (Errand) errand = data;

  if (!file)
    return;

  PleatWindow *holder = window_set_find (file);

  if (holder && holder != errand->window) {
    refuse_open_file (errand, holder);
    return;
  }
  g_set_object (&errand->chosen_file, file);
  save (errand);
}

/* "a.pleat" becomes "a (2).pleat", or the next number that is free. `folder` may be NULL. */
static char *
find_free_name (GFile *folder, const char *name)
{
  const char *ending = g_str_has_suffix (name, DOCUMENT_ENDING) ? DOCUMENT_ENDING : "";
  g_autofree char *stem = g_strndup (name, strlen (name) - strlen (ending));

  for (guint number = 2;; number++) {
    g_autofree char *numbered = g_strdup_printf ("%s (%u)%s", stem, number, ending);
    g_autoptr (GFile) file = folder ? g_file_get_child (folder, numbered) : NULL;

    if (!file || !g_file_query_exists (file, NULL))
      return g_steal_pointer (&numbered);
  }
}

static void
choose_place (Errand *errand, gboolean wants_free_name)
{
  GFile *file = pleat_document_get_file (errand->document);
  g_autoptr (GFile) folder = file ? g_file_get_parent (file) : NULL;
  g_autofree char *name = pleat_document_get_name (errand->document);
  g_autofree char *own_name = g_strconcat (name, file ? "" : DOCUMENT_ENDING, NULL);
  g_autofree char *suggestion =
      wants_free_name ? find_free_name (folder, own_name) : g_strdup (own_name);
  const FileRequest request = { .action = GTK_FILE_CHOOSER_ACTION_SAVE,
                                .title = pleat_document_is_file_gone (errand->document)
                                             ? _ ("Save Document Again: Its File Is Gone")
                                             : _ ("Save Document"),
                                .name = suggestion,
                                .ending = DOCUMENT_ENDING,
                                .lists_documents = TRUE,
                                .folder =
                                    folder && g_file_query_exists (folder, NULL) ? folder : NULL };

  g_object_set_data (G_OBJECT (errand->window), ASKER, errand);
  dialog_choose_file (GTK_WINDOW (errand->window), request, on_place_chosen,
                      g_rc_box_acquire (errand));
}

static void
save_as (Errand *errand)
{
  choose_place (errand, FALSE);
}

static void
save_beside (gpointer errand)
{
  choose_place (errand, TRUE);
}

static void
overwrite (gpointer data)
{
  Errand *errand = data;

  g_free (errand->forfeited_etag);
  errand->forfeited_etag = g_steal_pointer (&errand->etag);
  save (errand);
}

static void
discard_and_reload (gpointer data)
{
  Errand *errand = data;

  errand->may_discard = TRUE;
  reload (errand);
}

static void
ask_about_change (Errand *errand)
{
  const Answer answers[] = {
    { .label = _ ("_Reload"),
      .appearance = ADW_RESPONSE_DESTRUCTIVE,
      .chosen = discard_and_reload },
    { .label = _ ("_Overwrite"), .appearance = ADW_RESPONSE_DESTRUCTIVE, .chosen = overwrite },
    { .label = _ ("Save _As…"), .appearance = ADW_RESPONSE_SUGGESTED, .chosen = save_beside },
  };
  g_autofree char *name = pleat_document_get_name (errand->document);
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” on disk is not the version that you started from. Reloading loses your changes, and "
         "overwriting loses those on disk. Save As keeps both."),
      name);
  /* Release 1 kept no etag in its drafts. */
  const char *heading = pleat_document_get_etag (errand->document)
                            ? _ ("The File Has Changed")
                            : _ ("The File May Have Changed");

  g_object_set_data (G_OBJECT (errand->window), ASKER, errand);
  dialog_ask (GTK_WINDOW (errand->window), heading, body, answers, G_N_ELEMENTS (answers),
              g_rc_box_acquire (errand), errand_unref);
}

static void
prepare_to_save (gpointer data)
{
  Errand *errand = data;
  GFile *file =
      errand->chosen_file ? errand->chosen_file : pleat_document_get_file (errand->document);

  forget_job (errand);
  errand->file = file ? g_object_ref (file) : NULL;
  errand->contents = pleat_document_snapshot (errand->document);
  errand->known_etag = g_strdup (
      errand->forfeited_etag ? errand->forfeited_etag : pleat_document_get_etag (errand->document));
}

static gboolean
write_file (Job *job, gpointer data, GError **error)
{
  Errand *errand = data;

  if (!errand->file) {
    g_set_error_literal (error, STORAGE_ERROR, STORAGE_ERROR_GONE, "there is no file yet");
    return FALSE;
  }
  if (errand->chosen_file)
    return storage_save (errand->contents, errand->file, &errand->etag, error);
  return storage_update (errand->contents, errand->file, errand->known_etag, &errand->etag, error);
}

static void
on_saved (gpointer data)
{
  const Errand *errand = data;

  pleat_document_mark_saved (errand->document, errand->contents, errand->file, errand->etag);
  recent_add (errand->file);
  notify_with_name (errand, TRUE);
  if (errand->then)
    errand->then (errand->window);
}

/* If Save was pressed twice, the first question is enough. */
static gboolean
ask_how_to_save (gpointer data, const GError *error)
{
  Errand *errand = data;
  const Errand *asker = g_object_get_data (G_OBJECT (errand->window), ASKER);

  if (error->domain != STORAGE_ERROR)
    return FALSE;
  pleat_document_set_file_gone (errand->document, error->code == STORAGE_ERROR_GONE);
  if (asker && asker != errand)
    return TRUE;
  if (error->code == STORAGE_ERROR_CHANGED)
    ask_about_change (errand);
  else
    save_as (errand);
  return TRUE;
}

static void
save (gpointer errand)
{
  const JobPlan plan = { .doing = _ ("Saving"),
                         .failure = _ ("Could Not Save"),
                         .prepare = prepare_to_save,
                         .work = write_file,
                         .done = on_saved,
                         .recover = ask_how_to_save,
                         .free = errand_unref };

  job_run (GTK_WINDOW (((Errand *) errand)->window), plan, g_rc_box_acquire (errand));
}

void
file_actions_save (PleatWindow *window, SavedFunc then)
{
  g_autoptr (Errand) errand = errand_new (window, then);

  pleat_window_confirm_typing (window);
  save (errand);
}

static void
prepare_to_reload (gpointer data)
{
  Errand *errand = data;

  forget_job (errand);
  errand->file = g_object_ref (pleat_document_get_file (errand->document));
}

static gboolean
read_file (Job *job, gpointer data, GError **error)
{
  Errand *errand = data;

  errand->contents = storage_load (errand->file, job_get_cancellable (job), &errand->etag, error);
  return errand->contents != NULL;
}

static void
on_reread (gpointer data)
{
  Errand *errand = data;

  if (!errand->may_discard) {
    if (g_strcmp0 (errand->etag, pleat_document_get_etag (errand->document)) == 0 ||
        dialog_is_open_over (GTK_WINDOW (errand->window)))
      return;
    pleat_window_confirm_typing (errand->window);
    if (pleat_document_is_modified (errand->document)) {
      ask_about_change (errand);
      return;
    }
  }
  pleat_document_load (errand->document, errand->contents, errand->file, errand->etag);
  pleat_window_show_content (errand->window);
  notify_with_name (errand, FALSE);
}

static void
reload (gpointer errand)
{
  const JobPlan plan = { .doing = _ ("Opening"),
                         .failure = _ ("Could Not Open"),
                         .prepare = prepare_to_reload,
                         .work = read_file,
                         .done = on_reread,
                         .free = errand_unref };

  job_run (GTK_WINDOW (((Errand *) errand)->window), plan, g_rc_box_acquire (errand));
}

void
file_actions_catch_up (PleatWindow *window)
{
  g_autoptr (Errand) errand = errand_new (window, NULL);

  reload (errand);
}

static void
prepare_to_look (gpointer data)
{
  Errand *errand = data;

  g_set_object (&errand->file, pleat_document_get_file (errand->document));
}

static gboolean
look_for_file (Job *job, gpointer data, GError **error)
{
  Errand *errand = data;

  errand->is_gone = errand->file && !g_file_query_exists (errand->file, job_get_cancellable (job));
  return TRUE;
}

static void
on_looked (gpointer data)
{
  const Errand *errand = data;

  pleat_document_set_file_gone (errand->document, errand->is_gone);
}

void
file_actions_look_for_file (PleatWindow *window)
{
  const JobPlan plan = { .doing = _ ("Keeping Your Work"),
                         .prepare = prepare_to_look,
                         .work = look_for_file,
                         .done = on_looked,
                         .free = errand_unref };

  job_run (GTK_WINDOW (window), plan, errand_new (window, NULL));
}

static void
on_glanced (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (Errand) errand = data;
  g_autoptr (GFileInfo) info = g_file_query_info_finish (G_FILE (file), result, NULL);

  if (gtk_widget_get_visible (GTK_WIDGET (errand->window)) &&
      G_FILE (file) == pleat_document_get_file (errand->document))
    pleat_document_set_file_gone (errand->document, info == NULL);
}

/* Files are removed while the user is elsewhere. This is not a job, because nobody asked for it and
 * nothing should wait for it. */
static void
on_active_changed (PleatWindow *window)
{
  if (!gtk_window_is_active (GTK_WINDOW (window)) ||
      !gtk_widget_get_visible (GTK_WIDGET (window)) || job_is_running_in (GTK_WINDOW (window)))
    return;

  GFile *file = pleat_document_get_file (pleat_window_get_document (window));

  if (file)
    g_file_query_info_async (file, G_FILE_ATTRIBUTE_STANDARD_TYPE, G_FILE_QUERY_INFO_NONE,
                             G_PRIORITY_DEFAULT, NULL, on_glanced, errand_new (window, NULL));
}

static void
open_chosen (gpointer data, GFile *file)
{
  if (file)
    g_application_open (g_application_get_default (), &file, 1, "");
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const FileRequest request = { .action = GTK_FILE_CHOOSER_ACTION_OPEN,
                                .title = _ ("Open Document"),
                                .ending = DOCUMENT_ENDING,
                                .lists_documents = TRUE };

  dialog_choose_file (window, request, open_chosen, NULL);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  file_actions_save (window, NULL);
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (Errand) errand = errand_new (window, NULL);

  pleat_window_confirm_typing (window);
  save_as (errand);
}

void
file_actions_add (PleatWindow *window)
{
  static const GActionEntry actions[] = {
    { .name = "open", .activate = on_open },
    { .name = "save", .activate = on_save },
    { .name = "save-as", .activate = on_save_as },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
}
