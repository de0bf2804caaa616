/* How windows close. Closing a document asks about its unsaved work. Quitting, which includes
 * closing the last window with its own button, keeps that work as a draft instead. Both wait for
 * the window's jobs. */
#pragma once

#include "window.h"

void closing_attach (PleatWindow *window);
void closing_keep_draft (PleatWindow *window);
