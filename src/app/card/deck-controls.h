/* The keypunch's switches, and the numbering and sorting of its deck. */
#pragma once

#include "page.h"

#define PLEAT_TYPE_DECK_CONTROLS (pleat_deck_controls_get_type ())
G_DECLARE_FINAL_TYPE (PleatDeckControls, pleat_deck_controls, PLEAT, DECK_CONTROLS, AdwBin)

void pleat_deck_controls_set_page (PleatDeckControls *self, PleatPage *page);
