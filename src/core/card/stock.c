/* One row for each stock. docs/cards.md and docs/knitting.md give the sources of the figures. */
#include "card-private.h"

/* Marks a title for the catalogues. The programs translate it, and the library does not. */
#define N_(text) (text)

#define INCHES(length) (25.4 * (length))
#define RANGE(low, start, high)                                                                    \
  {                                                                                                \
    .least = (low), .usual = (start), .most = (high)                                               \
  }
#define EXACTLY(count) RANGE (count, count, count)
#define KNITTING_CARD(stock_name, stitches)                                                        \
  {                                                                                                \
    .name = (stock_name), .rows = RANGE (1, 36, PLEAT_MAX_KNITTING_ROWS),                          \
    .columns = EXACTLY (stitches), .notation = PLEAT_NOTATION_MOTIF                                \
  }

typedef struct {
  PleatStockInfo info;
  PleatStockDesign design;
} Stock;

static const Stock stocks[] = {
  [PLEAT_STOCK_GRID] = {
    .info = { .name = "grid", .notation = PLEAT_NOTATION_SIZES, .loses_corner = true,
              .rows = RANGE (1, 3, PLEAT_MAX_CARD_SIZE),
              .columns = RANGE (1, 4, PLEAT_MAX_CARD_SIZE) },
    .design = {
      .title = N_ ("Grid"), .abilities = PLEAT_CAN_REARRANGE | PLEAT_CAN_SCALE,
      .pitch = { 10, 10 }, .margins = { .left = 10, .top = 10, .right = 10, .bottom = 10 },
      .hole = { 6, 6 }, .holes_are_round = true, .corner_cut = { 16, 16 },
      .guide = PLEAT_GUIDE_CELLS, .columns_in_group = 5, .rows_in_group = 5,
    },
  },
  [PLEAT_STOCK_IBM] = {
    .info = { .name = "ibm", .notation = PLEAT_NOTATION_DECK,
              .rows = EXACTLY (PLEAT_DECK_ROWS), .columns = EXACTLY (PLEAT_DECK_COLUMNS) },
    .design = {
      .title = N_ ("IBM 80-column"), .abilities = PLEAT_CAN_REARRANGE | PLEAT_CAN_SPELL,
      .pitch = { INCHES (0.087), INCHES (0.25) },
      .margins = { .left = INCHES (0.251), .top = INCHES (0.25),
                   .right = INCHES (0.251), .bottom = INCHES (0.25) },
      .hole = { INCHES (0.055), INCHES (0.125) }, .corner_cut = { INCHES (0.25), INCHES (0.433) },
      .guide = PLEAT_GUIDE_DIGITS, .first_digit_row = 2, .text_line = 3.1, .side_notes = 2.6,
    },
  },
  [PLEAT_STOCK_KNIT24] = {
    .info = KNITTING_CARD ("knit24", 24),
    .design = {
      .title = N_ ("24-stitch knitting"),
      .abilities = PLEAT_CAN_REARRANGE | PLEAT_CAN_KNIT | PLEAT_CAN_CHOOSE_MACHINE,
      .pitch = { 4.5, 5 }, .margins = { .left = 19.25, .top = 12.5, .right = 19.25, .bottom = 12.5 },
      .hole_sizes = RANGE (2000, 3500, 4250), .holes_are_round = true,
      .narrow_ends = { .by = 2, .length = 20, .taper = 2 }, .joining_rows = 2, .rows_to_close = 36,
      .tracks = { { .diameter = 3, .from_side = 13.5, .from_end = 2.5 },
                  { .diameter = 3.5, .from_side = 6.75, .from_end = 5 } },
      .guide = PLEAT_GUIDE_DOTS, .columns_in_group = 6, .rows_in_group = 5,
      .row_numbers = 9.9, .row_number_offsets = { 7, 5 }, .side_notes = 3.5,
    },
  },
  [PLEAT_STOCK_REWARD] = {
    .info = { .name = "reward", .notation = PLEAT_NOTATION_SIZES,
              .rows = RANGE (1, 2, PLEAT_MAX_CARD_SIZE),
              .columns = RANGE (1, 5, PLEAT_MAX_CARD_SIZE) },
    .design = {
      .title = N_ ("Reward"), .abilities = PLEAT_CAN_REWARD, .most_places = PLEAT_MAX_REWARD_SPOTS,
      .pitch = { 7, 7 }, .margins = { .left = 7, .top = 7, .right = 7, .bottom = 7 },
      .hole = { 6, 6 }, .holes_are_round = true, .guide = PLEAT_GUIDE_NUMBERS,
    },
  },
  [PLEAT_STOCK_KNIT12] = {
    .info = KNITTING_CARD ("knit12", 12),
    .design = {
      .title = N_ ("12-stitch knitting"),
      .abilities = PLEAT_CAN_REARRANGE | PLEAT_CAN_KNIT | PLEAT_CAN_CHOOSE_MACHINE,
      .pitch = { 9, 5 }, .margins = { .left = 24.25, .top = 12.5, .right = 18.75, .bottom = 12.5 },
      .hole_sizes = RANGE (2000, 3500, 4250), .holes_are_round = true,
      .narrow_ends = { .by = 2, .length = 20, .taper = 2 }, .joining_rows = 2, .rows_to_close = 36,
      .tracks = { { .diameter = 3, .from_side = 14, .from_end = 2.5 },
                  { .diameter = 3.5, .from_side = 6.75, .from_end = 5 } },
      .guide = PLEAT_GUIDE_DOTS, .columns_in_group = 4, .rows_in_group = 5,
      .row_numbers = 10.2, .row_number_offsets = { 7, 5 }, .side_notes = 3.5,
    },
  },
  [PLEAT_STOCK_KNIT30] = {
    .info = KNITTING_CARD ("knit30", 30),
    .design = {
      .title = N_ ("30-stitch knitting"), .abilities = PLEAT_CAN_REARRANGE | PLEAT_CAN_KNIT,
      .pitch = { 3.6, 5 }, .margins = { .left = 18.85, .top = 12.5, .right = 18.75, .bottom = 12.5 },
      .hole_sizes = RANGE (2000, 2700, 3350), .holes_are_round = true,
      .narrow_ends = { .by = 2, .length = 20, .taper = 2 }, .joining_rows = 2, .rows_to_close = 36,
      .tracks = { { .diameter = 3, .from_side = 13.5, .from_end = 2.5 },
                  { .diameter = 3.5, .from_side = 6.75, .from_end = 5 } },
      .guide = PLEAT_GUIDE_DOTS, .columns_in_group = 5, .rows_in_group = 5,
      .row_numbers = 9.9, .row_number_offsets = { 5, 5 }, .side_notes = 3.5, .maker = "Knitmaster",
    },
  },
  [PLEAT_STOCK_KNIT40] = {
    .info = KNITTING_CARD ("knit40", 40),
    .design = {
      .title = N_ ("40-stitch knitting"), .abilities = PLEAT_CAN_REARRANGE | PLEAT_CAN_KNIT,
      .pitch = { 5, 5.25 }, .margins = { .left = 24, .top = 18.375, .right = 24, .bottom = 18.375 },
      .hole_sizes = RANGE (2000, 3700, 4750), .holes_are_round = true,
      .joining_rows = 3, .rows_to_close = 36,
      .tracks = { { .diameter = 3, .from_side = 14, .from_end = 5.5 },
                  { .diameter = 3.5, .from_side = 3.75, .from_end = 5.5 } },
      .guide = PLEAT_GUIDE_DOTS, .columns_in_group = 5, .rows_in_group = 5,
      .row_numbers = 18.5, .side_notes = 9, .maker = "Passap Deco",
    },
  },
};

