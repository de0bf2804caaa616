#include "job.h"

#include "dialogs.h"

enum {
  QUICK_MS = 350,
  POLL_MS = 80,
  PROGRESS_STEPS = 1000,
};

struct Job {
  JobPlan plan;
  gpointer data;
  GtkWindow *parent, *dialog;
  GtkProgressBar *bar;
  GCancellable *cancellable;
  GThread *thread;
  GAsyncQueue *finished;
  GError *error;
  int progress; /* atomic */
};

GCancellable *
job_get_cancellable (Job *job)
{
  return job->cancellable;
}

gboolean
job_report (guint done, guint total, gpointer job)
{
  g_atomic_int_set (&((Job *) job)->progress, (int) ((double) done / total * PROGRESS_STEPS));
  return !g_cancellable_is_cancelled (job_get_cancellable (job));
}

static gpointer
work (gpointer data)
{
  Job *job = data;

  job->plan.work (job, job->data, &job->error);
  g_async_queue_push (job->finished, job);
  return NULL;
}

static void
finish (Job *job)
{
  const gboolean was_cancelled = g_cancellable_is_cancelled (job->cancellable);
  GtkWindow *behind = gtk_window_get_transient_for (job->parent);

  g_thread_join (job->thread);
  if (job->dialog)
    gtk_window_destroy (job->dialog);
  if (!job->error)
    job->plan.done (job->data);
  else if (!was_cancelled)
    dialog_show_failure (job->parent, job->plan.failure, job->error->message);
  /* When a chooser and its parent close together, a window manager can leave the focus nowhere. */
  if (behind && !gtk_widget_get_visible (GTK_WIDGET (job->parent)))
    gtk_window_present (behind);

  job->plan.free (job->data);
  g_clear_error (&job->error);
  g_clear_object (&job->dialog);
  g_async_queue_unref (job->finished);
  g_object_unref (job->cancellable);
  g_object_unref (job->parent);
  g_free (job);
  g_application_release (g_application_get_default ());
}

static gboolean
poll_job (gpointer data)
{
  Job *job = data;
  const int progress = g_atomic_int_get (&job->progress);

  if (g_async_queue_try_pop (job->finished)) {
    finish (job);
    return G_SOURCE_REMOVE;
  }
  if (g_cancellable_is_cancelled (job->cancellable))
    return G_SOURCE_CONTINUE;
  if (progress > 0)
    gtk_progress_bar_set_fraction (job->bar, (double) progress / PROGRESS_STEPS);
  else
    gtk_progress_bar_pulse (job->bar);
  return G_SOURCE_CONTINUE;
}

void
job_run (GtkWindow *parent, JobPlan plan, gpointer data)
{
  Job *job = g_new (Job, 1);

  *job = (Job){ plan, data, g_object_ref (parent), .cancellable = g_cancellable_new (),
                .finished = g_async_queue_new () };
  g_application_hold (g_application_get_default ());
  job->thread = g_thread_new ("job", work, job);
  if (g_async_queue_timeout_pop (job->finished, QUICK_MS * G_TIME_SPAN_MILLISECOND)) {
    finish (job);
    return;
  }
  job->bar = GTK_PROGRESS_BAR (gtk_progress_bar_new ());
  job->dialog =
      g_object_ref (dialog_show_progress (parent, plan.doing, job->bar, job->cancellable));
  g_timeout_add (POLL_MS, poll_job, job);
}
