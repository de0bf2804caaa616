/* A drawing has two characters for each cell across, and two lines for each cell down:
 *
 *   Case #1:
 *   ..+-+-+
 *   ..|x|.|      a card of 2 × 3 cells, with a hole in row 1, column 2
 *   +-+-+-+
 *   |.|.|.|
 *   +-+-+-+
 *
 * The reader takes the size from the lines, and punches a hole for each `x`. It then has the
 * library draw that card, and refuses the input wherever the two drawings differ. */
#include "card-drawing.h"

#include "byte-order-mark.h"

#include <glib/gi18n.h>

static const char heading_start[] = "Case #";

typedef struct {
  const char *rest, *end;
  const char *text; /* the line in hand, without space at its ends; it is empty past the last */
  gsize length, number;
} LineCursor;

/* Empty lines mean nothing in a drawing, so they are passed over. */
static void
advance (LineCursor *lines)
{
  lines->length = 0;
  while (lines->length == 0 && lines->rest < lines->end) {
    const char *newline = memchr (lines->rest, '\n', lines->end - lines->rest);
    const char *stop = newline ? newline : lines->end;

    lines->text = lines->rest;
    lines->rest = newline ? newline + 1 : lines->end;
    lines->number++;
    while (lines->text < stop && g_ascii_isspace (*lines->text))
      lines->text++;
    while (lines->text < stop && g_ascii_isspace (stop[-1]))
      stop--;
    lines->length = stop - lines->text;
  }
}

static LineCursor
start_at_first_line (const char *text, gsize length)
{
  LineCursor lines = { .rest = text + measure_byte_order_mark (text, length),
                       .end = text + length };

  advance (&lines);
  return lines;
}

static gboolean
starts_with (const LineCursor *lines, const char *start)
{
  return lines->length >= strlen (start) &&
         g_ascii_strncasecmp (lines->text, start, strlen (start)) == 0;
}

gboolean
card_drawing_detect (const char *text, gsize length)
{
  LineCursor lines = start_at_first_line (text ? text : "", length);

  if (!starts_with (&lines, heading_start))
    return FALSE;
  advance (&lines);
  return starts_with (&lines, "..+");
}

/* A blank card of the size that the lines up to the next heading suggest. */
static PleatCard *
make_blank (LineCursor lines, PleatStock stock, Remarks *remarks, GError **error)
{
  const PleatStockInfo *info = pleat_stock_get_info (stock);
  const int columns = (int) MIN (lines.length / 2, G_MAXINT);
  PleatCard *card = NULL;
  const gsize first = lines.number;
  int count = 0;

  for (; lines.length > 0 && !starts_with (&lines, heading_start); advance (&lines))
    count++;
  if (pleat_card_new (stock, count / 2, columns, &card) != PLEAT_OK)
    remarks_refuse (
        remarks, first, error,
        _ ("the drawing has %d × %d cells, but such a card has from %d × %d to %d × %d"), count / 2,
        columns, info->rows.least, info->columns.least, info->rows.most, info->columns.most);
  return card;
}

static void
punch (PleatCard *card, LineCursor lines)
{
  for (int row = 0; row < pleat_card_get_rows (card); row++) {
    advance (&lines);
    for (gsize at = 1; at < lines.length; at += 2)
      if (g_ascii_tolower (lines.text[at]) == 'x')
        pleat_card_set_hole (card, row, (int) (at / 2), true);
    advance (&lines);
  }
}

/* Compares the lines with the card's own drawing, so that no stray mark is silently dropped. */
static gboolean
check_against (const PleatCard *card, LineCursor *lines, Remarks *remarks, GError **error)
{
  g_autofree char *drawing = NULL;

  if (pleat_card_print (card, 1, &drawing) != PLEAT_OK)
    g_error ("out of memory");

  LineCursor expected = start_at_first_line (drawing, strlen (drawing));

  for (advance (&expected); expected.length > 0; advance (&expected), advance (lines))
    if (lines->length != expected.length ||
        g_ascii_strncasecmp (lines->text, expected.text, expected.length) != 0) {
      remarks_refuse (remarks, lines->number, error,
                      _ ("expected the card’s drawing to go on with a line like “%.*s”"),
                      (int) expected.length, expected.text);
      return FALSE;
    }
  if (lines->length > 0 && !starts_with (lines, heading_start))
    return remarks_refuse (remarks, lines->number, error, "%s",
                           _ ("expected the next card’s heading, such as “Case #2:”"));
  return TRUE;
}

GPtrArray *
card_drawing_read (const char *text, gsize length, PleatStock stock, Remarks *remarks,
                   GError **error)
{
  g_autoptr (GPtrArray) cards = g_ptr_array_new_with_free_func ((GDestroyNotify) pleat_card_free);
  LineCursor lines = start_at_first_line (text, length);

  while (lines.length > 0) {
    if (cards->len == PLEAT_MAX_ITEMS) {
      remarks_refuse (remarks, lines.number, error, _ ("too many items: the limit is %d"),
                      PLEAT_MAX_ITEMS);
      return NULL;
    }
    advance (&lines); /* past the card's heading */

    PleatCard *card = make_blank (lines, stock, remarks, error);

    if (!card)
      return NULL;
    g_ptr_array_add (cards, card);
    punch (card, lines);
    if (!check_against (card, &lines, remarks, error))
      return NULL;
  }
  return g_steal_pointer (&cards);
}
