/* Questions on where the holes will be, in a window of their own, so the user's sheet stays as it
 * is. It shows a Round, and asks that for every change. */
#pragma once

#include "window.h"

#define PLEAT_TYPE_PRACTICE (pleat_practice_get_type ())
G_DECLARE_FINAL_TYPE (PleatPractice, pleat_practice, PLEAT, PRACTICE, AdwWindow)

/* Goes on with the round that a question was opened from, if there is one. */
void pleat_practice_present (PleatWindow *parent);
