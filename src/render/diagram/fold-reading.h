/* A fold as a folder would tell it: what to take hold of, how many layers, and where it goes. The
 * sentence and the signs are both made from this, so they agree. Points are on the desk. */
#pragma once

#include "goals.h"
#include "sheet/sheet-scene.h"

typedef enum {
  HOLD_CORNER,
  HOLD_EDGE,
  HOLD_MARKED, /* it lies too far in to be named by a side of the paper */
} Hold;

/* The layers of paper at one place in the flap. */
typedef struct {
  guint above, moving, below;
} Layers;

/* Two points may end at one place, like a bird's legs. */
typedef enum {
  TWIN_NONE,
  TWIN_LEFT,
  TWIN_RIGHT,
} Twin;

typedef struct {
  PleatVerb verb;
  PleatEffect effect;
  Line hinge;
  Outline flap; /* its hull; if that is empty, nothing moves and the rest is not set */
  Hold hold;
  PleatSide side; /* of the corner or edge that is held */
  Point held;
  Goal goal;
  Layers layers;
  Twin twin;      /* which of them the flap is */
  double squares; /* on grid paper, from the held edge or corner to the fold; or else 0 */
  Point spine;    /* of a reverse fold: the middle of the fold that is turned inside out */
} FoldReading;

/* The fold must fit the scene. */
FoldReading fold_read (SheetScene *scene, const PleatMove *fold);
void fold_reading_clear (FoldReading *reading);

/* Whether it only lays an earlier fold flat again. */
static inline gboolean
fold_reading_opens (const FoldReading *reading)
{
  return reading->effect == PLEAT_EFFECT_OPENS &&
         (reading->verb == PLEAT_VERB_OVER || reading->verb == PLEAT_VERB_UNDER);
}

/* Whether it takes an outline to tell where the flap lands. */
static inline gboolean
fold_reading_needs_outline (const FoldReading *reading)
{
  return pleat_verb_reverses (reading->verb) || fold_reading_opens (reading) ||
         (reading->goal == GOAL_NONE && reading->squares == 0);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FoldReading, fold_reading_clear)
