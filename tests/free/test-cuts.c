/* Cuts whose results can be worked out by hand. */
#include "laws.h"

#include <math.h>

static const char band[] = "CUT 2 1 2 -1 3 -1 3 9 2 9";

static PleatStatus
try_text (const PleatPaper *paper, const char *text)
{
  g_autoptr (PleatReader) reader = NULL;
  g_autoptr (PleatMove) move = NULL;

  assert_succeeds (pleat_reader_new (text, strlen (text), &reader));
  return pleat_reader_read_move (reader, paper, &move);
}

static gboolean
has_spot (const PleatPaper *paper, double x, double y)
{
  PleatSpot desk;

  return pleat_paper_locate (paper, (PleatSpot){ x, y }, &desk);
}

static void
assert_prints (const PleatPaper *paper, PleatView view, const char *expected)
{
  g_autofree char *text = print_view (paper, view);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_refusals (void)
{
  static const struct {
    const char *step;
    PleatStatus status;
  } refusals[] = {
    { "CUT 1 1 2 2", PLEAT_ERROR_EXPECTED_CUT },
    { "CUT 1 1 2 2 3 1 4", PLEAT_ERROR_EXPECTED_CUT },
    { "CUT 1 1 2 2 3 1 KEEP 4", PLEAT_ERROR_EXPECTED_CUT },
    { "CUT 1 1 2 2 3 1 4 99999999", PLEAT_ERROR_EXPECTED_CUT },
    { "CUT 9 1 2 2 3 1", PLEAT_ERROR_CUT_STARTS_OFF_PAPER },
    { "CUT 5.5 5.2 2 2 3 1", PLEAT_ERROR_CUT_STARTS_OFF_PAPER },
    { "CUT 1 1 2 2 2 2 3 1", PLEAT_ERROR_CORNERS_TOGETHER },
    { "CUT 1 1 2 2 1 2 2 1", PLEAT_ERROR_OUTLINE_CROSSES },
    { "CUT 1 1 2 2 3 3", PLEAT_ERROR_OUTLINE_CROSSES },
    { "CUT 1 1 3 1 3 3 2 1 1 3", PLEAT_ERROR_OUTLINE_CROSSES },
    { "CUT 0 1 -1 1 0 2", PLEAT_ERROR_CUTS_NOTHING },
    { "CUT 5 5 6 5 6 6", PLEAT_ERROR_CUTS_NOTHING },
    { "CUT 0 0 8 0 8 8 0 8", PLEAT_ERROR_CUTS_EVERYTHING },
    { "CUT 1 1 3 1 1 3 KEEP 1.5 1.5", PLEAT_ERROR_NOTHING_TO_KEEP },
    { "CUT 1 1 3 1 1 3 KEEP 9 9", PLEAT_ERROR_NOTHING_TO_KEEP },
    { "OVER 5.5 5.2 TO 0 0", PLEAT_ERROR_NO_PAPER_THERE },
    { "CUT 2,1 4,1 5,3 4,4 2,5 1,3", PLEAT_ERROR_UNCLEAR_COMMAS },
    { "CUT;2,1;4,1;5,3;4,4;2,5;1,3", PLEAT_OK },
    { "CUT 2,1 4,1 5,3 4,4 2,5", PLEAT_OK },
    { "P 5.5 6", PLEAT_OK },
  };
  g_autoptr (PleatPaper) paper = fold_paper (8, 8, "CUT 5 5 6 5 6 6");

  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++) {
    g_test_message ("%s", refusals[i].step);
    g_assert_cmpint (try_text (paper, refusals[i].step), ==, refusals[i].status);
  }
}

static char *
write_circle (int corners, double x, double y, double radius)
{
  GString *text = g_string_new ("CUT");

  for (int i = 0; i < corners; i++)
    g_string_append_printf (text, " %.9f %.9f", x + radius * cos (2 * G_PI * i / corners),
                            y + radius * sin (2 * G_PI * i / corners));
  return g_string_free (text, FALSE);
}

