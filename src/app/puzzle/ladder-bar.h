/* The way up the ladder, for either kind of puzzle: the level and its stars, a choice of all the
 * levels, and Next. It keeps the stars that are won.
 *
 * Signal: "chosen" (int level, guint variant), for a puzzle to be dealt. */
#pragma once

#include "practice/progress.h"
#include "win-card.h"

#define PLEAT_TYPE_LADDER_BAR (pleat_ladder_bar_get_type ())
G_DECLARE_FINAL_TYPE (PleatLadderBar, pleat_ladder_bar, PLEAT, LADDER_BAR, AdwBin)

enum {
  OFF_THE_LADDER = 0
};

void pleat_ladder_bar_attach (PleatLadderBar *self, LadderKind kind, PleatWinCard *card);

/* The level of the puzzle on show, or OFF_THE_LADDER for one that earns no stars to keep. */
void pleat_ladder_bar_set_level (PleatLadderBar *self, int level);

/* Chooses the next level, or from off the ladder the first that is still to be won. */
void pleat_ladder_bar_go_on (PleatLadderBar *self);

/* Stores the stars without showing them yet, so that none is lost if the user leaves while the
 * paper is still moving. */
void pleat_ladder_bar_keep_win (PleatLadderBar *self, const Win *win);

/* It takes NULL while the puzzle is not solved. */
void pleat_ladder_bar_show_win (PleatLadderBar *self, const Win *win);
