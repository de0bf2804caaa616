/* Lies over a canvas, and shows the progress of jobs that make its picture. Unlike a window's jobs
 * they block nothing, so they get no dialog. It stays hidden unless one of them lasts.
 *
 * Signal: "cancelled", after the user has cancelled them. */
#pragma once

#include "job.h"

#include <adwaita.h>

#define PLEAT_TYPE_BUSY_SIGN (pleat_busy_sign_get_type ())
G_DECLARE_FINAL_TYPE (PleatBusySign, pleat_busy_sign, PLEAT, BUSY_SIGN, AdwBin)

/* Only jobs with a heading are shown. */
void pleat_busy_sign_watch (PleatBusySign *self, PleatJobQueue *queue);

/* Does what its button does, also before it has appeared. Says whether there was a job. */
gboolean pleat_busy_sign_cancel (PleatBusySign *self);

/* Shows a job's progress, or that it is alive if it reports none. */
void progress_bar_follow (GtkProgressBar *bar, const Job *job);

enum {
  QUICK_JOB_MS = 350, /* a job that ends sooner is never shown */
  PROGRESS_INTERVAL_MS = 80,
};
