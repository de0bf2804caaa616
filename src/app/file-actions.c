#include "file-actions.h"

#include "dialogs.h"
#include "job-dialog.h"
#include "recent.h"
#include "storage.h"
#include "window-set.h"

#include <glib/gi18n.h>

/* On a window: the task that has put a question or a chooser over it, until that task ends. */
#define ASKER "asking-task"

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
} FileTask;

static void
forget_job (FileTask *task)
{
  g_clear_object (&task->file);
  g_clear_pointer (&task->contents, contents_free);
  g_clear_pointer (&task->known_etag, g_free);
  g_clear_pointer (&task->etag, g_free);
}

static void
clear_task (gpointer data)
{
  FileTask *task = data;

  if (g_object_get_data (G_OBJECT (task->window), ASKER) == task)
    g_object_set_data (G_OBJECT (task->window), ASKER, NULL);
  forget_job (task);
  g_clear_object (&task->chosen_file);
  g_free (task->forfeited_etag);
  g_object_unref (task->document);
  g_object_unref (task->window);
}

static void
task_unref (gpointer task)
{
  g_rc_box_release_full (task, clear_task);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FileTask, task_unref)

static FileTask *
task_new (PleatWindow *window, SavedFunc then)
{
  FileTask *task = g_rc_box_new0 (FileTask);

  task->window = g_object_ref (window);
  task->document = g_object_ref (pleat_window_get_document (window));
  task->then = then;
  return task;
}

static void
notify_with_name (const FileTask *task, gboolean was_saved)
{
  g_autofree char *name = pleat_document_get_name (task->document);
  g_autofree char *notice = was_saved ? g_strdup_printf (_ ("Saved “%s”"), name)
                                      : g_strdup_printf (_ ("Reloaded “%s”"), name);

  pleat_window_notify (task->window, notice);
}

static void save (gpointer task);
static void reload (gpointer task);
static void save_beside (gpointer task);

/* Two windows on one file would each take the other's saves for an outside change. */
static void
refuse_open_file (FileTask *task, PleatWindow *holder)
{
  const Answer answer = { .label = _ ("Save _As…"),
                          .appearance = ADW_RESPONSE_SUGGESTED,
                          .chosen = save_beside };
  g_autofree char *name = pleat_document_get_name (pleat_window_get_document (holder));
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” is open in another window. Close it first, or choose another name."), name);

  dialog_ask (GTK_WINDOW (task->window), _ ("Could Not Save"), body, &answer, 1,
              g_rc_box_acquire (task), task_unref);
}

static void
on_place_chosen (gpointer data, GFile *file)
{
  g_autoptr (FileTask) task = data;

  if (!file)
    return;

  PleatWindow *holder = window_set_find (file);

  if (holder && holder != task->window) {
    refuse_open_file (task, holder);
    return;
  }
  g_set_object (&task->chosen_file, file);
  save (task);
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
choose_place (FileTask *task, gboolean wants_free_name)
{
  GFile *file = pleat_document_get_file (task->document);
  g_autoptr (GFile) folder = file ? g_file_get_parent (file) : NULL;
  g_autofree char *name = pleat_document_get_name (task->document);
  g_autofree char *own_name = g_strconcat (name, file ? "" : DOCUMENT_ENDING, NULL);
  g_autofree char *suggestion =
      wants_free_name ? find_free_name (folder, own_name) : g_strdup (own_name);
  const FileRequest request = { .action = GTK_FILE_CHOOSER_ACTION_SAVE,
                                .title = pleat_document_is_file_gone (task->document)
                                             ? _ ("Save Document Again: Its File Is Gone")
                                             : _ ("Save Document"),
                                .name = suggestion,
                                .ending = DOCUMENT_ENDING,
                                .lists_documents = TRUE,
                                .folder =
                                    folder && g_file_query_exists (folder, NULL) ? folder : NULL };

  g_object_set_data (G_OBJECT (task->window), ASKER, task);
  dialog_choose_file (GTK_WINDOW (task->window), request, on_place_chosen, g_rc_box_acquire (task));
}

static void
save_as (FileTask *task)
{
  choose_place (task, FALSE);
}

static void
save_beside (gpointer task)
{
  choose_place (task, TRUE);
}

static void
overwrite (gpointer data)
{
  FileTask *task = data;

  g_free (task->forfeited_etag);
  task->forfeited_etag = g_steal_pointer (&task->etag);
  save (task);
}

static void
discard_and_reload (gpointer data)
{
  FileTask *task = data;

  task->may_discard = TRUE;
  reload (task);
}

static void
ask_about_change (FileTask *task)
{
  const Answer answers[] = {
    { .label = _ ("_Reload"),
      .appearance = ADW_RESPONSE_DESTRUCTIVE,
      .chosen = discard_and_reload },
    { .label = _ ("_Overwrite"), .appearance = ADW_RESPONSE_DESTRUCTIVE, .chosen = overwrite },
    { .label = _ ("Save _As…"), .appearance = ADW_RESPONSE_SUGGESTED, .chosen = save_beside },
  };
  g_autofree char *name = pleat_document_get_name (task->document);
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” on disk is not the version that you started from. Reloading loses your changes, and "
         "overwriting loses those on disk. Save As keeps both."),
      name);
  /* Release 1 kept no etag in its drafts. */
  const char *heading = pleat_document_get_etag (task->document) ? _ ("The File Has Changed")
                                                                 : _ ("The File May Have Changed");

  g_object_set_data (G_OBJECT (task->window), ASKER, task);
  dialog_ask (GTK_WINDOW (task->window), heading, body, answers, G_N_ELEMENTS (answers),
              g_rc_box_acquire (task), task_unref);
}

