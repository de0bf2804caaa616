/* Edits to all the chosen items of a pile. Each undoes as one. */
#pragma once

#include "pile.h"

/* If all of several are chosen, a blank item takes their place. A lone item stays. */
void pile_remove_chosen (PleatPile *pile);

/* Every chosen item moves one place, up for -1 and down for 1. Nothing moves if one of them is
 * already at that end. */
gboolean pile_can_move_chosen (PleatPile *pile, int direction);
void pile_move_chosen (PleatPile *pile, int direction);

/* The copies follow the last, and are then the chosen ones. It does nothing past PLEAT_MAX_ITEMS.
 */
void pile_duplicate_chosen (PleatPile *pile);
