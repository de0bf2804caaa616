/* A position is a folded sheet as the solver sees it: the spots where a hole could come to lie,
 * each marked as "hole" or as "solid", which means that it must stay whole. The spots are the
 * centres and corners of cells, which every grid fold lays on each other. Lengths are in half
 * cells. */
#pragma once

#include <pleat/target.h>

enum {
  /* No fold makes the paper wider or taller than its longer side was. */
  POSITION_SIDE = 2 * PLEAT_MAX_TARGET_SIZE + 1,
  MOST_MARKS = (POSITION_SIDE * POSITION_SIDE + 1) / 2,
  AXIS_COUNT = 4,
  AXIS_LENGTH = 2 * POSITION_SIDE - 1,
  KEY_WORDS = (2 * MOST_MARKS + 64) / 64,
};

typedef struct {
  int8_t x, y;
  bool is_hole;
} Mark;

/* No two marks share a spot. */
typedef struct {
  int count, holes;
  Mark marks[MOST_MARKS];
} Position;

/* Positions with the same key differ only in how they lie on the desk. */
typedef struct {
  uint64_t words[KEY_WORDS];
} PositionKey;

/* In the coordinates of the sheet's frame. False if its folds have laid a hole on a solid. */
bool position_read (Position *position, const PleatSheet *sheet, PleatTarget target,
                    PleatFoldLines lines);

/* Settles the position: moves its marks so that the least x and the least y are 0. Returns by how
 * much they moved. */
PleatPoint position_settle (Position *position);

/* The position must be settled. */
PositionKey position_get_key (const Position *position);
