/* Seeded items and documents, printed and read back. */
#include "card-options.h"
#include "fixtures.h"
#include "random-models.h"
#include "round-trip.h"

enum {
  ROUNDS = 200
};

static int
pick (GRand *dice, int least, int most)
{
  return g_rand_int_range (dice, least, most + 1);
}

/* With only what a data set can say, where a free step implies plain paper. */
static PleatModel *
random_bare_model (GRand *dice)
{
  PleatModel *model =
      random_model (dice, pick (dice, MOVES_GRID, MOVES_WITH_CUTS), PLEAT_MAX_SHEET_SIZE, 10);

  pleat_model_set_plain (model, pleat_model_has_free_moves (model));
  return model;
}

static PleatStrip *
random_strip (GRand *dice)
{
  PleatCrease creases[60];
  const int count = pick (dice, 1, G_N_ELEMENTS (creases));
  PleatStrip *strip = NULL;

  for (int i = 0; i < count; i++)
    creases[i] = pick (dice, PLEAT_VALLEY, PLEAT_MOUNTAIN);
  assert_ok (pleat_strip_new (creases, count, &strip));
  return strip;
}

static PleatCard *
random_blank_card (GRand *dice, PleatStock stock)
{
  const PleatStockInfo *info = pleat_stock_get_info (stock);
  const gboolean is_reward = stock == PLEAT_STOCK_REWARD;
  const int rows = pick (dice, info->rows.least, is_reward ? 5 : info->rows.most);
  const int columns = pick (dice, info->columns.least,
                            is_reward ? PLEAT_MAX_REWARD_SPOTS / rows : info->columns.most);
  PleatCard *card = NULL;

  assert_ok (pleat_card_new (stock, rows, columns, &card));
  return card;
}

static void
punch_at_random (GRand *dice, PleatCard *card)
{
  for (int tries = pick (dice, 0, 40); tries > 0; tries--) {
    const int row = pick (dice, 0, pleat_card_get_rows (card) - 1);

    pleat_card_set_hole (card, row, pick (dice, 0, pleat_card_get_columns (card) - 1), true);
  }
}

/* With only what the stock's own format can say. */
static PleatCard *
random_plain_card (GRand *dice, PleatStock stock)
{
  PleatCard *card = random_blank_card (dice, stock);

  if (stock == PLEAT_STOCK_KNIT24)
    punch_at_random (dice, card);
  for (int tries = stock == PLEAT_STOCK_IBM ? pick (dice, 0, 300) : 0; tries > 0; tries--) {
    const int column = pick (dice, 0, pleat_card_get_columns (card) - 1);
    const int row = pick (dice, 0, pleat_card_get_rows (card) - 1);
    const bool was_punched = pleat_card_has_hole (card, row, column);

    assert_ok (pleat_card_set_hole (card, row, column, true));
    if (!pleat_card_read_column (card, column))
      assert_ok (pleat_card_set_hole (card, row, column, was_punched));
  }
  return card;
}

static char *
random_label (GRand *dice)
{
  static const char *const pieces[] = { "<b>&\"", " ",    "\t",     "\n",     "\r",     "a",
                                        "\\",     "\\s",  "\\n",    ";",      "#",      "=",
                                        "[End]",  "%s",   "折り紙", "ورق",    "\u00a0", "\ufeff",
                                        "\u2028", "🙂", "Ж",      "e\u0301" };
  GString *label = g_string_new (NULL);

  for (int count = pick (dice, 0, 6); count > 0; count--)
    g_string_append (label, pieces[pick (dice, 0, G_N_ELEMENTS (pieces) - 1)]);
  return g_string_free (label, FALSE);
}

static PleatModel *
random_full_model (GRand *dice)
{
  PleatModel *model = random_bare_model (dice);
  g_autofree char *name = random_label (dice);

  if (pick (dice, 0, 2) == 0)
    assert_ok (pleat_model_set_name (model, name));
  pleat_model_set_plain (model, pick (dice, 0, 2) == 0);
  for (PleatFace face = PLEAT_FRONT; face <= PLEAT_BACK; face++)
    if (pick (dice, 0, 2) == 0)
      pleat_model_set_colour (model, face, pick (dice, 0, 0xffffff));
  return model;
}

