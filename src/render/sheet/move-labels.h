/* Moves in the user's language, for lists, labels and captions. */
#pragma once

#include "geometry.h"

#include <pleat/pleat.h>

/* "Bottom under 1" */
char *label_for_step (PleatStep step);

/* "Top left: inside reverse fold". The paper is as it lies before the move. */
char *label_for_move (const PleatPaper *paper, const PleatMove *move);

/* The same for a free fold whose effect is known, which saves making the fold. */
char *label_for_free_fold (const PleatPaper *paper, const PleatMove *fold, PleatEffect effect);

/* "Inside reverse fold" */
const char *label_for_verb (PleatVerb verb);

/* "Fewest possible: 3 folds" */
char *label_for_fewest (size_t folds);

/* The same for a target, with a second line if its folds may halve the cells. */
char *label_for_goal (size_t fewest, PleatFoldLines lines);

/* The side or corner of a box that a point lies towards. It is false if the point is nearer the
 * middle than `least_offset`, in halves of the box's size. */
gboolean box_find_side (Box box, Point point, double least_offset, PleatSide *side);
