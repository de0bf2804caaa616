/* The user's progress on disk, with a message where it cannot be read or kept. */
#pragma once

#include "practice/progress.h"

#include <gtk/gtk.h>

/* If it cannot be read, the progress is that of a beginner. Each window tells of each kind of
 * failure once. */
Progress *stored_progress_load (GtkWindow *window);
gboolean stored_progress_update (GtkWindow *window,
                                 void (*change) (Progress *progress, gpointer data), gpointer data);
