#include "fixtures.h"

#include <stdlib.h>

static void
assert_card_prints (const PleatCard *card, const char *expected)
{
  char *text = NULL;

  assert_ok (pleat_card_print (card, 1, &text));
  g_assert_cmpstr (text, ==, expected);
  free (text);
}

static void
test_holes (void)
{
  PleatCard *card = NULL;

  assert_ok (pleat_card_new (PLEAT_STOCK_GRID, 2, 3, &card));
  assert_card_prints (card, "Case #1:\n..+-+-+\n..|.|.|\n+-+-+-+\n|.|.|.|\n+-+-+-+\n");
  assert_ok (pleat_card_set_hole (card, 0, 1, true));
  assert_ok (pleat_card_set_hole (card, 1, 2, true));
  g_assert_cmpint (pleat_card_set_hole (card, 0, 0, true), ==, PLEAT_ERROR_NO_SUCH_PLACE);
  g_assert_cmpint (pleat_card_set_hole (card, 2, 0, true), ==, PLEAT_ERROR_NO_SUCH_PLACE);
  assert_card_prints (card, "Case #1:\n..+-+-+\n..|x|.|\n+-+-+-+\n|.|.|x|\n+-+-+-+\n");

  assert_ok (pleat_card_resize (card, 1, 4));
  assert_card_prints (card, "Case #1:\n..+-+-+-+\n..|x|.|.|\n+-+-+-+-+\n");
  g_assert_cmpint (pleat_card_resize (card, 1, PLEAT_MAX_CARD_SIZE + 1), ==, PLEAT_ERROR_CARD_SIZE);
  g_assert_cmpuint (pleat_card_count_holes (card), ==, 1);
  pleat_card_free (card);
}

/* The top left of the card, with a slash after each row. */
static void
assert_corner (const PleatCard *card, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (int row = 0; row < pleat_card_get_rows (card); row++) {
    for (int column = 0; column < MIN (pleat_card_get_columns (card), 8); column++)
      g_string_append_c (found, pleat_card_has_hole (card, row, column) ? 'x' : '-');
    g_string_append_c (found, '/');
  }
  g_assert_cmpstr (found->str, ==, expected);
}

static PleatCard *
make_hook (PleatStock stock, int columns)
{
  PleatCard *card = NULL;

  assert_ok (pleat_card_new (stock, 3, columns, &card));
  assert_ok (pleat_card_set_hole (card, 0, 1, true));
  assert_ok (pleat_card_set_hole (card, 0, 2, true));
  assert_ok (pleat_card_set_hole (card, 1, 1, true));
  return card;
}

static void
test_edits (void)
{
  PleatCard *card = make_hook (PLEAT_STOCK_REWARD, 5);

  assert_ok (pleat_card_mirror (card));
  assert_corner (card, "--xx-/---x-/-----/");
  assert_ok (pleat_card_shift (card, -1, 2));
  assert_corner (card, "x----/-----/x---x/");
  assert_ok (pleat_card_shift (card, INT_MIN, INT_MAX));
  assert_corner (card, "-xx--/--x--/-----/");
  assert_ok (pleat_card_invert (card));
  assert_corner (card, "x--xx/xx-xx/xxxxx/");
  assert_ok (pleat_card_resize (card, 4, 3));
  assert_corner (card, "x--/xx-/xxx/---/");
  pleat_card_clear (card);
  assert_corner (card, "---/---/---/---/");
  pleat_card_free (card);
}

static void
test_cut_corner_takes_no_hole (void)
{
  PleatCard *card = make_hook (PLEAT_STOCK_GRID, 3);

  assert_ok (pleat_card_mirror (card));
  assert_corner (card, "-x-/-x-/---/");
  assert_ok (pleat_card_invert (card));
  g_assert_cmpuint (pleat_card_count_holes (card), ==, 6);
  pleat_card_free (card);
}

static void
test_repeat (void)
{
  PleatCard *card = make_hook (PLEAT_STOCK_KNIT24, 24);

  g_assert_cmpint (
      pleat_card_repeat (card, (PleatCardArea){ .column = 1, .rows = 0, .columns = 3 }, 5), ==,
      PLEAT_ERROR_ARGUMENT);
  g_assert_cmpint (pleat_card_repeat (card, (PleatCardArea){ .column = 1, .rows = 2, .columns = 3 },
                                      PLEAT_MAX_KNITTING_ROWS + 1),
                   ==, PLEAT_ERROR_CARD_SIZE);
  assert_ok (pleat_card_repeat (card, (PleatCardArea){ .column = 1, .rows = 2, .columns = 3 }, 5));
  assert_corner (card, "-xx-xx-x/-x--x--x/-xx-xx-x/-x--x--x/-xx-xx-x/");
  g_assert_cmpuint (pleat_card_count_holes (card), ==, 3 * 16 + 2 * 8);
  pleat_card_free (card);
}

/* A saved document would lose a form feed at the start of a label. */
static void
test_label_refuses_a_form_feed (void)
{
  PleatCard *card = NULL;

  assert_ok (pleat_card_new (PLEAT_STOCK_REWARD, 2, 5, &card));
  g_assert_cmpint (pleat_card_set_label (card, PLEAT_CARD_TITLE, "\fStar"), ==,
                   PLEAT_ERROR_ARGUMENT);
  g_assert_cmpstr (pleat_card_get_label (card, PLEAT_CARD_TITLE), ==, "");
  pleat_card_free (card);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/card/holes", test_holes);
  g_test_add_func ("/card/edits", test_edits);
  g_test_add_func ("/card/cut-corner-takes-no-hole", test_cut_corner_takes_no_hole);
  g_test_add_func ("/card/repeat", test_repeat);
  g_test_add_func ("/card/label-refuses-a-form-feed", test_label_refuses_a_form_feed);
  return g_test_run ();
}
