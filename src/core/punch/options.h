/* The folds that are worth trying from a position.
 *
 * A fold is legal if it lays no hole on a solid. It is a "trim" if its whole flap lands on paper,
 * so that what is left is a part of the position: folding `xx-x` after its first cell leaves `x-x`.
 * A part never needs more folds than the whole. A fold whose line misses the part that a trim
 * leaves would keep all of that part, so it is no better than the trim, and is not listed. */
#pragma once

#include "position.h"

/* The flap is what lies past `place` along the side's normal, in half cells. */
typedef struct {
  PleatSide side;
  int place;
  int holes, marks; /* how many are left after the fold */
  bool is_trim;
} Option;

/* Folds run at right angles to one of four axes: across, down and the two diagonals. A lane is a
 * line of spots along an axis, and such a fold keeps each spot in its lane. A lane is stored as a
 * word, with a bit for each place that has a mark. */
typedef struct {
  uint64_t marks[AXIS_COUNT][AXIS_LENGTH];
} Lanes;

typedef struct {
  Lanes lanes;
  int count;
  Option options[AXIS_COUNT * AXIS_LENGTH]; /* trims first, from the one that leaves least */
} Options;

/* The position must be settled. */
void options_list (Options *options, const Position *position, PleatFoldLines lines);

/* Makes one of the position's options. The result is settled. */
void options_fold (const Options *options, const Position *position, int index, Position *folded);
