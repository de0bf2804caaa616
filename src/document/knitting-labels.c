#include "knitting-labels.h"

#include <glib/gi18n.h>

char *
label_for_short_loop (const PleatCard *card)
{
  const int needed = pleat_stock_get_design (pleat_card_get_stock (card))->rows_to_close;

  if (pleat_card_get_rows (card) >= needed)
    return NULL;
  return g_strdup_printf (_ ("a card needs %d rows to close into a loop, and this has %d"), needed,
                          pleat_card_get_rows (card));
}

char *
label_for_break_at_join (PleatBreaks breaks)
{
  if (breaks.motif_rows == 0)
    return NULL;
  return g_strdup_printf (
      _ ("the motif of %d rows breaks at the card’s join: with %d rows it would not"),
      breaks.motif_rows, breaks.better_rows);
}

char *
label_for_break_at_side (PleatBreaks breaks)
{
  if (breaks.motif_columns == 0)
    return NULL;
  return g_strdup_printf (
      _ ("the motif, with its width of %d, breaks at the card’s side: a width of %d would not"),
      breaks.motif_columns, breaks.better_columns);
}

int
count_row_from_bottom (const PleatCard *card, int row)
{
  return pleat_card_get_rows (card) - row;
}

char *
label_for_floats (const PleatCard *card, int row, int longest)
{
  PleatFloat floats[PLEAT_MAX_CARD_SIZE];
  const int count = pleat_card_find_floats (card, row, longest, floats);
  PleatFloat worst = { 0 };

  for (int i = 0; i < count; i++)
    if (floats[i].length > worst.length)
      worst = floats[i];
  if (count == 0)
    return NULL;
  return g_strdup_printf (
      ngettext ("row %d from the bottom has %d long float: %d stitches from stitch %d",
                "row %d from the bottom has %d long floats, the longest %d stitches from stitch %d",
                count),
      count_row_from_bottom (card, row), count, worst.length, worst.column + 1);
}
