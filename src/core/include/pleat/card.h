/* A card has rows and columns of places to punch, counted from 0 at the top left. Its stock is the
 * kind of card that it is, such as an IBM card or a knitting machine's. */
#ifndef PLEAT_CARD_H
#define PLEAT_CARD_H

#include <pleat/common.h>

PLEAT_BEGIN_DECLS

typedef struct PleatCard PleatCard;

/* Later releases add to these enumerations at their ends. */
typedef enum {
  PLEAT_STOCK_GRID,   /* its top left cell is cut off */
  PLEAT_STOCK_IBM,    /* rows 12, 11, 0, 1 … 9, by 80 columns */
  PLEAT_STOCK_KNIT24, /* the pattern rows of a knitting machine's card */
  PLEAT_STOCK_REWARD,
  PLEAT_STOCK_KNIT12,
  PLEAT_STOCK_KNIT30,
  PLEAT_STOCK_KNIT40,
} PleatStock;

typedef enum {
  PLEAT_CARD_PITCH,         /* of a grid, in micrometres */
  PLEAT_CARD_HOLE_SIZE,     /* of a knitting card's pattern holes, in micrometres */
  PLEAT_CARD_MACHINE,       /* a PleatMachine */
  PLEAT_CARD_COLOUR,        /* a PleatCardColour */
  PLEAT_CARD_MAIN_YARN,     /* knitted where there is no hole, as 0xRRGGBB */
  PLEAT_CARD_CONTRAST_YARN, /* and where there is one */
  PLEAT_CARD_CODE,          /* a PleatCode of keypunch.h */
  PLEAT_CARD_DESIGN,        /* a PleatRewardDesign */
} PleatCardSetting;

typedef enum {
  PLEAT_MACHINE_BROTHER,
  PLEAT_MACHINE_SILVER_REED,
} PleatMachine;

typedef enum {
  PLEAT_COLOUR_MANILA,
  PLEAT_COLOUR_WHITE,
  PLEAT_COLOUR_PINK,
  PLEAT_COLOUR_YELLOW,
  PLEAT_COLOUR_GREEN,
  PLEAT_COLOUR_BLUE,
} PleatCardColour;

typedef enum {
  PLEAT_DESIGN_STARS,
  PLEAT_DESIGN_GARDEN,
  PLEAT_DESIGN_SEA,
  PLEAT_DESIGN_PLAIN,
} PleatRewardDesign;

typedef enum {
  PLEAT_CARD_TITLE,
  PLEAT_CARD_TEXT,
  PLEAT_CARD_NAME,
} PleatCardLabel;

/* The values that are allowed, and the one that a new card has. */
typedef struct {
  int least, usual, most;
} PleatRange;

/* The text that a stock's cards are read from and printed as. */
typedef enum {
  PLEAT_NOTATION_SIZES, /* read as a count and sizes, and printed as Code Jam's drawing */
  PLEAT_NOTATION_DECK,  /* read as a line of text, and printed as rows of `x` and `-` */
  PLEAT_NOTATION_MOTIF, /* read and printed as rows of `x` and `-` */
} PleatNotation;

typedef struct {
  const char *name; /* such as `grid` or `knit24` */
  PleatRange rows, columns;
  PleatNotation notation;
  bool loses_corner; /* the top left place is cut off */
} PleatStockInfo;

/* A rectangle of places, by its top left one and its size. */
typedef struct {
  int row, column, rows, columns;
} PleatCardArea;

/* In static storage. NULL past the last stock. stock.h tells the rest about a stock. */
PLEAT_API const PleatStockInfo *pleat_stock_get_info (PleatStock stock);

/* A setting's range on a grid card. pleat_stock_get_setting_range gives it for any stock. */
PLEAT_API PleatRange pleat_card_setting_get_range (PleatCardSetting setting);

/* A card without holes. Fails with PLEAT_ERROR_CARD_SIZE outside the stock's ranges. */
PLEAT_API PleatStatus pleat_card_new (PleatStock stock, int rows, int columns, PleatCard **card);
PLEAT_API PleatStatus pleat_card_copy (const PleatCard *card, PleatCard **copy);
PLEAT_API void pleat_card_free (PleatCard *card);

