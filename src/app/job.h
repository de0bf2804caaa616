/* Work that may be long. It runs in another thread. If it is quick, it is over before job_run
 * returns; otherwise a dialog shows its progress and offers to cancel it. */
#pragma once

#include <adwaita.h>

typedef struct Job Job;

typedef struct {
  const char *doing;   /* the dialog's heading */
  const char *failure; /* the heading of the message if it fails */
  gboolean (*work) (Job *job, gpointer data, GError **error);
  void (*done) (gpointer data); /* in the main thread, only after a success */
  GDestroyNotify free;
} JobPlan;

void job_run (GtkWindow *parent, JobPlan plan, gpointer data);

/* For `work` to call. */
GCancellable *job_get_cancellable (Job *job);

/* Returns FALSE once the job has been cancelled. */
gboolean job_report (guint done, guint total, gpointer job);
