/* A selected part of a card, and the picture of its fabric. */
#include "card-selection.h"
#include "card/card-marks.h"
#include "card/fabric-paint.h"
#include "fixtures.h"
#include "pictures.h"

static PleatCard *
card_of (const char *text)
{
  g_autoptr (PleatReader) reader = reader_of (text);
  PleatCard *card = NULL;

  assert_ok (pleat_reader_next_card (reader, PLEAT_STOCK_KNIT12, &card));
  return card;
}

static void
assert_card (const PleatCard *card, const char *expected)
{
  g_autofree char *text = NULL;

  assert_ok (pleat_card_print_holes (card, &text));
  g_assert_cmpstr (text, ==, expected);
}

static const PleatCardArea corner = { .rows = 2, .columns = 2 };

static void
test_part_hovers_over_other_holes (void)
{
  g_autoptr (PleatCard) card = card_of ("xx--x-------\nx----x------\n");
  g_auto (CardSelection) selection = { 0 };

  card_selection_set (&selection, card, corner);
  card_selection_move (&selection, card, 0, 4);
  assert_card (card, "----xx------\n----x-------\n");
  card_selection_change (&selection, card, pleat_motif_flip);
  card_selection_move (&selection, card, 5, 50);
  assert_card (card, "----x-----x-\n-----x----xx\n");
}

static void
test_other_edits_are_not_undone_by_a_move (void)
{
  g_autoptr (PleatCard) card = card_of ("xx----------\nx-----------\n");
  g_auto (CardSelection) selection = { 0 };

  card_selection_set (&selection, card, corner);
  card_selection_move (&selection, card, 0, 1);
  assert_ok (pleat_card_set_hole (card, 0, 9, true));
  card_selection_move (&selection, card, 0, 1);
  assert_card (card, "--xx-----x--\n--x---------\n");
}

static void
test_copy_and_clear (void)
{
  g_autoptr (PleatCard) card = card_of ("xx----------\nx-----------\n");
  g_auto (CardSelection) selection = { 0 };

  card_selection_set (&selection, card, corner);
  card_selection_duplicate (&selection, card);
  card_selection_move (&selection, card, 0, 3);
  assert_card (card, "xx-xx-------\nx--x--------\n");
  card_selection_set (&selection, card,
                      (PleatCardArea){ .row = -3, .column = 1, .rows = 4, .columns = 3 });
  card_selection_mend (&selection, card);
  assert_card (card, "x---x-------\nx--x--------\n");
}

static void
test_paste_loses_nothing (void)
{
  g_autoptr (PleatCard) card = card_of ("xx-x--------\nx-----------\n");
  g_auto (CardSelection) selection = { 0 };
  g_autoptr (GError) error = NULL;
  PleatMotif *part = NULL;

  card_selection_set (&selection, card,
                      (PleatCardArea){ .row = 1, .column = 11, .rows = 1, .columns = 1 });
  assert_ok (pleat_card_get_part (card, (PleatCardArea){ .rows = 2, .columns = 4 }, &part));
  g_assert_true (card_selection_paste (&selection, card, part, NULL));
  assert_ok (pleat_motif_new (3, 1, &part));
  g_assert_false (card_selection_paste (&selection, card, part, &error));
  g_assert_nonnull (strstr (error->message, "3 × 1"));
  assert_card (card, "xx-x----xx-x\nx-------x---\n");
}

static const double stitch_width = 20;
static const double stitch_height = 16;

static Stage
paint_fabric (PleatCard *card, int longest_float)
{
  const Stage stage =
      test_stage_new ((Size){ 700, 200 }, (Camera){ .scale = stitch_width, .origin = { 60, 96 } });

  assert_ok (pleat_card_set_setting (card, PLEAT_CARD_MAIN_YARN, 0x00ff00));
  assert_ok (pleat_card_set_setting (card, PLEAT_CARD_CONTRAST_YARN, 0x0000ff));
  fabric_paint (&stage, card, longest_float);
  return stage;
}

/* In the left leg of a stitch, at the height where a float would be marked. */
static Point
locate_stitch (int row, int column)
{
  return (Point){ .x = column + 0.25, .y = (row + 0.75) * stitch_height / stitch_width };
}

static void
test_fabric_repeats_the_card (void)
{
  g_autoptr (PleatCard) card = card_of ("xx--x-----x-\nx-----x-----\n--x--------x\n");
  g_auto (Stage) stage = paint_fabric (card, 12);

  for (int row = -6; row < 6; row++)
    for (int column = -3; column < 30; column++) {
      const Colour colour = stage_get_colour (&stage, locate_stitch (row, column));
      const Place place = fabric_pick (card, stitch_width, locate_stitch (row, column));

      g_assert_cmpint (place.row, ==, (row + 6) % 3);
      g_assert_cmpint (place.column, ==, (column + 12) % 12);
      g_assert_cmpint (colour.blue > colour.green, ==,
                       pleat_card_has_hole (card, place.row, place.column));
    }
}

static void
test_fabric_marks_floats_round_the_side (void)
{
  g_autoptr (PleatCard) card = card_of ("---xx-x-x---\n");
  g_auto (Stage) stage = paint_fabric (card, 5);

  for (int column = -3; column < 30; column++)
    g_assert_cmpint (
        colours_match (stage_get_colour (&stage, locate_stitch (1, column)), colour_of_float ()),
        ==, (column + 3) % 12 < 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/designing/part-hovers-over-other-holes", test_part_hovers_over_other_holes);
  g_test_add_func ("/designing/other-edits-are-not-undone-by-a-move",
                   test_other_edits_are_not_undone_by_a_move);
  g_test_add_func ("/designing/copy-and-clear", test_copy_and_clear);
  g_test_add_func ("/designing/paste-loses-nothing", test_paste_loses_nothing);
  g_test_add_func ("/designing/fabric-repeats-the-card", test_fabric_repeats_the_card);
  g_test_add_func ("/designing/fabric-marks-floats-round-the-side",
                   test_fabric_marks_floats_round_the_side);
  return g_test_run ();
}
