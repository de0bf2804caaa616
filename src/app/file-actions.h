/* New, Open, Save and Save As. Whatever would discard unsaved work asks first. */
#pragma once

#include "window.h"

void file_actions_add (PleatWindow *window);
void file_actions_open (PleatWindow *window, GFile *file);

/* For when unsaved work cannot be kept for the next start. */
void file_actions_ask_before_closing (PleatWindow *window, const char *cause);
