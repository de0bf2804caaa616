/* Draws the folds and punches of a question at random. They are worked out on the desk: the square
 * where the flat sheet lay, which the paper never leaves. */
#pragma once

#include "../random.h"

#include <pleat/question.h>

enum {
  MOST_DRAWN_FOLDS = 3
};

typedef enum {
  SLANTS_NONE,
  SLANTS_ANY,
  SLANTS_SOME, /* at least one fold is diagonal */
} Slants;

typedef struct {
  int fold_count, punch_count;
  Slants slants;
  bool has_half_fold; /* one runs through the middles of cells, level or upright */
  bool has_half_hole; /* on the folded paper's outline */
  bool cuts_shapes;   /* a hole, a notch or both, in place of the punches */
} Recipe;

typedef struct {
  PleatSheet *sheet; /* folded; the caller frees it, whatever happens */
  PleatFold folds[MOST_DRAWN_FOLDS];
  uint64_t key; /* the same for the same folds */
} Folds;

/* Each is one try, which may break the recipe. The first then sets no key, and the second no model.
 */
PleatStatus draw_folds (Random *random, const Recipe *recipe, Folds *folds);
PleatStatus draw_punches (Random *random, const Recipe *recipe, const Folds *folds,
                          PleatModel **model);
