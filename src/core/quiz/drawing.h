/* Picks the folds and punches of a question at random. They are worked out on the desk, where the
 * paper must stay within the square that the flat sheet covered. */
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
  bool has_half_hole; /* one punch is centred on an edge of the folded paper */
  bool cuts_shapes;   /* a hole, a notch or both, in place of the punches */
} Recipe;

typedef struct {
  PleatSheet *sheet; /* folded; the caller frees it, whatever happens */
  PleatFold folds[MOST_DRAWN_FOLDS];
  uint64_t key; /* the same for the same folds */
} DrawnFolds;

/* Each makes one try, whose result may not meet the recipe. draw_folds then leaves the key 0, and
 * draw_punches sets no model. Both still return PLEAT_OK. */
PleatStatus draw_folds (Random *random, const Recipe *recipe, DrawnFolds *folds);
PleatStatus draw_punches (Random *random, const Recipe *recipe, const DrawnFolds *folds,
                          PleatModel **model);
