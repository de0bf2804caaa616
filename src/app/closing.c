#include "closing.h"

#include "dialogs.h"
#include "file-actions.h"
#include "job-dialog.h"
#include "labels.h"

#include <glib/gi18n.h>

/* Counts the requests to close a window, of which only the latest goes ahead. */
#define REQUESTS "close-requests"

typedef enum {
  UNSAVED_ASK,
  UNSAVED_KEEP,
  UNSAVED_DISCARD,
} UnsavedWork;

typedef struct {
  PleatWindow *window;
  UnsavedWork unsaved;
  guint number;
  DraftUpdate *update; /* NULL if the window cannot close yet */
} Closing;

static void close_window (PleatWindow *window, UnsavedWork unsaved);

static void
close_document (PleatWindow *window)
{
  close_window (window, UNSAVED_ASK);
}

static void
save_and_close (gpointer window)
{
  file_actions_save (window, close_document);
}

static void
discard_and_close (gpointer window)
{
  close_window (window, UNSAVED_DISCARD);
}

static void
ask_to_save (PleatWindow *window, const char *body)
{
  const Answer answers[] = {
    { .label = _ ("_Discard"),
      .appearance = ADW_RESPONSE_DESTRUCTIVE,
      .chosen = discard_and_close },
    { .label = _ ("_Save"), .appearance = ADW_RESPONSE_SUGGESTED, .chosen = save_and_close },
  };

  dialog_ask (GTK_WINDOW (window), _ ("Save Changes?"), body, answers, G_N_ELEMENTS (answers),
              g_object_ref (window), g_object_unref);
}

static guint
count_requests (PleatWindow *window)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (window), REQUESTS));
}

/* An earlier job may have left a failure or a question on show, which the user must see. */
static gboolean
can_close (const Closing *closing)
{
  return closing->number == count_requests (closing->window) &&
         !dialog_is_open_over (GTK_WINDOW (closing->window));
}

static void
prepare (gpointer data)
{
  Closing *closing = data;

  if (!can_close (closing))
    return;
  pleat_window_confirm_typing (closing->window);

  PleatDocument *document = pleat_window_get_document (closing->window);
  g_autofree char *name = pleat_document_get_name (document);
  g_autofree char *body =
      pleat_document_is_file_gone (document)
          ? g_strdup_printf (_ ("“%s” is no longer on disk, and will be lost if it is not saved."),
                             name)
          : g_strdup_printf (_ ("“%s” has changes that will be lost if they are not saved."), name);

  if (closing->unsaved == UNSAVED_ASK && pleat_document_is_modified (document))
    ask_to_save (closing->window, body);
  else
    closing->update = pleat_draft_begin_update (pleat_window_get_draft (closing->window),
                                                closing->unsaved == UNSAVED_DISCARD);
}

static gboolean
update_draft (Job *job, gpointer data, GError **error)
{
  const Closing *closing = data;

  return closing->update && draft_update_write (closing->update, error);
}

/* The user may have gone on working while the draft was written, and then closing starts again. */
static void
finish (gpointer data)
{
  const Closing *closing = data;

  if (!can_close (closing))
    return;
  if (pleat_draft_is_ahead_of (pleat_window_get_draft (closing->window), closing->update) ||
      job_is_running_in (GTK_WINDOW (closing->window)))
    close_window (closing->window, closing->unsaved);
  else
    gtk_window_destroy (GTK_WINDOW (closing->window));
}

static gboolean
on_draft_failed (gpointer data, const GError *error)
{
  const Closing *closing = data;
  g_autofree char *cause = label_capitalise (error->message);
  g_autofree char *body =
      g_strconcat (_ ("Your changes could not be kept for the next start."), "\n\n", cause, NULL);

  if (can_close (closing))
    ask_to_save (closing->window, body);
  return TRUE;
}

static void
free_closing (gpointer data)
{
  Closing *closing = data;

  g_clear_pointer (&closing->update, draft_update_free);
  g_free (closing);
}

static void
close_window (PleatWindow *window, UnsavedWork unsaved)
{
  const JobPlan plan = { .doing = _ ("Keeping Your Work"),
                         .prepare = prepare,
                         .work = update_draft,
                         .done = finish,
                         .recover = on_draft_failed,
                         .free = free_closing };
  const Closing closing = { .window = window,
                            .unsaved = unsaved,
                            .number = count_requests (window) + 1 };

  g_object_set_data (G_OBJECT (window), REQUESTS, GUINT_TO_POINTER (closing.number));
  file_actions_look_for_file (window);
  job_run (GTK_WINDOW (window), plan, g_memdup2 (&closing, sizeof closing));
}

void
closing_keep_draft (PleatWindow *window)
{
  close_window (window, UNSAVED_KEEP);
}

static gboolean
on_close_request (PleatWindow *window)
{
  GList *windows = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (window)));

  close_window (window, g_list_length (windows) > 1 ? UNSAVED_ASK : UNSAVED_KEEP);
  return GDK_EVENT_STOP;
}

static void
on_close (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  close_document (window);
}

void
closing_attach (PleatWindow *window)
{
  static const GActionEntry action = { .name = "close", .activate = on_close };

  g_action_map_add_action_entries (G_ACTION_MAP (window), &action, 1, window);
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), NULL);
}
