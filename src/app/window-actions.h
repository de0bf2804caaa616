#pragma once

#include "window.h"

/* The window's actions and their keys. */
void window_actions_add (PleatWindow *window);
