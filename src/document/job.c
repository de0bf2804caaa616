#include "job.h"

enum {
  PROGRESS_STEPS = 1000
};

struct Job {
  JobPlan plan;
  gpointer data;
  GObject *owner;
  PleatJobQueue *queue;
  GCancellable *cancellable;
  int progress; /* atomic */
};

struct _PleatJobQueue {
  GObject parent_instance;
  GQueue waiting;
  Job *running;
  gboolean is_ending; /* a job's last callbacks are running, and may add further jobs */
};

G_DEFINE_FINAL_TYPE (PleatJobQueue, pleat_job_queue, G_TYPE_OBJECT)

static guint started_signal, ended_signal, failed_signal;

static void
pleat_job_queue_class_init (PleatJobQueueClass *class)
{
  started_signal = g_signal_new ("started", PLEAT_TYPE_JOB_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  ended_signal = g_signal_new ("ended", PLEAT_TYPE_JOB_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  failed_signal = g_signal_new ("failed", PLEAT_TYPE_JOB_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
}

static void
pleat_job_queue_init (PleatJobQueue *self)
{
}

PleatJobQueue *
pleat_job_queue_new (void)
{
  return g_object_new (PLEAT_TYPE_JOB_QUEUE, NULL);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (!job->plan.work || job->plan.work (job, job->data, &error))
    g_task_return_boolean (task, TRUE);
  else if (error)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, FALSE);
}

static void
free_job (Job *job)
{
  if (job->plan.free)
    job->plan.free (job->data);
  g_clear_object (&job->owner);
  g_object_unref (job->cancellable);
  g_object_unref (job->queue);
  g_free (job);
}

static void start_next (PleatJobQueue *self);

static void
on_worked (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autoptr (PleatJobQueue) self = g_object_ref (job->queue);
  g_autoptr (GError) error = NULL;
  const gboolean succeeded = g_task_propagate_boolean (G_TASK (result), &error);

  if (self->running != job) {
    free_job (job);
    return;
  }
  self->running = NULL;
  self->is_ending = TRUE;
  g_signal_emit (self, ended_signal, 0, job);
  if (succeeded && job->plan.done)
    job->plan.done (job->data);
  if (error && !g_cancellable_is_cancelled (job->cancellable) &&
      !(job->plan.recover && job->plan.recover (job->data, error)))
    g_signal_emit (self, failed_signal, 0, job, error);
  free_job (job);
  self->is_ending = FALSE;
  start_next (self);
}

/* The job's thread runs on unnoticed. */
static void
abandon (Job *job)
{
  PleatJobQueue *self = job->queue;

  if (self->running != job)
    return;
  self->running = NULL;
  g_signal_emit (self, ended_signal, 0, job);
  if (job->plan.abandoned)
    job->plan.abandoned ();
  start_next (self);
}

static void
start_next (PleatJobQueue *self)
{
  if (self->running || self->is_ending || g_queue_is_empty (&self->waiting))
    return;

  Job *job = g_queue_pop_head (&self->waiting);
  /* The task is not given the cancellable. A file that was written in spite of a late Cancel has
   * still been written, and `done` must hear of it. */
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_worked, job);

  self->running = job;
  if (job->plan.is_disposable)
    g_signal_connect_swapped (job->cancellable, "cancelled", G_CALLBACK (abandon), job);
  if (job->plan.prepare)
    job->plan.prepare (job->data);
  g_signal_emit (self, started_signal, 0, job);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, work);
}

void
pleat_job_queue_add (PleatJobQueue *self, JobPlan plan, gpointer data, GObject *owner)
{
  Job *job = g_new (Job, 1);

  *job = (Job){ .plan = plan,
                .data = data,
                .owner = owner ? g_object_ref (owner) : NULL,
                .queue = g_object_ref (self),
                .cancellable = g_cancellable_new () };
  g_queue_push_tail (&self->waiting, job);
  start_next (self);
}

static void
drop_disposable_that_wait (PleatJobQueue *self)
{
  GQueue dropped = G_QUEUE_INIT;

  for (guint left = self->waiting.length; left > 0; left--) {
    Job *job = g_queue_pop_head (&self->waiting);

    g_queue_push_tail (job->plan.is_disposable ? &dropped : &self->waiting, job);
  }
  g_queue_clear_full (&dropped, (GDestroyNotify) free_job);
}

void
pleat_job_queue_add_newest (PleatJobQueue *self, JobPlan plan, gpointer data, GObject *owner)
{
  drop_disposable_that_wait (self);
  pleat_job_queue_add (self, plan, data, owner);
}

void
job_plan_run_now (JobPlan plan, gpointer data)
{
  if (plan.prepare)
    plan.prepare (data);
  if (plan.work (&(Job){ .plan = plan, .data = data }, data, NULL) && plan.done)
    plan.done (data);
  if (plan.free)
    plan.free (data);
}

void
pleat_job_queue_run_now (PleatJobQueue *self, JobPlan plan, gpointer data)
{
  pleat_job_queue_cancel (self);
  job_plan_run_now (plan, data);
}

void
pleat_job_queue_cancel (PleatJobQueue *self)
{
  drop_disposable_that_wait (self);
  for (const GList *each = self->waiting.head; each; each = each->next)
    g_cancellable_cancel (job_get_cancellable (each->data));
  if (self->running)
    g_cancellable_cancel (self->running->cancellable);
}

void
pleat_job_queue_close (PleatJobQueue *self)
{
  pleat_job_queue_cancel (self);
  g_object_unref (self);
}

gboolean
pleat_job_queue_is_busy (PleatJobQueue *self)
{
  return self->running || !g_queue_is_empty (&self->waiting);
}

static void
drop_task_data (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_set_task_data (task, NULL, NULL);
  g_task_return_boolean (task, TRUE);
}

void
free_in_thread (gpointer data, GDestroyNotify free_data)
{
  if (!data)
    return;

  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  g_task_set_task_data (task, data, free_data);
  g_task_run_in_thread (task, drop_task_data);
}

const JobPlan *
job_get_plan (const Job *job)
{
  return &job->plan;
}

GObject *
job_get_owner (const Job *job)
{
  return job->owner;
}

GCancellable *
job_get_cancellable (Job *job)
{
  return job->cancellable;
}

double
job_get_progress (const Job *job)
{
  return (double) g_atomic_int_get (&job->progress) / PROGRESS_STEPS;
}

gboolean
job_report (guint done, guint total, gpointer job)
{
  g_atomic_int_set (&((Job *) job)->progress, (int) ((double) done / total * PROGRESS_STEPS));
  return !g_cancellable_is_cancelled (job_get_cancellable (job));
}