static void
prepare_to_save (gpointer data)
{
  FileTask *task = data;
  GFile *file = task->chosen_file ? task->chosen_file : pleat_document_get_file (task->document);

  forget_job (task);
  task->file = file ? g_object_ref (file) : NULL;
  task->contents = pleat_document_snapshot (task->document);
  task->known_etag = g_strdup (task->forfeited_etag ? task->forfeited_etag
                                                    : pleat_document_get_etag (task->document));
}

static gboolean
write_file (Job *job, gpointer data, GError **error)
{
  FileTask *task = data;

  if (!task->file) {
    g_set_error_literal (error, STORAGE_ERROR, STORAGE_ERROR_GONE, "there is no file yet");
    return FALSE;
  }
  if (task->chosen_file)
    return storage_save (task->contents, task->file, &task->etag, error);
  return storage_update (task->contents, task->file, task->known_etag, &task->etag, error);
}

static void
on_saved (gpointer data)
{
  const FileTask *task = data;

  pleat_document_mark_saved (task->document, task->contents, task->file, task->etag);
  recent_add (task->file);
  notify_with_name (task, TRUE);
  if (task->then)
    task->then (task->window);
}

/* If Save was pressed twice, the first question is enough. */
static gboolean
ask_how_to_save (gpointer data, const GError *error)
{
  FileTask *task = data;
  const FileTask *asker = g_object_get_data (G_OBJECT (task->window), ASKER);

  if (error->domain != STORAGE_ERROR)
    return FALSE;
  pleat_document_set_file_gone (task->document, error->code == STORAGE_ERROR_GONE);
  if (asker && asker != task)
    return TRUE;
  if (error->code == STORAGE_ERROR_CHANGED)
    ask_about_change (task);
  else
    save_as (task);
  return TRUE;
}

static void
save (gpointer task)
{
  const JobPlan plan = { .doing = _ ("Saving"),
                         .failure = _ ("Could Not Save"),
                         .prepare = prepare_to_save,
                         .work = write_file,
                         .done = on_saved,
                         .recover = ask_how_to_save,
                         .free = task_unref };

  job_run (GTK_WINDOW (((FileTask *) task)->window), plan, g_rc_box_acquire (task));
}

void
file_actions_save (PleatWindow *window, SavedFunc then)
{
  g_autoptr (FileTask) task = task_new (window, then);

  pleat_window_confirm_typing (window);
  save (task);
}

static void
prepare_to_reload (gpointer data)
{
  FileTask *task = data;

  forget_job (task);
  task->file = g_object_ref (pleat_document_get_file (task->document));
}

static gboolean
read_file (Job *job, gpointer data, GError **error)
{
  FileTask *task = data;

  task->contents = storage_load (task->file, job_get_cancellable (job), &task->etag, error);
  return task->contents != NULL;
}

static void
on_reread (gpointer data)
{
  FileTask *task = data;

  if (!task->may_discard) {
    if (g_strcmp0 (task->etag, pleat_document_get_etag (task->document)) == 0 ||
        dialog_is_open_over (GTK_WINDOW (task->window)))
      return;
    pleat_window_confirm_typing (task->window);
    if (pleat_document_is_modified (task->document)) {
      ask_about_change (task);
      return;
    }
  }
  pleat_document_load (task->document, task->contents, task->file, task->etag);
  pleat_window_show_content (task->window);
  notify_with_name (task, FALSE);
}

static void
reload (gpointer task)
{
  const JobPlan plan = { .doing = _ ("Opening"),
                         .failure = _ ("Could Not Open"),
                         .prepare = prepare_to_reload,
                         .work = read_file,
                         .done = on_reread,
                         .free = task_unref };

  job_run (GTK_WINDOW (((FileTask *) task)->window), plan, g_rc_box_acquire (task));
}

void
file_actions_catch_up (PleatWindow *window)
{
  g_autoptr (FileTask) task = task_new (window, NULL);

  reload (task);
}

static void
prepare_to_look (gpointer data)
{
  FileTask *task = data;

  g_set_object (&task->file, pleat_document_get_file (task->document));
}

static gboolean
look_for_file (Job *job, gpointer data, GError **error)
{
  FileTask *task = data;

  task->is_gone = task->file && !g_file_query_exists (task->file, job_get_cancellable (job));
  return TRUE;
}

static void
on_looked (gpointer data)
{
  const FileTask *task = data;

  pleat_document_set_file_gone (task->document, task->is_gone);
}

void
file_actions_look_for_file (PleatWindow *window)
{
  const JobPlan plan = { .doing = _ ("Keeping Your Work"),
                         .prepare = prepare_to_look,
                         .work = look_for_file,
                         .done = on_looked,
                         .free = task_unref };

  job_run (GTK_WINDOW (window), plan, task_new (window, NULL));
}

static void
on_glanced (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (FileTask) task = data;
  g_autoptr (GFileInfo) info = g_file_query_info_finish (G_FILE (file), result, NULL);

  if (gtk_widget_get_visible (GTK_WIDGET (task->window)) &&
      G_FILE (file) == pleat_document_get_file (task->document))
    pleat_document_set_file_gone (task->document, info == NULL);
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
                             G_PRIORITY_DEFAULT, NULL, on_glanced, task_new (window, NULL));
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
  g_autoptr (FileTask) task = task_new (window, NULL);

  pleat_window_confirm_typing (window);
  save_as (task);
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
