/* Two breadth-first searches that share no code with the solver, and seeded pictures to give them.
 */
#pragma once

#include <glib.h>
#include <pleat/pleat.h>

enum {
  IMPOSSIBLE = -1
};

/* It folds real sheets along every line, and punches them. */
int fewest_folds_of_real_sheets (PleatTarget target, PleatFoldLines lines);

/* It folds marks, and takes the square's eight symmetries for the same. */
int fewest_folds_of_marks (PleatTarget target, PleatFoldLines lines);

/* The solver's number, once its answer has made exactly the target from a real sheet. */
int fewest_folds_replayed (PleatTarget target, PleatFoldLines lines);

typedef enum {
  PICTURES_SPARSE,
  PICTURES_RANDOM,
  PICTURES_DENSE,
  PICTURES_FOLDED, /* by random folds and a punch, so none is impossible with half cells */
  PICTURES_COUNT,
} Pictures;

extern const char *const picture_names[PICTURES_COUNT];

PleatTarget make_picture (Pictures family, int rows, int columns, guint32 seed);

/* The bits of `number`, row by row. */
PleatTarget number_picture (int rows, int columns, guint64 number);
