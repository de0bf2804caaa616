#include "round-trip.h"

#include "card-options.h"

static void
assert_same_model (const PleatModel *a, const PleatModel *b)
{
  g_assert_cmpint (pleat_model_get_rows (a), ==, pleat_model_get_rows (b));
  g_assert_cmpint (pleat_model_get_columns (a), ==, pleat_model_get_columns (b));
  g_assert_cmpuint (pleat_model_count_moves (a), ==, pleat_model_count_moves (b));
  for (size_t i = 0; i < pleat_model_count_moves (a); i++)
    g_assert_true (
        pleat_moves_are_equal (pleat_model_get_move (a, i), pleat_model_get_move (b, i)));
  g_assert_cmpstr (pleat_model_get_name (a), ==, pleat_model_get_name (b));
  g_assert_true (pleat_model_is_plain (a) == pleat_model_is_plain (b));
  for (PleatFace face = PLEAT_FRONT; face <= PLEAT_BACK; face++)
    g_assert_cmphex (pleat_model_get_colour (a, face), ==, pleat_model_get_colour (b, face));
}

static void
assert_same_strip (const PleatStrip *a, const PleatStrip *b)
{
  g_assert_cmpuint (pleat_strip_count_creases (a), ==, pleat_strip_count_creases (b));
  g_assert_cmpuint (pleat_strip_count_folds (a), ==, pleat_strip_count_folds (b));
  for (size_t i = 0; i < pleat_strip_count_creases (a); i++)
    g_assert_cmpint (pleat_strip_get_crease (a, i), ==, pleat_strip_get_crease (b, i));
  for (size_t i = 0; i < pleat_strip_count_folds (a); i++)
    g_assert_cmpuint (pleat_strip_get_fold (a, i).index, ==, pleat_strip_get_fold (b, i).index);
}

static void
assert_same_card (const PleatCard *a, const PleatCard *b)
{
  g_assert_cmpint (pleat_card_get_stock (a), ==, pleat_card_get_stock (b));
  g_assert_cmpint (pleat_card_get_rows (a), ==, pleat_card_get_rows (b));
  g_assert_cmpint (pleat_card_get_columns (a), ==, pleat_card_get_columns (b));
  g_assert_cmpuint (pleat_card_count_holes (a), ==, pleat_card_count_holes (b));

  const PleatCardArea area = pleat_card_find_holes (a);

  for (int row = area.row; row < area.row + area.rows; row++)
    for (int column = area.column; column < area.column + area.columns; column++)
      g_assert_true (pleat_card_has_hole (a, row, column) == pleat_card_has_hole (b, row, column));
  for (gsize i = 0; i < CARD_OPTION_COUNT; i++) {
    const int which = card_options[i].which;

    if (card_options[i].kind == OPTION_LABEL)
      g_assert_cmpstr (pleat_card_get_label (a, which), ==, pleat_card_get_label (b, which));
    else
      g_assert_cmpint (pleat_card_get_setting (a, which), ==, pleat_card_get_setting (b, which));
  }
}

static void
assert_same_items (Part part, const GPtrArray *a, const GPtrArray *b)
{
  g_assert_cmpuint (a->len, ==, b->len);
  for (guint i = 0; i < a->len; i++)
    if (part == PART_SHEETS)
      assert_same_model (pleat_item_get_model (a->pdata[i]), pleat_item_get_model (b->pdata[i]));
    else if (part == PART_STRIPS)
      assert_same_strip (pleat_item_get_strip (a->pdata[i]), pleat_item_get_strip (b->pdata[i]));
    else
      assert_same_card (pleat_item_get_card (a->pdata[i]), pleat_item_get_card (b->pdata[i]));
}

void
assert_same_contents (const Contents *a, const Contents *b)
{
  g_assert_cmpstr (a->origin, ==, b->origin);
  g_assert_cmpstr (a->etag, ==, b->etag);
  for (Part part = 0; part < PART_COUNT; part++) {
    g_assert_cmpuint (a->selected[part], ==, b->selected[part]);
    assert_same_items (part, a->items[part], b->items[part]);
  }
}

static char *
print_item (const ItemFormat *format, PleatItem *item)
{
  const PleatNotation notation = pleat_stock_get_info (format->stock)->notation;
  char *text = NULL;

  if (format->part == PART_SHEETS)
    expect_ok (pleat_model_print (pleat_item_get_model (item), &text));
  else if (format->part == PART_STRIPS)
    expect_ok (pleat_strip_print_creases (pleat_item_get_strip (item), &text));
  else if (notation == PLEAT_NOTATION_DECK)
    expect_ok (pleat_card_print_line (pleat_item_get_card (item), format->deck.code, &text));
  else if (notation == PLEAT_NOTATION_MOTIF)
    expect_ok (pleat_card_print_holes (pleat_item_get_card (item), &text));
  else
    text = g_strdup_printf ("%d %d\n", pleat_card_get_rows (pleat_item_get_card (item)),
                            pleat_card_get_columns (pleat_item_get_card (item)));
  return text;
}

void
assert_items_round_trip (const ItemFormat *format, const GPtrArray *items)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  if (format->part == PART_CARDS &&
      pleat_stock_get_info (format->stock)->notation == PLEAT_NOTATION_SIZES)
    g_string_printf (text, "%u\n", items->len);
  for (guint i = 0; i < items->len; i++) {
    g_autofree char *printed = print_item (format, items->pdata[i]);

    g_string_append (text, printed);
  }

  const Input input = { .text = text->str,
                        .length = text->len,
                        .warnings = warnings,
                        .stock = format->stock,
                        .deck = format->deck };
  g_autoptr (GPtrArray) again = input_read_items (&input, format->part, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (warnings->len, ==, 0);
  assert_same_items (format->part, items, again);
}

void
assert_contents_round_trip (const Contents *contents)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = contents_print (contents);
  g_autoptr (Contents) again =
      contents_parse (&(Input){ .text = text, .length = strlen (text) }, &error);

  g_assert_no_error (error);
  assert_same_contents (contents, again);
}
