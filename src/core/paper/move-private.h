#pragma once

#include <pleat/model.h>

#include "../text/buffer.h"

enum {
  VERB_COUNT = PLEAT_VERB_CREASE + 1,
  MOVE_DECIMALS = 9,
};

typedef struct {
  PleatVerb verb;
  PleatReach reach;
  size_t spot_count;
  PleatSpot spots[3];
} FreeFold;

typedef struct {
  bool has_kept_spot;
  PleatSpot kept;
  size_t count;
  PleatSpot corners[];
} Cut;

/* A file can hold millions of grid steps, so a move is kept small: free folds and cuts have their
 * numbers in a block of their own. */
struct PleatMove {
  PleatMoveKind kind;
  union {
    PleatFold grid_fold;
    PleatPoint punch;
    FreeFold *free_fold;
    double degrees;
    Cut *cut;
  };
};

/* The step must be well formed. The result needs no clearing. */
PleatMove move_of_step (PleatStep step);

/* These copy and clear a move that is stored inside something else, such as a model's array. */
PleatStatus move_init_copy (PleatMove *copy, const PleatMove *move);
void move_clear (PleatMove *move);

/* The model must have only grid steps. */
PleatStatus model_copy_as_plan (const PleatModel *model, PleatPlan **plan);

/* `OVER`, `INSIDE` and so on. */
const char *verb_word (PleatVerb verb);
void buffer_add_move (Buffer *buffer, const PleatMove *move);
