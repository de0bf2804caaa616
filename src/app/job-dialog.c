#include "job-dialog.h"

#include "dialogs.h"
#include "widgets/busy-sign.h"

#define RUNNER "job-runner"

/* A queue, and what is on show for its running job. */
typedef struct {
  PleatJobQueue *queue;
  Job *job;
  GtkWindow *dialog;
  GtkProgressBar *bar;
  guint timer;
} Runner;

static GtkWindow *
get_parent (const Job *job)
{
  GObject *owner = job_get_owner (job);

  if (GTK_IS_WINDOW (owner) && gtk_widget_get_visible (GTK_WIDGET (owner)))
    return GTK_WINDOW (owner);
  return gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));
}

static gboolean
show_progress (gpointer data)
{
  const Runner *runner = data;

  if (!g_cancellable_is_cancelled (job_get_cancellable (runner->job)))
    progress_bar_follow (runner->bar, runner->job);
  return G_SOURCE_CONTINUE;
}

static void
show_dialog (gpointer data)
{
  Runner *runner = data;

  runner->bar = GTK_PROGRESS_BAR (gtk_progress_bar_new ());
  runner->dialog =
      dialog_show_progress (get_parent (runner->job), job_get_plan (runner->job)->doing,
                            runner->bar, job_get_cancellable (runner->job));
  runner->timer = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, runner);
}

static void
on_started (Runner *runner, Job *job)
{
  g_application_hold (g_application_get_default ());
  runner->job = job;
  if (job_get_plan (job)->doing)
    runner->timer = g_timeout_add_once (QUICK_JOB_MS, show_dialog, runner);
}

/* When a chooser and its parent close together, a window manager can leave the focus nowhere. */
static void
return_focus (gpointer data)
{
  g_autoptr (GtkWindow) behind = data;

  if (gtk_widget_get_visible (GTK_WIDGET (behind)) && !dialog_is_open_over (behind))
    gtk_window_present (behind);
}

/* The release waits until the job's `done` has run, which may open the only window. */
static void
on_ended (Runner *runner, const Job *job)
{
  GObject *owner = job_get_owner (job);
  GtkWindow *behind = owner ? gtk_window_get_transient_for (GTK_WINDOW (owner)) : NULL;

  g_clear_handle_id (&runner->timer, g_source_remove);
  g_clear_pointer (&runner->dialog, gtk_window_destroy);
  runner->job = NULL;
  if (behind)
    g_idle_add_once (return_focus, g_object_ref (behind));
  g_idle_add_once ((GSourceOnceFunc) g_application_release, g_application_get_default ());
}

static void
on_failed (Runner *runner, const Job *job, const GError *error)
{
  dialog_show_failure (get_parent (job), job_get_plan (job)->failure, error->message);
}

static Runner *
runner_new (void)
{
  Runner *runner = g_new0 (Runner, 1);

  runner->queue = pleat_job_queue_new ();
  g_object_connect (runner->queue, "swapped-signal::started", on_started, runner,
                    "swapped-signal::ended", on_ended, runner, "swapped-signal::failed", on_failed,
                    runner, NULL);
  /* The queue can outlive its window, and its signals need the runner. */
  g_object_set_data_full (G_OBJECT (runner->queue), RUNNER, runner, g_free);
  return runner;
}

static PleatJobQueue *
get_queue (GtkWindow *window)
{
  while (window && gtk_window_get_transient_for (window))
    window = gtk_window_get_transient_for (window);

  GObject *holder = window ? G_OBJECT (window) : G_OBJECT (g_application_get_default ());

  if (!g_object_get_data (holder, RUNNER))
    g_object_set_data_full (holder, RUNNER, runner_new ()->queue, g_object_unref);
  return g_object_get_data (holder, RUNNER);
}

void
job_run (GtkWindow *parent, JobPlan plan, gpointer data)
{
  pleat_job_queue_add (get_queue (parent), plan, data, G_OBJECT (parent));
}

void
job_cancel_all_in (GtkWindow *window)
{
  pleat_job_queue_cancel (get_queue (window));
}

gboolean
job_is_running_in (GtkWindow *window)
{
  return pleat_job_queue_is_busy (get_queue (window));
}
