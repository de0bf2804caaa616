#include "card-private.h"

#include "../duplicate.h"
#include "../numbers.h"
#include "../text/scan.h"

#include <stdlib.h>
#include <string.h>

PleatStatus
pleat_card_new (PleatStock stock, int rows, int columns, PleatCard **card)
{
  PleatCard blank = { .stock = stock, .rows = rows, .columns = columns };

  if (!pleat_stock_get_info (stock))
    return PLEAT_ERROR_ARGUMENT;
  if (!stock_has_size (stock, rows, columns))
    return PLEAT_ERROR_CARD_SIZE;
  for (int setting = 0; setting < SETTING_COUNT; setting++)
    blank.settings[setting] =
        pleat_stock_get_setting_range (stock, (PleatCardSetting) setting).usual;
  return pleat_card_copy (&blank, card);
}

PleatStatus
pleat_card_copy (const PleatCard *card, PleatCard **copy)
{
  PleatCard *made = duplicate (card, sizeof *card);

  if (!made)
    return PLEAT_ERROR_NO_MEMORY;
  made->holes = card->holes ? duplicate (card->holes, holes_size (card)) : NULL;

  bool failed = card->holes && !made->holes;

  for (int label = 0; label < LABEL_COUNT; label++) {
    const char *text = card->labels[label];

    made->labels[label] = text ? duplicate (text, strlen (text) + 1) : NULL;
    failed |= text && !made->labels[label];
  }
  if (failed) {
    pleat_card_free (made);
    return PLEAT_ERROR_NO_MEMORY;
  }
  *copy = made;
  return PLEAT_OK;
}

void
pleat_card_free (PleatCard *card)
{
  if (!card)
    return;
  for (int label = 0; label < LABEL_COUNT; label++)
    free (card->labels[label]);
  free (card->holes);
  free (card);
}

PleatStock
pleat_card_get_stock (const PleatCard *card)
{
  return card->stock;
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

PleatCardArea
pleat_card_get_area (const PleatCard *card)
{
  return (PleatCardArea){ .rows = card->rows, .columns = card->columns };
}

int
pleat_card_get_setting (const PleatCard *card, PleatCardSetting setting)
{
  return card->settings[setting];
}

PleatStatus
pleat_card_set_setting (PleatCard *card, PleatCardSetting setting, int value)
{
  const PleatRange range = pleat_stock_get_setting_range (card->stock, setting);

  if (value < range.least || value > range.most)
    return PLEAT_ERROR_ARGUMENT;
  card->settings[setting] = value;
  return PLEAT_OK;
}

void
pleat_card_copy_settings (PleatCard *card, const PleatCard *other)
{
  for (int setting = 0; setting < SETTING_COUNT; setting++)
    if (card->stock == other->stock || setting == PLEAT_CARD_COLOUR ||
        setting == PLEAT_CARD_MAIN_YARN || setting == PLEAT_CARD_CONTRAST_YARN)
      card->settings[setting] = other->settings[setting];
}

const char *
pleat_card_get_label (const PleatCard *card, PleatCardLabel label)
{
  return card->labels[label] ? card->labels[label] : "";
}

PleatStatus
pleat_card_set_label (PleatCard *card, PleatCardLabel label, const char *text)
{
  if (!text_is_label (text))
    return PLEAT_ERROR_ARGUMENT;

  char *copy = *text ? duplicate (text, strlen (text) + 1) : NULL;

  if (*text && !copy)
    return PLEAT_ERROR_NO_MEMORY;
  free (card->labels[label]);
  card->labels[label] = copy;
  return PLEAT_OK;
}

bool
pleat_card_has_place (const PleatCard *card, int row, int column)
{
  const bool is_cut_off =
      row == 0 && column == 0 && pleat_stock_get_info (card->stock)->loses_corner;

  return row >= 0 && row < card->rows && column >= 0 && column < card->columns && !is_cut_off;
}

bool
pleat_card_has_hole (const PleatCard *card, int row, int column)
{
  if (!card->holes || row < 0 || row >= card->rows || column < 0 || column >= card->columns)
    return false;

  const int place = row * card->columns + column;

  return card->holes[place / CHAR_BIT] >> place % CHAR_BIT & 1;
}

size_t
pleat_card_count_holes (const PleatCard *card)
{
  size_t count = 0;

  for (size_t i = 0; card->holes && i < holes_size (card); i++)
    for (unsigned bits = card->holes[i]; bits != 0; bits &= bits - 1)
      count++;
  return count;
}

bool
pleat_card_has_same_holes (const PleatCard *card, const PleatCard *other)
{
  if (card->rows != other->rows || card->columns != other->columns)
    return false;
  if (card->holes && other->holes)
    return memcmp (card->holes, other->holes, holes_size (card)) == 0;
  return pleat_card_count_holes (card) == pleat_card_count_holes (other);
}

PleatCardArea
pleat_card_find_holes (const PleatCard *card)
{
  int top = card->rows;
  int left = card->columns;
  int bottom = 0;
  int right = 0;

  for (int row = 0; card->holes && row < card->rows; row++)
    for (int column = 0; column < card->columns; column++)
      if (pleat_card_has_hole (card, row, column)) {
        top = min_int (top, row);
        left = min_int (left, column);
        bottom = row + 1;
        right = max_int (right, column + 1);
      }
  return bottom > 0 ? (PleatCardArea){ .row = top,
                                       .column = left,
                                       .rows = bottom - top,
                                       .columns = right - left }
                    : (PleatCardArea){ 0 };
}

PleatStatus
pleat_card_set_hole (PleatCard *card, int row, int column, bool punched)
{
  if (!pleat_card_has_place (card, row, column))
    return PLEAT_ERROR_NO_SUCH_PLACE;
  if (!card->holes)
    card->holes = calloc (holes_size (card), 1);
  if (!card->holes)
    return PLEAT_ERROR_NO_MEMORY;
  put_hole (card, row, column, punched);
  return PLEAT_OK;
}

void
pleat_card_clear (PleatCard *card)
{
  free (card->holes);
  card->holes = NULL;
}
