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
  GArray *points;   /* Landmark */
  GArray *segments; /* Segment; those that continue each other are joined */
} Landmarks;

Landmarks landmarks_find (SheetScene *scene);
void landmarks_clear (Landmarks *landmarks);

/* An array of Segment. Of the many sides of a cut shape, only the longest are worth aiming at. */
GArray *list_guiding_sides (const Outline *outline);

/* Adds a segment to an array, joined with any that it continues. */
void segments_add (GArray *segments, Segment segment);

/* For the arrow keys: the index of the point that comes next in a direction, or -1. */
int find_next_point (const Point *points, guint count, Point from, Point direction);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Landmarks, landmarks_clear)
