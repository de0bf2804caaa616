/* Questions on where the holes will be, in a window of their own, so the user's sheet stays as it
 * is. */
#pragma once

#include <adwaita.h>

#define PLEAT_TYPE_PRACTICE (pleat_practice_get_type ())
G_DECLARE_FINAL_TYPE (PleatPractice, pleat_practice, PLEAT, PRACTICE, AdwWindow)

void pleat_practice_present (GtkWindow *parent);
