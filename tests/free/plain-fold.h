/* A second implementation of a fold, which follows the manual word for word and is slow. */
#pragma once

#include "stack.h"

typedef struct {
  PleatStatus status;
  PleatHinge hinge;
  gboolean is_close_call; /* a corner is so near the line that rounding could decide */
  GArray *facets;         /* afterwards, bottom first */
  gboolean *takes;        /* for each facet beforehand: whether a part of it moves, */
  gboolean *leaves;       /* and whether a part beyond the line stays */
  guint split;
  guint better_splits; /* that were not valid */
} PlainFold;

/* Takes either kind of fold. A grid fold must be within the frame. */
PlainFold fold_plainly (const PleatPaper *paper, const PleatMove *move);
void plain_fold_clear (PlainFold *fold);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PlainFold, plain_fold_clear)
