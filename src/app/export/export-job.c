#include "export-job.h"

enum {
  PROGRESS_STEPS = 1000
};

typedef struct {
  Album *album;
  char *path;
  ExportOptions options;
  int progress; /* atomic */
} Job;

static void
free_job (gpointer data)
{
  Job *job = data;

  album_free (job->album);
  g_free (job->path);
  g_free (job);
}

static gboolean
watch (guint done, guint total, gpointer task)
{
  Job *job = g_task_get_task_data (task);

  g_atomic_int_set (&job->progress, (int) ((double) done / total * PROGRESS_STEPS));
  return !g_cancellable_is_cancelled (g_task_get_cancellable (task));
}

static void
run (GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;

  if (export_album (job->album, job->path, &job->options, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

GTask *
export_job_start (gpointer owner, Album *album, const char *path, ExportOptions options,
                  GAsyncReadyCallback callback)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GTask *task = g_task_new (owner, cancellable, callback, NULL);
  Job *job = g_new (Job, 1);

  options.watch = watch;
  options.watch_data = task;
  *job = (Job){ album, g_strdup (path), options };
  g_task_set_task_data (task, job, free_job);
  g_task_set_check_cancellable (task, FALSE);
  g_task_run_in_thread (task, run);
  return task;
}

double
export_job_get_progress (GTask *job)
{
  return (double) g_atomic_int_get (&((Job *) g_task_get_task_data (job))->progress) /
         PROGRESS_STEPS;
}

gboolean
export_job_finish (GTask *job, GError **error)
{
  return g_task_propagate_boolean (job, error);
}
