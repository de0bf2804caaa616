/* What a card knits when it is repeated: where its motif breaks, and where its yarn floats. */
#include "card-private.h"

#include "../numbers.h"

#include <stdlib.h>

typedef enum {
  DOWN,
  ACROSS,
} Direction;

static int
get_length (PleatCardArea area, Direction direction)
{
  return direction == DOWN ? area.rows : area.columns;
}

/* Whether every place in the area is like the one `period` further on. */
static bool
repeats_every (const PleatCard *card, PleatCardArea area, Direction direction, int period)
{
  const int down = direction == DOWN ? period : 0;
  const int across = direction == ACROSS ? period : 0;

  for (int row = area.row; row + down < area.row + area.rows; row++)
    for (int column = area.column; column + across < area.column + area.columns; column++)
      if (pleat_card_has_hole (card, row, column) !=
          pleat_card_has_hole (card, row + down, column + across))
        return false;
  return true;
}

/* The fewest rows, or columns, that give the whole area when repeated a whole number of times. */
static int
find_whole_period (const PleatCard *card, PleatCardArea area, Direction direction)
{
  const int length = get_length (area, direction);
  int period = 1;

  while (period < length &&
         (length % period != 0 || !repeats_every (card, area, direction, period)))
    period++;
  return period;
}

static bool
is_symmetric (const PleatCard *card, Direction direction)
{
  for (int row = 0; row < card->rows; row++)
    for (int column = 0; column < card->columns; column++)
      if (pleat_card_has_hole (card, row, column) !=
          pleat_card_has_hole (card, direction == DOWN ? card->rows - 1 - row : row,
                               direction == ACROSS ? card->columns - 1 - column : column))
        return false;
  return true;
}

/* The fewest rows, or columns, that the card repeats at least twice, perhaps with a part of them
 * after that. If there are none, it is the card's length, which never breaks. A symmetric pair,
 * such as two eyes, is one design, so a symmetric card must repeat them three times. */
static int
find_shown_period (const PleatCard *card, Direction direction)
{
  const int length = get_length (pleat_card_get_area (card), direction);
  const int showings = is_symmetric (card, direction) ? 3 : 2;

  for (int period = 1; showings * period <= length; period++)
    if (repeats_every (card, pleat_card_get_area (card), direction, period))
      return period;
  return length;
}

int
pleat_motif_suggest_width (int width, int columns)
{
  int nearest = 1;

  for (int each = 2; each <= columns; each++)
    if (columns % each == 0 && abs (each - width) <= abs (nearest - width))
      nearest = each;
  return nearest;
}

static int
suggest_rows (PleatStock stock, int motif_rows, int rows)
{
  const int least = max_int (pleat_stock_get_design (stock)->rows_to_close, 1);
  int nearest = 0;

  for (int each = motif_rows; each <= pleat_stock_get_info (stock)->rows.most; each += motif_rows)
    if (each >= least && (nearest == 0 || abs (each - rows) <= abs (nearest - rows)))
      nearest = each;
  return nearest;
}

static PleatBreaks
compare_with_card (const PleatCard *card, int motif_rows, int motif_columns, int rows)
{
  PleatBreaks breaks = { 0 };

  if (rows % motif_rows != 0) {
    breaks.motif_rows = motif_rows;
    breaks.better_rows = suggest_rows (card->stock, motif_rows, rows);
  }
  if (card->columns % motif_columns != 0) {
    breaks.motif_columns = motif_columns;
    breaks.better_columns = pleat_motif_suggest_width (motif_columns, card->columns);
  }
  return breaks;
}

PleatBreaks
pleat_card_foresee_breaks (const PleatCard *card, PleatCardArea motif, int rows)
{
  if (!card_can_repeat (card, motif))
    return (PleatBreaks){ 0 };
  return compare_with_card (card, find_whole_period (card, motif, DOWN),
                            find_whole_period (card, motif, ACROSS), rows);
}

PleatBreaks
pleat_card_find_breaks (const PleatCard *card)
{
  const bool closes = card->rows >= pleat_stock_get_design (card->stock)->rows_to_close;

  return compare_with_card (card, closes ? find_shown_period (card, DOWN) : card->rows,
                            find_shown_period (card, ACROSS), card->rows);
}

PleatCardArea
pleat_card_find_motif (const PleatCard *card)
{
  PleatCardArea motif = pleat_card_find_holes (card);

  if (motif.rows == 0)
    return pleat_card_get_area (card);
  while (card->columns % motif.columns != 0)
    motif.columns++;
  motif.column = min_int (motif.column, card->columns - motif.columns);
  return motif;
}

int
pleat_card_suggest_rows (const PleatCard *card, int motif_rows)
{
  const int least = max_int (pleat_stock_get_design (card->stock)->rows_to_close, card->rows);
  const int most = pleat_stock_get_info (card->stock)->rows.most;

  if (motif_rows < 1 || motif_rows > most)
    return card->rows;
  return motif_rows * min_int ((least + motif_rows - 1) / motif_rows, most / motif_rows);
}

int
pleat_card_find_floats (const PleatCard *card, int row, int longest, PleatFloat *floats)
{
  const int columns = card->columns;
  int count = 0;

  for (int column = 0; column < columns; column++) {
    const bool colour = pleat_card_has_hole (card, row, column);
    int length = 1;

    /* A run starts where the colour changes, which it never does in a row of one colour. */
    if (colour == pleat_card_has_hole (card, row, (column + columns - 1) % columns))
      continue;
    while (pleat_card_has_hole (card, row, (column + length) % columns) == colour)
      length++;
    if (length > longest)
      floats[count++] = (PleatFloat){ .column = column, .length = length };
  }
  return count;
}
