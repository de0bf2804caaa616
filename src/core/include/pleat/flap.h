/* What a fold would move, and which way. A flap is a snapshot, and numbers facets as the paper does
 * before the fold. */
#ifndef PLEAT_FLAP_H
#define PLEAT_FLAP_H

#include <pleat/paper.h>

PLEAT_BEGIN_DECLS

typedef struct PleatFlap PleatFlap;

/* Takes either kind of fold, and fails just as making it would. */
PLEAT_API PleatStatus pleat_flap_new (const PleatPaper *paper, const PleatMove *fold,
                                      PleatFlap **flap);
PLEAT_API void pleat_flap_free (PleatFlap *flap);

PLEAT_API PleatHinge pleat_flap_get_hinge (const PleatFlap *flap);

/* Whether all the paper beyond the hinge moves. */
PLEAT_API bool pleat_flap_takes_all (const PleatFlap *flap);

/* Whether whatever the facet has beyond the hinge moves. */
PLEAT_API bool pleat_flap_takes_facet (const PleatFlap *flap, size_t facet);

/* Of a reverse fold: the number of facets below the place where the stack is split. */
PLEAT_API size_t pleat_flap_get_split (const PleatFlap *flap);

/* Writes a fold along a line of the desk as a move, using two spots of the paper that are far
 * apart. Fails with PLEAT_ERROR_POINTS_TOGETHER if the line misses the paper. */
PLEAT_API PleatStatus pleat_paper_express_fold (const PleatPaper *paper, PleatVerb verb,
                                                PleatReach reach, PleatSpot held, PleatHinge hinge,
                                                PleatMove **move);

/* Tells what a move does to the paper, as a folder would say it. */
typedef enum {
  PLEAT_EFFECT_FOLDS,
  PLEAT_EFFECT_OPENS,      /* it only lays earlier folds flat again */
  PLEAT_EFFECT_TURNS_OVER, /* the whole paper moves */
  PLEAT_EFFECT_NONE,       /* it moves no paper, or its crease or its hole is there already */
  PLEAT_EFFECT_REMOVES,    /* it takes paper away */
  PLEAT_EFFECT_TURNS,
} PleatEffect;

PLEAT_API PleatEffect pleat_flap_get_effect (const PleatFlap *flap);

/* Finds the effect of any move without making it, and fails just as making it would. */
PLEAT_API PleatStatus pleat_paper_try_move (const PleatPaper *paper, const PleatMove *move,
                                            PleatEffect *effect);

PLEAT_END_DECLS

#endif
