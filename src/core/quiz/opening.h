/* Opens a folded sheet as a pupil does: last fold first, mirroring the holes in each fold's line.
 */
#pragma once

#include <pleat/paper.h>
#include <pleat/question.h>

enum {
  MOST_GAPS = PLEAT_QUESTION_MAX_PUNCHES << PLEAT_QUESTION_MAX_FOLDS,
  GAP_ROOM = 2 * PLEAT_QUESTION_MAX_CORNERS, /* each fold's line can add corners */
};

/* A hole or a notch, as in PleatGap. */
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
} PunchedSheet;

/* The ways to open one fold: the right one, and the slips. PleatSlip describes those down to
 * WAY_MOVED. */
typedef enum {
  WAY_RIGHT,
  WAY_LEFT_OUT,
  WAY_NOT_MIRRORED,
  WAY_TURNED,
  WAY_OVER_NOTHING,
  WAY_MOVED,

  /* The rest mirror in a wrong line. */
  WAY_LINE_BEFORE,     /* the fold's line, moved a step away from the flap */
  WAY_LINE_BEYOND,     /* moved a step towards the flap */
  WAY_LINE_ACROSS,     /* the level line through the sheet's centre */
  WAY_LINE_DOWN,       /* the upright one */
  WAY_LINE_FAR_BEFORE, /* as BEFORE and BEYOND, by two steps */
  WAY_LINE_FAR_BEYOND,
  WAY_LINE_FALLING, /* the two diagonals through the centre */
  WAY_LINE_RISING,
  WAY_COUNT,
} Way;

typedef struct {
  Way by_fold[PLEAT_QUESTION_MAX_FOLDS];
  bool skips_mirroring; /* shapes that cross a wrong line are not mirrored either */
} Ways;

/* The gaps of a sheet that has been opened in some way. */
typedef struct {
  size_t count;
  Gap gaps[MOST_GAPS];
} Opening;

/* Fails with PLEAT_ERROR_NOT_A_QUESTION, as pleat_question_new does. */
PleatStatus punched_sheet_read (const PleatModel *model, PunchedSheet *punched);
void punched_sheet_open (const PunchedSheet *punched, Ways ways, Opening *opening);

/* The lines through the sheet's centre: across, down, falling and rising, by an index from 0. */
enum {
  AXIS_COUNT = 4
};
PleatHinge punched_sheet_get_axis (const PunchedSheet *punched, int axis);

/* Whether every gap is a round hole in the middle of a cell. */
bool opening_is_on_centres (const Opening *opening);

/* The area of the smallest gap that is not a round hole, or INFINITY. */
double opening_measure_smallest_shape (const Opening *opening);
PleatSlip way_get_slip (Way way);
