#include "card-private.h"

#define UP_TO_THE_LIMIT(usual)                                                                     \
  {                                                                                                \
    1, (usual), PLEAT_MAX_CARD_SIZE                                                                \
  }

static const PleatStockInfo stocks[] = {
  [PLEAT_STOCK_GRID] = { "grid", UP_TO_THE_LIMIT (3), UP_TO_THE_LIMIT (4), PLEAT_NOTATION_SIZES,
                         true },
  [PLEAT_STOCK_IBM] = { "ibm", { 12, 12, 12 }, { 80, 80, 80 }, PLEAT_NOTATION_DECK, false },
  [PLEAT_STOCK_KNIT24] = { "knit24",
                           { 1, 36, PLEAT_MAX_KNITTING_ROWS },
                           { 24, 24, 24 },
                           PLEAT_NOTATION_MOTIF,
                           false },
  [PLEAT_STOCK_REWARD] = { "reward", UP_TO_THE_LIMIT (2), UP_TO_THE_LIMIT (5), PLEAT_NOTATION_SIZES,
                           false },
};

static const PleatRange settings[SETTING_COUNT] = {
  [PLEAT_CARD_PITCH] = { 2000, 10000, 50000 },
  [PLEAT_CARD_HOLE_SIZE] = { 2000, 3500, 4250 },
  [PLEAT_CARD_MACHINE] = { PLEAT_MACHINE_BROTHER, PLEAT_MACHINE_BROTHER,
                           PLEAT_MACHINE_SILVER_REED },
  [PLEAT_CARD_COLOUR] = { PLEAT_COLOUR_MANILA, PLEAT_COLOUR_MANILA, PLEAT_COLOUR_BLUE },
};

const PleatStockInfo *
pleat_stock_get_info (PleatStock stock)
{
  return (size_t) stock < sizeof stocks / sizeof *stocks ? &stocks[stock] : NULL;
}

PleatRange
pleat_card_setting_get_range (PleatCardSetting setting)
{
  return settings[setting];
}

bool
stock_has_size (PleatStock stock, int rows, int columns)
{
  const PleatStockInfo *info = &stocks[stock];

  return rows >= info->rows.least && rows <= info->rows.most && columns >= info->columns.least &&
         columns <= info->columns.most;
}
