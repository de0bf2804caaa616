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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/card/holes", test_holes);
  return g_test_run ();
}
