/* How moves are sorted into pictures, and pictures onto pages. */
#include "diagram/diagrams.h"
#include "diagram/sentences.h"
#include "diagram/storyboard.h"
#include "fixtures.h"
#include "item.h"
#include "random-models.h"

static void
assert_kinds (const char *plan, const char *expected)
{
  static const char letters[] = {
    [PANEL_FOLD] = 'f', [PANEL_TURN_OVER] = 'v', [PANEL_TURN] = 't', [PANEL_REMOVE] = 'r',
    [PANEL_IDLE] = 'i', [PANEL_OPEN] = 'o',      [PANEL_DONE] = 'd'
  };
  g_autoptr (PleatModel) model = model_of (plan);
  g_autoptr (Storyboard) board = storyboard_new (model);
  g_autoptr (GString) kinds = g_string_new (NULL);

  for (guint i = 0; i < storyboard_count_panels (board); i++)
    g_string_append_c (kinds, letters[storyboard_get_panel (board, i)->kind]);
  g_assert_cmpstr (kinds->str, ==, expected);
}

static void
test_removals_in_a_row_share_a_picture (void)
{
  assert_kinds ("8 8\n0", "d");
  assert_kinds ("8 8\n4\nRO 4\nP 1 1\nCUT 2 4 3 4 3 5\nP 2 2", "frod");
  assert_kinds ("8 8\n5\nP 1 1\nP 2 2\nRO 4\nP 3 3\nTURN 90", "rfrtod");
}

static void
test_only_folded_paper_with_holes_is_opened (void)
{
  g_autoptr (PleatModel) model = model_of ("8 8\n3\nRO 4\nBO 4\nP 1 1");
  g_autoptr (Storyboard) board = storyboard_new (model);
  const PleatPaper *finished = sheet_scene_get_paper (storyboard_get_finished (board));

  g_assert_cmpuint (pleat_paper_count_facets (finished), ==, 1);
  g_assert_cmpuint (pleat_paper_count_holes (finished), ==, 4);
  assert_kinds ("8 8\n1\nRO 4", "fd");
  assert_kinds ("8 8\n2\nOVER 8 0 TO 0 0\nP 1 1", "frod");
  assert_kinds ("8 8\n3\nOVER 8 0 TO 0 0\nOVER 8 0 TO 6 2\nP 4 1", "ffrd");
  assert_kinds ("8 8\n2\nCUT 1 1 2 1 2 2\nOVER 0 0 TO 8 0", "rfd");
  assert_kinds ("8 8\n3\nLO 8\nCREASE 0 0 TO 8 8\nP 1 1", "vfrd");
}

static size_t
count_holes_in_last_step (int punches)
{
  g_autoptr (GString) plan = g_string_new (NULL);

  g_string_printf (plan, "20 20\n%d\n", 2 * punches);
  for (int i = 0; i < punches; i++)
    g_string_append_printf (plan, "P %d %d\nTURN 360\n", 1 + i / 20, 1 + i % 20);

  g_autoptr (PleatModel) model = model_of (plan->str);
  g_autoptr (Storyboard) board = storyboard_new (model);
  g_autoptr (SheetScene) scene = storyboard_new_scene (board, 2 * punches - 1);

  g_assert_cmpuint (
      pleat_paper_count_holes (sheet_scene_get_paper (storyboard_get_finished (board))), ==,
      punches);
  return pleat_paper_count_holes (sheet_scene_get_paper (scene));
}

static void
test_only_a_long_plan_leaves_out_earlier_holes (void)
{
  g_assert_cmpuint (count_holes_in_last_step (30), ==, 30);
  g_assert_cmpuint (count_holes_in_last_step (300), ==, 0);
}

static void
assert_signs (const char *plan, SignSet expected)
{
  g_autoptr (PleatModel) model = model_of (plan);
  g_autoptr (Storyboard) board = storyboard_new (model);

  g_assert_cmphex (storyboard_get_signs (board) & ~SIGN_BIT (SIGN_CLOSER), ==, expected);
}

static void
test_legend_has_only_what_is_used (void)
{
  assert_signs ("8 8\n0", 0);
  assert_signs ("8 8\n1\nRU 1", SIGN_BIT (SIGN_UNDER));
  assert_signs ("8 8\n1\nLO 8", SIGN_BIT (SIGN_TURN_OVER));
  assert_signs ("8 8\n1\nCREASE 0 0 TO 8 8", SIGN_BIT (SIGN_CREASE) | SIGN_BIT (SIGN_OLD_CREASE));
  assert_signs ("8 8\n2\nRO 4\nCUT 1 1 2 1 2 2",
                SIGN_BIT (SIGN_OVER) | SIGN_BIT (SIGN_CUT) | SIGN_BIT (SIGN_OPEN));
  assert_signs ("8 8\n2\nOVER 0 0 TO 8 8\nUNDER 8 8 TO 6 6",
                SIGN_BIT (SIGN_OVER) | SIGN_BIT (SIGN_UNDER) | SIGN_BIT (SIGN_SPOTS) |
                    SIGN_BIT (SIGN_X_RAY));
}

