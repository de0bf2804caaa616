/* What shows of free paper, against sample points. */
#include "random-moves.h"
#include "stack.h"

#include <math.h>
#include <stdlib.h>

enum {
  PAPERS = 100,
  SAMPLES = 5, /* each way in a cell */
};

typedef struct {
  gboolean has_look[128];
  guint thickness;
} Findings;

typedef struct {
  const GArray *facets;
  gboolean is_back;
  PleatFrame box;
  Findings found;
} CellSurvey;

static void
sample (CellSurvey *self, PleatSpot spot)
{
  guint thickness = 0;
  char look = '.';

  if (spot.x < self->box.left + 1e-5 || spot.x > self->box.right - 1e-5 ||
      spot.y < self->box.top + 1e-5 || spot.y > self->box.bottom - 1e-5)
    return;
  for (guint i = 0; i < self->facets->len; i++) {
    const Facet *facet = facet_at (self->facets, self->is_back ? self->facets->len - 1 - i : i);
    const double depth = polygon_depth (&facet->desk, spot);

    if (fabs (depth) < 1e-5)
      return;
    thickness += depth > 0;
    if (depth > 0)
      look = facet_shows_front (facet) != self->is_back ? '*' : '#';
  }
  self->found.has_look[(int) look] = TRUE;
  self->found.thickness = MAX (self->found.thickness, thickness);
}

/* Whatever region an even spread of samples misses has a side that is an edge of the paper. */
static void
sample_beside_edges (CellSurvey *self, int count)
{
  for (guint i = 0; i < self->facets->len; i++) {
    const Polygon *whole = &facet_at (self->facets, i)->desk;
    const Polygon square = { .count = 4,
                             .corners = { { self->box.left, self->box.top },
                                          { self->box.right, self->box.top },
                                          { self->box.right, self->box.bottom },
                                          { self->box.left, self->box.bottom } } };
    const Polygon part = polygon_intersect (whole, &square);

    for (guint side = 0; side < part.count; side++) {
      const Segment edge = polygon_side (&part, side);
      const double length = distance_between (edge.from, edge.to);

      for (int n = 0; length > 1e-5 && n < count; n++) {
        const PleatSpot on = segment_point (edge, (n + 0.5) / count);
        const double away = (n % 2 ? 2e-5 : -2e-5) / length;

        sample (self, (PleatSpot){ on.x + away * (edge.to.y - edge.from.y),
                                   on.y - away * (edge.to.x - edge.from.x) });
      }
    }
  }
}

static char
look_of (const Findings *found)
{
  if (found->has_look['.'] + found->has_look['*'] + found->has_look['#'] > 1)
    return '+';
  return (char) (found->has_look['*'] ? '*' : found->has_look['#'] ? '#' : '.');
}

static void
check_cell (CellSurvey self, char look, const char *thickness)
{
  for (int row = 0; row < SAMPLES; row++)
    for (int column = 0; column < SAMPLES; column++)
      sample (&self, (PleatSpot){ self.box.left + (column + 0.37) / SAMPLES,
                                  self.box.top + (row + 0.58) / SAMPLES });
  for (int count = 4; count <= 4096; count *= 4)
    if (look_of (&self.found) != look ||
        (thickness && self.found.thickness != strtoul (thickness, NULL, 10)))
      sample_beside_edges (&self, count);
  g_assert_cmpint ((guchar) look_of (&self.found), ==, (guchar) look);
  if (thickness)
    g_assert_cmpuint (self.found.thickness, ==, strtoul (thickness, NULL, 10));
}

static char **
print_lines (const PleatPaper *paper, PleatView view)
{
  g_autofree char *text = print_view (paper, view);

  return g_strsplit (g_strchomp (text), "\n", -1);
}

