/* All that there is to know about each kind of card: what it can do, and its measures. */
#ifndef PLEAT_STOCK_H
#define PLEAT_STOCK_H

#include <pleat/card.h>

PLEAT_BEGIN_DECLS

typedef enum {
  PLEAT_CAN_SCALE = 1 << 0,          /* every length follows PLEAT_CARD_PITCH */
  PLEAT_CAN_REARRANGE = 1 << 1,      /* its holes are a picture, worth inverting or moving */
  PLEAT_CAN_KNIT = 1 << 2,           /* its holes are a motif, with a hole size and two yarns */
  PLEAT_CAN_CHOOSE_MACHINE = 1 << 3, /* its row numbers follow PLEAT_CARD_MACHINE */
  PLEAT_CAN_SPELL = 1 << 4,          /* each column is a character */
  PLEAT_CAN_REWARD = 1 << 5, /* it is a business card, with labels and spots round its edge */
} PleatAbility;

/* What is printed at each place that can be punched. */
typedef enum {
  PLEAT_GUIDE_CELLS,
  PLEAT_GUIDE_DIGITS,
  PLEAT_GUIDE_DOTS,
  PLEAT_GUIDE_NUMBERS,
} PleatGuide;

/* Lengths here are in millimetres. */
typedef struct {
  double width, height;
} PleatExtent;

/* A line of round holes down both sides, at the pitch of the rows. */
typedef struct {
  double diameter, from_side, from_end;
} PleatTrack;

/* A stock's abilities and measures. A field for something that the stock lacks is zero. */
typedef struct {
  const char *title;  /* in English */
  unsigned abilities; /* PleatAbility flags */
  int most_places;    /* that can be drawn, if fewer than its size allows */
  int rows_to_close;  /* the fewest that close into a loop */

  PleatExtent pitch; /* from the centre of one place to the next */
  struct {
    double left, top, right, bottom;
  } margins; /* from each edge to the centres of the outermost places */
  PleatExtent hole;
  bool holes_are_round;
  PleatRange hole_sizes;  /* of PLEAT_CARD_HOLE_SIZE, which then takes the place of `hole` */
  PleatExtent corner_cut; /* at the top left */
  struct {
    double by, length, taper;
  } narrow_ends;    /* each side is set in `by` for `length`, and then widens over `taper` */
  int joining_rows; /* fully punched, at each end */
  PleatTrack tracks[2];

  PleatGuide guide;
  int columns_in_group, rows_in_group; /* between the heavier lines to count by */
  int first_digit_row;                 /* the first on which PLEAT_GUIDE_DIGITS are printed */
  double text_line;                    /* from the top, for the text that the holes spell */
  double row_numbers;                  /* from the right edge, for the rows' numbers */
  int row_number_offsets[2]; /* by PleatMachine: how many rows above its row a number stands */
  double side_notes;         /* from each side, for the notes printed along it */
  const char *maker;         /* of the one machine that takes it */
} PleatStockDesign;

/* In static storage. NULL past the last stock. */
PLEAT_API const PleatStockDesign *pleat_stock_get_design (PleatStock stock);

/* Whether it has all of the abilities, which are PleatAbility flags. */
PLEAT_API bool pleat_stock_can (PleatStock stock, unsigned abilities);
PLEAT_API bool pleat_card_can (const PleatCard *card, unsigned abilities);

/* What pleat_card_set_setting takes on this stock, and what a new card has. */
PLEAT_API PleatRange pleat_stock_get_setting_range (PleatStock stock, PleatCardSetting setting);

PLEAT_END_DECLS

#endif
