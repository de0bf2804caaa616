/* Grid steps give the same results on the mesh as in the grid's exact engine. */
#include "random-moves.h"
#include "stack.h"

#include <stdlib.h>

enum {
  PLANS = 500,
  STEPS = 12,
};

static void
assert_same_frame (PleatFrame a, PleatFrame b)
{
  assert_same_spot (((PleatSpot){ a.left, a.top }), ((PleatSpot){ b.left, b.top }));
  assert_same_spot (((PleatSpot){ a.right, a.bottom }), ((PleatSpot){ b.right, b.bottom }));
}

static Polygon
get_outline (const PleatPaper *paper, size_t facet)
{
  Polygon outline;

  outline.count = (guint) pleat_paper_get_corners (paper, facet, outline.corners, MOST_CORNERS);
  g_assert_cmpfloat (polygon_area (&outline), >, 0);
  return outline;
}

static void
assert_same_facet (const PleatPaper *grid, const PleatPaper *mesh, size_t facet)
{
  const Polygon outlines[] = { get_outline (grid, facet), get_outline (mesh, facet) };
  const PleatPose poses[] = { pleat_paper_get_pose (grid, facet),
                              pleat_paper_get_pose (mesh, facet) };

  g_assert_cmpuint (outlines[0].count, ==, outlines[1].count);
  assert_same_frame (polygon_bounds (&outlines[0]), polygon_bounds (&outlines[1]));
  assert_same_spot (polygon_centre (&outlines[0]), polygon_centre (&outlines[1]));
  assert_same_spot (poses[0].origin, poses[1].origin);
  assert_same_spot (poses[0].across, poses[1].across);
  assert_same_spot (poses[0].down, poses[1].down);
  g_assert_cmpuint (pleat_paper_get_holes (grid, facet, NULL, 0), ==,
                    pleat_paper_get_holes (mesh, facet, NULL, 0));
}

static void
assert_same_paper (const PleatSheet *sheet, const PleatPaper *grid, const PleatPaper *mesh)
{
  assert_same_frame (pleat_paper_get_frame (grid), pleat_paper_get_frame (mesh));
  assert_same_frame (pleat_paper_get_bounds (grid), pleat_paper_get_bounds (mesh));
  g_assert_cmpuint (pleat_paper_count_holes (mesh), ==, pleat_sheet_count_holes (sheet));
  g_assert_cmpuint (pleat_paper_count_facets (mesh), ==, pleat_sheet_count_facets (sheet));
  for (size_t facet = 0; facet < pleat_sheet_count_facets (sheet); facet++)
    assert_same_facet (grid, mesh, facet);
  for (PleatSide side = PLEAT_RIGHT; side <= PLEAT_TOP_RIGHT; side++)
    g_assert_cmpint (pleat_paper_get_extent (mesh, side), ==, pleat_sheet_get_extent (sheet, side));
  for (PleatView view = PLEAT_VIEW_TOP; view <= PLEAT_VIEW_HOLES; view++) {
    g_autofree char *of_grid = print_view (grid, view);
    g_autofree char *of_mesh = print_view (mesh, view);
    char *expected = NULL;

    assert_succeeds (pleat_sheet_print (sheet, view, &expected));
    g_assert_cmpstr (of_grid, ==, expected);
    g_assert_cmpstr (of_mesh, ==, expected);
    free (expected);
  }
}

static void
assert_same_flap (const PleatPaper *grid, const PleatPaper *mesh, const PleatMove *move)
{
  g_autoptr (PleatFlap) a = NULL;
  g_autoptr (PleatFlap) b = NULL;

  g_assert_cmpint (pleat_flap_new (grid, move, &a), ==, pleat_flap_new (mesh, move, &b));
  if (!a)
    return;
  g_assert_true (pleat_flap_takes_all (a) && pleat_flap_takes_all (b));
  g_assert_cmpint (pleat_flap_get_effect (a), ==, pleat_flap_get_effect (b));
  assert_same_spot (pleat_flap_get_hinge (a).normal, pleat_flap_get_hinge (b).normal);
  g_assert_cmpfloat_with_epsilon (pleat_flap_get_hinge (a).offset, pleat_flap_get_hinge (b).offset,
                                  PLEAT_TOLERANCE);
}

/* Now and then a fold goes past the frame. */
static PleatStep
random_step (GRand *random, const PleatPaper *paper)
{
  g_autoptr (PleatMove) move = random_grid_move (random, paper);
  PleatStep step;

  g_assert_true (pleat_move_get_step (move, &step));
  step.fold.distance += PLEAT_HALF_UNIT * g_rand_int_range (random, 0, 2);
  return step;
}