static void
check_text_views (const PleatPaper *paper)
{
  const PleatFrame frame = pleat_paper_get_frame (paper);
  const int rows = (int) ceil (frame.bottom - frame.top);
  const int columns = (int) ceil (frame.right - frame.left);
  g_autoptr (GArray) facets = list_facets (paper);
  g_auto (GStrv) top = print_lines (paper, PLEAT_VIEW_TOP);
  g_auto (GStrv) back = print_lines (paper, PLEAT_VIEW_BACK);
  g_auto (GStrv) layers = print_lines (paper, PLEAT_VIEW_LAYERS);

  g_assert_cmpuint (g_strv_length (top), ==, rows);
  g_assert_cmpuint (g_strv_length (back), ==, rows);
  g_assert_cmpuint (g_strv_length (layers), ==, rows);
  for (int row = 0; row < rows; row++) {
    g_auto (GStrv) numbers = g_strsplit (layers[row], " ", -1);
    const double y = frame.top + row;

    g_assert_cmpuint (strlen (top[row]), ==, columns);
    g_assert_cmpuint (strlen (back[row]), ==, columns);
    g_assert_cmpuint (g_strv_length (numbers), ==, columns);
    for (int i = 0; i < columns; i++) {
      check_cell ((CellSurvey){ .facets = facets,
                                .is_back = FALSE,
                                .box = { .left = frame.left + i,
                                         .top = y,
                                         .right = frame.left + i + 1,
                                         .bottom = y + 1 } },
                  top[row][i], numbers[i]);
      check_cell ((CellSurvey){ .facets = facets,
                                .is_back = TRUE,
                                .box = { .left = frame.right - i - 1,
                                         .top = y,
                                         .right = frame.right - i,
                                         .bottom = y + 1 } },
                  back[row][i], NULL);
    }
  }
}

static void
test_text_views (void)
{
  for (guint32 seed = 0; seed < PAPERS; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (PleatPaper) paper = random_paper (random);

    check_text_views (paper);
  }
}

/* Holes are looked for in the list of the whole sheet, and in the facet's own. */
static gboolean
has_paper_at (const PleatPaper *paper, const GArray *facets, size_t index, PleatSpot desk)
{
  const Facet *facet = facet_at (facets, index);
  PleatSpot own[64];
  PleatSpot *all = NULL;
  gboolean is_in_hole[2] = { FALSE, FALSE };

  g_assert_cmpint (pleat_paper_facet_holds (paper, index, desk), ==,
                   polygon_depth (&facet->desk, desk) > 0);
  if (polygon_depth (&facet->desk, desk) < 0)
    return FALSE;

  const size_t count = pleat_paper_get_holes (paper, index, own, G_N_ELEMENTS (own));

  g_assert_cmpuint (count, <=, G_N_ELEMENTS (own));
  assert_succeeds (pleat_paper_list_holes (paper, &all));
  for (size_t i = 0; i < pleat_paper_count_holes (paper); i++)
    is_in_hole[0] |=
        distance_between (pleat_pose_apply (facet->pose, all[i]), desk) < PLEAT_HOLE_RADIUS;
  for (size_t i = 0; i < count; i++)
    is_in_hole[1] |= distance_between (own[i], desk) < PLEAT_HOLE_RADIUS;
  free (all);
  g_assert_cmpint (is_in_hole[1], ==, is_in_hole[0]);
  return !is_in_hole[0];
}

/* Returns how many facets were left out as hidden. */
static size_t
check_survey (GRand *random, const PleatPaper *paper, PleatVantage vantage, gboolean is_of_all)
{
  const PleatFrame box = pleat_paper_get_bounds (paper);
  g_autoptr (GArray) facets = list_facets (paper);
  g_autofree bool *among = g_new (bool, facets->len);
  PleatShownFacet *shown = NULL;
  size_t count = 0;
  size_t wanted = 0;

  for (guint i = 0; i < facets->len; i++) {
    among[i] = is_of_all || g_rand_boolean (random);
    wanted += among[i];
  }
  assert_succeeds (pleat_paper_survey (paper, vantage, is_of_all ? NULL : among, &shown, &count));
  for (int n = 0; n < 100; n++) {
    const double x = g_rand_double_range (random, box.left, box.right);
    const PleatSpot spot = { x, g_rand_double_range (random, box.top, box.bottom) };
    size_t nearest = PLEAT_NO_FACET;
    size_t painted = PLEAT_NO_FACET;

    for (guint i = 0; i < facets->len; i++) {
      const guint facet = vantage == PLEAT_FROM_ABOVE ? i : facets->len - 1 - i;

      if (among[facet] && has_paper_at (paper, facets, facet, spot))
        nearest = facet;
      if (i < count && has_paper_at (paper, facets, shown[i].facet, spot))
        painted = shown[i].facet;
    }
    g_assert_cmpuint (painted, ==, nearest);
  }
  free (shown);
  return wanted - count;
}

