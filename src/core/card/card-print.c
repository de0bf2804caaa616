#include <pleat/card.h>

#include "../text/buffer.h"

/* A line such as `+-+-+`, above the given row. Dots take the place of the cut corner. */
static void
add_rule (Buffer *buffer, const PleatCard *card, int row_below)
{
  for (int column = 0; column < pleat_card_get_columns (card); column++)
    buffer_add_text (buffer, row_below == 0 && column == 0 ? ".." : "+-");
  buffer_add_line (buffer, "+");
}

static void
add_cells (Buffer *buffer, const PleatCard *card, int row)
{
  for (int column = 0; column < pleat_card_get_columns (card); column++) {
    buffer_add_char (buffer, row == 0 && column == 0 ? '.' : '|');
    buffer_add_char (buffer, pleat_card_has_hole (card, row, column) ? 'x' : '.');
  }
  buffer_add_line (buffer, "|");
}

PleatStatus
pleat_card_print_holes (const PleatCard *card, char **text)
{
  Buffer buffer = { 0 };

  for (int row = 0; row < pleat_card_get_rows (card); row++) {
    for (int column = 0; column < pleat_card_get_columns (card); column++)
      buffer_add_char (&buffer, pleat_card_has_hole (card, row, column) ? 'x' : '-');
    buffer_add_char (&buffer, '\n');
  }
  return buffer_finish (&buffer, text);
}

PleatStatus
pleat_card_print (const PleatCard *card, size_t number, char **text)
{
  Buffer buffer = { 0 };

  if (pleat_stock_get_info (pleat_card_get_stock (card))->notation != PLEAT_NOTATION_SIZES)
    return pleat_card_print_holes (card, text);

  buffer_add_text (&buffer, "Case #");
  buffer_add_number (&buffer, number, ':');
  buffer_add_char (&buffer, '\n');
  add_rule (&buffer, card, 0);
  for (int row = 0; row < pleat_card_get_rows (card); row++) {
    add_cells (&buffer, card, row);
    add_rule (&buffer, card, row + 1);
  }
  return buffer_finish (&buffer, text);
}
