/* Points, boxes and convex polygons. y runs down. */
#pragma once

#include <glib.h>
#include <math.h>

#define POLYGON_MAX_CORNERS 16

typedef struct {
  double x, y;
} Point;

typedef struct {
  double width, height;
} Size;

typedef struct {
  Point from, to;
} Segment;

/* A disc as the view shows it, which is an ellipse if its paper is tilted. */
typedef struct {
  Point centre;
  Point across, down; /* two radii that are square to each other on the paper */
} Disc;

static inline Disc
disc_around (Point centre, double radius)
{
  return (Disc){ .centre = centre, .across = { radius, 0 }, .down = { 0, radius } };
}

typedef struct {
  double left, top, right, bottom;
} Box;

typedef struct {
  guint count;
  Point corners[POLYGON_MAX_CORNERS];
} Polygon;

/* The points p with normal · p = offset. The normal has length 1. */
typedef struct {
  Point normal;
  double offset;
} Line;

#define BOX_EMPTY ((Box){ INFINITY, INFINITY, -INFINITY, -INFINITY })

static inline double
lerp (double from, double to, double part)
{
  return from + (to - from) * part;
}

/* -1, 0 or 1, as a sort wants. */
static inline int
compare_numbers (double a, double b)
{
  return (a > b) - (a < b);
}

/* Takes a progress from 0 to 1 to one that starts and stops gently. */
static inline double
ease (double progress)
{
  return (1 - cos (G_PI * progress)) / 2;
}

static inline Point
point_along (Point from, Point direction, double distance)
{
  return (Point){ from.x + direction.x * distance, from.y + direction.y * distance };
}

static inline Point
point_lerp (Point from, Point to, double part)
{
  return (Point){ lerp (from.x, to.x, part), lerp (from.y, to.y, part) };
}

static inline double
point_distance (Point a, Point b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

/* Whether the points are at most `distance` apart. It is quicker than measuring. */
static inline gboolean
point_is_near (Point a, Point b, double distance)
{
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= distance * distance;
}

static inline double
point_dot (Point a, Point b)
{
  return a.x * b.x + a.y * b.y;
}

/* Positive if `b` turns clockwise from `a`. */
static inline double
point_cross (Point a, Point b)
{
  return a.x * b.y - a.y * b.x;
}

/* Clockwise. */
static inline Point
point_turned (Point point, Point centre, double radians)
{
  const Point way = point_along (point, centre, -1);

  return (Point){ centre.x + way.x * cos (radians) - way.y * sin (radians),
                  centre.y + way.x * sin (radians) + way.y * cos (radians) };
}

static inline Box
box_of_size (Size size)
{
  return (Box){ 0, 0, size.width, size.height };
}

static inline double
box_width (Box box)
{
  return box.right - box.left;
}

static inline double
box_height (Box box)
{
  return box.bottom - box.top;
}

static inline Point
box_centre (Box box)
{
  return (Point){ (box.left + box.right) / 2, (box.top + box.bottom) / 2 };
}

static inline Box
box_including (Box box, Point point)
{
  return (Box){ MIN (box.left, point.x), MIN (box.top, point.y), MAX (box.right, point.x),
                MAX (box.bottom, point.y) };
}

static inline Box
box_of_segment (Segment segment)
{
  return box_including (box_including (BOX_EMPTY, segment.from), segment.to);
}

static inline gboolean
box_meets (Box a, Box b)
{
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

static inline gboolean
box_holds (Box box, Point point)
{
  return box_meets (box, (Box){ point.x, point.y, point.x, point.y });
}

/* Positive on the side that the normal points to. */
static inline double
line_distance (Line line, Point point)
{
  return line.normal.x * point.x + line.normal.y * point.y - line.offset;
}

/* The points must differ. The normal points out of a polygon that runs clockwise. */
static inline Line
line_through (Point from, Point to)
{
  const double length = point_distance (from, to);
  const Point normal = { (to.y - from.y) / length, (from.x - to.x) / length };

  return (Line){ .normal = normal, .offset = point_dot (normal, from) };
}

/* The line that mirrors one point onto another. Its normal points to the first. */
static inline Line
line_between (Point from, Point to)
{
  const double length = point_distance (from, to);
  const Point normal = { (from.x - to.x) / length, (from.y - to.y) / length };

  return (Line){ .normal = normal, .offset = point_dot (normal, point_lerp (from, to, 0.5)) };
}

static inline Line
line_reversed (Line line)
{
  return (Line){ .normal = { -line.normal.x, -line.normal.y }, .offset = -line.offset };
}

static inline Point
line_mirror (Line line, Point point)
{
  return point_along (point, line.normal, -2 * line_distance (line, point));
}

Box box_around (Point centre, Size size);
Box box_grown (Box box, double by);
Box box_moved (Box box, Point by);
Box box_union (Box a, Box b);
Box box_intersection (Box a, Box b); /* it has a negative width or height if they do not meet */
Box box_lerp (Box from, Box to, double part);

/* A side without length has no direction to measure from. */
gboolean polygon_has_sound_sides (const Polygon *polygon);

Point nearest_on_segment (Point point, Point from, Point to);

Polygon polygon_of_box (Box box);
Box polygon_bounds (const Polygon *polygon);
Point polygon_centre (const Polygon *polygon);

/* The part on the side that the normal points to. It has no corners if it has no area. */
Polygon polygon_clip (const Polygon *polygon, Line line);
