/* The tests' own geometry, which shares nothing with the library's. */
#pragma once

#include "papers.h"

enum {
  MOST_CORNERS = 48
};

/* It runs either way round, and most of the functions need it to be convex. */
typedef struct {
  guint count;
  PleatSpot corners[MOST_CORNERS];
} Polygon;

typedef struct {
  PleatSpot from, to;
} Segment;

PleatSpot segment_point (Segment segment, double part);

/* Positive to the right of the segment's line, with y down. */
double segment_offset (Segment segment, PleatSpot spot);

/* Whether each segment is within `gap` of the other's line, and they share more than `length`. */
gboolean segments_share (Segment a, Segment b, double gap, double length, Segment *shared);

Segment polygon_side (const Polygon *polygon, guint corner);
PleatFrame polygon_bounds (const Polygon *polygon);
gboolean bounds_meet (PleatFrame a, PleatFrame b);
PleatSpot polygon_centre (const Polygon *polygon);

/* Positive if it runs clockwise. */
double polygon_area (const Polygon *polygon);

/* Twice the area over the perimeter, which for a sliver is about its width. */
double polygon_width (const Polygon *polygon);

/* How far inside a spot is. It is negative outside. */
double polygon_depth (const Polygon *polygon, PleatSpot spot);

/* The length of the segment that is more than `depth` inside. */
double polygon_covers (const Polygon *polygon, Segment segment, double depth);

/* The part where the offsets, one for each corner, are not negative. */
Polygon polygon_clip (const Polygon *polygon, const double *offsets);
Polygon polygon_intersect (const Polygon *a, const Polygon *b);
