/* A move as it is made on one scene, laid out once so that each frame is only painted. */
#pragma once

#include "sheet-scene.h"

typedef struct Motion Motion;

/* If the paper refuses a fold, it returns NULL and sets `refusal`. That may be NULL only for a move
 * that is known to fit, as a cut must be. */
Motion *motion_new (SheetScene *before, const PleatMove *move, PleatStatus *refusal);

/* Every layer along any line, for a grid fold that is still between two lines of the grid. */
Motion *motion_new_of_all_layers (SheetScene *before, Line hinge, PleatDirection direction);

/* For a turn that was made on paper with another frame. */
void motion_set_pivot (Motion *turn, Point pivot);
void motion_free (Motion *motion);

/* One frame between the two states. A flap that was carried by hand starts from `first_angle`. If
 * that is above 0 for a cut, its line has been drawn already. */
void motion_paint (const Stage *stage, Motion *motion, double progress, double first_angle);

/* A fold's flap at an angle from 0 to π. */
void motion_paint_lifted (const Stage *stage, Motion *motion, double angle);

/* The same for a flap in the hand, which is tinted. */
void motion_paint_carried (const Stage *stage, Motion *motion, double angle);

/* The rest go over the painted paper. */

/* As in a diagram: a fold's line and arrow, a punch's black hole, or a turn's arrow. */
void motion_paint_signs (const Stage *stage, Motion *motion);

/* What the move would do, with its name. */
void motion_paint_preview (const Stage *stage, Motion *motion, const char *name);

/* Only a fold's line and its name, for a flap that is already in the hand. */
void motion_paint_landing (const Stage *stage, Motion *motion, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Motion, motion_free)
