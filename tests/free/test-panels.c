/* Panels and their flat creases, against the facets that they are made of. */
#include "random-moves.h"
#include "stack.h"

#include <math.h>

enum {
  PAPERS = 300,
  SAMPLES = 60,
};

/* Four squares each way. */
static const char creases[] = "CREASE 0 0 ALONG 2 0 2 8\nCREASE 0 0 ALONG 0 2 8 2\n"
                              "CREASE 0 0 ALONG 4 0 4 8\nCREASE 0 0 ALONG 0 4 8 4\n"
                              "CREASE 0 0 ALONG 6 0 6 8\nCREASE 0 0 ALONG 0 6 8 6";

static guint
count_panels (const PleatPaper *paper)
{
  guint count = 0;

  for (size_t i = 0; i < pleat_paper_count_facets (paper); count++)
    i = pleat_paper_find_panel (paper, i).end;
  return count;
}

static void
test_creased_sheet_is_one_panel (void)
{
  g_autoptr (PleatPaper) paper = fold_paper (8, 8, creases);
  g_autofree PleatRimCorner *rim = NULL;
  g_autofree PleatSpot *ends = NULL;
  size_t count = 0;

  g_assert_cmpuint (pleat_paper_count_facets (paper), ==, 16);
  g_assert_cmpuint (count_panels (paper), ==, 1);
  assert_succeeds (
      pleat_paper_trace_panel (paper, pleat_paper_find_panel (paper, 7), NULL, &rim, &count));
  g_assert_cmpuint (count, ==, 4);
  assert_succeeds (pleat_paper_list_flat_creases (paper, &ends, &count));
  g_assert_cmpuint (count, ==, 6);
  for (size_t i = 0; i < count; i++)
    g_assert_cmpfloat_with_epsilon (distance_between (ends[2 * i], ends[2 * i + 1]), 8, 1e-9);
}

static void
test_an_opened_fold_joins_its_panels (void)
{
  g_autoptr (PleatPaper) paper = fold_paper (8, 8, creases);

  take_steps (paper, "OVER 8 8 ALONG 8 1.3 3.1 8");
  g_assert_cmpuint (count_panels (paper), ==, 2);
  take_steps (paper, "OVER 8 8 ALONG 8 1.3 3.1 8");
  g_assert_cmpuint (count_panels (paper), ==, 1);
}

/* The creases of the upper half lie elsewhere, so none of its patches hides one below. */
static void
test_a_panel_hides_another (void)
{
  g_autoptr (PleatPaper) paper =
      fold_paper (8, 8, "CREASE 0 0 ALONG 0 3 8 5\nCREASE 0 0 ALONG 0 7 8 6\nOVER 8 0 TO 0 0");
  g_autofree PleatShownFacet *patches = NULL;
  g_autofree PleatShownFacet *panels = NULL;
  size_t count = 0;

  assert_succeeds (pleat_paper_survey (paper, PLEAT_FROM_ABOVE, NULL, &patches, &count));
  g_assert_cmpuint (count, >, 3);
  assert_succeeds (pleat_paper_survey_panels (paper, PLEAT_FROM_ABOVE, NULL, &panels, &count));
  g_assert_cmpuint (count, ==, 1);
  g_assert_cmpuint (panels[0].hidden, ==, 1);
}

static void
assert_rim_fits_facets (const PleatPaper *paper, const GArray *facets, PleatPatch panel,
                        const bool *among)
{
  g_autofree PleatRimCorner *rim = NULL;
  size_t count = 0;
  double area = 0;

  assert_succeeds (pleat_paper_trace_panel (paper, panel, among, &rim, &count));
  for (size_t i = 0; i < count; i++)
    area += (rim[i].desk.x * rim[rim[i].next].desk.y - rim[i].desk.y * rim[rim[i].next].desk.x) / 2;
  for (size_t i = panel.first; i < panel.end; i++) {
    g_assert_cmpuint (pleat_paper_find_panel (paper, i).first, ==, panel.first);
    g_assert_cmpuint (pleat_paper_find_panel (paper, i).end, ==, panel.end);
    area -= among[i] ? fabs (polygon_area (&facet_at (facets, i)->desk)) : 0;
  }
  g_assert_cmpfloat_with_epsilon (area, 0, 1e-4);
}

