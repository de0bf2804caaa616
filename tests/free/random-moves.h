/* Moves such as people make: through corners and along creases as well as at random. */
#pragma once

#include "polygon.h"

/* Either may miss the paper, though a grid fold is always within the frame. */
PleatMove *random_grid_move (GRand *random, const PleatPaper *paper);
PleatMove *random_move (GRand *random, const PleatPaper *paper);

/* On the desk. It is often concave, and runs either way round. Some of its corners are the paper's.
 */
Polygon random_outline (GRand *random, const PleatPaper *paper);

/* A small sheet after some moves, with at least one free move. */
PleatPaper *random_paper (GRand *random);
