/* The inside of a strip, shared by the files of this folder. */
#pragma once

#include <pleat/strip.h>

#include <stdint.h>

struct PleatStrip {
  size_t crease_count, fold_count;
  PleatSpan span;
  uint8_t *creases; /* PleatCrease values */

  /* By the fold's number. Each has room for as many folds as the strip has creases. */
  uint16_t *folds;         /* the index of the fold's crease */
  uint16_t *starts, *ends; /* the span before the fold: its first index, and one past its last */
};

_Static_assert(PLEAT_MAX_CREASES <= UINT16_MAX, "indices are stored in 16 bits");

/* Records a fold that is known to be legal. */
void strip_push_fold (PleatStrip *strip, size_t index);
