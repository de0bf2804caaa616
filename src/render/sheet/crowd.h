/* A crowd is paper that shows so many layers, or such long or intricate ones, that cairo would take
 * several frames to fill and stroke them one by one. */
#pragma once

#include "stack.h"

/* Whether the stack is such paper, and the stage a screen. */
gboolean crowd_suits (const Stage *stage, const Stack *stack);

/* Whether one outline has so many corners, or is so long, that it is a crowd by itself. */
gboolean outline_is_lace (const Outline *outline);
