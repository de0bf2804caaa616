/* Jobs as the user sees them. One that lasts gets a dialog with its progress and Cancel, and one
 * that fails gets a message. */
#pragma once

#include "job.h"

#include <gtk/gtk.h>

/* The jobs of a window and of its dialogs take turns. A NULL parent is for work that belongs to no
 * window yet: those jobs take turns too, and show over the active window. */
void job_run (GtkWindow *parent, JobPlan plan, gpointer data);

void job_cancel_all_in (GtkWindow *window);
gboolean job_is_running_in (GtkWindow *window);
