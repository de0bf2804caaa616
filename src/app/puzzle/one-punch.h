/* Puzzles and drawings of holes, in a window of their own, so the user's sheet stays as it is. */
#pragma once

#include "window.h"

#define PLEAT_TYPE_ONE_PUNCH (pleat_one_punch_get_type ())
G_DECLARE_FINAL_TYPE (PleatOnePunch, pleat_one_punch, PLEAT, ONE_PUNCH, AdwWindow)

/* It is only hidden when it is closed, so it comes back as it was left. */
void pleat_one_punch_present (PleatWindow *parent);
