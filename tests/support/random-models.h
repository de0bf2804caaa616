/* Seeded models, for tests of what is done with a model once it is made. */
#pragma once

#include <glib.h>
#include <pleat/pleat.h>

typedef enum {
  MOVES_GRID,
  MOVES_MIXED,
  MOVES_WITH_CUTS,
} MoveChoice;

/* At most `most_tries` moves, all of which fit, on a sheet of at most `longest_side` cells. */
PleatModel *random_model (GRand *dice, MoveChoice choice, int longest_side, int most_tries);
