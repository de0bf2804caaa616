/* Where everything is on a card, in millimetres from its top left. */
#pragma once

#include "stage.h"

typedef struct {
  int row, column;
} Place;

typedef struct {
  const PleatCard *card;
  Size size;
  Polygon outline;
  Point first; /* the centre of row 0, column 0 */
  Size pitch, hole;
} CardLayout;

CardLayout card_layout (const PleatCard *card);
Point card_layout_locate (const CardLayout *layout, Place place);

/* The place whose cell holds the point. FALSE where the card has none. */
gboolean card_layout_pick (const CardLayout *layout, Point point, Place *place);
