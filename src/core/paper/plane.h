/* Points, lines and convex polygons in floating point. */
#pragma once

#include <pleat/paper.h>

#include <math.h>

#define FRAME_EMPTY                                                                                \
  ((PleatFrame){ .left = INFINITY, .top = INFINITY, .right = -INFINITY, .bottom = -INFINITY })

/* A convex polygon, whose corners may run either way round. */
typedef struct {
  const PleatSpot *corners;
  size_t count;
  PleatFrame bounds;
} Shape;

static inline PleatSpot
spot_minus (PleatSpot a, PleatSpot b)
{
  return (PleatSpot){ a.x - b.x, a.y - b.y };
}

static inline PleatSpot
spot_along (PleatSpot from, PleatSpot direction, double distance)
{
  return (PleatSpot){ from.x + direction.x * distance, from.y + direction.y * distance };
}

static inline PleatSpot
spot_between (PleatSpot from, PleatSpot to, double part)
{
  return spot_along (from, spot_minus (to, from), part);
}

static inline double
spot_dot (PleatSpot a, PleatSpot b)
{
  return a.x * b.x + a.y * b.y;
}

/* Positive if `b` turns clockwise from `a`. */
static inline double
spot_cross (PleatSpot a, PleatSpot b)
{
  return a.x * b.y - a.y * b.x;
}

static inline PleatPlace
place_between (PleatPlace from, PleatPlace to, double part)
{
  return (PleatPlace){ .flat = spot_between (from.flat, to.flat, part),
                       .desk = spot_between (from.desk, to.desk, part) };
}

static inline double
spot_distance (PleatSpot a, PleatSpot b)
{
  return sqrt (spot_dot (spot_minus (a, b), spot_minus (a, b)));
}

/* Positive on the side that the normal points to. */
static inline double
hinge_distance (PleatHinge hinge, PleatSpot spot)
{
  return spot_dot (hinge.normal, spot) - hinge.offset;
}

/* How far along the line a spot is, from an arbitrary start. */
static inline double
hinge_position (PleatHinge hinge, PleatSpot spot)
{
  return hinge.normal.x * spot.y - hinge.normal.y * spot.x;
}

static inline PleatHinge
hinge_reversed (PleatHinge hinge)
{
  return (PleatHinge){ .normal = { -hinge.normal.x, -hinge.normal.y }, .offset = -hinge.offset };
}

static inline PleatSpot
hinge_mirror (PleatHinge hinge, PleatSpot spot)
{
  return spot_along (spot, hinge.normal, -2 * hinge_distance (hinge, spot));
}

/* The side of a line that a distance from it means: 1, -1, or 0 within the tolerance. */
static inline int
side_of (double distance)
{
  return (distance > PLEAT_TOLERANCE) - (distance < -PLEAT_TOLERANCE);
}

static inline PleatFrame
frame_including (PleatFrame frame, PleatSpot spot)
{
  return (PleatFrame){ .left = spot.x < frame.left ? spot.x : frame.left,
                       .top = spot.y < frame.top ? spot.y : frame.top,
                       .right = spot.x > frame.right ? spot.x : frame.right,
                       .bottom = spot.y > frame.bottom ? spot.y : frame.bottom };
}

static inline PleatFrame
frame_of_segment (PleatSpot from, PleatSpot to)
{
  return frame_including (frame_including (FRAME_EMPTY, from), to);
}

static inline PleatFrame
frame_grown (PleatFrame frame, double by)
{
  return (PleatFrame){ .left = frame.left - by,
                       .top = frame.top - by,
                       .right = frame.right + by,
                       .bottom = frame.bottom + by };
}

static inline bool
frames_overlap (PleatFrame a, PleatFrame b)
{
  return a.left + PLEAT_TOLERANCE < b.right && b.left + PLEAT_TOLERANCE < a.right &&
         a.top + PLEAT_TOLERANCE < b.bottom && b.top + PLEAT_TOLERANCE < a.bottom;
}

/* The line through two spots, which must differ. If they are a side of a clockwise polygon, the
 * normal points out of it. */
PleatHinge hinge_through (PleatSpot from, PleatSpot to);
PleatPose pose_mirror (PleatPose pose, PleatHinge hinge);

double distance_to_segment (PleatSpot spot, PleatSpot from, PleatSpot to);

Shape shape_of (const PleatSpot *corners, size_t count);

/* The least and the greatest distance of the corners from the line. */
void shape_measure (const Shape *shape, PleatHinge line, double *least, double *most);

/* The line of the side that starts at a corner. It is false for a side too short to have one. */
bool shape_get_side (const Shape *shape, size_t corner, PleatHinge *line);

/* Shapes that only touch do not overlap. */
bool shapes_overlap (const Shape *a, const Shape *b);
bool shape_contains (const Shape *outer, const Shape *inner);

/* The part of the shape on the side that the normal points to. It is stored in `corners`, which has
 * room for twice as many as the shape has. */
Shape shape_clip (const Shape *shape, PleatHinge line, PleatSpot *corners);
