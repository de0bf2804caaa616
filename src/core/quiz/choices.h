/* Finds four wrong answers for a punched sheet. */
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

  /* A trick gives the answer away, or the choices depend on a lucky seed. A maker then draws
   * another question, but a user's own sheet is asked anyway. */
  bool is_flawed;
} Selection;

/* Returns NULL without memory. The bench goes to free(). */
Workbench *workbench_new (void);

/* Opens the sheet in these ways. The result is valid until the bench is used again. */
const Opening *workbench_open (Workbench *bench, const PunchedSheet *punched, Ways ways);

/* The hash is equal for two sheets whose right answers look the same. */
uint64_t workbench_hash_answer (Workbench *bench, const PunchedSheet *punched);

/* False if there are not four wrong answers that can be told apart. */
bool choices_select (Workbench *bench, const PunchedSheet *punched, Tally tally, Random *random,
                     Selection *selection);
