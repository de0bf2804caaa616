/* The choice of a punch: its shape, by little pictures, and its size and angle.
 *
 * Signal: "changed". */
#pragma once

#include "punch.h"

#include <adwaita.h>

#define PLEAT_TYPE_PUNCH_CHOOSER (pleat_punch_chooser_get_type ())
G_DECLARE_FINAL_TYPE (PleatPunchChooser, pleat_punch_chooser, PLEAT, PUNCH_CHOOSER, AdwBin)

/* Otherwise it is the grid's own round hole, which has no size or angle to choose. */
gboolean pleat_punch_chooser_is_shaped (PleatPunchChooser *self);
Punch pleat_punch_chooser_get (PleatPunchChooser *self);

/* Grid paper starts with the grid's hole, and plain paper has none. */
void pleat_punch_chooser_set_plain (PleatPunchChooser *self, gboolean is_plain);
