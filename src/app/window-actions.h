#pragma once

#include "window.h"

/* The window's actions and their keys. */
void window_actions_add (PleatWindow *window);

/* The one place that turns actions on and off. */
void window_actions_update (PleatWindow *window);
