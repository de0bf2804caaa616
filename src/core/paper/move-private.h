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

/* Files hold millions of grid steps, so the larger kinds keep their numbers elsewhere. */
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

/* For moves that are members of something else. */
PleatStatus move_init_copy (PleatMove *copy, const PleatMove *move);
void move_clear (PleatMove *move);

/* As the text spells it. */
const char *verb_word (PleatVerb verb);
void buffer_add_move (Buffer *buffer, const PleatMove *move);
