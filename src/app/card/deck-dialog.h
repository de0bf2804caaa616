/* Asks which code a deck is in, and shows what each would punch. */
#pragma once

#include "deck-readings.h"
#include "window.h"

#define PLEAT_TYPE_DECK_DIALOG (pleat_deck_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PleatDeckDialog, pleat_deck_dialog, PLEAT, DECK_DIALOG, AdwWindow)

typedef void (*DeckChosenFunc) (PleatWindow *window, const GPtrArray *items,
                                const GPtrArray *warnings);

/* Takes the readings over. */
void pleat_deck_dialog_present (PleatWindow *window, DeckReadings *readings, DeckChosenFunc chosen);