static void
assert_has_holes_of_its_patches (const PleatPaper *paper, PleatPatch panel)
{
  const size_t room = pleat_paper_count_holes (paper);
  g_autofree PleatSpot *all = g_new (PleatSpot, room);
  g_autofree PleatSpot *own = g_new (PleatSpot, room);
  const size_t count = pleat_paper_get_panel_holes (paper, panel, all, room);

  for (size_t facet = panel.first; facet < panel.end; facet++)
    for (size_t i = pleat_paper_get_holes (paper, facet, own, room); i-- > 0;) {
      guint matches = 0;

      for (size_t j = 0; j < count; j++)
        matches += distance_between (own[i], all[j]) < PLEAT_TOLERANCE / 10;
      g_assert_cmpuint (matches, ==, 1);
    }
}

static void
assert_top_panels_show (GRand *random, const PleatPaper *paper, const GArray *facets)
{
  g_autofree PleatShownFacet *shown = NULL;
  g_autofree gboolean *shows = g_new0 (gboolean, facets->len);
  size_t count = 0;

  assert_succeeds (pleat_paper_survey_panels (paper, PLEAT_FROM_ABOVE, NULL, &shown, &count));
  for (size_t i = 0; i < count; i++)
    shows[shown[i].facet] = TRUE;
  for (int sample = 0; sample < SAMPLES; sample++) {
    const PleatSpot spot =
        polygon_centre (&facet_at (facets, g_rand_int_range (random, 0, (int) facets->len))->desk);
    guint top = facets->len - 1;

    while (polygon_depth (&facet_at (facets, top)->desk, spot) < -STACK_MARGIN)
      top--;
    if (polygon_depth (&facet_at (facets, top)->desk, spot) > STACK_MARGIN)
      g_assert_true (shows[pleat_paper_find_panel (paper, top).first]);
  }
}

static void
assert_lines_are_the_flat_creases (const PleatPaper *paper)
{
  g_autoptr (PleatMesh) mesh = NULL;
  g_autofree PleatSpot *ends = NULL;
  size_t count = 0;
  double length = 0;

  assert_succeeds (pleat_mesh_new (paper, &mesh));
  assert_succeeds (pleat_paper_list_flat_creases (paper, &ends, &count));
  for (size_t i = 0; i < count; i++)
    length += distance_between (ends[2 * i], ends[2 * i + 1]);
  for (size_t i = 0; i < pleat_mesh_count_edges (mesh); i++) {
    const PleatEdge edge = pleat_mesh_get_edge (mesh, i);

    if (edge.kind == PLEAT_EDGE_FLAT && !pleat_mesh_edge_is_seam (mesh, i))
      length -= distance_between (pleat_mesh_get_vertex (mesh, edge.vertices[0]).flat,
                                  pleat_mesh_get_vertex (mesh, edge.vertices[1]).flat);
  }
  g_assert_cmpfloat_with_epsilon (length, 0, 1e-6);
}

/* A creased sheet after random moves, one of which is a cut. Those that do not fit are left out. */
static PleatPaper *
make_paper (GRand *random)
{
  PleatPaper *paper = fold_paper (8, 8, creases);

  take_steps (paper, "P 2.5 2.5\nP 4 7");
  for (int i = 0; i < 6; i++) {
    const Polygon outline = random_outline (random, paper);
    g_autoptr (PleatMove) move = i == 3 ? NULL : random_move (random, paper);

    if (move || pleat_paper_express_cut (paper, outline.corners, outline.count, &move) == PLEAT_OK)
      pleat_paper_make_move (paper, move);
  }
  return paper;
}

static void
test_random_papers (void)
{
  for (guint seed = 0; seed < PAPERS; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (PleatPaper) paper = make_paper (random);
    g_autoptr (GArray) facets = list_facets (paper);
    g_autofree bool *among = g_new0 (bool, facets->len);

    for (guint i = 0; i < facets->len; i++)
      among[i] = seed % 2 == 0 || g_rand_int_range (random, 0, 4) > 0;
    for (PleatPatch panel = { 0 }; panel.end < facets->len;) {
      panel = pleat_paper_find_panel (paper, panel.end);
      assert_rim_fits_facets (paper, facets, panel, among);
      assert_has_holes_of_its_patches (paper, panel);
    }
    assert_top_panels_show (random, paper, facets);
    assert_lines_are_the_flat_creases (paper);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/panels/creased-sheet-is-one-panel", test_creased_sheet_is_one_panel);
  g_test_add_func ("/panels/an-opened-fold-joins-its-panels", test_an_opened_fold_joins_its_panels);
  g_test_add_func ("/panels/a-panel-hides-another", test_a_panel_hides_another);
  g_test_add_func ("/panels/random-papers", test_random_papers);
  return g_test_run ();
}
