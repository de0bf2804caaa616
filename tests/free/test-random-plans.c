/* Seeded plans of every kind of move, each held to the laws of paper and to a second
 * implementation. `-m thorough` tries many more. */
#include "laws.h"
#include "plain-fold.h"
#include "random-moves.h"

#include <math.h>

enum {
  MOST_MOVES = 30,
  MOST_FACETS = 48,
};

typedef struct {
  guint made[PLEAT_VERB_CREASE + 1];
  guint effects[PLEAT_EFFECT_NONE + 1];
  guint statuses[PLEAT_ERROR_EXPECTED_TURN + 1];
  guint partial_flaps, uneven_splits;
} Tally;

static void
assert_same_facets (const PleatPaper *paper, const GArray *expected)
{
  g_autoptr (GArray) facets = list_facets (paper);

  g_assert_cmpuint (facets->len, ==, expected->len);
  for (guint i = 0; i < facets->len; i++) {
    const Facet *a = facet_at (facets, i);
    const Facet *b = facet_at (expected, i);

    g_assert_cmpuint (a->flat.count, ==, b->flat.count);
    g_assert_cmpfloat (distance_between (polygon_centre (&a->flat), polygon_centre (&b->flat)), <,
                       STACK_MARGIN);
    g_assert_cmpfloat (distance_between (polygon_centre (&a->desk), polygon_centre (&b->desk)), <,
                       STACK_MARGIN);
    g_assert_cmpint (facet_shows_front (a), ==, facet_shows_front (b));
  }
}

static void
check_flap (const PleatPaper *paper, const PleatMove *move, const PlainFold *expected, Tally *tally)
{
  g_autoptr (PleatFlap) flap = NULL;
  gboolean takes_all = TRUE;

  g_assert_cmpint (pleat_flap_new (paper, move, &flap), ==, expected->status);
  if (!flap)
    return;
  for (size_t i = 0; i < pleat_paper_count_facets (paper); i++) {
    if (expected->takes[i] || expected->leaves[i])
      g_assert_cmpint (pleat_flap_takes_facet (flap, i), ==, expected->takes[i]);
    takes_all &= !expected->leaves[i];
  }
  g_assert_cmpint (pleat_flap_takes_all (flap), ==, takes_all);
  g_assert_cmpuint (pleat_flap_get_split (flap), ==, expected->split);
  g_assert_cmpfloat (distance_between (pleat_flap_get_hinge (flap).normal, expected->hinge.normal),
                     <, STACK_MARGIN);
  tally->made[pleat_move_get_verb (move)]++;
  tally->effects[pleat_flap_get_effect (flap)]++;
  tally->partial_flaps += !takes_all;
  tally->uneven_splits += expected->better_splits > 0;
}

static void
check_fold (PleatPaper *paper, const PleatMove *move, Tally *tally)
{
  g_auto (PlainFold) expected = fold_plainly (paper, move);

  if (expected.is_close_call)
    return;
  check_flap (paper, move, &expected, tally);

  g_autofree char *before = expected.status == PLEAT_OK ? NULL : describe_paper (paper);

  g_assert_cmpint (pleat_paper_make_move (paper, move), ==, expected.status);
  tally->statuses[expected.status]++;
  if (before) {
    g_autofree char *after = describe_paper (paper);

    g_assert_cmpstr (after, ==, before);
  } else {
    assert_same_facets (paper, expected.facets);
    assert_obeys_laws (paper);
  }
}

static void
check_plan (guint32 seed, Tally *tally)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (PleatPaper) paper = fold_paper (8, seed % 2 ? 8 : 3 + (int) (seed % 9), "");

  if (g_test_thorough ())
    g_test_message ("seed %u", seed);
  for (int i = 0; i < MOST_MOVES && pleat_paper_count_facets (paper) <= MOST_FACETS; i++) {
    g_autoptr (PleatMove) move = random_move (random, paper);
    const PleatMoveKind kind = pleat_move_get_kind (move);

    if (kind == PLEAT_MOVE_GRID_FOLD || kind == PLEAT_MOVE_FREE_FOLD) {
      check_fold (paper, move, tally);
    } else {
      tally->statuses[pleat_paper_make_move (paper, move)]++;
      assert_obeys_laws (paper);
    }
  }
}

static gboolean
has_tips_at_one_spot (const PleatPaper *paper)
{
  g_autoptr (PleatMesh) mesh = NULL;

  assert_succeeds (pleat_mesh_new (paper, &mesh));
  for (size_t i = 0; i < pleat_mesh_count_vertices (mesh); i++)
    for (size_t j = 0; j < i; j++)
      if (distance_between (pleat_mesh_get_vertex (mesh, i).flat,
                            pleat_mesh_get_vertex (mesh, j).flat) < STACK_MARGIN)
        return TRUE;
  return FALSE;
}

/* The second implementation knows nothing of seams, so it orders the parts of a creased patch
 * differently, and may split a stack within one. It may also take the other of two tips that were
 * cut to touch. Such folds are only held to the laws. */
