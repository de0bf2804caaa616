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

/* How far a spot is in an odd direction, to which no side or crease is likely to be at right
 * angles. So it puts spots in an order that rounding does not change. */
static inline double
spot_rank (PleatSpot spot)
{
  return spot_dot (spot, (PleatSpot){ -0.8660914, -0.4998856 });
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

/* The distance across plus the distance down. It is enough to tell whether two spots are one, and
 * needs no square root. */
static inline double
spot_gap (PleatSpot a, PleatSpot b)
{
  return fabs (a.x - b.x) + fabs (a.y - b.y);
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

static inline PleatPose
pose_mirror (PleatPose pose, PleatHinge hinge)
{
  const PleatHinge through_origin = { .normal = hinge.normal, .offset = 0 };

  return (PleatPose){ .origin = hinge_mirror (hinge, pose.origin),
                      .across = hinge_mirror (through_origin, pose.across),
                      .down = hinge_mirror (through_origin, pose.down) };
}

/* The side of a line that a distance from it means: 1, -1, or 0 within the tolerance. */
static inline int
side_of (double distance)
{
  return (distance > PLEAT_TOLERANCE) - (distance < -PLEAT_TOLERANCE);
}

static inline PleatSpot
pose_apply (const PleatPose *pose, PleatSpot flat)
{
  return spot_along (spot_along (pose->origin, pose->across, flat.x), pose->down, flat.y);
}

static inline PleatFace
pose_get_face_up (const PleatPose *pose)
{
  return pose->across.x * pose->down.y > pose->across.y * pose->down.x ? PLEAT_FRONT : PLEAT_BACK;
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
frame_contains (PleatFrame outer, PleatFrame inner)
{
  return inner.left >= outer.left - PLEAT_TOLERANCE && inner.top >= outer.top - PLEAT_TOLERANCE &&
         inner.right <= outer.right + PLEAT_TOLERANCE &&
         inner.bottom <= outer.bottom + PLEAT_TOLERANCE;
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

double distance_to_segment (PleatSpot spot, PleatSpot from, PleatSpot to);

Shape shape_of (const PleatSpot *corners, size_t count);

/* The least and the greatest distance of the corners from the line. */
void shape_measure (const Shape *shape, PleatHinge line, double *least, double *most);

/* The line of the side that starts at a corner. It is false for a side too short to have one. */
bool shape_get_side (const Shape *shape, size_t corner, PleatHinge *line);

/* Shapes that only touch do not overlap. */
bool shapes_overlap (const Shape *a, const Shape *b);
bool shape_contains (const Shape *outer, const Shape *inner);

/* The strip that a shape lies in, along one of its sides. */
typedef struct {
  PleatHinge line;
  double least, most;
} Band;

/* To ask one shape about many others, list its bands once. There is room for one for each corner.
 * This returns their number. */
size_t shape_list_bands (const Shape *shape, Band *bands);
bool band_contains (const Band *band, const Shape *shape);

/* The part of the shape on the side that the normal points to. It is stored in `corners`, which has
 * room for twice as many as the shape has. */
Shape shape_clip (const Shape *shape, PleatHinge line, PleatSpot *corners);
