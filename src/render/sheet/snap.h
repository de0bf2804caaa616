/* Turns an unsteady drag into an exact fold.
 *
 * The user holds a spot of the paper, and a fold is fixed by where that spot lands. So each fold
 * that a folder might aim at is a landing place on the desk, and the pointer snaps to the nearest
 * one. For example, holding the top left corner of a square, the diagonal fold is the place at the
 * bottom right corner, and the two folds in half are the places at the other two corners. */
#pragma once

#include "grip.h"

/* In order of preference. */
typedef enum {
  SNAP_ALONG_CREASE,
  SNAP_TO_CORNER,
  SNAP_EDGE_TO_EDGE,
  SNAP_TO_MIDDLE,
  SNAP_TO_GRID,
  SNAP_THROUGH_POINTS,
  SNAP_TO_EDGE_AT_ANGLE,
  SNAP_ANGLE_THROUGH_POINT,
  /* With these the spot can still slide along a line or a circle. */
  SNAP_TO_EDGE,
  SNAP_THROUGH_POINT,
  SNAP_ANGLE,
  SNAP_NONE,
} SnapKind;

typedef struct {
  SnapKind kind;
  Point landing;
  Line hinge; /* its normal points to the held spot */
  guint point_count, segment_count;
  Point points[2]; /* what it has snapped to */
  Segment segments[2];
} Snap;

typedef struct Snapper Snapper;

Snapper *snapper_new (SheetScene *scene, const Grip *grip);
void snapper_free (Snapper *self);

/* `pixel` is a pixel's length in cells, or 0 for no snapping. Returns FALSE if the spot has hardly
 * moved. */
gboolean snapper_snap (const Snapper *self, Point pointer, double pixel, Snap *snap);

/* For the arrow keys: the next landing place in a direction, or else `from`. */
Point snapper_find_next (const Snapper *self, Point from, Point direction);

/* The move is written as a fold TO a point if the spot lands on a corner, a middle or a crossing of
 * the grid, and otherwise as a fold ALONG a line. */
PleatStatus snap_make_move (const SheetScene *scene, const Grip *grip, const Snap *snap,
                            PleatVerb verb, PleatReach reach, PleatMove **move);

/* What it has snapped to, in a few words. NULL if nothing. */
char *snap_describe (const Snap *snap);
void snap_paint (const Stage *stage, const Snap *snap);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Snapper, snapper_free)
