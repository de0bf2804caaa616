/* The Cards page's `card.` actions. Those that change holes take the selection, or else the card.
 */
#pragma once

#include "card-view.h"

/* Puts the actions on the view's page, and their keys on `keyed`, which holds the canvas. */
void card_actions_add (CardView *view, GtkWidget *keyed);
void card_actions_update (const CardView *view);
