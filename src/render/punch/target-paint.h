/* Pictures of targets and of their answers. Content units are cells. */
#pragma once

#include "sheet/sheet-scene.h"

Box target_get_bounds (PleatTarget target);

/* A flat sheet with the target's holes. */
void target_paint (const Stage *stage, PleatTarget target);

/* The same in lines alone, on white, to cut out and fold. */
void target_paint_cut_out (const Stage *stage, PleatTarget target);

/* The rest of these go over a painted sheet. */

/* A ring wherever a hole of the target lies in folded paper, as if that were held to the light. */
void target_paint_through (const Stage *stage, PleatTarget target, const PleatPaper *paper);

/* On the flat sheet: a dashed ring for each hole that the paper lacks, and a cross on each that it
 * has too many. */
void target_paint_faults (const Stage *stage, PleatTarget target, const PleatPaper *paper);

/* A plus or a minus on each of these cells, for the hole to add or to remove. */
void target_paint_repairs (const Stage *stage, PleatTarget target, guint64 cells);

/* The paper before one move of an answer, with that move's sign, in a box of the view. */
void answer_paint_move (const Stage *stage, const PleatModel *answer, size_t index, Box room);
