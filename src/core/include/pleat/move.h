/* A move is one step of any kind: a grid step of plan.h, or a free one. It never changes.
 *
 * Lengths are in cells. Moves name spots of the paper itself, measured from the top left of the
 * sheet as it first lay, so a spot also picks a layer. Numbers are rounded to nine decimals, which
 * is what the text holds. */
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

typedef enum {
  PLEAT_ONE_FLAP,
  PLEAT_ALL_LAYERS, /* not for reverse folds */
} PleatReach;

PLEAT_API bool pleat_verb_reverses (PleatVerb verb);

/* Each fails with PLEAT_ERROR_ARGUMENT for a move that no text could hold. Whether it fits the
 * paper shows when it is made. */
PLEAT_API PleatStatus pleat_move_new_step (PleatStep step, PleatMove **move);

/* Folds so that the held spot lands on the target. */
PLEAT_API PleatStatus pleat_move_new_fold_to (PleatVerb verb, PleatReach reach, PleatSpot held,
                                              PleatSpot target, PleatMove **move);

/* Folds the paper with the held spot along the line through two others. */
PLEAT_API PleatStatus pleat_move_new_fold_along (PleatVerb verb, PleatReach reach, PleatSpot held,
                                                 PleatSpot from, PleatSpot to, PleatMove **move);

/* Clockwise, about the centre of the frame. */
PLEAT_API PleatStatus pleat_move_new_turn (double degrees, PleatMove **move);

/* Cuts away what lies inside an outline; see cut.h. Its first corner is a spot of the paper, and
 * the others are measured as if that spot's facet went on flat without end. The first may be
 * repeated at the end. The piece with the spot `kept` stays, or the largest if that is NULL. It can
 * also fail with PLEAT_ERROR_CORNER_LIMIT, _CORNERS_TOGETHER or _OUTLINE_CROSSES. */
PLEAT_API PleatStatus pleat_move_new_cut (const PleatSpot *corners, size_t count,
                                          const PleatSpot *kept, PleatMove **move);

/* The same cut, after which the piece with this spot stays. */
PLEAT_API PleatStatus pleat_move_new_cut_keeping (const PleatMove *cut, PleatSpot kept,
                                                  PleatMove **move);

PLEAT_API PleatStatus pleat_move_copy (const PleatMove *move, PleatMove **copy);
PLEAT_API void pleat_move_free (PleatMove *move);

PLEAT_API PleatMoveKind pleat_move_get_kind (const PleatMove *move);
PLEAT_API bool pleat_moves_are_equal (const PleatMove *a, const PleatMove *b);

/* Whether the grid's engine can make it. If so, `step` is set. It may be NULL. */
PLEAT_API bool pleat_move_get_step (const PleatMove *move, PleatStep *step);

/* Of either kind of fold. Other moves count as over, and as taking all layers. */
PLEAT_API PleatVerb pleat_move_get_verb (const PleatMove *move);
PLEAT_API PleatReach pleat_move_get_reach (const PleatMove *move);

/* The held spot comes first. A fold has two spots if it is to a target, and three if it is along a
 * line. A cut's are its corners. Other moves have none. */
PLEAT_API size_t pleat_move_count_spots (const PleatMove *move);
PLEAT_API PleatSpot pleat_move_get_spot (const PleatMove *move, size_t index);

/* Whether a cut says which piece stays. If so, `kept` is set. */
PLEAT_API bool pleat_move_get_kept_spot (const PleatMove *move, PleatSpot *kept);

/* Of a turn. */
PLEAT_API double pleat_move_get_degrees (const PleatMove *move);

/* Such as `RO 1` or `OVER 0 0 TO 8 8`, without a newline. */
PLEAT_API PleatStatus pleat_move_print (const PleatMove *move, char **text);

PLEAT_END_DECLS

#endif
