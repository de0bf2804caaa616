/* Keeps a quiz from being passed by guessing.
 *
 * Left to themselves, wrong answers differ from right ones: they have fewer holes and less
 * symmetry, and the right one is the most like all the others. So a tally is kept of how far each
 * such rule of thumb is ahead of pure chance. Of many sets of choices for a question, the one is
 * taken that leaves the tally nearest to zero. */
#pragma once

#include <pleat/quiz.h>

/* What can be seen of a choice without following the folds. */
typedef struct {
  int holes, symmetries;
  int difference; /* from the other choices together */
} Looks;

enum {
  GUESS_COUNT = 12
};

typedef struct {
  double lead[GUESS_COUNT]; /* in right answers */
} Tally;

/* The tally after one more question. The first of the choices is the right one. */
Tally tally_after (Tally tally, const Looks choices[PLEAT_QUIZ_CHOICES], int fold_count);

/* It is zero if no rule is ahead or behind. */
double tally_measure (const Tally *tally);