/* In some plans the mesh is made anew on the way, from the grid paper. */
static void
check_plan (guint32 seed, guint *statuses)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  const int rows = g_rand_int_range (random, 1, 10);
  const int columns = g_rand_int_range (random, 1, 10);
  g_autoptr (PleatPaper) grid = fold_paper (rows, columns, "");
  g_autoptr (PleatPaper) mesh = fold_paper (rows, columns, "TURN 0");
  PleatSheet *sheet = NULL;

  assert_succeeds (pleat_sheet_new (rows, columns, &sheet));
  for (guint i = 0; i < STEPS; i++) {
    const PleatStep step = random_step (random, grid);
    const PleatStatus status = pleat_sheet_take_step (sheet, step);
    g_autoptr (PleatMove) move = NULL;

    statuses[status]++;
    assert_succeeds (pleat_move_new_step (step, &move));
    assert_same_flap (grid, mesh, move);
    g_assert_cmpint (pleat_paper_make_move (grid, move), ==, status);
    g_assert_cmpint (pleat_paper_make_move (mesh, move), ==, status);
    assert_same_paper (sheet, grid, mesh);
    if (i == seed % (2 * STEPS)) {
      g_clear_pointer (&mesh, pleat_paper_free);
      assert_succeeds (pleat_paper_copy (grid, &mesh));
      take_steps (mesh, "TURN 0");
    }
  }
  pleat_sheet_free (sheet);
}

static void
test_grid_plans (void)
{
  guint statuses[PLEAT_ERROR_PUNCH_MISSES + 1] = { 0 };

  for (guint32 seed = 0; seed < (g_test_thorough () ? 40 * PLANS : PLANS); seed++)
    check_plan (seed, statuses);
  g_assert_cmpuint (statuses[PLEAT_OK], >, PLANS * STEPS / 2);
  g_assert_cmpuint (statuses[PLEAT_ERROR_FOLD_TOO_FAR], >, 50);
  g_assert_cmpuint (statuses[PLEAT_ERROR_PUNCH_MISSES], >, 50);
}

static gboolean
is_edge_of (const PleatMesh *mesh, PleatEdge edge, const PleatFoldSide *fold)
{
  const PleatSpot a = pleat_mesh_get_vertex (mesh, edge.vertices[0]).flat;
  const PleatSpot b = pleat_mesh_get_vertex (mesh, edge.vertices[1]).flat;

  return edge.kind == fold->kind &&
         (distance_between (a, fold->from) + distance_between (b, fold->to) == 0 ||
          distance_between (b, fold->from) + distance_between (a, fold->to) == 0);
}

static void
assert_lists_the_folds_of_its_mesh (const PleatPaper *paper)
{
  g_autoptr (PleatMesh) mesh = NULL;
  g_autofree PleatFoldSide *folds = NULL;
  size_t count = 0;
  size_t expected = 0;

  assert_succeeds (pleat_mesh_new (paper, &mesh));
  assert_succeeds (pleat_paper_list_folds (paper, &folds, &count));
  for (size_t i = 0; i < pleat_mesh_count_edges (mesh); i++) {
    const PleatEdge edge = pleat_mesh_get_edge (mesh, i);
    const gboolean is_fold = edge.kind == PLEAT_EDGE_VALLEY || edge.kind == PLEAT_EDGE_MOUNTAIN;
    int matches = 0;

    for (size_t j = 0; j < count; j++)
      matches += is_edge_of (mesh, edge, &folds[j]);
    g_assert_cmpint (matches, ==, is_fold);
    expected += is_fold;
  }
  g_assert_cmpuint (count, ==, expected);
}

static void
test_listed_folds (void)
{
  for (guint seed = 0; seed < 200; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (PleatPaper) free_paper = random_paper (random);
    g_autoptr (PleatPaper) grid_paper = NULL;

    assert_succeeds (pleat_paper_new (g_rand_int_range (random, 1, 9),
                                      g_rand_int_range (random, 1, 9), &grid_paper));
    for (guint i = 0; i < seed % 9; i++) {
      g_autoptr (PleatMove) move = random_grid_move (random, grid_paper);

      pleat_paper_make_move (grid_paper, move);
    }
    assert_lists_the_folds_of_its_mesh (grid_paper);
    assert_lists_the_folds_of_its_mesh (free_paper);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/engines/grid-plans", test_grid_plans);
  g_test_add_func ("/engines/listed-folds", test_listed_folds);
  return g_test_run ();
}
