#include "polygon.h"

#include <math.h>

PleatSpot
segment_point (Segment segment, double part)
{
  return (PleatSpot){ segment.from.x + part * (segment.to.x - segment.from.x),
                      segment.from.y + part * (segment.to.y - segment.from.y) };
}

double
segment_offset (Segment segment, PleatSpot spot)
{
  return ((segment.to.x - segment.from.x) * (spot.y - segment.from.y) -
          (segment.to.y - segment.from.y) * (spot.x - segment.from.x)) /
         distance_between (segment.from, segment.to);
}

static double
segment_part (Segment segment, PleatSpot spot)
{
  const PleatSpot way = { segment.to.x - segment.from.x, segment.to.y - segment.from.y };

  return (way.x * (spot.x - segment.from.x) + way.y * (spot.y - segment.from.y)) /
         (way.x * way.x + way.y * way.y);
}

gboolean
segments_share (Segment a, Segment b, double gap, double length, Segment *shared)
{
  if (fabs (segment_offset (a, b.from)) > gap || fabs (segment_offset (a, b.to)) > gap ||
      fabs (segment_offset (b, a.from)) > gap || fabs (segment_offset (b, a.to)) > gap)
    return FALSE;

  const double start = segment_part (a, b.from);
  const double end = segment_part (a, b.to);

  *shared = (Segment){ .from = segment_point (a, CLAMP (start, 0, 1)),
                       .to = segment_point (a, CLAMP (end, 0, 1)) };
  return distance_between (shared->from, shared->to) > length;
}

Segment
polygon_side (const Polygon *polygon, guint corner)
{
  return (Segment){ .from = polygon->corners[corner],
                    .to = polygon->corners[(corner + 1) % polygon->count] };
}

PleatFrame
polygon_bounds (const Polygon *polygon)
{
  PleatFrame box = { .left = INFINITY, .top = INFINITY, .right = -INFINITY, .bottom = -INFINITY };

  for (const PleatSpot *at = polygon->corners; at < polygon->corners + polygon->count; at++)
    box = (PleatFrame){ .left = MIN (box.left, at->x),
                        .top = MIN (box.top, at->y),
                        .right = MAX (box.right, at->x),
                        .bottom = MAX (box.bottom, at->y) };
  return box;
}

gboolean
bounds_meet (PleatFrame a, PleatFrame b)
{
  return MAX (a.left, b.left) <= MIN (a.right, b.right) + PLEAT_TOLERANCE &&
         MAX (a.top, b.top) <= MIN (a.bottom, b.bottom) + PLEAT_TOLERANCE;
}

PleatSpot
polygon_centre (const Polygon *polygon)
{
  PleatSpot centre = { 0, 0 };

  for (guint i = 0; i < polygon->count; i++) {
    centre.x += polygon->corners[i].x / polygon->count;
    centre.y += polygon->corners[i].y / polygon->count;
  }
  return centre;
}

double
polygon_area (const Polygon *polygon)
{
  const PleatSpot *corners = polygon->corners;
  double area = 0;

  for (guint i = 2; i < polygon->count; i++)
    area += (corners[i - 1].x - corners[0].x) * (corners[i].y - corners[0].y) -
            (corners[i - 1].y - corners[0].y) * (corners[i].x - corners[0].x);
  return area / 2;
}

double
polygon_width (const Polygon *polygon)
{
  double perimeter = 0;

  for (guint i = 0; i < polygon->count; i++)
    perimeter += distance_between (polygon_side (polygon, i).from, polygon_side (polygon, i).to);
  return perimeter > 0 ? 2 * fabs (polygon_area (polygon)) / perimeter : 0;
}

static double
winding (const Polygon *polygon)
{
  return polygon_area (polygon) > 0 ? 1 : -1;
}

double
polygon_depth (const Polygon *polygon, PleatSpot spot)
{
  const double inwards = winding (polygon);
  double depth = INFINITY;

  for (guint i = 0; i < polygon->count; i++)
    depth = fmin (depth, inwards * segment_offset (polygon_side (polygon, i), spot));
  return depth;
}

double
polygon_covers (const Polygon *polygon, Segment segment, double depth)
{
  const double inwards = winding (polygon);
  double first = 0;
  double last = 1;

  for (guint i = 0; i < polygon->count && first < last; i++) {
    const double here = inwards * segment_offset (polygon_side (polygon, i), segment.from) - depth;
    const double there = inwards * segment_offset (polygon_side (polygon, i), segment.to) - depth;

    if (here < 0 && there < 0)
      return 0;
    if (here < 0)
      first = fmax (first, here / (here - there));
    if (there < 0)
      last = fmin (last, here / (here - there));
  }
  return fmax (last - first, 0) * distance_between (segment.from, segment.to);
}

Polygon
polygon_clip (const Polygon *polygon, const double *offsets)
{
  Polygon part = { 0 };

  for (guint i = 0; i < polygon->count; i++) {
    const double here = offsets[i];
    const double there = offsets[(i + 1) % polygon->count];

    g_assert_cmpuint (part.count + 2, <=, MOST_CORNERS);
    if (here >= 0)
      part.corners[part.count++] = polygon->corners[i];
    if (here * there < 0)
      part.corners[part.count++] = segment_point (polygon_side (polygon, i), here / (here - there));
  }
  return part;
}

Polygon
polygon_intersect (const Polygon *a, const Polygon *b)
{
  const double inwards = winding (b);
  Polygon shared = *a;

  for (guint side = 0; side < b->count && shared.count > 0; side++) {
    double offsets[MOST_CORNERS] = { 0 };

    for (guint i = 0; i < shared.count; i++)
      offsets[i] = inwards * segment_offset (polygon_side (b, side), shared.corners[i]);
    shared = polygon_clip (&shared, offsets);
  }
  return shared;
}
