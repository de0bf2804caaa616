#include "random-models.h"

#include "fixtures.h"

#include <math.h>

static int
pick (GRand *dice, int least, int most)
{
  return g_rand_int_range (dice, least, most + 1);
}

static int
pick_halves (GRand *dice, int most)
{
  return pick (dice, 0, most / PLEAT_HALF_UNIT) * PLEAT_HALF_UNIT;
}

static PleatMove *
random_grid_move (GRand *dice, const PleatPaper *paper)
{
  PleatStep step = { .kind = pick (dice, 0, 3) == 0 ? PLEAT_STEP_PUNCH : PLEAT_STEP_FOLD };
  PleatMove *move = NULL;

  if (step.kind == PLEAT_STEP_PUNCH) {
    step.punch.x = pick_halves (dice, pleat_paper_get_extent (paper, PLEAT_LEFT));
    step.punch.y = pick_halves (dice, pleat_paper_get_extent (paper, PLEAT_TOP));
  } else {
    step.fold.side = pick (dice, PLEAT_RIGHT, PLEAT_TOP_RIGHT);
    step.fold.direction = pick (dice, PLEAT_OVER, PLEAT_UNDER);
    step.fold.distance = pick_halves (dice, pleat_paper_get_extent (paper, step.fold.side));
  }
  assert_ok (pleat_move_new_step (step, &move));
  return move;
}

/* Half of them are at an end or the middle, where lines meet earlier creases exactly. */
static double
random_coordinate (GRand *dice, double length)
{
  return length * (g_rand_boolean (dice) ? pick (dice, 0, 2) / 2.0 : g_rand_double (dice));
}

static PleatMove *
random_free_move (GRand *dice, const PleatPaper *paper)
{
  const PleatSpot size = pleat_paper_get_flat_size (paper);
  const PleatVerb verb = pick (dice, PLEAT_VERB_OVER, PLEAT_VERB_CREASE);
  const gboolean is_reverse = verb == PLEAT_VERB_INSIDE || verb == PLEAT_VERB_OUTSIDE;
  const PleatReach reach =
      !is_reverse && pick (dice, 0, 3) == 0 ? PLEAT_ALL_LAYERS : PLEAT_ONE_FLAP;
  PleatSpot spots[3];
  PleatMove *move = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (spots); i++) {
    spots[i].x = random_coordinate (dice, size.x);
    spots[i].y = random_coordinate (dice, size.y);
  }
  if (pick (dice, 0, 7) == 0)
    assert_ok (pleat_move_new_turn (g_rand_double_range (dice, -360, 360), &move));
  else if (g_rand_boolean (dice))
    assert_ok (pleat_move_new_fold_to (verb, reach, spots[0], spots[1], &move));
  else
    assert_ok (pleat_move_new_fold_along (verb, reach, spots[0], spots[1], spots[2], &move));
  return move;
}

/* A star of uneven points, which is mostly concave. It is NULL if its sides cross. */
static PleatMove *
random_cut (GRand *dice, const PleatPaper *paper)
{
  const PleatSpot size = pleat_paper_get_flat_size (paper);
  const double reach = g_rand_double_range (dice, 0.1, 0.5) * MIN (size.x, size.y);
  PleatSpot corners[12];
  const int count = pick (dice, 3, G_N_ELEMENTS (corners));
  PleatSpot spots[2]; /* its centre, and where the paper stays */
  PleatMove *move = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (spots); i++) {
    spots[i].x = random_coordinate (dice, size.x);
    spots[i].y = random_coordinate (dice, size.y);
  }
  for (int i = 0; i < count; i++) {
    const double angle = 2 * G_PI * (i + g_rand_double (dice)) / count;
    const double radius = reach * g_rand_double_range (dice, 0.3, 1);

    corners[i] =
        (PleatSpot){ spots[0].x + radius * cos (angle), spots[0].y + radius * sin (angle) };
  }
  pleat_move_new_cut (corners, count, pick (dice, 0, 2) == 0 ? &spots[1] : NULL, &move);
  return move;
}

static PleatMove *
random_move (GRand *dice, MoveChoice choice, const PleatPaper *paper)
{
  if (choice == MOVES_WITH_CUTS && pick (dice, 0, 2) == 0)
    return random_cut (dice, paper);
  if (choice == MOVES_GRID || pick (dice, 0, choice == MOVES_WITH_CUTS ? 1 : 3) == 0)
    return random_grid_move (dice, paper);
  return random_free_move (dice, paper);
}

PleatModel *
random_model (GRand *dice, MoveChoice choice, int longest_side, int most_tries)
{
  const int rows = pick (dice, 1, longest_side);
  PleatModel *model = NULL;
  PleatPaper *paper = NULL;

  assert_ok (pleat_model_new (rows, pick (dice, 1, longest_side), &model));
  assert_ok (pleat_model_follow (model, 0, &paper));
  for (int tries = pick (dice, 0, most_tries); tries > 0; tries--) {
    PleatMove *move = random_move (dice, choice, paper);

    if (move && pleat_paper_make_move (paper, move) == PLEAT_OK)
      assert_ok (pleat_model_append (model, move));
    pleat_move_free (move);
  }
  pleat_paper_free (paper);
  return model;
}
