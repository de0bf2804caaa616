#include "random-models.h"

#include "random-moves.h"

PleatModel *
random_model (GRand *dice, MoveChoice choice, int longest_side, int most_tries)
{
  const int rows = g_rand_int_range (dice, 1, longest_side + 1);
  PleatModel *model = NULL;
  PleatPaper *paper = NULL;

  assert_succeeds (pleat_model_new (rows, g_rand_int_range (dice, 1, longest_side + 1), &model));
  assert_succeeds (pleat_model_follow (model, 0, &paper));
  for (int tries = g_rand_int_range (dice, 0, most_tries + 1); tries > 0; tries--) {
    PleatMove *move =
        choice == MOVES_GRID ? random_grid_move (dice, paper) : random_move (dice, paper);

    if (pleat_paper_make_move (paper, move) == PLEAT_OK)
      assert_succeeds (pleat_model_append (model, move));
    pleat_move_free (move);
  }
  pleat_paper_free (paper);
  return model;
}
