/* Open, Save and Save As, and what to do about a file that has changed on disk. */
#pragma once

#include "window.h"

typedef void (*SavedFunc) (PleatWindow *window);

void file_actions_add (PleatWindow *window);

/* Asks whatever it needs to. `then` may be NULL, and is called only if the work was saved. */
void file_actions_save (PleatWindow *window, SavedFunc then);

/* Looks at the document's file again. If that has changed, an unmodified document follows it, and
 * the user is asked about a modified one. */
void file_actions_catch_up (PleatWindow *window);

/* Adds a job that tells the document whether its file is still there. */
void file_actions_look_for_file (PleatWindow *window);
