/* The application's windows, each of which has one document. */
#pragma once

#include "window.h"

/* A new list, the most recently used first. The caller frees it with g_list_free. */
GList *window_set_list (void);

/* Whether a job or a dialog depends on the window's document staying the same. */
gboolean window_is_occupied (PleatWindow *window);

/* The window whose document is that file, or NULL. */
PleatWindow *window_set_find (GFile *file);

/* A window for another document: an untouched one, or else a new one that is not yet shown. */
PleatWindow *window_set_take_untouched (void);
