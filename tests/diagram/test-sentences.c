/* What the instructions say of steps whose words can be told by looking at the paper. */
#include "diagram/sentences.h"
#include "diagram/storyboard.h"
#include "fixtures.h"
#include "item.h"
#include "sheet/move-labels.h"

#define TRIANGLE "TURN 45\nOVER 0 0 TO 8 8\n"

static PleatModel *
square_after (const char *steps)
{
  g_auto (GStrv) lines = g_strsplit (steps, "\n", -1);
  g_autofree char *text = g_strdup_printf ("8 8\n%u\n%s\n", g_strv_length (lines), steps);

  return model_of (text);
}

static void
assert_panel_says (const PleatModel *model, guint index, const char *expected)
{
  g_autoptr (Storyboard) board = storyboard_new (model);
  g_autofree char *said = sentences_for_panel (storyboard_get_panel (board, index));

  g_assert_cmpstr (said, ==, expected);
}

static void
assert_last_says (const char *steps, const char *expected)
{
  g_autoptr (PleatModel) model = square_after (steps);

  assert_panel_says (model, (guint) pleat_model_count_moves (model) - 1, expected);
}

static void
test_where_it_goes (void)
{
  assert_last_says ("OVER 0 0 TO 8 8", "Fold the top left corner to the bottom right corner.");
  assert_last_says ("OVER 1 2 ALONG 8 0 0 8",
                    "Fold the top left corner to the bottom right corner.");
  assert_last_says ("OVER 0 8 TO 0 0", "Fold the bottom edge to the top edge.");
  assert_last_says ("TURN 45\nOVER 0 0 TO 8 8", "Fold the top corner to the bottom corner.");
  assert_last_says ("OVER 8 0 TO 4 4",
                    "Fold the top right corner over. Bring the dot to the centre.");
  assert_last_says ("UNDER 8 0 TO 5 2",
                    "Fold the top right corner behind. Bring the dot to the ring.");
  assert_last_says ("OVER 0 4 TO 4 4",
                    "Fold the left edge over. Lay the edge along the middle line.");
  assert_last_says ("TURN 45\nOVER 8 0 ALONG 0 0 8 3.313708499",
                    "Fold the upper right edge over. Lay the edge along the middle line.");
  assert_last_says ("CREASE 6 0 TO 6 4\nOVER 4 8 TO 4 2",
                    "Fold the bottom edge over. Lay the edge along the crease.");
  assert_last_says (TRIANGLE "UNDER 8 0 TO 0 8", "Fold the paper in half, away from you.");
  assert_last_says (
      TRIANGLE "OVER 8 0 TO 8 8",
      "Fold the top right corner over. Take both layers. Bring the dot to the corner with the ring.");
}

static void
test_layers (void)
{
  assert_last_says (
      TRIANGLE "OVER 0 0 TO 2 2",
      "Fold the bottom corner over. Take only the front layer. Bring the dot to the centre.");
  assert_last_says (
      TRIANGLE "UNDER 8 8 TO 6 6",
      "Fold the bottom corner behind. Take only the back layer. Bring the dot to the centre.");
  assert_last_says (TRIANGLE "OVER 8 8 TO 6 6",
                    "Fold the bottom corner over. Take both layers. Bring the dot to the centre.");
}

static void
test_other_verbs (void)
{
  assert_last_says ("CREASE 0 0 TO 8 0",
                    "Fold the left edge to the right edge. Crease well, and open it again.");
  assert_last_says ("OVER 0 0 TO 4 4\nOVER 0 0 ALONG 4 0 0 4", "Open out the flap with the dot.");
  assert_last_says (
      TRIANGLE "INSIDE 8 0 TO 8 8",
      "Push the top right corner in between its layers. Bring the dot to the corner with the ring.");
  assert_last_says ("TURN -30", "Turn the paper 30° to the left.");
  assert_last_says ("TURN 630", "Turn the paper 90° to the left.");
  assert_last_says ("TURN 360", "Leave the paper as it is.");
}

static void
test_grid_steps (void)
{
  assert_last_says ("RO 1", "Fold the right edge over. The fold is 1 square from the edge.");
  assert_last_says ("TU 1.5", "Fold the top edge behind. The fold is 1.5 squares from the edge.");
  assert_last_says ("BLO 3",
                    "Fold the bottom left corner over. The fold starts 3 squares from the corner.");
  assert_last_says ("RO 4\nBO 4\nLO 2",
                    "Fold the left edge to the right edge. Take all the layers.");
  assert_last_says ("LO 8", "Turn the paper over from side to side.");
  assert_last_says ("TU 8", "Turn the paper over from top to bottom.");
  assert_last_says ("RO 0", "Leave the paper as it is.");
}

static void
test_crane (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "../resources/examples/crane.txt", NULL), &text, NULL,
      NULL));

  g_autoptr (PleatModel) crane = model_of (text);

  assert_panel_says (
      crane, 5,
      "Push the right corner in between its layers. Take only the front flap. Lay the edge along the middle line.");
  assert_panel_says (
      crane, 15,
      "Push the bottom corner in between its layers. Take only the right of the two points. Bring the dot to the ring.");
}

static void
test_removals (void)
{
  g_autoptr (PleatModel) model = square_after ("P 1 1\nCUT 4 4 5 4 5 5\nP 2 2");

  assert_panel_says (model, 0,
                     "Cut along the heavy lines, through all the layers. The striped parts fall "
                     "away. Punch 2 holes through all the layers.");
}

static void
test_a_cut_is_listed_by_its_middle (void)
{
  static const char *const cases[][2] = { { "CUT 1 1 7 1 7 7 1 7", "Middle: Cut" },
                                          { "CUT 4 4 40 4 40 40 4 40", "Bottom right: Cut" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (PleatModel) model = square_after (cases[i][0]);
    g_autoptr (PleatPaper) paper = NULL;

    assert_ok (pleat_model_follow (model, 0, &paper));

    g_autofree char *words = label_for_move (paper, pleat_model_get_move (model, 0));

    g_assert_cmpstr (words, ==, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sentences/where-it-goes", test_where_it_goes);
  g_test_add_func ("/sentences/layers", test_layers);
  g_test_add_func ("/sentences/other-verbs", test_other_verbs);
  g_test_add_func ("/sentences/grid-steps", test_grid_steps);
  g_test_add_func ("/sentences/crane", test_crane);
  g_test_add_func ("/sentences/removals", test_removals);
  g_test_add_func ("/sentences/a-cut-is-listed-by-its-middle", test_a_cut_is_listed_by_its_middle);
  return g_test_run ();
}
