/* A flap is the paper that a fold would move. Making one leaves the paper as it is, so it serves to
 * preview or animate the fold. A flap does not follow later changes to the paper, and numbers
 * facets as the paper does before the fold. */
#ifndef PLEAT_FLAP_H
#define PLEAT_FLAP_H

#include <pleat/paper.h>

PLEAT_BEGIN_DECLS

typedef struct PleatFlap PleatFlap;

/* Takes a grid fold or a free fold, and fails just as making that move would. */
PLEAT_API PleatStatus pleat_flap_new (const PleatPaper *paper, const PleatMove *fold,
                                      PleatFlap **flap);
PLEAT_API void pleat_flap_free (PleatFlap *flap);

/* The line of the fold, on the desk. "Beyond" it is the side that moves. */
PLEAT_API PleatHinge pleat_flap_get_hinge (const PleatFlap *flap);

/* Whether all the paper beyond the hinge moves. */
PLEAT_API bool pleat_flap_takes_all (const PleatFlap *flap);

/* Whether the part of this facet that lies beyond the hinge moves. */
PLEAT_API bool pleat_flap_takes_facet (const PleatFlap *flap, size_t facet);

/* A reverse fold opens the stack between two layers, and this is the number of facets below that
 * place. It is 0 for other folds. */
PLEAT_API size_t pleat_flap_get_split (const PleatFlap *flap);

/* Makes the move that folds along a line of the desk. A move names spots of the paper, so this
 * picks the two on the line that are farthest apart. `held` is a flat spot of the part to move.
 * Fails with PLEAT_ERROR_POINTS_TOGETHER if the line misses the paper. */
PLEAT_API PleatStatus pleat_paper_express_fold (const PleatPaper *paper, PleatVerb verb,
                                                PleatReach reach, PleatSpot held, PleatHinge hinge,
                                                PleatMove **move);

/* What a move does to the paper. */
typedef enum {
  PLEAT_EFFECT_FOLDS,
  PLEAT_EFFECT_OPENS,      /* it only lays earlier folds flat again */
  PLEAT_EFFECT_TURNS_OVER, /* the whole paper moves */
  PLEAT_EFFECT_NONE,       /* it moves no paper, or its crease or its hole is there already */
  PLEAT_EFFECT_REMOVES,    /* it takes paper away */
  PLEAT_EFFECT_TURNS,      /* it rotates the paper on the desk */
} PleatEffect;

PLEAT_API PleatEffect pleat_flap_get_effect (const PleatFlap *flap);

/* Finds the effect of any move without making it, and fails just as making it would. */
PLEAT_API PleatStatus pleat_paper_try_move (const PleatPaper *paper, const PleatMove *move,
                                            PleatEffect *effect);

PLEAT_END_DECLS

#endif
