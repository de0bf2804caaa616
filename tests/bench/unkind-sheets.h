/* The slowest sheets that are known, each within the library's limits. The caller frees them. */
#pragma once

#include <pleat/pleat.h>

enum {
  CREASED_PANELS = 141 /* the most whose square is within the limit on facets */
};

/* From the right and from the bottom by turns, with free folds. */
PleatModel *unkind_halved (int times);

/* A thick pile between two wide layers, which cover every fold that it has. */
PleatModel *unkind_wrapped_pile (void);

/* Each fold of a roll is on a line of its own, and the middle of the stack is inside them all. */
PleatModel *unkind_roll (void);

/* Flat, and creased into CREASED_PANELS squares each way. */
PleatModel *unkind_creased (void);

/* The same with its left and right quarters folded to the middle. */
PleatModel *unkind_creased_gate (void);

/* The same with one half folded and opened again until it has the most steps. */
PleatModel *unkind_creased_and_flapped (void);

/* Pleats from one corner, each of which goes `back` times as far back as it went forward. */
PleatModel *unkind_fan (double back);

/* Folds at every angle leave thousands of layers with no two edges alike. */
PleatModel *unkind_crumpled (void);

/* A cut for paper that has been halved four times. Its sides cross the lines of all before them. */
PleatMove *unkind_spiral (void);
PleatModel *unkind_spiral_in_16_layers (void);

/* Four layers with the most steps, all of them triangular punches. */
PleatModel *unkind_lace (void);

/* Grid paper folded down to 80,000 facets and turned over; and then again, to the most steps. */
PleatModel *unkind_smallest_pile (void);
PleatModel *unkind_many_facets (void);

/* Grid paper in pleats across and down, each of which leaves some of the one before in view. */
PleatModel *unkind_spread_pleats (void);

/* Grid paper folded down to one cell and punched, which makes 10,000 holes. */
PleatModel *unkind_many_holes (void);

/* Grid paper whose folds leave a crease on nearly every line and diagonal. */
PleatModel *unkind_many_creases (void);

/* Flat grid paper with a punch for each of the most steps. */
PleatModel *unkind_many_punches (void);

/* The hinge is on the desk, and runs through a point, square to the normal. */
PleatMove *fold_at (const PleatPaper *paper, PleatVerb verb, PleatReach reach, PleatSpot held,
                    PleatSpot normal, PleatSpot through);
