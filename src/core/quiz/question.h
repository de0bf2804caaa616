/* A question is worked out on the desk: the square where the flat sheet lay, which it never leaves.
 */
#pragma once

#include "../random.h"

#include <pleat/quiz.h>

enum {
  MOST_FOLDS = 3,
  MOST_PUNCHES = 2,
  CELL_COUNT = PLEAT_QUIZ_SIZE * PLEAT_QUIZ_SIZE,
  DESK_SIZE = PLEAT_QUIZ_SIZE * PLEAT_UNIT,
};

typedef struct {
  int fold_count, step_count;
  PleatStep steps[MOST_FOLDS + MOST_PUNCHES];
  PleatLine lines[MOST_FOLDS];
  PleatHoles paper[MOST_FOLDS]; /* the cells' centres that have paper before each fold */
  PleatHoles punched;           /* where the punch came down */
  PleatHoles holes;             /* on the opened sheet */
} Question;

static inline PleatPoint
cell_centre (int cell)
{
  return (PleatPoint){ cell % PLEAT_QUIZ_SIZE * PLEAT_UNIT + PLEAT_HALF_UNIT,
                       cell / PLEAT_QUIZ_SIZE * PLEAT_UNIT + PLEAT_HALF_UNIT };
}

static inline int
count_holes (PleatHoles holes)
{
  int count = 0;

  for (unsigned rest = holes; rest != 0; rest &= rest - 1)
    count++;
  return count;
}

/* One try. It leaves `holes` empty if the random steps break a rule of the level. */
PleatStatus question_draw (Random *random, int level, int punch_count, Question *question);

/* Fills every choice but the answer's with a different mistaken opening that has the number of
 * holes asked for it. Fails if the question does not offer enough. Few pupils mirror in a diagonal
 * after a straight fold, so that slip needs `any_line`. */
bool question_choose_mistakes (const Question *question, Random *random, bool any_line,
                               const int *hole_counts, int answer, PleatHoles *choices);
