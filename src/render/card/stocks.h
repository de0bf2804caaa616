/* What each card stock looks like, as data for the one layout and the one painter. Lengths are in
 * millimetres. docs/cards.md gives the sources of the figures. */
#pragma once

#include "export/album.h"

/* What is printed at a place that can be punched. */
typedef enum {
  GUIDE_CELLS,
  GUIDE_DIGITS,
  GUIDE_DOTS,
  GUIDE_NUMBERS,
} Guide;

/* A line of round holes down both sides. */
typedef struct {
  double from_edge, diameter;
  gboolean between_rows;
} Track;

typedef struct {
  Size pitch;
  Box margins; /* from each edge to the centres of the outermost places */
  Size hole;
  gboolean holes_are_round;
  gboolean scales_with_pitch; /* every length follows PLEAT_CARD_PITCH */
  gboolean has_hole_size;     /* the holes follow PLEAT_CARD_HOLE_SIZE */

  Size corner_cut;
  struct {
    double by, length, taper;
  } narrow_ends;
  int joining_rows;  /* fully punched, at each end */
  int rows_to_close; /* the fewest that close into a loop */
  Track tracks[2];

  Guide guide;
  int first_digit_row;
  double text_line;          /* from the top, for the text that the holes spell */
  double row_numbers;        /* from the right */
  int row_number_offsets[2]; /* by PleatMachine */
  const char *side_note;     /* not yet translated */

  /* By Paper. These cards take their size from the sheet, their places go round the edge, and
   * their labels are printed in the middle. */
  const Perforation *perforations;
} StockDesign;

const StockDesign *stock_get_design (PleatStock stock);
Colour card_colour_get (PleatCardColour colour);
