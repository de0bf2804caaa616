/* The current card's stock, size, settings and text. It shows only what the stock has a use for.
 * A change goes to all the chosen cards. */
#pragma once

#include "page.h"

#define PLEAT_TYPE_CARD_CONTROLS (pleat_card_controls_get_type ())
G_DECLARE_FINAL_TYPE (PleatCardControls, pleat_card_controls, PLEAT, CARD_CONTROLS, AdwBin)

void pleat_card_controls_set_page (PleatCardControls *self, PleatPage *page);

/* Shows the page's card. */

/* `is_edit` says that the card is the last one with a change that the user has just made. */
void pleat_card_controls_refresh (PleatCardControls *self, gboolean is_edit);
