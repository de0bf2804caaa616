/* Puzzles in order of difficulty, and the stars for solving them.
 *
 * Levels run from 1 to PLEAT_LADDER_LEVELS, and any other is PLEAT_ERROR_ARGUMENT. Variant 0 is the
 * level's own puzzle, which never changes. Any other variant is a puzzle of the same size that
 * needs as many folds. */
#ifndef PLEAT_LADDER_H
#define PLEAT_LADDER_H

#include <pleat/strip.h>
#include <pleat/target.h>

PLEAT_BEGIN_DECLS

#define PLEAT_LADDER_LEVELS 30
#define PLEAT_MOST_STARS 3

PLEAT_API PleatStatus pleat_ladder_make_strip (int level, uint32_t variant, PleatStrip **strip);

/* `lines` is set to the lines that this level allows folds on. */
PLEAT_API PleatStatus pleat_ladder_make_target (int level, uint32_t variant, PleatTarget *target,
                                                PleatFoldLines *lines);

/* For a solved puzzle: three for the fewest folds, two for one more, and otherwise one. After a
 * hint it is two at most. */
PLEAT_API int pleat_ladder_award_stars (size_t folds, size_t fewest, bool had_hint);

PLEAT_END_DECLS

#endif
