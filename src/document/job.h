/* Work that may be long. Each job runs in another thread, and those of one queue run one at a time,
 * in the order in which they were added.
 *
 * Signals, each with the Job: "started"; "ended" before its `done` or `recover`; and "failed", with
 * a GError too, for a failure that was neither cancelled nor recovered from. */
#pragma once

#include <gio/gio.h>

#define PLEAT_TYPE_JOB_QUEUE (pleat_job_queue_get_type ())
G_DECLARE_FINAL_TYPE (PleatJobQueue, pleat_job_queue, PLEAT, JOB_QUEUE, GObject)

typedef struct Job Job;

/* All but `work` are called in the main thread, and any of them may be NULL. */
typedef struct {
  const char *doing;   /* the heading over its progress */
  const char *failure; /* the heading of the message if it fails */
  gboolean (*work) (Job *job, gpointer data, GError **error);
  void (*done) (gpointer data); /* only after a success */
  GDestroyNotify free;

  /* Called when the job's turn comes, so it sees what the jobs before it have done. */
  void (*prepare) (gpointer data);

  /* Returns TRUE if it has dealt with the error, so that no message is needed. */
  gboolean (*recover) (gpointer data, const GError *error);

  /* Called when a disposable job is cancelled while it runs. */
  void (*abandoned) (void);

  /* The work changes nothing outside its data, so Cancel need not wait for it. The job then ends at
   * once without `done`, and is freed when its thread has finished. */
  gboolean is_disposable;
} JobPlan;

PleatJobQueue *pleat_job_queue_new (void);

/* Returns at once. The job keeps the queue and the `owner`, which may be NULL, alive. */
void pleat_job_queue_add (PleatJobQueue *self, JobPlan plan, gpointer data, GObject *owner);

/* For previews, where only the newest request matters: it replaces the disposable jobs that still
 * wait. The running one goes on, so that a stream of requests gets answers along the way. */
void pleat_job_queue_add_newest (PleatJobQueue *self, JobPlan plan, gpointer data, GObject *owner);

/* Cancels the queue's jobs, and does this one as job_plan_run_now does. */
void pleat_job_queue_run_now (PleatJobQueue *self, JobPlan plan, gpointer data);

/* Cancels the running job and those that wait. Any that is not disposable still has its turn, so
 * work that pays no heed to being cancelled is done all the same. */
void pleat_job_queue_cancel (PleatJobQueue *self);

/* A job no longer counts once it has ended, so its own `done` can find the queue idle. */
gboolean pleat_job_queue_is_busy (PleatJobQueue *self);

/* Cancels the jobs, and drops the caller's reference. */
void pleat_job_queue_close (PleatJobQueue *self);

/* For work that is small this time: does it in the calling thread. It must not fail. */
void job_plan_run_now (JobPlan plan, gpointer data);

/* For something so large that freeing it would hold up the main loop. It may be NULL. */
void free_in_thread (gpointer data, GDestroyNotify free_data);

const JobPlan *job_get_plan (const Job *job);
GObject *job_get_owner (const Job *job);
GCancellable *job_get_cancellable (Job *job);

/* From 0 to 1, as last reported. */
double job_get_progress (const Job *job);

/* For `work` to call. Returns FALSE once the job has been cancelled. */
gboolean job_report (guint done, guint total, gpointer job);
