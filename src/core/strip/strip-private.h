#pragma once

#include <pleat/strip.h>

#include <stdint.h>

struct PleatStrip {
  size_t crease_count, fold_count;
  PleatSpan span;
  uint8_t *creases;        /* PleatCrease values */
  uint16_t *folds;         /* the index of each fold's crease, */
  uint16_t *starts, *ends; /* and the span before it; no strip has more folds than creases */
};

_Static_assert(PLEAT_MAX_CREASES <= UINT16_MAX, "indices are stored in 16 bits");

/* Records a fold that is known to be legal. */
void strip_push_fold (PleatStrip *strip, size_t index);
