/* The Sheet page alone on the whole screen, for a projector. */
#pragma once

#include "window.h"

/* Adds the action "present", which turns that on and off. */
void presenting_attach (PleatWindow *window);
