/* Import, paste, drop and the examples. The open page decides the format, and on the Cards page
 * the current card's stock does. */
#pragma once

#include "window.h"

void import_actions_add (PleatWindow *window);
