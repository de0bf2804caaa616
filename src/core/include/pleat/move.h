/* A move is one step of any kind, and never changes once it is made. It is either a grid step of
 * plan.h, or a "free" move: a fold along any line, a turn or a cut.
 *
 * Lengths are in cells. A move names spots of the paper itself, measured from the top left of the
 * sheet as it first lay, so a spot also picks a layer. For example, `OVER 0 0 TO 8 8` folds the
 * corner that began at the top left of an 8 × 8 sheet onto the opposite one, wherever the two now
 * lie. Numbers are rounded to nine decimals, so a move that is printed and read back is the
 * same. */
#ifndef PLEAT_MOVE_H
#define PLEAT_MOVE_H

#include <pleat/plan.h>

PLEAT_BEGIN_DECLS

#define PLEAT_TOLERANCE 1e-6 /* places that are no further apart are the same */
#define PLEAT_MAX_NUMBER 1e6 /* in a move, either way from 0 */
#define PLEAT_MAX_CUT_CORNERS 500

typedef struct PleatMove PleatMove;

typedef struct {
  double x, y;
} PleatSpot;

/* Later releases add kinds and verbs at the end. */
typedef enum {
  PLEAT_MOVE_GRID_FOLD,
  PLEAT_MOVE_PUNCH,
  PLEAT_MOVE_FREE_FOLD,
  PLEAT_MOVE_TURN,
  PLEAT_MOVE_CUT,
} PleatMoveKind;

typedef enum {
  PLEAT_VERB_OVER,
  PLEAT_VERB_UNDER,
  PLEAT_VERB_INSIDE,  /* an inside reverse fold */
  PLEAT_VERB_OUTSIDE, /* an outside reverse fold */
  PLEAT_VERB_CREASE,  /* over, and open again */
} PleatVerb;

/* Which layers a fold moves. */
typedef enum {
  PLEAT_ONE_FLAP,   /* the paper at the held spot, and all that is joined to it or in its way */
  PLEAT_ALL_LAYERS, /* not for reverse folds */
} PleatReach;

PLEAT_API bool pleat_verb_reverses (PleatVerb verb);

/* Each pleat_move_new function fails with PLEAT_ERROR_ARGUMENT for a move that the notation cannot
 * express, such as one with a number past PLEAT_MAX_NUMBER. Whether a move fits the paper shows
 * only in pleat_paper_make_move. */
PLEAT_API PleatStatus pleat_move_new_step (PleatStep step, PleatMove **move);

/* Folds so that `held`, the spot that one would take hold of, lands on the spot `target`. */
PLEAT_API PleatStatus pleat_move_new_fold_to (PleatVerb verb, PleatReach reach, PleatSpot held,
                                              PleatSpot target, PleatMove **move);

/* Folds along the line through `from` and `to`. The side with `held` moves. */
PLEAT_API PleatStatus pleat_move_new_fold_along (PleatVerb verb, PleatReach reach, PleatSpot held,
                                                 PleatSpot from, PleatSpot to, PleatMove **move);

/* Rotates the paper clockwise on the desk, about the centre of its frame. */
PLEAT_API PleatStatus pleat_move_new_turn (double degrees, PleatMove **move);

/* Cuts away what lies inside an outline; see cut.h. The first corner is a spot of the paper. The
 * others are measured as if that spot's facet went on flat without end, so they may lie off the
 * paper. The first may be repeated at the end. If the paper falls apart, the piece with the spot
 * `kept` stays, or the largest if `kept` is NULL. Can also fail with PLEAT_ERROR_CORNER_LIMIT,
 * _CORNERS_TOGETHER or _OUTLINE_CROSSES. */
PLEAT_API PleatStatus pleat_move_new_cut (const PleatSpot *corners, size_t count,
                                          const PleatSpot *kept, PleatMove **move);

/* A copy of a cut that keeps the piece with this spot. */
PLEAT_API PleatStatus pleat_move_new_cut_keeping (const PleatMove *cut, PleatSpot kept,
                                                  PleatMove **move);

PLEAT_API PleatStatus pleat_move_copy (const PleatMove *move, PleatMove **copy);
PLEAT_API void pleat_move_free (PleatMove *move);

PLEAT_API PleatMoveKind pleat_move_get_kind (const PleatMove *move);
PLEAT_API bool pleat_moves_are_equal (const PleatMove *a, const PleatMove *b);

/* Whether the move is a grid fold or a punch. If so, this sets `step`, unless that is NULL. */
PLEAT_API bool pleat_move_get_step (const PleatMove *move, PleatStep *step);

/* A grid fold is over or under, and takes all layers. Moves that are not folds give PLEAT_VERB_OVER
 * and PLEAT_ALL_LAYERS. */
PLEAT_API PleatVerb pleat_move_get_verb (const PleatMove *move);
PLEAT_API PleatReach pleat_move_get_reach (const PleatMove *move);

/* A free fold's spots are the held one, and then either its target or the two on its line. A cut's
 * spots are its corners. Other moves have none. */
PLEAT_API size_t pleat_move_count_spots (const PleatMove *move);
PLEAT_API PleatSpot pleat_move_get_spot (const PleatMove *move, size_t index);

/* Whether a cut says which piece stays. If so, `kept` is set. */
PLEAT_API bool pleat_move_get_kept_spot (const PleatMove *move, PleatSpot *kept);

/* The move must be a turn. */
PLEAT_API double pleat_move_get_degrees (const PleatMove *move);

/* Such as `RO 1` or `OVER 0 0 TO 8 8`, without a newline. */
PLEAT_API PleatStatus pleat_move_print (const PleatMove *move, char **text);

PLEAT_END_DECLS

#endif
