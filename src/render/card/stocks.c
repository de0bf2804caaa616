#include "stocks.h"

#include <glib/gi18n.h>

#define INCHES(length) (MM_PER_INCH * (length))

static const Perforation business_cards[] = {
  [PAPER_A4] = { { 85, 54 }, 2, 5, { 15, 13.5 }, { 95, 54 } },
  [PAPER_LETTER] = { { INCHES (3.5), INCHES (2) },
                     2,
                     5,
                     { INCHES (0.75), INCHES (0.5) },
                     { INCHES (3.5), INCHES (2) } },
};

static const StockDesign designs[] = {
  [PLEAT_STOCK_GRID] = {
    .pitch = { 10, 10 }, .margins = { 10, 10, 10, 10 },
    .hole = { 6, 6 }, .holes_are_round = TRUE, .scales_with_pitch = TRUE,
    .corner_cut = { 16, 16 },
    .guide = GUIDE_CELLS,
  },
  [PLEAT_STOCK_IBM] = {
    .pitch = { INCHES (0.087), INCHES (0.25) },
    .margins = { INCHES (0.251), INCHES (0.25), INCHES (0.251), INCHES (0.25) },
    .hole = { INCHES (0.055), INCHES (0.125) },
    .corner_cut = { INCHES (0.25), INCHES (0.433) },
    .guide = GUIDE_DIGITS, .first_digit_row = 2, .text_line = 3.1,
  },
  [PLEAT_STOCK_KNIT24] = {
    .pitch = { 4.5, 5 }, .margins = { 19.25, 12.5, 19.25, 12.5 },
    .hole = { 3.5, 3.5 }, .holes_are_round = TRUE, .has_hole_size = TRUE,
    .narrow_ends = { 2, 20, 2 }, .joining_rows = 2, .rows_to_close = 36,
    .tracks = { { 13.5, 3, FALSE }, { 6.75, 3.5, TRUE } },
    .guide = GUIDE_DOTS, .row_numbers = 9.9, .row_number_offsets = { 7, 5 },
    .side_note = N_("This side faces you. Knitting starts at the bottom."),
  },
  [PLEAT_STOCK_REWARD] = {
    .pitch = { 7, 7 }, .margins = { 7, 7, 7, 7 },
    .hole = { 6, 6 }, .holes_are_round = TRUE,
    .guide = GUIDE_NUMBERS, .perforations = business_cards,
  },
};

const StockDesign *
stock_get_design (PleatStock stock)
{
  return &designs[stock];
}

Colour
card_colour_get (PleatCardColour colour)
{
  static const guint32 colours[] = { 0xfbecc8, 0xffffff, 0xfad4dc, 0xfff3a3, 0xd3efcd, 0xcfe6fa };

  return colour_of_rgb (colours[colour]);
}
