/* Motifs, the stocks' rows, and what a card knits. */
#include "fixtures.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatCard, pleat_card_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatMotif, pleat_motif_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatReader, pleat_reader_free)

static PleatMotif *
motif_of (const char *text)
{
  g_autoptr (PleatReader) reader = reader_of (text);
  PleatMotif *motif = NULL;

  assert_ok (pleat_reader_next_motif (reader, PLEAT_MAX_CARD_SIZE, &motif));
  return motif;
}

static PleatCard *
card_of (PleatStock stock, const char *text)
{
  g_autoptr (PleatReader) reader = reader_of (text);
  PleatCard *card = NULL;

  assert_ok (pleat_reader_next_card (reader, stock, &card));
  return card;
}

static void
assert_motif (const PleatMotif *motif, const char *expected)
{
  g_autofree char *text = NULL;

  assert_ok (pleat_motif_print (motif, &text));
  g_assert_cmpstr (text, ==, expected);
}

static void
assert_card (const PleatCard *card, const char *expected)
{
  g_autofree char *text = NULL;

  assert_ok (pleat_card_print_holes (card, &text));
  g_assert_cmpstr (text, ==, expected);
}

static void
test_turning (void)
{
  g_autoptr (PleatMotif) motif = motif_of ("xx-\nx--\n--x\n");

  pleat_motif_mirror (motif);
  assert_motif (motif, "-xx\n--x\nx--\n");
  pleat_motif_flip (motif);
  assert_motif (motif, "x--\n--x\n-xx\n");
  pleat_motif_invert (motif);
  assert_motif (motif, "-xx\nxx-\nx--\n");
}

static void
test_parts (void)
{
  g_autoptr (PleatCard) card = card_of (PLEAT_STOCK_KNIT12, "xx----------\n-x---------x\n");
  g_autoptr (PleatMotif) part = NULL;

  assert_ok (pleat_card_get_part (
      card, (PleatCardArea){ .row = 0, .column = -1, .rows = 3, .columns = 3 }, &part));
  assert_motif (part, "-xx\n--x\n---\n");
  assert_ok (pleat_card_put_part (card, part, 0, 10));
  assert_card (card, "xx---------x\n-x----------\n");
  assert_ok (pleat_card_put_part (card, part, G_MAXINT, G_MAXINT));
  pleat_card_clear_part (card,
                         (PleatCardArea){ .row = 0, .column = 1, .rows = 1, .columns = G_MAXINT });
  assert_card (card, "x-----------\n-x----------\n");
}

static void
test_motif_keeps_the_settings (void)
{
  g_autoptr (PleatCard) card = card_of (PLEAT_STOCK_KNIT12, "x\n");
  g_autoptr (PleatMotif) five = motif_of ("x---x\n-x---\n");
  g_autoptr (PleatMotif) wide = motif_of ("x------------\n");

  assert_ok (pleat_card_set_setting (card, PLEAT_CARD_HOLE_SIZE, 3000));
  assert_ok (pleat_card_set_motif (card, five));
  g_assert_cmpint (pleat_card_set_motif (card, wide), ==, PLEAT_ERROR_MOTIF_TOO_WIDE);
  assert_card (card, "x---x-------\n-x----------\n");
  g_assert_cmpint (pleat_card_get_setting (card, PLEAT_CARD_HOLE_SIZE), ==, 3000);
}

static void
test_no_hole_size_joins_neighbours (void)
{
  for (PleatStock stock = 0; pleat_stock_get_design (stock); stock++) {
    const PleatExtent pitch = pleat_stock_get_design (stock)->pitch;
    const PleatRange sizes = pleat_stock_get_setting_range (stock, PLEAT_CARD_HOLE_SIZE);

    g_assert_true (pleat_stock_can (stock, PLEAT_CAN_KNIT) ==
                   (pleat_stock_get_info (stock)->notation == PLEAT_NOTATION_MOTIF));
    if (pleat_stock_can (stock, PLEAT_CAN_KNIT))
      g_assert_cmpfloat (sizes.most, <, 1000 * MIN (pitch.width, pitch.height));
  }
}

static void
test_another_stock_keeps_its_hole_size (void)
{
  g_autoptr (PleatCard) coarse = card_of (PLEAT_STOCK_KNIT24, "x\n");
  g_autoptr (PleatCard) fine = card_of (PLEAT_STOCK_KNIT30, "x\n");

  assert_ok (pleat_card_set_setting (coarse, PLEAT_CARD_COLOUR, PLEAT_COLOUR_PINK));
  pleat_card_copy_settings (fine, coarse);
  g_assert_cmpint (pleat_card_get_setting (fine, PLEAT_CARD_COLOUR), ==, PLEAT_COLOUR_PINK);
  g_assert_cmpint (pleat_card_get_setting (fine, PLEAT_CARD_HOLE_SIZE), ==, 2700);
  g_assert_cmpint (pleat_card_set_setting (fine, PLEAT_CARD_HOLE_SIZE, 3500), ==,
                   PLEAT_ERROR_ARGUMENT);
}

/* "5>40 7>8" is a motif of 5 rows that wants a card of 40, and of 7 columns that should have 8. */
static void
assert_breaks (PleatBreaks breaks, const char *expected)
{
  g_autofree char *found = g_strdup_printf ("%d>%d %d>%d", breaks.motif_rows, breaks.better_rows,
                                            breaks.motif_columns, breaks.better_columns);

  g_assert_cmpstr (found, ==, expected);
}