static void
test_limits (void)
{
  g_autoptr (PleatPaper) flat = fold_paper (8, 8, "");
  g_autoptr (PleatPaper) thick = fold_paper (8, 8, "RO 4\nBO 4\nRO 2\nBO 2\nRO 1\nBO 1");
  g_autofree char *most = write_circle (PLEAT_MAX_CUT_CORNERS, 0.5, 0.5, 0.3);

  assert_succeeds (try_text (flat, most));
  g_assert_cmpint (try_text (thick, most), ==, PLEAT_ERROR_FACET_LIMIT);
  for (int more = 1; more < 5; more++) {
    g_autofree char *text = write_circle (PLEAT_MAX_CUT_CORNERS + more, 0.5, 0.5, 0.3);

    g_assert_cmpint (try_text (flat, text), ==, PLEAT_ERROR_CORNER_LIMIT);
  }
}

static void
test_which_piece_stays (void)
{
  g_autofree char *keeping = g_strconcat ("P 1 1\nP 1 8\n", band, " KEEP 1 1", NULL);
  g_autoptr (PleatPaper) larger = fold_paper (2, 8, band);
  g_autoptr (PleatPaper) chosen = fold_paper (2, 8, keeping);
  /* These two pieces only touch at a corner. */
  g_autoptr (PleatPaper) touching = fold_paper (2, 8, "CUT 2 0 3 3 1 3");

  assert_prints (larger, PLEAT_VIEW_TOP, "*****\n*****\n");
  g_assert_cmpfloat (pleat_paper_get_frame (larger).left, ==, 3);
  assert_prints (chosen, PLEAT_VIEW_LAYERS, "1 1\n1 1\n");
  assert_prints (chosen, PLEAT_VIEW_HOLES, "1 1\n");
  g_assert_false (has_spot (touching, 0.5, 0.5));
}

static void
test_equal_pieces (void)
{
  g_autoptr (PleatPaper) one_way = fold_paper (4, 4, "CUT 1.5 0 2.5 0 2.5 4 1.5 4");
  g_autoptr (PleatPaper) other_way = fold_paper (4, 4, "CUT 1.5 0 1.5 4 2.5 4 2.5 0");
  g_autoptr (PleatPaper) flat = fold_paper (4, 4, "");
  g_autoptr (PleatMove) cut = read_move (flat, "CUT 1.5 0 2.5 0 2.5 4 1.5 4");
  g_autoptr (PleatMove) keeping = NULL;
  PleatSpot kept = { 0, 0 };

  g_assert_true (has_spot (one_way, 1, 1));
  g_assert_true (has_spot (other_way, 1, 1));
  g_assert_false (pleat_move_get_kept_spot (cut, &kept));
  assert_succeeds (pleat_move_new_cut_keeping (cut, (PleatSpot){ 3, 1 }, &keeping));
  g_assert_true (pleat_move_get_kept_spot (keeping, &kept));
  assert_succeeds (pleat_paper_make_move (flat, keeping));
  g_assert_true (has_spot (flat, kept.x, kept.y));
  g_assert_false (has_spot (flat, 1, 1));
}

/* Even a tiny cut leaves seams right across the paper, and they must make no difference to a later
 * fold. */