static const PleatRange settings[SETTING_COUNT] = {
  [PLEAT_CARD_PITCH] = RANGE (2000, 10000, 50000),
  [PLEAT_CARD_HOLE_SIZE] = RANGE (2000, 3500, 4250),
  [PLEAT_CARD_MACHINE] =
      RANGE (PLEAT_MACHINE_BROTHER, PLEAT_MACHINE_BROTHER, PLEAT_MACHINE_SILVER_REED),
  [PLEAT_CARD_COLOUR] = RANGE (PLEAT_COLOUR_MANILA, PLEAT_COLOUR_MANILA, PLEAT_COLOUR_BLUE),
  [PLEAT_CARD_MAIN_YARN] = RANGE (0, 0xf3ead7, 0xffffff),
  [PLEAT_CARD_CONTRAST_YARN] = RANGE (0, 0x27496d, 0xffffff),
  [PLEAT_CARD_CODE] = RANGE (PLEAT_CODE_029, PLEAT_CODE_029, PLEAT_CODE_EBCDIC),
  [PLEAT_CARD_DESIGN] = RANGE (PLEAT_DESIGN_STARS, PLEAT_DESIGN_STARS, PLEAT_DESIGN_PLAIN),
};

static bool
is_stock (PleatStock stock)
{
  return (size_t) stock < sizeof stocks / sizeof *stocks;
}

const PleatStockInfo *
pleat_stock_get_info (PleatStock stock)
{
  return is_stock (stock) ? &stocks[stock].info : NULL;
}

const PleatStockDesign *
pleat_stock_get_design (PleatStock stock)
{
  return is_stock (stock) ? &stocks[stock].design : NULL;
}

bool
pleat_stock_can (PleatStock stock, unsigned abilities)
{
  return is_stock (stock) && (stocks[stock].design.abilities & abilities) == abilities;
}

bool
pleat_card_can (const PleatCard *card, unsigned abilities)
{
  return pleat_stock_can (card->stock, abilities);
}

PleatRange
pleat_card_setting_get_range (PleatCardSetting setting)
{
  return settings[setting];
}

PleatRange
pleat_stock_get_setting_range (PleatStock stock, PleatCardSetting setting)
{
  return setting == PLEAT_CARD_HOLE_SIZE && pleat_stock_can (stock, PLEAT_CAN_KNIT)
             ? stocks[stock].design.hole_sizes
             : settings[setting];
}

bool
stock_has_size (PleatStock stock, int rows, int columns)
{
  const PleatStockInfo *info = &stocks[stock].info;

  return rows >= info->rows.least && rows <= info->rows.most && columns >= info->columns.least &&
         columns <= info->columns.most;
}
