/* Single moves: their refusals, flaps and limits. */
#include "random-moves.h"

#include <math.h>

static void
assert_refused (PleatPaper *paper, PleatMove *move, PleatStatus cause)
{
  g_autofree char *before = describe_paper (paper);
  PleatFlap *flap = NULL;

  g_assert_cmpint (pleat_paper_make_move (paper, move), ==, cause);
  if (pleat_move_get_kind (move) == PLEAT_MOVE_FREE_FOLD)
    g_assert_cmpint (pleat_flap_new (paper, move, &flap), ==, cause);
  g_assert_null (flap);
  pleat_move_free (move);

  g_autofree char *after = describe_paper (paper);

  g_assert_cmpstr (after, ==, before);
}

static PleatMove *
fold_to (PleatVerb verb, PleatSpot held, PleatSpot target)
{
  PleatMove *move = NULL;

  assert_succeeds (pleat_move_new_fold_to (verb, PLEAT_ONE_FLAP, held, target, &move));
  return move;
}

static PleatMove *
fold_along (PleatVerb verb, PleatSpot held, PleatSpot from, PleatSpot to)
{
  PleatMove *move = NULL;

  assert_succeeds (pleat_move_new_fold_along (verb, PLEAT_ONE_FLAP, held, from, to, &move));
  return move;
}

static void
test_refusals (void)
{
  const PleatSpot top_left = { 0, 0 };
  const PleatSpot top_right = { 8, 0 };
  const PleatSpot centre = { 4, 4 };
  g_autoptr (PleatPaper) flat = fold_paper (8, 8, "CREASE 0 0 TO 8 0\nCREASE 0 0 TO 0 8");
  g_autoptr (PleatPaper) book = fold_paper (8, 8, "RO 4");

  assert_refused (book, fold_to (PLEAT_VERB_OVER, top_left, (PleatSpot){ 8.00001, 8 }),
                  PLEAT_ERROR_NO_PAPER_THERE);
  assert_refused (book, fold_to (PLEAT_VERB_OVER, top_left, top_right),
                  PLEAT_ERROR_POINTS_TOGETHER);
  assert_refused (book, fold_along (PLEAT_VERB_UNDER, centre, top_left, top_right),
                  PLEAT_ERROR_POINTS_TOGETHER);
  assert_refused (book, fold_along (PLEAT_VERB_CREASE, top_right, top_left, centre),
                  PLEAT_ERROR_POINT_ON_LINE);
  assert_refused (flat, fold_to (PLEAT_VERB_INSIDE, top_left, (PleatSpot){ 8, 8 }),
                  PLEAT_ERROR_CANNOT_REVERSE);

  /* The spine would land on the rest of the paper, which is to go between its two sides. */
  assert_refused (book, fold_along (PLEAT_VERB_OUTSIDE, (PleatSpot){ 4, 0 }, top_left, centre),
                  PLEAT_ERROR_PASSES_THROUGH);
}

static PleatFlap *
flap_of (const PleatPaper *paper, const char *text)
{
  g_autoptr (PleatMove) move = read_move (paper, text);
  PleatFlap *flap = NULL;

  assert_succeeds (pleat_flap_new (paper, move, &flap));
  return flap;
}

/* The flap is given as a character for each facet, bottom first. */
static void
assert_flap (const PleatPaper *paper, const char *text, const char *takes, PleatEffect effect)
{
  g_autoptr (PleatFlap) flap = flap_of (paper, text);

  for (size_t i = 0; i < pleat_paper_count_facets (paper); i++)
    g_assert_cmpint (pleat_flap_takes_facet (flap, i), ==, takes[i] == 'x');
  g_assert_cmpint (pleat_flap_takes_all (flap), ==, strchr (takes, '-') == NULL);
  g_assert_cmpint (pleat_flap_get_effect (flap), ==, effect);
}