static void
test_seams_leave_reverse_folds_alone (void)
{
  static const char *const plans[][3] = {
    { "OVER 5 6 TO 8 7", "CUT 3.313 4.127 3.316 4.128 3.314 4.131",
      "OVER 8 2 TO 6 5\nCREASE 2 0 TO 0 0\nOUTSIDE 5 4 TO 8 3" },
    { "UNDER 6 6 TO 5 4\nOVER 2 1 TO 8 5", "CUT 4.513 2.127 4.516 2.128 4.514 2.131",
      "CREASE 6 1 TO 7 6\nINSIDE 1 7 TO 8 3\nINSIDE 2 2 TO 0 5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (plans); i++) {
    g_autoptr (PleatPaper) whole = fold_paper (8, 8, plans[i][0]);
    g_autoptr (PleatPaper) cut = fold_paper (8, 8, plans[i][0]);

    take_steps (cut, plans[i][1]);
    take_steps (cut, plans[i][2]);
    take_steps (whole, plans[i][2]);
    g_assert_cmpfloat_with_epsilon (measure_edges (cut, PLEAT_EDGE_VALLEY),
                                    measure_edges (whole, PLEAT_EDGE_VALLEY), 0.01);
  }
}

/* The corners after the first are measured from its facet, which here lies face down. */
static void
test_outline_follows_its_facet (void)
{
  g_autoptr (PleatPaper) paper = fold_paper (4, 8, "RO 4\nCUT 7 1 7 3 5 1");

  g_assert_false (has_spot (paper, 6.8, 2.5));
  g_assert_false (has_spot (paper, 1.2, 2.5));
  g_assert_true (has_spot (paper, 2.8, 2.5));
  g_assert_cmpfloat_with_epsilon (measure_area (paper), 28, 1e-9);
}

/* The moon's back is to the left of its centre, so an unmirrored copy would show. */
static void
test_punch_opens_mirrored (void)
{
  g_autoptr (PleatPaper) paper = fold_paper (8, 8, "RO 4\nBO 4");
  g_autoptr (PleatMove) cut = NULL;
  PleatSpot corners[PLEAT_MAX_CUT_CORNERS];
  const size_t count = pleat_punch_trace (PLEAT_PUNCH_MOON, (PleatSpot){ 2, 2 }, 2, 45, corners);

  assert_succeeds (pleat_paper_express_cut (paper, corners, count, &cut));
  assert_succeeds (pleat_paper_make_move (paper, cut));
  for (int copy = 0; copy < 4; copy++) {
    const PleatSpot inwards = { copy % 2 ? -1 : 1, copy / 2 ? -1 : 1 };

    g_assert_false (has_spot (paper, 4 - 2.2 * inwards.x, 4 - 2.2 * inwards.y));
    g_assert_true (has_spot (paper, 4 - 1.8 * inwards.x, 4 - 1.8 * inwards.y));
  }
}

/* Across a fold, half of an upright punch opens into a whole one if it is symmetric. */
static void
test_every_punch (void)
{
  /* From their formulas, with true circles. Each half of the heart is a sector and two triangles.
   */
  const double areas[] = {
    G_PI, 4, sqrt (3), 2.427, 10 * 0.44 / sin (0.4 * G_PI) * sin (0.2 * G_PI) / 2, 0.3 * G_PI
  };

  for (PleatPunchShape shape = PLEAT_PUNCH_ROUND; shape <= PLEAT_PUNCH_MOON; shape++) {
    g_autoptr (PleatPaper) flat = fold_paper (8, 8, "");
    g_autoptr (PleatPaper) folded = fold_paper (8, 8, "RO 4");
    PleatPaper *papers[] = { flat, folded };
    PleatSpot corners[PLEAT_MAX_CUT_CORNERS];
    const size_t count = pleat_punch_trace (shape, (PleatSpot){ 4, 4 }, 2, 0, corners);

    for (gsize i = 0; i < G_N_ELEMENTS (papers); i++) {
      g_autoptr (PleatMove) cut = NULL;

      assert_succeeds (pleat_paper_express_cut (papers[i], corners, count, &cut));
      assert_succeeds (pleat_paper_make_move (papers[i], cut));
      assert_obeys_laws (papers[i]);
    }
    g_assert_cmpfloat_with_epsilon (64 - measure_area (flat), areas[shape], 0.02);
    g_assert_cmpint (fabs (measure_area (flat) - measure_area (folded)) < 1e-6, ==,
                     shape != PLEAT_PUNCH_MOON);
  }
}

static void
test_patch_has_no_seams (void)
{
  g_autoptr (PleatPaper) paper = fold_paper (8, 8, "CUT 2 2 5 2 3 3 2 5");
  g_autofree PleatRimCorner *rim = NULL;
  const PleatPatch patch = pleat_paper_find_patch (paper, 1);
  size_t count = 0;
  size_t loops = 0;

  g_assert_cmpuint (patch.end - patch.first, ==, pleat_paper_count_facets (paper));
  assert_succeeds (pleat_paper_trace_patch (paper, patch, NULL, &rim, &count));
  g_assert_cmpuint (count, ==, 8);
  for (size_t i = 0; i < count; i++) {
    g_assert_cmpint (rim[i].rim, ==, PLEAT_RIM_EDGE);
    loops += rim[i].next < i;
  }
  g_assert_cmpuint (loops, ==, 2);
}

/* The notch's sides go on as seams, so the crease runs along one. */
static void
test_folding_on (void)
{
  const char *notch = "CUT 3 4 3 -1 5 -1 5 4";
  g_autoptr (PleatPaper) arms = fold_paper (8, 8, notch);
  g_autoptr (PleatPaper) creased = fold_paper (8, 8, notch);

  take_steps (arms, "OVER 0 0 ALONG 0 2 8 2");
  assert_prints (
      arms, PLEAT_VIEW_TOP,
      ".....***\n.....***\n###..***\n###..***\n********\n********\n********\n********\n");
  take_steps (creased, "CREASE 0 8 ALONG 0 4 8 4\nCREASE 0 0 ALONG 3 4 3 8");
  g_assert_cmpfloat_with_epsilon (measure_edges (creased, PLEAT_EDGE_FLAT), 6 + 4, 1e-9);
}

/* The hole touches the top edge, so there the paper has two tips at one spot. */
static void
test_tips_that_touch_can_part (void)
{
  g_autoptr (PleatPaper) paper = fold_paper (8, 8, "CUT 4 0 6 4 2 4\nOVER 0 0 ALONG 0 2 8 2");

  assert_obeys_laws (paper);
  g_assert_cmpfloat (pleat_paper_get_bounds (paper).top, ==, 0);
}

static void
test_outline_along_a_crease (void)
{
  const PleatSpot half[] = { { 4, -1 }, { 9, -1 }, { 9, 9 }, { 4, 9 } };
  g_autoptr (PleatPaper) paper = fold_paper (8, 8, "CREASE 0 0 TO 8 0");
  g_autoptr (PleatMove) cut = NULL;

  assert_succeeds (pleat_paper_express_cut (paper, half, G_N_ELEMENTS (half), &cut));
  assert_succeeds (pleat_paper_make_move (paper, cut));
  g_assert_cmpfloat_with_epsilon (measure_area (paper), 32, 1e-9);
}

static double
cut_along_stroke (const char *folds, const PleatSpot *points, size_t count)
{
  g_autoptr (PleatPaper) paper = fold_paper (8, 8, folds);
  g_autoptr (PleatMove) cut = NULL;

  assert_succeeds (pleat_paper_express_stroke (paper, points, count, 0.01, &cut));
  assert_succeeds (pleat_paper_make_move (paper, cut));
  return 64 - measure_area (paper);
}

static void
test_strokes (void)
{
  const PleatSpot notch[] = { { -1, 1 }, { 0, 2 }, { 1, 3 }, { 1, 3 }, { 0, 4 }, { -1, 5 } };
  const PleatSpot overshot[] = { { 1, 2 }, { 4, 2 }, { 4, 4 }, { 2, 4 }, { 2, 1 } };
  /* Closing this one would cut along the chord, and leave none of the bulge. */
  const PleatSpot across[] = { { -1, 3 }, { 0, 3 }, { 4, 1 }, { 8, 3 }, { 9, 3 } };
  const PleatSpot along_crease[] = { { 4, -1 }, { 4, 9 } };
  const PleatSpot dot[] = { { 1, 1 }, { 1.001, 1 } };
  PleatSpot spiral[3000];
  g_autoptr (PleatPaper) paper = fold_paper (8, 8, "");
  g_autoptr (PleatMove) cut = NULL;

  g_assert_cmpfloat_with_epsilon (cut_along_stroke ("CREASE 0 0 TO 8 0", along_crease, 2), 32,
                                  1e-2);
  g_assert_cmpfloat_with_epsilon (cut_along_stroke ("", notch, G_N_ELEMENTS (notch)), 1, 1e-6);
  g_assert_cmpfloat_with_epsilon (cut_along_stroke ("", overshot, G_N_ELEMENTS (overshot)), 4,
                                  1e-6);
  g_assert_cmpfloat_with_epsilon (cut_along_stroke ("", across, G_N_ELEMENTS (across)), 16, 1e-2);
  g_assert_cmpint (pleat_paper_express_stroke (paper, dot, 2, 0.01, &cut), ==,
                   PLEAT_ERROR_CUTS_NOTHING);
  for (int i = 0; i < 3000; i++)
    spiral[i] = (PleatSpot){ 4 + i * cos (i / 20.0) / 1000, 4 + i * sin (i / 20.0) / 1000 };
  g_assert_cmpfloat (cut_along_stroke ("", spiral, G_N_ELEMENTS (spiral)), >, 1);
}

/* However a stroke wanders, its outline is never refused for crossing itself. */
static void
test_scribbles (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (PleatPaper) paper = fold_paper (8, 8, "RO 4");
  guint made = 0;

  for (int i = 0; i < 300; i++) {
    PleatSpot points[60] = { { g_rand_int_range (random, -2, 6), 4 } };
    const int count = g_rand_int_range (random, 1, G_N_ELEMENTS (points));
    g_autoptr (PleatMove) cut = NULL;

    /* Like pixels, these often lie exactly on each other's lines. */
    for (int j = 1; j < count; j++)
      points[j] = (PleatSpot){ points[j - 1].x + g_rand_int_range (random, -2, 3) / 4.0,
                               points[j - 1].y + g_rand_int_range (random, -2, 3) / 4.0 };

    const PleatStatus status = pleat_paper_express_stroke (paper, points, count, 0.01, &cut);

    if (status != PLEAT_OK)
      g_assert_cmpint (status, ==, PLEAT_ERROR_CUTS_NOTHING);
    made += status == PLEAT_OK;
  }
  g_assert_cmpuint (made, >, 100);
}

static void
assert_same_paper (const PleatPaper *a, const PleatPaper *b)
{
  g_autofree char *first = describe_paper (a);
  g_autofree char *second = describe_paper (b);

  g_assert_cmpstr (first, ==, second);
}

static void
test_cutting_apart (void)
{
  static const char *const starts[] = { "RO 2\nP 2 4\nP 5 1", "OVER 8 0 TO 4 1\nP 2 4\nP 5 1" };

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++) {
    g_autoptr (PleatPaper) paper = fold_paper (8, 8, starts[i]);
    g_autoptr (PleatPaper) untouched = fold_paper (8, 8, starts[i]);
    g_autoptr (PleatMove) cut = read_move (paper, band);
    g_autoptr (PleatPaper) kept = NULL;
    g_autoptr (PleatPaper) offcut = NULL;
    g_autoptr (PleatPaper) expected_offcut = NULL;

    assert_succeeds (pleat_paper_cut_apart (paper, cut, &kept, &offcut));
    assert_same_paper (paper, untouched);
    assert_succeeds (pleat_paper_new_offcut (paper, cut, PLEAT_OFFCUT_ALL, &expected_offcut));
    assert_same_paper (offcut, expected_offcut);
    assert_succeeds (pleat_paper_make_move (paper, cut));
    assert_same_paper (kept, paper);
  }
}

