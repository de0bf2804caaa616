/* What the pointer does on a card while the Select tool is in hand. */
#pragma once

#include "card-selection.h"
#include "card/card-layout.h"

/* What a click selects. With `extends`, the selection grows to take the place in. */
PleatCardArea card_selecting_click (const CardSelection *selection, const CardLayout *layout,
                                    Point point, gboolean extends);

/* Whether a drag from here moves the selection. Otherwise it draws a new one. */
gboolean card_selecting_takes_hold (const CardSelection *selection, const CardLayout *layout,
                                    Point start);

/* The area that a drag spans. */
PleatCardArea card_selecting_span (const CardLayout *layout, Point start, Point point);

/* Where a drag has carried an area to. */
PleatCardArea card_selecting_carry (PleatCardArea area, const CardLayout *layout, Point start,
                                    Point point);
