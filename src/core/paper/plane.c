#include "plane.h"

PleatHinge
hinge_through (PleatSpot from, PleatSpot to)
{
  const double length = spot_distance (from, to);
  const PleatSpot normal = { (to.y - from.y) / length, (from.x - to.x) / length };

  return (PleatHinge){ .normal = normal, .offset = spot_dot (normal, from) };
}

PleatSpot
pleat_pose_apply (PleatPose pose, PleatSpot flat)
{
  return pose_apply (&pose, flat);
}

PleatSpot
pleat_pose_undo (PleatPose pose, PleatSpot desk)
{
  const PleatSpot from_origin = spot_minus (desk, pose.origin);

  return (PleatSpot){ spot_dot (from_origin, pose.across), spot_dot (from_origin, pose.down) };
}

PleatFace
pleat_pose_get_face_up (PleatPose pose)
{
  return pose_get_face_up (&pose);
}

double
distance_to_segment (PleatSpot spot, PleatSpot from, PleatSpot to)
{
  const PleatSpot way = spot_minus (to, from);
  const double along = spot_dot (spot_minus (spot, from), way);

  if (along <= 0)
    return spot_distance (spot, from);
  if (along >= spot_dot (way, way))
    return spot_distance (spot, to);
  return spot_distance (spot, spot_along (from, way, along / spot_dot (way, way)));
}

Shape
shape_of (const PleatSpot *corners, size_t count)
{
  Shape shape = { .corners = corners, .count = count, .bounds = FRAME_EMPTY };

  for (size_t i = 0; i < count; i++)
    shape.bounds = frame_including (shape.bounds, corners[i]);
  return shape;
}

void
shape_measure (const Shape *shape, PleatHinge line, double *least, double *most)
{
  *least = INFINITY;
  *most = -INFINITY;
  for (size_t i = 0; i < shape->count; i++) {
    const double distance = hinge_distance (line, shape->corners[i]);

    *least = distance < *least ? distance : *least;
    *most = distance > *most ? distance : *most;
  }
}

bool
shape_get_side (const Shape *shape, size_t corner, PleatHinge *line)
{
  const PleatSpot from = shape->corners[corner];
  const PleatSpot to = shape->corners[corner + 1 < shape->count ? corner + 1 : 0];

  if (from.x == to.x && from.y == to.y)
    return false;
  *line = hinge_through (from, to);
  return true;
}

/* Whether the line of one of a's sides has the two shapes on different sides. Convex shapes are
 * apart exactly when one of them has such a side. The corners of `a` are measured too, because
 * rounding can tilt the line of a very short side into its own shape. */
static bool
is_separated_by_a_side (const Shape *a, const Shape *b)
{
  for (size_t i = 0; i < a->count; i++) {
    double least[2];
    double most[2];
    PleatHinge line;

    if (!shape_get_side (a, i, &line))
      continue;
    shape_measure (a, line, &least[0], &most[0]);
    shape_measure (b, line, &least[1], &most[1]);
    if (most[0] - least[1] <= PLEAT_TOLERANCE || most[1] - least[0] <= PLEAT_TOLERANCE)
      return true;
  }
  return false;
}

bool
shapes_overlap (const Shape *a, const Shape *b)
{
  return frames_overlap (a->bounds, b->bounds) && !is_separated_by_a_side (a, b) &&
         !is_separated_by_a_side (b, a);
}

static bool
get_band (const Shape *shape, size_t corner, Band *band)
{
  if (!shape_get_side (shape, corner, &band->line))
    return false;
  shape_measure (shape, band->line, &band->least, &band->most);
  return true;
}

size_t
shape_list_bands (const Shape *shape, Band *bands)
{
  size_t count = 0;

  for (size_t i = 0; i < shape->count; i++)
    count += get_band (shape, i, &bands[count]);
  return count;
}

bool
band_contains (const Band *band, const Shape *shape)
{
  double least = 0;
  double most = 0;

  shape_measure (shape, band->line, &least, &most);
  return least >= band->least - PLEAT_TOLERANCE && most <= band->most + PLEAT_TOLERANCE;
}

bool
shape_contains (const Shape *outer, const Shape *inner)
{
  Band band;

  if (!frame_contains (outer->bounds, inner->bounds))
    return false;
  for (size_t i = 0; i < outer->count; i++)
    if (get_band (outer, i, &band) && !band_contains (&band, inner))
      return false;
  return true;
}

Shape
shape_clip (const Shape *shape, PleatHinge line, PleatSpot *corners)
{
  size_t count = 0;

  for (size_t i = 0; i < shape->count; i++) {
    const PleatSpot from = shape->corners[i];
    const PleatSpot to = shape->corners[(i + 1) % shape->count];
    const double here = hinge_distance (line, from);
    const double there = hinge_distance (line, to);

    if (side_of (here) >= 0)
      corners[count++] = from;
    if (side_of (here) * side_of (there) < 0)
      corners[count++] = spot_between (from, to, here / (here - there));
  }
  return shape_of (corners, count);
}