static PleatCard *
random_full_card (GRand *dice)
{
  PleatCard *card = random_blank_card (dice, pick (dice, PLEAT_STOCK_GRID, PLEAT_STOCK_KNIT40));

  punch_at_random (dice, card);
  for (gsize i = 0; i < CARD_OPTION_COUNT; i++) {
    const int which = card_options[i].which;
    g_autofree char *label = random_label (dice);

    if (card_options[i].kind == OPTION_LABEL) {
      assert_ok (pleat_card_set_label (card, which, label));
      continue;
    }

    const PleatRange range = pleat_stock_get_setting_range (pleat_card_get_stock (card), which);

    assert_ok (pleat_card_set_setting (card, which, pick (dice, range.least, range.most)));
  }
  return card;
}

static void
test_format (gconstpointer data)
{
  const ItemFormat *format = data;

  for (guint seed = 0; seed < ROUNDS; seed++) {
    g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
    g_autoptr (GPtrArray) items = item_array_new ();

    /* A motif's file is one card. */
    for (int count = format->stock == PLEAT_STOCK_KNIT24 ? 1 : pick (dice, 1, 4); count > 0;
         count--) {
      gpointer content = format->part == PART_SHEETS   ? (gpointer) random_bare_model (dice)
                         : format->part == PART_STRIPS ? (gpointer) random_strip (dice)
                                                       : random_plain_card (dice, format->stock);

      if (format->part == PART_CARDS)
        assert_ok (pleat_card_set_setting (content, PLEAT_CARD_CODE, format->deck.code));
      g_ptr_array_add (items, pleat_item_new (format->part, content));
    }
    assert_items_round_trip (format, items);
  }
}

static PleatItem *
random_full_item (GRand *dice, Part part)
{
  if (part == PART_SHEETS)
    return pleat_item_new (part, random_full_model (dice));
  if (part == PART_CARDS)
    return pleat_item_new (part, random_full_card (dice));

  PleatStrip *strip = random_strip (dice);

  for (int tries = pick (dice, 0, 40); tries > 0; tries--)
    pleat_strip_fold (strip, pick (dice, 0, (int) pleat_strip_get_span (strip).count), NULL);
  return pleat_item_new (part, strip);
}

static void
test_documents (void)
{
  for (guint seed = 0; seed < ROUNDS; seed++) {
    g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
    g_autoptr (Contents) contents = contents_new ();

    for (Part part = 0; part < PART_COUNT; part++) {
      const int count = pick (dice, 0, 4);

      for (int i = 0; i < count; i++)
        g_ptr_array_add (contents->items[part], random_full_item (dice, part));
      contents->selected[part] = pick (dice, 0, MAX (count - 1, 0));
    }
    contents->origin = g_rand_boolean (dice) ? g_strdup ("file:///a%20b;c.pleat") : NULL;
    contents->etag = pick (dice, 0, 3) == 0 ? g_strdup ("1766000000:123456") : NULL;
    assert_contents_round_trip (contents);
  }
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *path;
    ItemFormat format;
  } cases[] = {
    { .path = "/round-trip/sheets", .format = { .part = PART_SHEETS } },
    { .path = "/round-trip/strips", .format = { .part = PART_STRIPS } },
    { .path = "/round-trip/grid", .format = { .part = PART_CARDS, .stock = PLEAT_STOCK_GRID } },
    { .path = "/round-trip/reward", .format = { .part = PART_CARDS, .stock = PLEAT_STOCK_REWARD } },
    { .path = "/round-trip/knit24", .format = { .part = PART_CARDS, .stock = PLEAT_STOCK_KNIT24 } },
    { .path = "/round-trip/ibm-029", .format = { .part = PART_CARDS, .stock = PLEAT_STOCK_IBM } },
    { .path = "/round-trip/ibm-1401",
      .format = { .part = PART_CARDS, .stock = PLEAT_STOCK_IBM, .deck.code = PLEAT_CODE_1401 } },
    { .path = "/round-trip/ibm-ebcdic",
      .format = { .part = PART_CARDS, .stock = PLEAT_STOCK_IBM, .deck.code = PLEAT_CODE_EBCDIC } },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i].format, test_format);
  g_test_add_func ("/round-trip/documents", test_documents);
  return g_test_run ();
}
