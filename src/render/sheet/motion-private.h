#pragma once

#include "motion.h"

typedef enum {
  BELOW_SPLIT,
  ABOVE_SPLIT,
} Half;

/* What each kind of move looks like. */
typedef struct {
  void (*paint) (const Stage *stage, Motion *motion, double progress, double first_angle);
  void (*paint_signs) (const Stage *stage, Motion *motion);
  void (*paint_preview) (const Stage *stage, Motion *motion, const char *name);
} MotionClass;

struct Motion {
  const MotionClass *class;
  SheetScene *scene;
  Point point;    /* of a punch, the centre of a turn, or the spot that a free fold holds */
  double radians; /* of a turn */

  /* Of a fold. Only a reverse fold has paper below the split. */
  PleatVerb verb;
  gboolean is_free;
  gboolean is_carried;
  Line hinge;
  PleatFlap *flap;    /* NULL where the scene's own stacks will do, cut at the hinge */
  Stack rest[2];      /* by Half; like those below, each is made when first asked for */
  Stack moving[2][2]; /* by Half and PleatVantage */

  /* Of a cut. */
  PleatMove *cut;
  GArray *outline;            /* PleatSpot, on the desk */
  SheetScene *after, *offcut; /* made when first needed */
};

/* The stacks hold whole facets, which a lens cuts at the hinge. NULL if the half has none. */
const Stack *motion_get_rest (Motion *motion, Half half);
const Stack *motion_get_moving (Motion *motion, Half half, PleatVantage vantage);

/* Adds the flap to the path, as the shadow that it casts when raised by `angle`. At 0 that is the
 * flap itself, and at π its landing place. Returns the number of facets. */
guint motion_trace_flap (const Stage *stage, Motion *motion, double angle, double softness);

/* Where the hinge crosses the frame, or for a free fold the flap. The upper end is the first, or
 * else the left. */
void motion_find_chord (Motion *motion, Point ends[2]);

void fold_paint (const Stage *stage, Motion *motion, double progress, double first_angle);
void fold_paint_signs (const Stage *stage, Motion *motion);
void fold_paint_preview (const Stage *stage, Motion *motion, const char *name);

/* Adds a part of the outline to the path, from 0 to 1. */
void cut_trace_outline (const Stage *stage, const Motion *motion, double part);

/* All that falls away. */
SheetScene *cut_get_offcut (Motion *motion);

void cut_paint (const Stage *stage, Motion *motion, double progress, double first_angle);
void cut_paint_signs (const Stage *stage, Motion *motion);
void cut_paint_preview (const Stage *stage, Motion *motion, const char *name);
