/* What the painters of the different kinds of move share. */
#pragma once

#include "motion.h"

/* A reverse fold splits the stack between two layers. In other folds it is all above the split. */
typedef enum {
  BELOW_SPLIT,
  ABOVE_SPLIT,
} Half;

/* What each kind of move looks like. */
typedef struct {
  void (*lay_out) (Motion *motion);
  void (*paint) (const Stage *stage, Motion *motion, double progress, double first_angle);
  void (*paint_signs) (const Stage *stage, Motion *motion);
  void (*paint_preview) (const Stage *stage, Motion *motion, const char *name);
} MotionClass;

struct Motion {
  const MotionClass *class;
  SheetScene *scene;
  Point point;    /* of a punch, the centre of a turn, or the spot that a free fold holds */
  double radians; /* of a turn */

  /* Of a fold. */
  PleatVerb verb;
  PleatEffect effect;
  gboolean is_free;    /* it holds a spot, and is no grid step */
  gboolean is_carried; /* by the pointer */
  Line hinge;
  PleatFlap *flap;    /* NULL if all layers move, so that the scene's own stacks will do */
  Stack rest[2];      /* by Half; like those below, each is made when first asked for */
  Stack moving[2][2]; /* by Half and PleatVantage */

  /* Of a cut. */
  PleatMove *cut;
  GArray *outline;            /* PleatSpot, on the desk */
  SheetScene *after, *offcut; /* made when first needed */
};

gboolean motion_has_half (const Motion *motion, Half half);

/* The stacks hold whole patches, which a lens cuts at the hinge. NULL if the half has none. */
const Stack *motion_get_rest (Motion *motion, Half half);
const Stack *motion_get_moving (Motion *motion, Half half, PleatVantage vantage);

/* The shadow that the flap casts when raised by `angle`, as an array of Outline in the view. At 0
 * that is the flap itself, and at π its landing place. */
GArray *motion_project_flap (const Stage *stage, Motion *motion, double angle, double softness);

/* Where the hinge crosses the frame, or for a free fold the flap. The first end is the upper one,
 * or the left one if the hinge is level. */
void motion_find_chord (Motion *motion, Point ends[2]);

void fold_lay_out (Motion *motion);
void fold_paint (const Stage *stage, Motion *motion, double progress, double first_angle);
void fold_paint_signs (const Stage *stage, Motion *motion);
void fold_paint_preview (const Stage *stage, Motion *motion, const char *name);

/* Adds the start of a cut's outline to the path. `part` is how much of its length, from 0 to 1. */
void cut_trace_outline (const Stage *stage, const Motion *motion, double part);

void cut_lay_out (Motion *motion);
void cut_paint (const Stage *stage, Motion *motion, double progress, double first_angle);
void cut_paint_signs (const Stage *stage, Motion *motion);
void cut_paint_preview (const Stage *stage, Motion *motion, const char *name);
