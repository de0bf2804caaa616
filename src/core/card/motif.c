/* Motifs, and moving holes between them and cards. */
#include "card-private.h"

#include "../text/buffer.h"

#include <stdlib.h>

struct PleatMotif {
  int rows, columns;
  bool holes[];
};

PleatStatus
pleat_motif_new (int rows, int columns, PleatMotif **motif)
{
  if (rows < 1 || rows > PLEAT_MAX_KNITTING_ROWS || columns < 1 || columns > PLEAT_MAX_CARD_SIZE)
    return PLEAT_ERROR_CARD_SIZE;

  PleatMotif *made = calloc (1, sizeof *made + (size_t) rows * (size_t) columns * sizeof (bool));

  if (!made)
    return PLEAT_ERROR_NO_MEMORY;
  made->rows = rows;
  made->columns = columns;
  *motif = made;
  return PLEAT_OK;
}

void
pleat_motif_free (PleatMotif *motif)
{
  free (motif);
}

int
pleat_motif_get_rows (const PleatMotif *motif)
{
  return motif->rows;
}

int
pleat_motif_get_columns (const PleatMotif *motif)
{
  return motif->columns;
}

static bool
has_place (const PleatMotif *motif, int row, int column)
{
  return row >= 0 && row < motif->rows && column >= 0 && column < motif->columns;
}

bool
pleat_motif_has_hole (const PleatMotif *motif, int row, int column)
{
  return has_place (motif, row, column) && motif->holes[row * motif->columns + column];
}

void
pleat_motif_set_hole (PleatMotif *motif, int row, int column, bool punched)
{
  if (has_place (motif, row, column))
    motif->holes[row * motif->columns + column] = punched;
}

void
pleat_motif_invert (PleatMotif *motif)
{
  for (int place = 0; place < motif->rows * motif->columns; place++)
    motif->holes[place] = !motif->holes[place];
}

static void
swap_places (PleatMotif *motif, int row, int column, int other_row, int other_column)
{
  const bool first = pleat_motif_has_hole (motif, row, column);

  pleat_motif_set_hole (motif, row, column, pleat_motif_has_hole (motif, other_row, other_column));
  pleat_motif_set_hole (motif, other_row, other_column, first);
}

void
pleat_motif_mirror (PleatMotif *motif)
{
  for (int row = 0; row < motif->rows; row++)
    for (int column = 0; column < motif->columns / 2; column++)
      swap_places (motif, row, column, row, motif->columns - 1 - column);
}

void
pleat_motif_flip (PleatMotif *motif)
{
  for (int row = 0; row < motif->rows / 2; row++)
    for (int column = 0; column < motif->columns; column++)
      swap_places (motif, row, column, motif->rows - 1 - row, column);
}

PleatStatus
pleat_motif_print (const PleatMotif *motif, char **text)
{
  Buffer buffer = { 0 };

  for (int row = 0; row < motif->rows; row++) {
    for (int column = 0; column < motif->columns; column++)
      buffer_add_char (&buffer, pleat_motif_has_hole (motif, row, column) ? 'x' : '-');
    buffer_add_char (&buffer, '\n');
  }
  return buffer_finish (&buffer, text);
}

/* An area that starts this far out misses every card, and sums with it could overflow. */
static bool
is_far_off (int row, int column)
{
  return row > PLEAT_MAX_KNITTING_ROWS || column > PLEAT_MAX_CARD_SIZE;
}

PleatStatus
pleat_card_get_part (const PleatCard *card, PleatCardArea area, PleatMotif **part)
{
  const PleatStatus status = pleat_motif_new (area.rows, area.columns, part);

  if (status != PLEAT_OK || is_far_off (area.row, area.column))
    return status;
  for (int row = 0; row < area.rows; row++)
    for (int column = 0; column < area.columns; column++)
      pleat_motif_set_hole (*part, row, column,
                            pleat_card_has_hole (card, area.row + row, area.column + column));
  return PLEAT_OK;
}

PleatStatus
pleat_card_put_part (PleatCard *card, const PleatMotif *part, int row, int column)
{
  if (is_far_off (row, column))
    return PLEAT_OK;
  for (int down = 0; down < part->rows; down++)
    for (int across = 0; across < part->columns; across++)
      if (pleat_card_set_hole (card, row + down, column + across,
                               pleat_motif_has_hole (part, down, across)) == PLEAT_ERROR_NO_MEMORY)
        return PLEAT_ERROR_NO_MEMORY;
  return PLEAT_OK;
}

void
pleat_card_clear_part (PleatCard *card, PleatCardArea area)
{
  for (int row = 0; card->holes && row < card->rows; row++)
    for (int column = 0; column < card->columns; column++)
      if (row >= area.row && row < (long long) area.row + area.rows && column >= area.column &&
          column < (long long) area.column + area.columns)
        put_hole (card, row, column, false);
}

PleatStatus
pleat_card_set_motif (PleatCard *card, const PleatMotif *motif)
{
  if (motif->columns > card->columns)
    return PLEAT_ERROR_MOTIF_TOO_WIDE;

  const int filled = card->columns % motif->columns == 0 ? card->columns : motif->columns;
  const PleatStatus status = pleat_card_resize (card, motif->rows, card->columns);

  /* Resizing has allocated the holes, so nothing below can fail halfway. */
  for (int row = 0; status == PLEAT_OK && row < card->rows; row++)
    for (int column = 0; column < card->columns; column++)
      put_hole (card, row, column,
                column < filled && pleat_card_has_place (card, row, column) &&
                    pleat_motif_has_hole (motif, row, column % motif->columns));
  return status;
}
