/* Opens a folded sheet as a pupil does: last fold first, mirroring the holes in each fold's line.
 */
#pragma once

#include <pleat/paper.h>
#include <pleat/question.h>

enum {
  MOST_GAPS = PLEAT_QUESTION_MAX_PUNCHES << PLEAT_QUESTION_MAX_FOLDS,
  GAP_ROOM = 2 * PLEAT_QUESTION_MAX_CORNERS, /* each fold's line can add corners */
};

typedef struct {
  size_t count;
  PleatSpot corners[GAP_ROOM];
} Gap;

/* All that opening needs to know of a model. */
typedef struct {
  PleatSpot size;
  int fold_count, punch_count;
  PleatHinge hinges[PLEAT_QUESTION_MAX_FOLDS];
  Gap punches[PLEAT_QUESTION_MAX_PUNCHES];
  bool has_shapes;
} Folding;

/* The ways to open one fold. */
typedef enum {
  WAY_RIGHT,
  WAY_LEFT_OUT,
  WAY_NOT_MIRRORED,
  WAY_TURNED,
  WAY_OVER_NOTHING,
  WAY_MOVED,
  WAY_LINE_BEFORE, /* this and the rest mirror in a wrong line */
  WAY_LINE_BEYOND,
  WAY_LINE_ACROSS,
  WAY_LINE_DOWN,
  WAY_LINE_FAR_BEFORE,
  WAY_LINE_FAR_BEYOND,
  WAY_LINE_FALLING,
  WAY_LINE_RISING,
  WAY_COUNT,
} Way;

typedef struct {
  Way by_fold[PLEAT_QUESTION_MAX_FOLDS];
  bool skips_mirroring; /* in its wrong lines, as a second slip there */
} Ways;

typedef struct {
  size_t count;
  Gap gaps[MOST_GAPS];
} Opening;

/* Fails with PLEAT_ERROR_NOT_A_QUESTION, as pleat_question_new does. */
PleatStatus folding_read (const PleatModel *model, Folding *folding);
void folding_open (const Folding *folding, Ways ways, Opening *opening);

/* The lines through the sheet's centre: across, down, falling and rising, by an index from 0. */
enum {
  AXIS_COUNT = 4
};
PleatHinge folding_get_axis (const Folding *folding, int axis);

/* Whether every gap is a round hole in the middle of a cell. */
bool opening_is_on_centres (const Opening *opening);

/* The area of the smallest gap that is not a round hole, or INFINITY. */
double opening_measure_smallest_shape (const Opening *opening);
PleatSlip way_get_slip (Way way);