static void
test_breaks (void)
{
  const struct {
    int motif_rows, motif_columns, rows;
    const char *breaks;
  } cases[] = {
    /* 35 rows would be nearer, but do not close into a loop. */
    { .motif_rows = 5, .motif_columns = 4, .rows = 36, .breaks = "5>40 0>0" },
    { .motif_rows = 5, .motif_columns = 4, .rows = 41, .breaks = "5>40 0>0" },
    { .motif_rows = 5, .motif_columns = 4, .rows = 40, .breaks = "0>0 0>0" },
    { .motif_rows = 4, .motif_columns = 5, .rows = 36, .breaks = "0>0 5>6" },
    { .motif_rows = 5, .motif_columns = 7, .rows = 43, .breaks = "5>45 7>8" },
    { .motif_rows = 3, .motif_columns = 4, .rows = 1000, .breaks = "3>999 0>0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (PleatCard) card =
        card_of (PLEAT_STOCK_KNIT24, "xx------\nx-------\n-x------\n--x-----\n---x----\n");
    const PleatCardArea motif = { .rows = cases[i].motif_rows, .columns = cases[i].motif_columns };

    assert_breaks (pleat_card_find_breaks (card), "0>0 0>0");
    assert_breaks (pleat_card_foresee_breaks (card, motif, cases[i].rows), cases[i].breaks);
    assert_ok (pleat_card_repeat (card, motif, cases[i].rows));
    assert_breaks (pleat_card_find_breaks (card), cases[i].breaks);
  }
}

static void
test_symmetric_pair_does_not_break (void)
{
  g_autoptr (PleatCard) card = card_of (PLEAT_STOCK_KNIT24, "------xxx------xxx------\n");

  assert_breaks (pleat_card_find_breaks (card), "0>0 0>0");
}

static void
test_suggested_rows (void)
{
  g_autoptr (PleatCard) card = card_of (PLEAT_STOCK_KNIT24, "x-\n");

  g_assert_cmpint (pleat_card_suggest_rows (card, 5), ==, 40);
  assert_ok (pleat_card_resize (card, 1000, 24));
  g_assert_cmpint (pleat_card_suggest_rows (card, 3), ==, 999);
}

static void
test_motif_of_smaller_motifs_does_not_break (void)
{
  g_autoptr (PleatCard) card = card_of (PLEAT_STOCK_KNIT24, "x-\n-x\nx-\n-x\nx-\n-x\nx-\n-x\n");

  assert_breaks (pleat_card_foresee_breaks (card, (PleatCardArea){ .rows = 8, .columns = 10 }, 38),
                 "0>0 0>0");
}

static void
test_drawn_motif_stays_on_the_card (void)
{
  g_autoptr (PleatCard) card = card_of (PLEAT_STOCK_KNIT12, "------------\n-------x---x\n");
  const PleatCardArea motif = pleat_card_find_motif (card);

  assert_ok (pleat_card_repeat (card, motif, 2));
  assert_card (card, "-x---x-x---x\n-x---x-x---x\n");
}

static void
assert_floats (const char *row, int longest, const char *expected)
{
  g_autoptr (PleatCard) card = card_of (PLEAT_STOCK_KNIT12, row);
  g_autoptr (GString) found = g_string_new (NULL);
  PleatFloat floats[12];
  const int count = pleat_card_find_floats (card, 0, longest, floats);

  for (int i = 0; i < count; i++)
    g_string_append_printf (found, "%d+%d ", floats[i].column, floats[i].length);
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_floats (void)
{
  assert_floats ("---xxxxxx---", 5, "3+6 9+6 ");
  assert_floats ("---xxxxxx---", 6, "");
  assert_floats ("x-----------", 7, "1+11 ");
  assert_floats ("------------", 1, "");
  assert_floats ("xxxxxxxxxxxx", 1, "");
}

/* The library reads only its own notation, and must not take other charts for it. */
static void
test_other_charts_are_refused (void)
{
  const char *const charts[] = { "x\t\t\n\tx\t\n\t\tx\n", "#...\n....\n", " x\nx \n" };

  for (gsize i = 0; i < G_N_ELEMENTS (charts); i++) {
    g_autoptr (PleatReader) reader = reader_of (charts[i]);
    PleatCard *card = NULL;

    g_assert_cmpint (pleat_reader_next_card (reader, PLEAT_STOCK_KNIT24, &card), ==,
                     PLEAT_ERROR_EXPECTED_STITCH);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/motif/turning", test_turning);
  g_test_add_func ("/motif/parts", test_parts);
  g_test_add_func ("/motif/motif-keeps-the-settings", test_motif_keeps_the_settings);
  g_test_add_func ("/motif/no-hole-size-joins-neighbours", test_no_hole_size_joins_neighbours);
  g_test_add_func ("/motif/another-stock-keeps-its-hole-size",
                   test_another_stock_keeps_its_hole_size);
  g_test_add_func ("/motif/breaks", test_breaks);
  g_test_add_func ("/motif/symmetric-pair-does-not-break", test_symmetric_pair_does_not_break);
  g_test_add_func ("/motif/suggested-rows", test_suggested_rows);
  g_test_add_func ("/motif/motif-of-smaller-motifs-does-not-break",
                   test_motif_of_smaller_motifs_does_not_break);
  g_test_add_func ("/motif/drawn-motif-stays-on-the-card", test_drawn_motif_stays_on_the_card);
  g_test_add_func ("/motif/floats", test_floats);
  g_test_add_func ("/motif/other-charts-are-refused", test_other_charts_are_refused);
  return g_test_run ();
}
