/* What the pointer does on a card while the Select tool is in hand. */
#pragma once

#include "card-view.h"

/* With `extends`, the selection grows to take the place in. */
void card_selecting_click (CardView *view, const CardLayout *layout, Point point, gboolean extends);

/* Called once the view has its draft, and then for each move of the pointer. */
void card_selecting_begin (CardView *view, const CardLayout *layout, Point start);
void card_selecting_drag (CardView *view, const CardLayout *layout, Point start, Point point);
