#pragma once

#include <pleat/reader.h>

enum {
  SETTING_COUNT = PLEAT_CARD_COLOUR + 1,
  LABEL_COUNT = PLEAT_CARD_TEXT + 1,
};

struct PleatCard {
  PleatStock stock;
  int rows, columns;
  int settings[SETTING_COUNT];
  char *labels[LABEL_COUNT]; /* NULL while empty */
  bool *holes; /* row by row; NULL until the first punch, since a file can ask for many cards */
};

static inline size_t
count_places (const PleatCard *card)
{
  return (size_t) card->rows * (size_t) card->columns;
}

bool stock_has_size (PleatStock stock, int rows, int columns);

PleatStatus read_deck_card (PleatReader *reader, PleatStock stock, PleatCard **card);
PleatStatus read_motif_card (PleatReader *reader, PleatStock stock, PleatCard **card);
