/* The page of One Punch where the player folds. It shows a PunchGame, and asks that for every
 * change. */
#pragma once

#include "puzzle/punch-game.h"

#include <adwaita.h>

#define PLEAT_TYPE_PUNCH_PUZZLE (pleat_punch_puzzle_get_type ())
G_DECLARE_FINAL_TYPE (PleatPunchPuzzle, pleat_punch_puzzle, PLEAT, PUNCH_PUZZLE, AdwBin)

/* Begins the first level that is still to be won. */
void pleat_punch_puzzle_climb (PleatPunchPuzzle *self);

/* Takes over a game that is not on the ladder. */
void pleat_punch_puzzle_play_own (PleatPunchPuzzle *self, PunchGame *game);
