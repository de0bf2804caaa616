/* The user's progress on disk, with a message where it cannot be read or kept. */
#pragma once

#include "practice/progress.h"

#include <gtk/gtk.h>

/* After a failure it is that of a beginner. Each window tells of each kind of failure once. */
Progress *keeping_load (GtkWindow *window);
gboolean keeping_update (GtkWindow *window, void (*change) (Progress *progress, gpointer data),
                         gpointer data);