static void
check_cut_plan (guint32 seed, Tally *tally)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (PleatPaper) paper = random_paper (random);
  const Polygon outline = random_outline (random, paper);
  g_autoptr (PleatMove) cut = NULL;

  if (g_test_thorough ())
    g_test_message ("seed %u", seed);
  if (pleat_paper_express_cut (paper, outline.corners, outline.count, &cut) != PLEAT_OK ||
      pleat_paper_make_move (paper, cut) != PLEAT_OK)
    return;
  for (int i = 0; i < MOST_MOVES && pleat_paper_count_facets (paper) <= MOST_FACETS; i++) {
    g_autoptr (PleatMove) move = random_move (random, paper);
    const gboolean is_free_fold = pleat_move_get_kind (move) == PLEAT_MOVE_FREE_FOLD;

    if (is_free_fold && pleat_move_get_verb (move) <= PLEAT_VERB_UNDER &&
        !has_tips_at_one_spot (paper)) {
      check_fold (paper, move, tally);
    } else if (pleat_paper_make_move (paper, move) == PLEAT_OK) {
      assert_obeys_laws (paper);
      tally->made[pleat_move_get_verb (move)] += is_free_fold;
    }
  }
}

static void
assert_common (const char *what, guint count)
{
  g_test_message ("%s: %u", what, count);
  g_assert_cmpuint (count, >=, 40);
}

static void
test_plans (void)
{
  const PleatStatus refusals[] = { PLEAT_ERROR_PUNCH_MISSES,    PLEAT_ERROR_NO_PAPER_THERE,
                                   PLEAT_ERROR_POINTS_TOGETHER, PLEAT_ERROR_POINT_ON_LINE,
                                   PLEAT_ERROR_PASSES_THROUGH,  PLEAT_ERROR_CANNOT_REVERSE };
  Tally tally = { 0 };

  for (guint32 seed = 0; seed < (g_test_thorough () ? 5000 : 300); seed++)
    check_plan (seed, &tally);
  assert_common ("folds over", tally.made[PLEAT_VERB_OVER]);
  assert_common ("folds under", tally.made[PLEAT_VERB_UNDER]);
  assert_common ("inside reverse folds", tally.made[PLEAT_VERB_INSIDE]);
  assert_common ("outside reverse folds", tally.made[PLEAT_VERB_OUTSIDE]);
  assert_common ("creases", tally.made[PLEAT_VERB_CREASE]);
  assert_common ("openings", tally.effects[PLEAT_EFFECT_OPENS]);
  assert_common ("flaps that leave paper beyond the line", tally.partial_flaps);
  assert_common ("reverse folds whose evenest split is not valid", tally.uneven_splits);
  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    assert_common (pleat_status_describe (refusals[i]), tally.statuses[refusals[i]]);
}

static void
test_cut_plans (void)
{
  Tally tally = { 0 };

  for (guint32 seed = 0; seed < (g_test_thorough () ? 3000 : 200); seed++)
    check_cut_plan (seed, &tally);
  assert_common ("folds over", tally.made[PLEAT_VERB_OVER]);
  assert_common ("reverse folds", tally.made[PLEAT_VERB_INSIDE] + tally.made[PLEAT_VERB_OUTSIDE]);
  assert_common ("flaps that leave paper beyond the line", tally.partial_flaps);
}

/* The number of orders of the facets that the rules allow. */
static guint
count_valid_orders (const char *steps)
{
  g_autoptr (PleatPaper) paper = fold_paper (8, 8, steps);
  g_autoptr (GArray) facets = list_facets (paper);
  g_autoptr (GArray) rules = list_rules (facets);
  g_autofree guint *heights = g_new (guint, facets->len);
  const guint count = facets->len;
  guint valid = 0;

  for (guint code = 0; code < pow (count, count); code++) {
    guint used = 0;

    for (guint i = 0, digits = code; i < count; i++, digits /= count) {
      heights[i] = digits % count;
      used |= 1U << heights[i];
    }
    valid += used + 1 == 1U << count && rules_hold (rules, heights);
  }
  return valid;
}

/* A strip of four stamps folds in 16 ways, and a map of 2 by 2 in 8. The other counts
 * are of one rule each. */
static void
test_rules_can_fail (void)
{
  g_assert_cmpuint (count_valid_orders ("RO 4\nRO 2"), ==, 16);
  g_assert_cmpuint (count_valid_orders ("RO 4\nBO 4"), ==, 8);
  /* A flap that only reaches a fold may go inside it, and one that covers it may not. */
  g_assert_cmpuint (count_valid_orders ("RO 1\nLO 3.5"), ==, 6);
  g_assert_cmpuint (count_valid_orders ("RO 1\nLO 4"), ==, 4);
  /* The two halves of a creased layer are on the same side of a layer that covers the crease. */
  g_assert_cmpuint (count_valid_orders ("CREASE 0 0 ALONG 4 0 4 8\nRO 3"), ==, 4);
  /* Two creased layers keep their order. */
  g_assert_cmpuint (count_valid_orders ("RO 4\nCREASE 0 0 TO 0 8"), ==, 12);
  /* A fold that lies along a flat crease does not have it inside. */
  g_assert_cmpuint (count_valid_orders ("CREASE 0 0 ALONG 2 0 2 8\nRO 4\nOVER 8 0 ALONG 6 0 6 8"),
                    ==, 16);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random-plans/plans", test_plans);
  g_test_add_func ("/random-plans/cut-plans", test_cut_plans);
  g_test_add_func ("/random-plans/rules-can-fail", test_rules_can_fail);
  return g_test_run ();
}
