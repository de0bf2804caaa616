/* Finds the exact fold that a hand means, from where it has carried a spot.
 *
 * Every fold lands the held spot somewhere. So each fold that a folder might aim at is a place on
 * the desk, and the pointer is drawn to the nearest of those places. */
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
  /* The rest leave the spot free to slide. */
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

/* `pixel` is the length of one in cells, or 0 for no snapping. It is FALSE if the spot has hardly
 * moved. */
gboolean snapper_snap (const Snapper *self, Point pointer, double pixel, Snap *snap);

/* For the arrow keys: the next landing place in a direction, or else `from`. */
Point snapper_find_next (const Snapper *self, Point from, Point direction);

/* Where the spot lands on a corner or a middle, the fold goes "to" that. Any other is "along" its
 * line. */
PleatStatus snap_make_move (const SheetScene *scene, const Grip *grip, const Snap *snap,
                            PleatVerb verb, PleatReach reach, PleatMove **move);

/* What it has snapped to, in a few words. NULL if nothing. */
char *snap_describe (const Snap *snap);
void snap_paint (const Stage *stage, const Snap *snap);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Snapper, snapper_free)
