/* Where everything is on a card, in millimetres from its top left. */
#pragma once

#include "export/album.h"

typedef struct {
  int row, column;
} Place;

typedef struct {
  const PleatCard *card;
  const PleatStockDesign *design;
  const Perforation *perforation;
  int rows, columns;
  Size size;
  Polygon outline;
  Box centres; /* around the centres of all places */
  Size pitch, hole;
  gboolean is_torn_off; /* so no edge is printed, which would show if the tear were a hair off */
} CardLayout;

/* The paper matters only to stocks that come on perforated sheets. */
CardLayout card_layout (const PleatCard *card, Paper paper);
Point card_layout_locate (const CardLayout *layout, Place place);
Box card_layout_locate_area (const CardLayout *layout, PleatCardArea area);

/* Sets the place nearest to the point, and tells whether the point is on it. */
gboolean card_layout_pick (const CardLayout *layout, Point point, Place *place);

/* The Box of each hole that every such card has, and of each that has been punched. */
GArray *card_layout_list_fixed_holes (const CardLayout *layout);
GArray *card_layout_list_punched_holes (const CardLayout *layout);
