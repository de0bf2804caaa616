/* A move as it is made on one scene, laid out once so that each frame is only painted. */
#pragma once

#include "sheet-scene.h"

typedef struct Motion Motion;

/* If the paper refuses a fold, this returns NULL and sets `refusal`. `refusal` may be NULL if the
 * move is known to fit. A cut must always be known to fit. */
Motion *motion_new (SheetScene *before, const PleatMove *move, PleatStatus *refusal);

/* A fold of every layer along any line, such as a grid fold that is being dragged and lies between
 * two of the grid's lines. */
Motion *motion_new_of_all_layers (SheetScene *before, Line hinge, PleatDirection direction);

/* Does ahead of time what the first frames would otherwise have to. */
void motion_lay_out (Motion *motion);

/* The scene that a cut leads to, which its motion has to make anyway. */
SheetScene *motion_get_cut_scene (Motion *cut);

/* What a fold from motion_new does to the paper. */
PleatEffect motion_get_effect (const Motion *fold);

/* A turn is about the centre of the scene's frame, unless this gives it another point. Unfolding
 * needs that, since later cuts may have changed the frame. */
void motion_set_pivot (Motion *turn, Point pivot);
void motion_free (Motion *motion);

/* One frame between the two states. A flap that was carried by hand starts from `first_angle`. For
 * a cut, any `first_angle` above 0 says that the user has drawn its line already. */
void motion_paint (const Stage *stage, Motion *motion, double progress, double first_angle);

/* A fold's flap at an angle from 0 to π. */
void motion_paint_lifted (const Stage *stage, Motion *motion, double angle);

/* The same for a flap in the hand, which is tinted. */
void motion_paint_carried (const Stage *stage, Motion *motion, double angle);

/* The functions below paint over paper that has been painted already. */

/* As in a diagram: a fold's line and arrow, a punch's black hole, or a turn's arrow. */
void motion_paint_signs (const Stage *stage, Motion *motion);

/* What the move would do, with its name. */
void motion_paint_preview (const Stage *stage, Motion *motion, const char *name);

/* Only a fold's line and its name, for a flap that is already in the hand. */
void motion_paint_landing (const Stage *stage, Motion *motion, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Motion, motion_free)