static void
test_survey (void)
{
  size_t left_out = 0;
  size_t holes = 0;

  for (guint32 seed = 0; seed < 2 * PAPERS; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (PleatPaper) paper = seed % 5 ? random_paper (random) : fold_paper (6, 6, "");

    /* Later folds bring holes over whole paper. */
    for (int i = 0; i < 4; i++) {
      g_autoptr (PleatMove) move = random_grid_move (random, paper);
      const PleatStatus status = pleat_paper_make_move (paper, move);

      g_assert_true (status == PLEAT_OK || status == PLEAT_ERROR_PUNCH_MISSES);
    }
    holes += pleat_paper_count_holes (paper);
    left_out += check_survey (random, paper, seed % 2, seed % 3 > 0);
  }
  g_assert_cmpuint (left_out, >, 500);
  g_assert_cmpuint (holes, >, 100);
}

/* The flap lies on the first facet, so it is the second layer. */
static void
test_survey_among_grid_facets (void)
{
  static const bool all[] = { true, true };
  g_autoptr (PleatPaper) paper = fold_paper (1, 3, "LO 1");
  PleatShownFacet *shown = NULL;
  size_t count = 0;

  assert_succeeds (pleat_paper_survey (paper, PLEAT_FROM_ABOVE, all, &shown, &count));
  g_assert_cmpuint (count, ==, 2);
  g_assert_cmpuint (shown[0].height, ==, 1);
  g_assert_cmpuint (shown[1].height, ==, 2);
  free (shown);
}

static void
test_survey_of_a_pile (void)
{
  g_autoptr (PleatPaper) paper = fold_paper (8, 8, "RO 4\nBO 4\nOVER 0 0 TO 4 4\nP 4 4");
  PleatShownFacet *shown = NULL;
  size_t count = 0;

  assert_succeeds (pleat_paper_survey (paper, PLEAT_FROM_BELOW, NULL, &shown, &count));
  g_assert_cmpuint (count, ==, 1);
  g_assert_cmpuint (shown[0].facet, ==, 0);
  g_assert_cmpuint (shown[0].hidden, ==, 7);
  g_assert_cmpuint (shown[0].height, ==, 8);
  free (shown);
}

static void
assert_holes (const PleatPaper *paper, size_t count, const char *expected)
{
  g_autofree char *text = print_view (paper, PLEAT_VIEW_HOLES);

  g_assert_cmpstr (text, ==, expected);
  g_assert_cmpuint (pleat_paper_count_holes (paper), ==, count);
}

static void
test_holes (void)
{
  /* The line is 2x + y = 5, and mirrors the centre 2.5, 1.5 to 1.3, 0.9. */
  g_autoptr (PleatPaper) slanted = fold_paper (4, 4, "OVER 0 0 TO 4 2\nP 2 2.5");
  g_autoptr (PleatPaper) on_fold = fold_paper (4, 4, "OVER 4 0 TO 0 4\nP 2 2\nP 2 2");
  g_autoptr (PleatPaper) third = fold_paper (1, 3, "OVER 3 0 TO 0.33333 0\nP 1 1");
  g_autoptr (PleatPaper) opened = fold_paper (4, 4, "");

  assert_holes (slanted, 2, "1.4 1.8\n2 3\n");
  assert_holes (on_fold, 1, "2 2\n");
  assert_holes (third, 2, "1 1\n1 3.333\n");
  assert_succeeds (pleat_paper_copy_holes (opened, slanted));
  assert_holes (opened, 2, "1.4 1.8\n2 3\n");
  g_assert_cmpint (pleat_paper_copy_holes (opened, third), ==, PLEAT_ERROR_ARGUMENT);
}

/* The layers above the lowest have holes half a cell apart, and it shows where those overlap. */
static void
test_facet_shows_between_two_holes (void)
{
  g_autoptr (PleatPaper) paper =
      fold_paper (4, 3, "TLU 1\nP 1 1.5\nP 1.5 1\nRO 1.5\nP 1 1\nRU 0.5");
  g_autofree PleatShownFacet *shown = NULL;
  size_t count = 0;

  assert_succeeds (pleat_paper_survey (paper, PLEAT_FROM_ABOVE, NULL, &shown, &count));
  g_assert_cmpuint (shown[0].facet, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/views/text", test_text_views);
  g_test_add_func ("/views/survey", test_survey);
  g_test_add_func ("/views/survey-among-grid-facets", test_survey_among_grid_facets);
  g_test_add_func ("/views/survey-of-a-pile", test_survey_of_a_pile);
  g_test_add_func ("/views/holes", test_holes);
  g_test_add_func ("/views/facet-shows-between-two-holes", test_facet_shows_between_two_holes);
  return g_test_run ();
}
