#include "card-selection.h"

#include "messages.h"

#include <glib/gi18n.h>

gboolean
card_selection_is_empty (const CardSelection *selection)
{
  return selection->area.rows == 0;
}

gboolean
card_selection_holds (const CardSelection *selection, int row, int column)
{
  const PleatCardArea area = selection->area;

  return row >= area.row && row < area.row + area.rows && column >= area.column &&
         column < area.column + area.columns;
}

static void
stop_hovering (CardSelection *selection)
{
  g_clear_pointer (&selection->part, pleat_motif_free);
  g_clear_pointer (&selection->ground, pleat_motif_free);
}

void
card_selection_clear (CardSelection *selection)
{
  stop_hovering (selection);
  selection->area = (PleatCardArea){ 0 };
}

void
card_selection_set (CardSelection *selection, const PleatCard *card, PleatCardArea area)
{
  const int bottom = MIN (area.row + area.rows, pleat_card_get_rows (card));
  const int right = MIN (area.column + area.columns, pleat_card_get_columns (card));
  const int top = MAX (area.row, 0);
  const int left = MAX (area.column, 0);

  card_selection_clear (selection);
  if (bottom > top && right > left)
    selection->area = (PleatCardArea){
      .row = top, .column = left, .rows = bottom - top, .columns = right - left
    };
}

static void
lay_down (const CardSelection *selection, PleatCard *card)
{
  expect_ok (pleat_card_put_part (card, selection->ground, 0, 0));
  expect_ok (
      pleat_card_put_part (card, selection->part, selection->area.row, selection->area.column));
}

/* Whether the card still has the holes that the hovering part last gave it. */
static gboolean
hovers_over (const CardSelection *selection, const PleatCard *card)
{
  g_autoptr (PleatCard) expected = NULL;

  if (!selection->part || pleat_motif_get_rows (selection->ground) != pleat_card_get_rows (card) ||
      pleat_motif_get_columns (selection->ground) != pleat_card_get_columns (card))
    return FALSE;
  expect_ok (pleat_card_copy (card, &expected));
  lay_down (selection, expected);
  return pleat_card_has_same_holes (card, expected);
}

static void
pick_up (CardSelection *selection, PleatCard *card, gboolean leaves_copy)
{
  stop_hovering (selection);
  expect_ok (pleat_card_get_part (card, selection->area, &selection->part));
  if (!leaves_copy)
    pleat_card_clear_part (card, selection->area);
  expect_ok (pleat_card_get_part (card, pleat_card_get_area (card), &selection->ground));
}

static void
place (CardSelection *selection, PleatCard *card, int row, int column)
{
  PleatCardArea *area = &selection->area;

  area->row = CLAMP (row, 0, pleat_card_get_rows (card) - area->rows);
  area->column = CLAMP (column, 0, pleat_card_get_columns (card) - area->columns);
  lay_down (selection, card);
}

void
card_selection_move (CardSelection *selection, PleatCard *card, int down, int right)
{
  if (!hovers_over (selection, card))
    pick_up (selection, card, FALSE);
  place (selection, card, selection->area.row + down, selection->area.column + right);
}

void
card_selection_duplicate (CardSelection *selection, PleatCard *card)
{
  pick_up (selection, card, TRUE);
}

void
card_selection_change (CardSelection *selection, PleatCard *card, void (*change) (PleatMotif *part))
{
  if (!hovers_over (selection, card))
    pick_up (selection, card, FALSE);
  change (selection->part);
  lay_down (selection, card);
}

void
card_selection_mend (CardSelection *selection, PleatCard *card)
{
  stop_hovering (selection);
  pleat_card_clear_part (card, selection->area);
}

gboolean
card_selection_paste (CardSelection *selection, PleatCard *card, PleatMotif *part, GError **error)
{
  g_autoptr (PleatMotif) owned = part;
  const PleatCardArea whole = pleat_card_get_area (card);
  const int rows = pleat_motif_get_rows (part);
  const int columns = pleat_motif_get_columns (part);

  if (rows > whole.rows || columns > whole.columns)
    return input_refuse (error, _ ("a part of %d × %d does not fit on a card of %d × %d"), rows,
                         columns, whole.rows, whole.columns);
  stop_hovering (selection);
  expect_ok (pleat_card_get_part (card, whole, &selection->ground));
  selection->part = g_steal_pointer (&owned);
  selection->area.rows = rows;
  selection->area.columns = columns;
  place (selection, card, selection->area.row, selection->area.column);
  return TRUE;
}
