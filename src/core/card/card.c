#include <pleat/card.h>

#include "../numbers.h"

#include <stdlib.h>
#include <string.h>

struct PleatCard {
  int rows, columns;
  bool *holes; /* row by row; NULL until the first punch, since a file can ask for many cards */
};

static size_t
count_places (const PleatCard *card)
{
  return (size_t) card->rows * (size_t) card->columns;
}

static bool
size_is_valid (int rows, int columns)
{
  return min_int (rows, columns) >= 1 && max_int (rows, columns) <= PLEAT_MAX_CARD_SIZE;
}

PleatStatus
pleat_card_new (int rows, int columns, PleatCard **card)
{
  if (!size_is_valid (rows, columns))
    return PLEAT_ERROR_CARD_SIZE;
  return pleat_card_copy (&(PleatCard){ .rows = rows, .columns = columns }, card);
}

PleatStatus
pleat_card_copy (const PleatCard *card, PleatCard **copy)
{
  PleatCard *made = malloc (sizeof *made);

  if (!made)
    return PLEAT_ERROR_NO_MEMORY;
  *made = *card;
  if (card->holes) {
    made->holes = malloc (count_places (card) * sizeof (bool));
    if (!made->holes) {
      free (made);
      return PLEAT_ERROR_NO_MEMORY;
    }
    memcpy (made->holes, card->holes, count_places (card) * sizeof (bool));
  }
  *copy = made;
  return PLEAT_OK;
}

void
pleat_card_free (PleatCard *card)
{
  if (card)
    free (card->holes);
  free (card);
}

int
pleat_card_get_rows (const PleatCard *card)
{
  return card->rows;
}

int
pleat_card_get_columns (const PleatCard *card)
{
  return card->columns;
}

PleatStatus
pleat_card_resize (PleatCard *card, int rows, int columns)
{
  if (!size_is_valid (rows, columns))
    return PLEAT_ERROR_CARD_SIZE;

  PleatCard resized = *card;

  resized.rows = rows;
  resized.columns = columns;
  if (card->holes) {
    resized.holes = calloc (count_places (&resized), sizeof (bool));
    if (!resized.holes)
      return PLEAT_ERROR_NO_MEMORY;
    for (int row = 0; row < rows; row++)
      for (int column = 0; column < columns; column++)
        resized.holes[row * columns + column] = pleat_card_has_hole (card, row, column);
  }
  free (card->holes);
  *card = resized;
  return PLEAT_OK;
}

bool
pleat_card_has_place (const PleatCard *card, int row, int column)
{
  const bool is_cut_off = row == 0 && column == 0;

  return row >= 0 && row < card->rows && column >= 0 && column < card->columns && !is_cut_off;
}

bool
pleat_card_has_hole (const PleatCard *card, int row, int column)
{
  return card->holes && pleat_card_has_place (card, row, column) &&
         card->holes[row * card->columns + column];
}

size_t
pleat_card_count_holes (const PleatCard *card)
{
  size_t count = 0;

  for (size_t i = 0; card->holes && i < count_places (card); i++)
    count += card->holes[i];
  return count;
}

PleatStatus
pleat_card_set_hole (PleatCard *card, int row, int column, bool punched)
{
  if (!pleat_card_has_place (card, row, column))
    return PLEAT_ERROR_NO_SUCH_PLACE;
  if (!card->holes && !(card->holes = calloc (count_places (card), sizeof (bool))))
    return PLEAT_ERROR_NO_MEMORY;
  card->holes[row * card->columns + column] = punched;
  return PLEAT_OK;
}

void
pleat_card_clear (PleatCard *card)
{
  free (card->holes);
  card->holes = NULL;
}