PLEAT_API PleatStock pleat_card_get_stock (const PleatCard *card);
PLEAT_API int pleat_card_get_rows (const PleatCard *card);
PLEAT_API int pleat_card_get_columns (const PleatCard *card);
PLEAT_API PleatCardArea pleat_card_get_area (const PleatCard *card);

/* Every card keeps every setting and label, whether or not its stock shows them. A value outside
 * its range, or a label that is not UTF-8, holds a form feed or vertical tab, or has more than
 * PLEAT_MAX_LABEL_LENGTH characters, is PLEAT_ERROR_ARGUMENT. */
PLEAT_API int pleat_card_get_setting (const PleatCard *card, PleatCardSetting setting);
PLEAT_API PleatStatus pleat_card_set_setting (PleatCard *card, PleatCardSetting setting, int value);
PLEAT_API const char *pleat_card_get_label (const PleatCard *card, PleatCardLabel label);
PLEAT_API PleatStatus pleat_card_set_label (PleatCard *card, PleatCardLabel label,
                                            const char *text);

/* Gives the card all the settings of `other` if the two are of one stock, and otherwise only its
 * colour and yarns. */
PLEAT_API void pleat_card_copy_settings (PleatCard *card, const PleatCard *other);

/* Both take any row and column, and are false off the card. */
PLEAT_API bool pleat_card_has_place (const PleatCard *card, int row, int column);
PLEAT_API bool pleat_card_has_hole (const PleatCard *card, int row, int column);
PLEAT_API size_t pleat_card_count_holes (const PleatCard *card);

/* Whether the two have the same size and the same holes. */
PLEAT_API bool pleat_card_has_same_holes (const PleatCard *card, const PleatCard *other);

/* The smallest area that holds every hole. It is empty if there are none. */
PLEAT_API PleatCardArea pleat_card_find_holes (const PleatCard *card);

/* Punches a hole, or mends it. Fails with PLEAT_ERROR_NO_SUCH_PLACE where the card has no place. */
PLEAT_API PleatStatus pleat_card_set_hole (PleatCard *card, int row, int column, bool punched);

/* Mends every hole. */
PLEAT_API void pleat_card_clear (PleatCard *card);

/* These five edit the whole card, and drop any hole that lands where the card has no place. */
PLEAT_API PleatStatus pleat_card_resize (PleatCard *card, int rows, int columns);
PLEAT_API PleatStatus pleat_card_invert (PleatCard *card);

/* Swaps left and right. */
PLEAT_API PleatStatus pleat_card_mirror (PleatCard *card);

/* A hole that moves off one edge comes in at the other. */
PLEAT_API PleatStatus pleat_card_shift (PleatCard *card, int down, int right);

/* Gives the card `rows` rows, and tiles it with the holes in the area `motif`. That area must start
 * on the card, and may reach past its edge. */
PLEAT_API PleatStatus pleat_card_repeat (PleatCard *card, PleatCardArea motif, int rows);

/* Gives a reward card this many spots, and the rows and columns that lay them out best. Spots are
 * numbered row by row, and those that were punched stay punched. */
PLEAT_API PleatStatus pleat_card_set_spots (PleatCard *card, int count);

/* The UTF-8 character that a column's holes stand for in the card's code. It is NULL if they stand
 * for none, or this is no IBM card. */
PLEAT_API const char *pleat_card_read_column (const PleatCard *card, int column);

/* An IBM card's text as a line, without trailing spaces. An unknown column reads as U+FFFD. */
PLEAT_API PleatStatus pleat_card_print_text (const PleatCard *card, char **text);

/* A line of `x` and `-` for each row. */
PLEAT_API PleatStatus pleat_card_print_holes (const PleatCard *card, char **text);

/* Prints by the stock's notation. PLEAT_NOTATION_SIZES gives Code Jam's drawing under the heading
 * `Case #number:`, with `x` for a hole. The others print as pleat_card_print_holes does. */
PLEAT_API PleatStatus pleat_card_print (const PleatCard *card, size_t number, char **text);

PLEAT_END_DECLS

#endif
