/* What a folder can see on the paper and aim at: its corners, the crossings of its creases, the
 * middles of its edges, and those edges and creases themselves. */
#pragma once

#include "sheet-scene.h"

typedef enum {
  LANDMARK_CORNER, /* or a crossing */
  LANDMARK_MIDDLE,
} LandmarkKind;

typedef struct {
  Point at;
  LandmarkKind kind;
} Landmark;

typedef struct {
  Point from, to;
} Segment;

typedef struct {
  GArray *points;   /* Landmark */
  GArray *segments; /* Segment; those that continue each other are joined */
} Landmarks;

/* A spot of one layer, in the hand or about to be. */
typedef struct {
  Point at;
  PleatSpot flat;
  size_t facet;
  guint layer, layer_count; /* of the spots that lie together there; the first is layer 0 */
  gboolean is_landmark;
} Grip;

Landmarks landmarks_find (SheetScene *scene);
void landmarks_clear (Landmarks *landmarks);

/* Takes the landmark or edge within `reach` of the point, or else the paper right under it. Layers
 * count from the vantage, and a number past the last means the last. */
gboolean grip_find (SheetScene *scene, const Landmarks *landmarks, Point point, double reach,
                    PleatVantage vantage, guint layer, Grip *grip);

/* The sides of every facet that holds the spot, as an array of Segment. */
GArray *grip_list_sides (const SheetScene *scene, const Grip *grip);

/* Over the painted paper: a ring at the spot, and the outline of its layer. */
void grip_paint (const Stage *stage, const SheetScene *scene, const Grip *grip);

/* For the arrow keys: the index of the point that comes next in a direction, or -1. */
int find_next_point (const Point *points, guint count, Point from, Point direction);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Landmarks, landmarks_clear)
