/* Puzzles in order of difficulty, and the stars for solving them.
 *
 * Levels count from 1, and one past PLEAT_LADDER_LEVELS is PLEAT_ERROR_ARGUMENT. Variant 0 is the
 * level's own puzzle. Any other number gives a puzzle of the same size and the same fewest folds.
 */
#ifndef PLEAT_LADDER_H
#define PLEAT_LADDER_H

#include <pleat/strip.h>
#include <pleat/target.h>

PLEAT_BEGIN_DECLS

#define PLEAT_LADDER_LEVELS 30
#define PLEAT_MOST_STARS 3

PLEAT_API PleatStatus pleat_ladder_make_strip (int level, uint32_t variant, PleatStrip **strip);

/* The target is to be folded on `lines`. */
PLEAT_API PleatStatus pleat_ladder_make_target (int level, uint32_t variant, PleatTarget *target,
                                                PleatFoldLines *lines);

/* For a solved puzzle: three for the fewest folds, two for one more, and otherwise one. After a
 * hint it is two at most. */
PLEAT_API int pleat_ladder_award_stars (size_t folds, size_t fewest, bool had_hint);

PLEAT_END_DECLS

#endif
