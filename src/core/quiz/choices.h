/* Finds four wrong answers for a folding. */
#pragma once

#include "../random.h"
#include "guessing.h"
#include "opening.h"

/* Room to work in, which is too large for the stack. */
typedef struct Workbench Workbench;

typedef struct {
  Ways ways[PLEAT_QUIZ_CHOICES]; /* the right one first */
  Tally tally;                   /* with this question in it */
  double cost;                   /* of two selections, the one with less is the better */
  bool is_flawed; /* which only somebody's own sheet may be, since that cannot be drawn anew */
} Selection;

/* NULL without memory. It goes to free(). */
Workbench *workbench_new (void);

/* It lasts until the bench is used again. */
const Opening *workbench_open (Workbench *bench, const Folding *folding, Ways ways);

/* Equal for two foldings whose right answers look the same. */
uint64_t workbench_hash_answer (Workbench *bench, const Folding *folding);

/* False if there are no four. */
bool choices_select (Workbench *bench, const Folding *folding, Tally tally, Random *random,
                     Selection *selection);
