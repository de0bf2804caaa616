#include "geometry.h"

static const double tolerance = 1e-9;

Box
box_around (Point centre, Size size)
{
  return box_moved (box_of_size (size),
                    (Point){ centre.x - size.width / 2, centre.y - size.height / 2 });
}

Box
box_grown (Box box, double by)
{
  return (Box){ box.left - by, box.top - by, box.right + by, box.bottom + by };
}

Box
box_moved (Box box, Point by)
{
  return (Box){ box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y };
}

Box
box_lerp (Box from, Box to, double part)
{
  return (Box){ lerp (from.left, to.left, part), lerp (from.top, to.top, part),
                lerp (from.right, to.right, part), lerp (from.bottom, to.bottom, part) };
}

Box
box_union (Box a, Box b)
{
  return box_including (box_including (a, (Point){ b.left, b.top }), (Point){ b.right, b.bottom });
}

Box
box_intersection (Box a, Box b)
{
  return (Box){ MAX (a.left, b.left), MAX (a.top, b.top), MIN (a.right, b.right),
                MIN (a.bottom, b.bottom) };
}

Point
nearest_on_segment (Point point, Point from, Point to)
{
  const Point way = point_along (to, from, -1);
  const double along = point_dot (point_along (point, from, -1), way);

  return along <= 0 ? from : point_lerp (from, to, MIN (along / point_dot (way, way), 1));
}

Polygon
polygon_of_box (Box box)
{
  return (Polygon){ .count = 4,
                    .corners = { { box.left, box.top },
                                 { box.right, box.top },
                                 { box.right, box.bottom },
                                 { box.left, box.bottom } } };
}

Box
polygon_bounds (const Polygon *polygon)
{
  Box bounds = BOX_EMPTY;

  for (guint i = 0; i < polygon->count; i++)
    bounds = box_including (bounds, polygon->corners[i]);
  return bounds;
}

Point
polygon_centre (const Polygon *polygon)
{
  Point centre = { 0, 0 };

  for (guint i = 0; i < polygon->count; i++)
    centre = point_along (centre, polygon->corners[i], 1.0 / polygon->count);
  return centre;
}

Polygon
polygon_clip (const Polygon *polygon, Line line)
{
  Polygon part = { 0 };
  gboolean has_area = FALSE;

  for (guint i = 0; i < polygon->count; i++) {
    const Point from = polygon->corners[i];
    const Point to = polygon->corners[(i + 1) % polygon->count];
    const double from_depth = line_distance (line, from);
    const double to_depth = line_distance (line, to);

    has_area |= from_depth > tolerance;
    if (from_depth > -tolerance)
      part.corners[part.count++] = from;
    if (MIN (from_depth, to_depth) <= -tolerance && MAX (from_depth, to_depth) > tolerance)
      part.corners[part.count++] = point_lerp (from, to, from_depth / (from_depth - to_depth));
  }
  if (!has_area)
    part.count = 0;
  return part;
}

gboolean
polygon_has_sound_sides (const Polygon *polygon)
{
  for (guint i = 0; i < polygon->count; i++)
    if (point_distance (polygon->corners[i], polygon->corners[(i + 1) % polygon->count]) < 1e-3)
      return FALSE;
  return TRUE;
}
