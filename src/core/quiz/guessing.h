/* Keeps a quiz from being passed by guessing.
 *
 * Left to themselves, wrong answers differ from right ones: they have fewer holes and less
 * symmetry, and the right one is the most like all the others. So a tally is kept of how far each
 * such rule of thumb is ahead of pure chance. Of many sets of choices for a question, the one that
 * leaves the tally nearest to zero is taken. If "most holes" has been right three times in five
 * questions, where chance gives one, it leads by 2, and the next question will tend to have a wrong
 * answer with the most holes. */
#pragma once

#include <pleat/quiz.h>

/* What can be seen of a choice without following the folds. */
typedef struct {
  int holes, symmetries;
  int difference; /* from the other choices together */
} Looks;

/* The rules of thumb. Each is named for the choice that it picks. */
enum {
  GUESS_MOST_HOLES,
  GUESS_FEWEST_HOLES,
  GUESS_COMMONEST_NUMBER, /* of holes, as are the next four */
  GUESS_RAREST_NUMBER,
  GUESS_EVEN_NUMBER,
  GUESS_POWER_OF_TWO,
  GUESS_DOUBLED_BY_EACH_FOLD,
  GUESS_MOST_SYMMETRIES,
  GUESS_FEWEST_SYMMETRIES,
  GUESS_ANY_SYMMETRY,
  GUESS_LEAST_LIKE_THE_REST,
  GUESS_MOST_LIKE_THE_REST,
  GUESS_COUNT,
};

typedef struct {
  double lead[GUESS_COUNT]; /* how many more right answers than chance gives */
} Tally;

/* The tally after one more question. The first of the choices is the right one. */
Tally tally_after (Tally tally, const Looks choices[PLEAT_QUIZ_CHOICES], int fold_count);

/* A weighted sum of the squares of the leads, so it is zero if no rule is ahead or behind. */
double tally_measure (const Tally *tally);
