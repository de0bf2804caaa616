#include "round-trip.h"

#include "card-input.h"
#include "card-options.h"
#include "puzzle/target-input.h"

const Target targets[TARGET_COUNT] = {
  { "sheets", PART_SHEETS },
  { "strips", PART_STRIPS },
  { "grid", PART_CARDS, PLEAT_STOCK_GRID },
  { "ibm", PART_CARDS, PLEAT_STOCK_IBM },
  { "binary",
    PART_CARDS,
    PLEAT_STOCK_IBM,
    { .is_format_given = TRUE, .format = DECK_FORMAT_BINARY } },
  { "cbn",
    PART_CARDS,
    PLEAT_STOCK_IBM,
    { .code = PLEAT_CODE_1401, .is_format_given = TRUE, .format = DECK_FORMAT_CBN } },
  { "ebcdic",
    PART_CARDS,
    PLEAT_STOCK_IBM,
    { .code = PLEAT_CODE_EBCDIC, .is_format_given = TRUE, .format = DECK_FORMAT_EBCDIC } },
  { "names", PART_CARDS, PLEAT_STOCK_REWARD, .lists_names = TRUE },
  { "knit24", PART_CARDS, PLEAT_STOCK_KNIT24 },
  { "reward", PART_CARDS, PLEAT_STOCK_REWARD },
  { "targets", PART_CARDS, .holds_pictures = TRUE },
  { "documents", PART_COUNT },
};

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
print_item (const Target *target, PleatItem *item)
{
  const PleatNotation notation = pleat_stock_get_info (target->stock)->notation;
  char *text = NULL;

  if (target->part == PART_SHEETS)
    expect_ok (pleat_model_print (pleat_item_get_model (item), &text));
  else if (target->part == PART_STRIPS)
    expect_ok (pleat_strip_print_creases (pleat_item_get_strip (item), &text));
  else if (notation == PLEAT_NOTATION_DECK)
    expect_ok (pleat_card_print_line (pleat_item_get_card (item), target->deck.code, &text));
  else if (notation == PLEAT_NOTATION_MOTIF)
    expect_ok (pleat_card_print_holes (pleat_item_get_card (item), &text));
  else
    text = g_strdup_printf ("%d %d\n", pleat_card_get_rows (pleat_item_get_card (item)),
                            pleat_card_get_columns (pleat_item_get_card (item)));
  return text;
}

void
assert_items_round_trip (const Target *target, const GPtrArray *items)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  if (target->part == PART_CARDS &&
      pleat_stock_get_info (target->stock)->notation == PLEAT_NOTATION_SIZES)
    g_string_printf (text, "%u\n", items->len);
  for (guint i = 0; i < items->len; i++) {
    g_autofree char *printed = print_item (target, items->pdata[i]);

    g_string_append (text, printed);
  }

  const Input input = { text->str, text->len, .warnings = warnings, .stock = target->stock,
                        .deck = target->deck };
  g_autoptr (GPtrArray) again = input_read_items (&input, target->part, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (warnings->len, ==, 0);
  assert_same_items (target->part, items, again);
}

void
assert_contents_round_trip (const Contents *contents)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = contents_print (contents);
  g_autoptr (Contents) again = contents_parse (&(Input){ text, strlen (text) }, &error);

  g_assert_no_error (error);
  assert_same_contents (contents, again);
}

static void
assert_cards_are_stored (GPtrArray *items)
{
  g_autoptr (Contents) contents = contents_new ();

  g_ptr_array_extend_and_steal (contents->items[PART_CARDS], item_array_copy (items));
  assert_contents_round_trip (contents);
}

/* A message is one line of UTF-8 that starts with its place, and cannot steer a terminal. */
static void
assert_presentable (const char *message)
{
  g_assert_true (g_str_has_prefix (message, "file:"));
  g_assert_cmpuint (g_ascii_strtoull (message + strlen ("file:"), NULL, 10), >, 0);
  g_assert_true (g_utf8_validate (message, -1, NULL));
  for (const char *at = message; *at; at++)
    g_assert_true (*at == '\t' || !g_ascii_iscntrl (*at));
}

static gboolean
check_pictures (const char *text, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) pictures =
      input_read_targets (&(Input){ text, length, .name = "file" }, &error);

  g_assert_true ((pictures && pictures->len > 0) == !error);
  for (guint i = 0; pictures && i < pictures->len; i++) {
    const PleatTarget *picture = &g_array_index (pictures, PleatTarget, i);
    g_autofree char *printed = NULL;

    expect_ok (pleat_target_print (*picture, &printed));

    g_autoptr (GArray) again = input_read_targets (&(Input){ printed, strlen (printed) }, NULL);

    g_assert_cmpuint (again->len, ==, 1);
    g_assert_cmpmem (again->data, sizeof *picture, picture, sizeof *picture);
  }
  if (error)
    assert_presentable (error->message);
  return !error;
}

gboolean
check_text (const Target *target, const char *text, gsize length)
{
  if (target->holds_pictures)
    return check_pictures (text, length);

  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PleatCard) pattern = target->lists_names ? blank_card_new (target->stock) : NULL;
  const Input input = { text,
                        length,
                        .name = "file",
                        .warnings = warnings,
                        .stock = target->stock,
                        .deck = target->deck,
                        .like = pattern,
                        .lists_names = target->lists_names };
  const gboolean is_document = target->part == PART_COUNT;
  g_autoptr (GError) error = NULL;
  g_autoptr (Contents) contents = is_document ? contents_parse (&input, &error) : NULL;
  g_autoptr (GPtrArray) items = is_document ? NULL
                                : target->part == PART_CARDS
                                    ? input_read_cards (&input, &error)
                                    : input_read_items (&input, target->part, &error);

  g_assert_true ((contents || items) == !error);
  if (contents)
    assert_contents_round_trip (contents);
  if (items && target->lists_names)
    assert_cards_are_stored (items);
  else if (items)
    assert_items_round_trip (target, items);
  if (error)
    assert_presentable (error->message);
  for (guint i = 0; i < warnings->len; i++)
    assert_presentable (warnings->pdata[i]);
  return !error;
}
