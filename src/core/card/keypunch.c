/* Edits to an IBM card's columns, and its sequence number. */
#include "card-private.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
  SEQUENCE_LENGTH = PLEAT_DECK_COLUMNS - PLEAT_SEQUENCE_COLUMN
};

#define DIGITS "0123456789"
#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

typedef struct {
  char label[SEQUENCE_LENGTH + 1];
  long number;
} Sequence;

int
pleat_deck_get_row_name (int row)
{
  return row < 2 ? PLEAT_DECK_ROWS - row : row - 2;
}

unsigned
pleat_card_get_column (const PleatCard *card, int column)
{
  unsigned holes = 0;

  for (int row = 0; row < PLEAT_DECK_ROWS; row++)
    holes = holes << 1 | pleat_card_has_hole (card, row, column);
  return holes;
}

/* This allocates only for a card's first hole. So callers that move holes about need not check
 * it. */
PleatStatus
pleat_card_set_column (PleatCard *card, int column, unsigned holes)
{
  if (!pleat_card_has_place (card, PLEAT_DECK_ROWS - 1, column) || holes >> PLEAT_DECK_ROWS)
    return PLEAT_ERROR_NO_SUCH_PLACE;
  if (holes && pleat_card_set_hole (card, 0, column, false) != PLEAT_OK)
    return PLEAT_ERROR_NO_MEMORY;
  for (int row = 0; card->holes && row < PLEAT_DECK_ROWS; row++)
    put_hole (card, row, column, holes >> (PLEAT_DECK_ROWS - 1 - row) & 1);
  return PLEAT_OK;
}

const char *
pleat_card_read_column (const PleatCard *card, int column)
{
  return pleat_card_can (card, PLEAT_CAN_SPELL)
             ? pleat_code_read ((PleatCode) card->settings[PLEAT_CARD_CODE],
                                pleat_card_get_column (card, column))
             : NULL;
}

static bool
read_sequence (const PleatCard *card, Sequence *sequence)
{
  char field[SEQUENCE_LENGTH + 1] = "";
  size_t digits = SEQUENCE_LENGTH; /* where the digits at the end start */

  *sequence = (Sequence){ 0 };
  for (int i = 0; i < SEQUENCE_LENGTH; i++) {
    const char *character = pleat_card_read_column (card, PLEAT_SEQUENCE_COLUMN + i);

    if (!character)
      return false;
    field[i] = *character;
  }
  while (digits > 0 && strchr (DIGITS, field[digits - 1]))
    digits--;
  sequence->number = strtol (field + digits, NULL, 10);
  field[digits] = '\0';

  const char *label = field + strspn (field, " ");
  const char *after = label + strspn (label, DIGITS LETTERS);

  memcpy (sequence->label, label, (size_t) (after - label));
  return digits < SEQUENCE_LENGTH && after[strspn (after, " ")] == '\0';
}

bool
pleat_card_has_sequence (const PleatCard *card)
{
  return read_sequence (card, &(Sequence){ 0 });
}

int
pleat_card_compare_sequences (const PleatCard *card, const PleatCard *other)
{
  Sequence own;
  Sequence others;

  read_sequence (card, &own);
  read_sequence (other, &others);

  const int by_label = strcmp (own.label, others.label);

  return by_label != 0 ? by_label : (own.number > others.number) - (own.number < others.number);
}

static bool
is_blank_from (const PleatCard *card, int first)
{
  for (int column = first; column < PLEAT_DECK_COLUMNS; column++)
    if (pleat_card_get_column (card, column))
      return false;
  return true;
}

PleatStatus
pleat_card_set_sequence (PleatCard *card, const char *label, unsigned long number)
{
  const size_t label_length = strlen (label);
  char field[SEQUENCE_LENGTH + 1];

  if (label_length >= SEQUENCE_LENGTH || strspn (label, DIGITS LETTERS) < label_length ||
      snprintf (field, sizeof field, "%s%0*lu", label, (int) (SEQUENCE_LENGTH - label_length),
                number) != SEQUENCE_LENGTH)
    return PLEAT_ERROR_ARGUMENT;
  if (!pleat_card_has_sequence (card) && !is_blank_from (card, PLEAT_SEQUENCE_COLUMN))
    return PLEAT_ERROR_CARD_FULL;
  for (int i = 0; i < SEQUENCE_LENGTH; i++) {
    unsigned holes = 0;

    pleat_code_punch (PLEAT_CODE_029, field + i, 1, &holes);
    if (pleat_card_set_column (card, PLEAT_SEQUENCE_COLUMN + i, holes) != PLEAT_OK)
      return PLEAT_ERROR_NO_MEMORY;
  }
  return PLEAT_OK;
}

/* The last column that moves when one is inserted or removed here. */
static int
find_last_moving (const PleatCard *card, int column)
{
  return (column < PLEAT_SEQUENCE_COLUMN && pleat_card_has_sequence (card) ? PLEAT_SEQUENCE_COLUMN
                                                                           : PLEAT_DECK_COLUMNS) -
         1;
}

PleatStatus
pleat_card_insert_column (PleatCard *card, int column, unsigned holes)
{
  if (column >= PLEAT_DECK_COLUMNS)
    return PLEAT_ERROR_CARD_FULL;
  if (column < 0 || holes >> PLEAT_DECK_ROWS)
    return PLEAT_ERROR_NO_SUCH_PLACE;

  const int last = find_last_moving (card, column);

  if (pleat_card_get_column (card, last))
    return PLEAT_ERROR_CARD_FULL;
  for (int each = last; each > column; each--)
    pleat_card_set_column (card, each, pleat_card_get_column (card, each - 1));
  return pleat_card_set_column (card, column, holes);
}

void
pleat_card_remove_column (PleatCard *card, int column)
{
  const int last = find_last_moving (card, column);

  for (int each = column; each <= last; each++)
    pleat_card_set_column (card, each, each < last ? pleat_card_get_column (card, each + 1) : 0);
}
