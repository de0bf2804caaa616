#pragma once

#include <pleat/reader.h>
#include <pleat/stock.h>

#include <limits.h>

enum {
  SETTING_COUNT = PLEAT_CARD_DESIGN + 1,
  LABEL_COUNT = PLEAT_CARD_NAME + 1,
};

struct PleatCard {
  PleatStock stock;
  int rows, columns;
  int settings[SETTING_COUNT];
  char *labels[LABEL_COUNT]; /* NULL while empty */
  /* A bit for each place, row by row, or NULL until the first punch. A short file can ask for very
   * many large cards, so they must take little memory. */
  unsigned char *holes;
};

static inline size_t
holes_size (const PleatCard *card)
{
  return (size_t) card->rows * (size_t) card->columns / CHAR_BIT + 1;
}

/* The card's `holes` must be allocated, and the place must be on the card. */
static inline void
put_hole (PleatCard *card, int row, int column, bool punched)
{
  const int place = row * card->columns + column;
  unsigned char *byte = &card->holes[place / CHAR_BIT];
  const unsigned bit = 1U << place % CHAR_BIT;

  *byte = (unsigned char) (punched ? *byte | bit : *byte & ~bit);
}

bool stock_has_size (PleatStock stock, int rows, int columns);

/* Whether the motif starts on the card, and is no larger than such a card can be. */
bool card_can_repeat (const PleatCard *card, PleatCardArea motif);

PleatStatus read_deck_card (PleatReader *reader, PleatStock stock, PleatCard **card);
PleatStatus read_motif_card (PleatReader *reader, PleatStock stock, PleatCard **card);
