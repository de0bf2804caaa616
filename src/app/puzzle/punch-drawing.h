/* The page of One Punch where the user draws holes, and the answer follows.
 *
 * Signal: "try-wanted", for the drawing to become a puzzle. */
#pragma once

#include "puzzle/punch-game.h"

#include <adwaita.h>

#define PLEAT_TYPE_PUNCH_DRAWING (pleat_punch_drawing_get_type ())
G_DECLARE_FINAL_TYPE (PleatPunchDrawing, pleat_punch_drawing, PLEAT, PUNCH_DRAWING, AdwBin)

/* NULL unless the drawing is known to have an answer. */
PunchGame *pleat_punch_drawing_make_game (PleatPunchDrawing *self);

/* The drawing, which may have no hole yet. */
PleatTarget pleat_punch_drawing_get_target (PleatPunchDrawing *self, PleatFoldLines *lines);
