/* Edits to a whole card. Each is a rule that tells whether a place has a hole, given the card as it
 * was. The rule's `area` is its argument: the motif to tile, the distance to shift, or the new
 * number of columns. */
#include "card-private.h"

#include <stdlib.h>

typedef bool (*Rule) (const PleatCard *old, PleatCardArea area, int row, int column);

static PleatStatus
repunch (PleatCard *card, int rows, int columns, Rule rule, PleatCardArea area)
{
  if (!stock_has_size (card->stock, rows, columns))
    return PLEAT_ERROR_CARD_SIZE;

  PleatCard edited = *card;

  edited.rows = rows;
  edited.columns = columns;
  edited.holes = calloc (holes_size (&edited), 1);
  if (!edited.holes)
    return PLEAT_ERROR_NO_MEMORY;
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      put_hole (&edited, row, column,
                pleat_card_has_place (&edited, row, column) && rule (card, area, row, column));
  free (card->holes);
  *card = edited;
  return PLEAT_OK;
}

static int
wrap (int value, int period)
{
  return (value % period + period) % period;
}

static bool
kept (const PleatCard *old, PleatCardArea area, int row, int column)
{
  return pleat_card_has_hole (old, row, column);
}

static bool
inverted (const PleatCard *old, PleatCardArea area, int row, int column)
{
  return !pleat_card_has_hole (old, row, column);
}

static bool
mirrored (const PleatCard *old, PleatCardArea area, int row, int column)
{
  return pleat_card_has_hole (old, row, old->columns - 1 - column);
}

static bool
shifted (const PleatCard *old, PleatCardArea area, int row, int column)
{
  return pleat_card_has_hole (old, wrap (row - area.row, old->rows),
                              wrap (column - area.column, old->columns));
}

static bool
tiled (const PleatCard *old, PleatCardArea area, int row, int column)
{
  return pleat_card_has_hole (old, area.row + wrap (row - area.row, area.rows),
                              area.column + wrap (column - area.column, area.columns));
}

static bool
numbered_alike (const PleatCard *old, PleatCardArea area, int row, int column)
{
  const int number = row * area.columns + column;

  return pleat_card_has_hole (old, number / old->columns, number % old->columns);
}

PleatStatus
pleat_card_set_spots (PleatCard *card, int count)
{
  const int fewest_in_two_rows = 8;
  const int rows = count >= fewest_in_two_rows && count % 2 == 0 ? 2 : 1;

  if (!pleat_card_can (card, PLEAT_CAN_REWARD) || count > PLEAT_MAX_REWARD_SPOTS)
    return PLEAT_ERROR_CARD_SIZE;
  return repunch (card, rows, count / rows, numbered_alike,
                  (PleatCardArea){ .columns = count / rows });
}

PleatStatus
pleat_card_resize (PleatCard *card, int rows, int columns)
{
  return repunch (card, rows, columns, kept, (PleatCardArea){ 0 });
}

PleatStatus
pleat_card_invert (PleatCard *card)
{
  return repunch (card, card->rows, card->columns, inverted, (PleatCardArea){ 0 });
}

PleatStatus
pleat_card_mirror (PleatCard *card)
{
  return repunch (card, card->rows, card->columns, mirrored, (PleatCardArea){ 0 });
}

PleatStatus
pleat_card_shift (PleatCard *card, int down, int right)
{
  return repunch (card, card->rows, card->columns, shifted,
                  (PleatCardArea){ .row = down % card->rows, .column = right % card->columns });
}

bool
card_can_repeat (const PleatCard *card, PleatCardArea motif)
{
  const PleatStockInfo *info = pleat_stock_get_info (card->stock);

  return motif.row >= 0 && motif.row < card->rows && motif.column >= 0 &&
         motif.column < card->columns && motif.rows >= 1 && motif.rows <= info->rows.most &&
         motif.columns >= 1 && motif.columns <= info->columns.most;
}

PleatStatus
pleat_card_repeat (PleatCard *card, PleatCardArea motif, int rows)
{
  return card_can_repeat (card, motif) ? repunch (card, rows, card->columns, tiled, motif)
                                       : PLEAT_ERROR_ARGUMENT;
}