/* The upper layer lacks a speck of its corner, and one side of the cut lies just there. So the
 * lines that divide the lower layer will not do for it. */
static void
test_layers_that_differ_by_a_hair (void)
{
  g_autoptr (PleatPaper) paper =
      fold_paper (8, 8, "OVER 8 0 TO 0 0\nOVER 8 0 ALONG 7.9995 0 8 0.0005");

  take_steps (paper, "CUT 0.0001 0.0002 0.0002 0.0001 3 1 1 3");
  g_assert_false (has_spot (paper, 1, 1));
  g_assert_false (has_spot (paper, 7, 1));
  g_assert_true (has_spot (paper, 2, 4));
  g_assert_true (has_spot (paper, 6, 4));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cuts/refusals", test_refusals);
  g_test_add_func ("/cuts/limits", test_limits);
  g_test_add_func ("/cuts/which-piece-stays", test_which_piece_stays);
  g_test_add_func ("/cuts/outline-follows-its-facet", test_outline_follows_its_facet);
  g_test_add_func ("/cuts/punch-opens-mirrored", test_punch_opens_mirrored);
  g_test_add_func ("/cuts/every-punch", test_every_punch);
  g_test_add_func ("/cuts/patch-has-no-seams", test_patch_has_no_seams);
  g_test_add_func ("/cuts/folding-on", test_folding_on);
  g_test_add_func ("/cuts/tips-that-touch-can-part", test_tips_that_touch_can_part);
  g_test_add_func ("/cuts/equal-pieces", test_equal_pieces);
  g_test_add_func ("/cuts/seams-leave-reverse-folds-alone", test_seams_leave_reverse_folds_alone);
  g_test_add_func ("/cuts/outline-along-a-crease", test_outline_along_a_crease);
  g_test_add_func ("/cuts/cutting-apart", test_cutting_apart);
  g_test_add_func ("/cuts/layers-that-differ-by-a-hair", test_layers_that_differ_by_a_hair);
  g_test_add_func ("/cuts/strokes", test_strokes);
  g_test_add_func ("/cuts/scribbles", test_scribbles);
  return g_test_run ();
}