static void
test_flaps (void)
{
  g_autoptr (PleatPaper) book = fold_paper (8, 8, "RO 4");
  g_autoptr (PleatFlap) reversed = flap_of (book, "INSIDE 4 0 ALONG 0 0 4 4");

  assert_flap (book, "OVER 8 0 TO 4 0", "-x", PLEAT_EFFECT_FOLDS);
  assert_flap (book, "UNDER 0 0 TO 4 0", "x-", PLEAT_EFFECT_FOLDS);
  assert_flap (book, "OVER 0 0 TO 4 0", "xx", PLEAT_EFFECT_FOLDS);
  assert_flap (book, "OVER ALL 8 0 TO 4 0", "xx", PLEAT_EFFECT_FOLDS);
  assert_flap (book, "OVER 8 0 TO 8 8", "xx", PLEAT_EFFECT_FOLDS);
  assert_flap (book, "OVER 8 0 ALONG 4 0 4 8", "-x", PLEAT_EFFECT_OPENS);
  assert_flap (book, "CREASE 8 0 ALONG 4 0 4 8", "-x", PLEAT_EFFECT_NONE);
  assert_flap (book, "OVER 0 0 ALONG 4 0 4 8", "xx", PLEAT_EFFECT_TURNS_OVER);
  assert_flap (book, "RO 4", "xx", PLEAT_EFFECT_TURNS_OVER);
  assert_flap (book, "RO 0", "xx", PLEAT_EFFECT_NONE);
  g_assert_cmpuint (pleat_flap_get_split (reversed), ==, 1);
  assert_same_spot (pleat_flap_get_hinge (reversed).normal,
                    ((PleatSpot){ G_SQRT2 / 2, -G_SQRT2 / 2 }));
}

static PleatEffect
effect_of (const PleatPaper *paper, const char *text)
{
  g_autoptr (PleatMove) move = read_move (paper, text);
  g_autofree char *before = describe_paper (paper);
  PleatEffect effect = PLEAT_EFFECT_NONE;

  assert_succeeds (pleat_paper_try_move (paper, move, &effect));

  g_autofree char *after = describe_paper (paper);

  g_assert_cmpstr (before, ==, after);
  return effect;
}

static void
test_trying_a_move (void)
{
  g_autoptr (PleatPaper) paper = fold_paper (8, 8, "CREASE 8 0 TO 0 0\nP 1 8");

  g_assert_cmpint (effect_of (paper, "CREASE 0 0 TO 8 0"), ==, PLEAT_EFFECT_NONE);
  g_assert_cmpint (effect_of (paper, "CREASE 0 0 TO 6 0"), ==, PLEAT_EFFECT_FOLDS);
  g_assert_cmpint (effect_of (paper, "OVER 0 0 TO 8 0"), ==, PLEAT_EFFECT_FOLDS);
  g_assert_cmpint (effect_of (paper, "TURN 30"), ==, PLEAT_EFFECT_TURNS);
  g_assert_cmpint (effect_of (paper, "P 1 8"), ==, PLEAT_EFFECT_NONE);
  take_steps (paper, "OVER 0 0 TO 8 0");
  g_assert_cmpint (effect_of (paper, "P 1 4"), ==, PLEAT_EFFECT_REMOVES);
}

static void
assert_flat_crease_at_5 (const PleatPaper *paper)
{
  for (size_t facet = 0; facet < 2; facet++) {
    g_autofree PleatRimCorner *corners = NULL;
    size_t count = 0;

    assert_succeeds (pleat_paper_trace_patch (paper, pleat_paper_find_patch (paper, facet), NULL,
                                              &corners, &count));
    g_assert_cmpuint (count, ==, 4);
    for (size_t i = 0; i < count; i++)
      g_assert_cmpint (corners[i].rim, ==,
                       corners[i].desk.x == 5 && corners[corners[i].next].desk.x == 5
                           ? PLEAT_RIM_CREASE
                           : PLEAT_RIM_EDGE);
  }
}

/* Corners run the other way round a facet that shows its back. */
static void
test_opening_leaves_a_flat_crease (void)
{
  g_autoptr (PleatPaper) paper = fold_paper (8, 8, "RO 3\nOVER 8 0 ALONG 5 0 5 8");

  assert_flat_crease_at_5 (paper);
  take_steps (paper, "TO 8");
  assert_flat_crease_at_5 (paper);
}

static void
test_turn (void)
{
  g_autoptr (PleatPaper) paper = fold_paper (2, 6, "TURN 90");
  PleatSpot desk;

  g_assert_true (pleat_paper_locate (paper, (PleatSpot){ 0, 0 }, &desk));
  assert_same_spot (desk, ((PleatSpot){ 4, -2 }));
  take_steps (paper, "TURN -135");
  g_assert_true (pleat_paper_locate (paper, (PleatSpot){ 2, 0 }, &desk));
  assert_same_spot (desk, ((PleatSpot){ 3 - G_SQRT2, 1 }));
  g_assert_false (pleat_paper_locate (paper, (PleatSpot){ 2, 3 }, &desk));
}

