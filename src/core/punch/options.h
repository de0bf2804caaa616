/* The folds that are worth trying from a position.
 *
 * A fold is legal if it lays no hole on a solid. It is a trim if its whole flap lands on paper, so
 * that a part of the position is left. A part never needs more folds than the whole. Any fold whose
 * line misses what a trim leaves would keep all of that, and is no better than the trim. */
#pragma once

#include "position.h"

/* The flap is what lies past `place` along the side's normal, in half cells. */
typedef struct {
  PleatSide side;
  int place;
  int holes, marks; /* that are left */
  bool is_trim;
} Option;

/* A lane is a line of spots at right angles to the folds of an axis. Each spot is a bit. */
typedef struct {
  uint64_t marks[AXIS_COUNT][AXIS_LENGTH];
} Lanes;

typedef struct {
  Lanes lanes;
  int count;
  Option options[AXIS_COUNT * AXIS_LENGTH]; /* trims first, from the one that leaves least */
} Options;

/* Of a settled position. */
void options_list (Options *options, const Position *position, PleatFoldLines lines);

/* Makes one of the position's options. The result is settled. */
void options_fold (const Options *options, const Position *position, int index, Position *folded);
