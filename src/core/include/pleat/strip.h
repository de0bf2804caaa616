/* A strip of equal panels with a crease between each two, and the folds made in it so far.
 *
 * An "index" counts the creases of the open strip from 0. A "position" counts from 0 those of the
 * strip as it is now folded. A fold leaves the larger part still, or on a tie the left part, and
 * carries the other part over at a valley and under at a mountain.
 */
#ifndef PLEAT_STRIP_H
#define PLEAT_STRIP_H

#include <pleat/common.h>

#include <stdint.h>

PLEAT_BEGIN_DECLS

#define PLEAT_PUZZLE_LEVELS 3

typedef struct PleatStrip PleatStrip;

typedef enum {
  PLEAT_VALLEY,   /* written `U` */
  PLEAT_MOUNTAIN, /* written `D` */
} PleatCrease;

/* The creases with indices from `first` to `first + count - 1`. */
typedef struct {
  size_t first, count;
} PleatSpan;

typedef struct {
  size_t position; /* at the time of the fold */
  size_t index;
  bool left_moves;
} PleatStripFold;

/* The positions of two equal creases that a fold would lay on each other. */
typedef struct {
  size_t left, right;
} PleatClash;

/* Where a panel lies, seen from the side. */
typedef struct {
  size_t column; /* the panel of the open strip whose place it is in */
  size_t level;  /* from 0 at the bottom; panels with a flat crease between them share one */
} PleatPanel;

/* Asked now and then during long work; true stops it. */
typedef bool (*PleatStopFunc) (void *data);

/* An open strip. Fails with PLEAT_ERROR_CREASE_LIMIT outside 1 to PLEAT_MAX_CREASES. */
PLEAT_API PleatStatus pleat_strip_new (const PleatCrease *creases, size_t count,
                                       PleatStrip **strip);

/* An open strip to fold by hand. The level is from 1 to PLEAT_PUZZLE_LEVELS. Above level 1,
 * starting with the biggest legal fold never gives the fewest. */
PLEAT_API PleatStatus pleat_strip_new_puzzle (uint64_t seed, int level, PleatStrip **strip);

/* Copies the creases and the first `fold_count` folds. */
PLEAT_API PleatStatus pleat_strip_copy (const PleatStrip *strip, size_t fold_count,
                                        PleatStrip **copy);
PLEAT_API void pleat_strip_free (PleatStrip *strip);

/* The creases of the open strip. */
PLEAT_API size_t pleat_strip_count_creases (const PleatStrip *strip);
PLEAT_API PleatCrease pleat_strip_get_crease (const PleatStrip *strip, size_t index);

/* Makes a valley a mountain or the reverse, which opens the strip. */
PLEAT_API void pleat_strip_flip_crease (PleatStrip *strip, size_t index);

/* The creases still to fold, from position 0 on. None are left when the strip is one panel wide. */
PLEAT_API PleatSpan pleat_strip_get_span (const PleatStrip *strip);

/* Folds every layer at a position. Fails with PLEAT_ERROR_NO_SUCH_PLACE past the last, and with
 * PLEAT_ERROR_CREASES_CLASH, which sets `clash`, if not NULL, to the pair nearest the fold. */
PLEAT_API PleatStatus pleat_strip_fold (PleatStrip *strip, size_t position, PleatClash *clash);

/* Folds at a position as if the strip were blank: the crease there becomes `crease`, and those on
 * every flap become what folding would have made them. */
PLEAT_API PleatStatus pleat_strip_impose_fold (PleatStrip *strip, size_t position,
                                               PleatCrease crease);

PLEAT_API size_t pleat_strip_count_folds (const PleatStrip *strip);
PLEAT_API PleatStripFold pleat_strip_get_fold (const PleatStrip *strip, size_t number);

/* Makes the fewest further folds that leave one panel. Which of several shortest answers it takes
 * is the same on every run, but may change between releases. `stop` may be NULL. */
PLEAT_API PleatStatus pleat_strip_solve (PleatStrip *strip, PleatStopFunc stop, void *stop_data);

/* Fills `panels`, which has room for one more than the creases, in the open strip's order. */
PLEAT_API PleatStatus pleat_strip_place_panels (const PleatStrip *strip, PleatPanel *panels);

/* An open strip of only those creases at which the paper is bent. Of a blank strip, they are the
 * ones that have been made. Fails with PLEAT_ERROR_CREASE_LIMIT if it has no folds. */
PLEAT_API PleatStatus pleat_strip_copy_bent_creases (const PleatStrip *strip, PleatStrip **copy);

/* One line with its newline: the open strip, `UUD`, and the folds' positions, `3,1,0`. */
PLEAT_API PleatStatus pleat_strip_print_creases (const PleatStrip *strip, char **text);
PLEAT_API PleatStatus pleat_strip_print_folds (const PleatStrip *strip, char **text);

PLEAT_END_DECLS

#endif