/* A line through a spot of the paper comes back as the hinge of the move that expresses it. */
static void
test_express_fold (void)
{
  for (guint32 seed = 0; seed < 1000; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (PleatPaper) paper = seed % 9 ? random_paper (random) : fold_paper (4, 4, "TLO 3");
    const double angle = g_rand_double_range (random, 0, 2 * G_PI);
    const PleatSpot held = { 0, 0 };
    PleatHinge line = { .normal = { cos (angle), sin (angle) } };
    g_autoptr (PleatMove) move = NULL;
    g_autoptr (PleatFlap) flap = NULL;
    PleatSpot desk;

    g_assert_true (pleat_paper_locate (paper, (PleatSpot){ 1.23, 2.34 }, &desk));
    line.offset = line.normal.x * desk.x + line.normal.y * desk.y;
    assert_succeeds (
        pleat_paper_express_fold (paper, PLEAT_VERB_UNDER, PLEAT_ONE_FLAP, held, line, &move));
    assert_succeeds (pleat_flap_new (paper, move, &flap));

    const PleatHinge hinge = pleat_flap_get_hinge (flap);
    const double way = hinge.normal.x * line.normal.x + hinge.normal.y * line.normal.y > 0 ? 1 : -1;

    assert_same_spot (hinge.normal, ((PleatSpot){ way * line.normal.x, way * line.normal.y }));
    g_assert_cmpfloat_with_epsilon (hinge.offset, way * line.offset, PLEAT_TOLERANCE);
    line.offset += 100;
    g_assert_cmpint (
        pleat_paper_express_fold (paper, PLEAT_VERB_UNDER, PLEAT_ONE_FLAP, held, line, &move), ==,
        PLEAT_ERROR_POINTS_TOGETHER);
  }
}

/* It has 4,096 facets, each a cell, and has taken only grid steps. */
static PleatPaper *
make_thick_pile (void)
{
  return fold_paper (64, 64,
                     "RO 32\nRO 16\nRO 8\nRO 4\nRO 2\nRO 1\nBO 32\nBO 16\nBO 8\nBO 4\nBO 2\nBO 1");
}

static void
test_facet_limit (void)
{
  g_autoptr (PleatPaper) paper = make_thick_pile ();
  PleatMove *turn = NULL;

  take_steps (paper, "RO 0.5\nBO 0.5");
  assert_refused (paper, fold_to (PLEAT_VERB_OVER, (PleatSpot){ 0, 0 }, (PleatSpot){ 0.5, 0.5 }),
                  PLEAT_ERROR_FACET_LIMIT);

  /* The grid has no such limit, and the refusal has left the paper on it. */
  take_steps (paper, "TLO 0.5");
  g_assert_cmpuint (pleat_paper_count_facets (paper), >, PLEAT_MAX_FACETS);
  assert_succeeds (pleat_move_new_turn (0, &turn));
  assert_refused (paper, turn, PLEAT_ERROR_FACET_LIMIT);
}

/* Each turn brings another spot of the pile under the punch. */
static void
test_hole_limit (void)
{
  g_autoptr (PleatPaper) paper = make_thick_pile ();
  PleatStatus status = PLEAT_OK;
  size_t holes = 0;

  for (int i = 0; i < 100 && status != PLEAT_ERROR_HOLE_LIMIT; i++) {
    const PleatStep step = { .kind = PLEAT_STEP_PUNCH, .punch = { PLEAT_UNIT, PLEAT_HALF_UNIT } };
    g_autoptr (PleatMove) punch = NULL;

    holes = pleat_paper_count_holes (paper);
    take_steps (paper, "TURN 37");
    assert_succeeds (pleat_move_new_step (step, &punch));
    status = pleat_paper_make_move (paper, punch);
  }
  g_assert_cmpint (status, ==, PLEAT_ERROR_HOLE_LIMIT);
  g_assert_cmpuint (pleat_paper_count_holes (paper), ==, holes);
  g_assert_cmpuint (holes, <=, PLEAT_MAX_HOLES);
  g_assert_cmpuint (holes + pleat_paper_count_facets (paper), >, PLEAT_MAX_HOLES);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/moves/refusals", test_refusals);
  g_test_add_func ("/moves/flaps", test_flaps);
  g_test_add_func ("/moves/trying-a-move", test_trying_a_move);
  g_test_add_func ("/moves/opening-leaves-a-flat-crease", test_opening_leaves_a_flat_crease);
  g_test_add_func ("/moves/turn", test_turn);
  g_test_add_func ("/moves/express-fold", test_express_fold);
  g_test_add_func ("/moves/facet-limit", test_facet_limit);
  g_test_add_func ("/moves/hole-limit", test_hole_limit);
  return g_test_run ();
}