static void
test_view_comes_closer_and_says_so (void)
{
  g_autoptr (PleatModel) model = model_of ("16 16\n4\nBO 1\nRO 8\nBO 7\nTLO 0.5");
  g_autoptr (Storyboard) board = storyboard_new (model);
  const double heights[] = { 16, 16, 16, 8 };

  for (guint i = 0; i < G_N_ELEMENTS (heights); i++) {
    const Panel *panel = storyboard_get_panel (board, i);

    g_assert_cmpfloat (box_height (panel->view), ==, heights[i]);
    g_assert_cmpint (panel->is_closer, ==, i == 3);
    g_assert_cmpint (panel->has_detail, ==, i == 3);
  }
}

static void
test_spine_is_the_fold_that_turns (void)
{
  g_autoptr (PleatModel) model = model_of ("8 8\n2\nOVER 0 0 TO 8 8\nINSIDE 8 0 TO 8 8");
  g_autoptr (Storyboard) board = storyboard_new (model);

  g_assert_cmpfloat (point_distance (storyboard_get_panel (board, 1)->fold.spine, (Point){ 6, 2 }),
                     <, 1e-6);
}

static Album *
album_of (PleatModel *model)
{
  g_autoptr (GPtrArray) models = g_ptr_array_new_with_free_func ((GDestroyNotify) pleat_model_free);

  g_ptr_array_add (models, model);
  return album_of_sheet_instructions (models, PAPER_A4);
}

static void
assert_pages (const char *step, int steps, guint expected)
{
  g_autoptr (GString) plan = g_string_new (NULL);

  g_string_printf (plan, "8 8\n%d\n", steps);
  for (int i = 0; i < steps; i++)
    g_string_append_printf (plan, "%s\n", step);

  g_autoptr (Album) album = album_of (model_of (plan->str));

  g_assert_cmpuint (album->count, ==, expected);
}

/* The first page has two pictures and the others six. The last picture is the result, and the last
 * page the pattern. */
static void
test_page_counts (void)
{
  assert_pages ("LO 8", 1, 2);
  assert_pages ("LO 8", 2, 3);
  assert_pages ("LO 8", 7, 3);
  assert_pages ("LO 8", 8, 4);
  assert_pages ("P 1 1", PLEAT_MAX_STEPS, 2);
}

static char *
fingerprint_page (Album *album, guint page)
{
  const Size size = album_measure (album, page);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) size.width, (int) size.height);
  cairo_t *cr = cairo_create (surface);

  album_paint (album, page, cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  char *sum =
      g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (surface),
                                   (gsize) size.height * cairo_image_surface_get_stride (surface));

  cairo_surface_destroy (surface);
  return sum;
}

static void
check_panels (const PleatModel *model)
{
  g_autoptr (Storyboard) board = storyboard_new (model);
  size_t told = 0;

  for (guint i = 0; i < storyboard_count_panels (board); i++) {
    const Panel *panel = storyboard_get_panel (board, i);
    g_autofree char *words = sentences_for_panel (panel);

    g_assert_cmpuint (panel->first_move, ==, told);
    told = panel->end_move;
    g_assert_true (panel->kind == PANEL_DONE || g_str_has_suffix (words, "."));
    if (panel->kind != PANEL_FOLD)
      continue;
    g_assert_true (box_holds (box_grown (panel->view, 1e-6), panel->fold.held));
    g_assert_true (box_holds (box_grown (panel->view, 1e-6),
                              line_mirror (panel->fold.hinge, panel->fold.held)));
    if (strstr (words, " dot"))
      g_assert_true (panel_get_signs (panel) & SIGN_BIT (SIGN_SPOTS));
  }
  g_assert_cmpuint (told, ==, pleat_model_count_moves (model));
}

static void
test_seeded_models_paint_alike_in_any_order (void)
{
  static const MoveChoice choices[] = { MOVES_GRID, MOVES_MIXED, MOVES_WITH_CUTS };

  for (guint32 seed = 0; seed < 60; seed++) {
    g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
    PleatModel *model = random_model (dice, choices[seed % G_N_ELEMENTS (choices)], 10, 24);
    g_autoptr (Album) album = album_of (model);
    g_autoptr (GPtrArray) sums = g_ptr_array_new_with_free_func (g_free);

    check_panels (model);
    for (guint page = 0; page < album->count; page++)
      g_ptr_array_add (sums, fingerprint_page (album, page));
    for (guint page = album->count; page-- > 0;) {
      g_autofree char *again = fingerprint_page (album, page);

      g_assert_cmpstr (again, ==, sums->pdata[page]);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/storyboard/removals-in-a-row-share-a-picture",
                   test_removals_in_a_row_share_a_picture);
  g_test_add_func ("/storyboard/only-folded-paper-with-holes-is-opened",
                   test_only_folded_paper_with_holes_is_opened);
  g_test_add_func ("/storyboard/only-a-long-plan-leaves-out-earlier-holes",
                   test_only_a_long_plan_leaves_out_earlier_holes);
  g_test_add_func ("/storyboard/legend-has-only-what-is-used", test_legend_has_only_what_is_used);
  g_test_add_func ("/storyboard/view-comes-closer-and-says-so", test_view_comes_closer_and_says_so);
  g_test_add_func ("/storyboard/spine-is-the-fold-that-turns", test_spine_is_the_fold_that_turns);
  g_test_add_func ("/storyboard/page-counts", test_page_counts);
  g_test_add_func ("/storyboard/seeded-models-paint-alike-in-any-order",
                   test_seeded_models_paint_alike_in_any_order);
  return g_test_run ();
}
