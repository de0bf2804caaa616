/* The page of One Punch where the user draws holes, and the answer follows.
 *
 * Signal: "try-wanted", for the drawing to become a puzzle. */
#pragma once

#include "punch/target-worksheet.h"
#include "puzzle/punch-game.h"

#include <adwaita.h>

#define PLEAT_TYPE_PUNCH_DRAWING (pleat_punch_drawing_get_type ())
G_DECLARE_FINAL_TYPE (PleatPunchDrawing, pleat_punch_drawing, PLEAT, PUNCH_DRAWING, AdwBin)

/* NULL unless the drawing is known to have an answer. */
PunchGame *pleat_punch_drawing_make_game (PleatPunchDrawing *self);

/* The answer stays the page's. The target has no hole until its search has ended. */
SolvedTarget pleat_punch_drawing_get_solved (PleatPunchDrawing *self);
