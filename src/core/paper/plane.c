#include "plane.h"

PleatHinge
hinge_through (PleatSpot from, PleatSpot to)
{
  const double length = spot_distance (from, to);
  const PleatSpot normal = { (to.y - from.y) / length, (from.x - to.x) / length };

  return (PleatHinge){ .normal = normal, .offset = spot_dot (normal, from) };
}

PleatPose
pose_mirror (PleatPose pose, PleatHinge hinge)
{
  const PleatHinge through_origin = { .normal = hinge.normal, .offset = 0 };

  return (PleatPose){ .origin = hinge_mirror (hinge, pose.origin),
                      .across = hinge_mirror (through_origin, pose.across),
                      .down = hinge_mirror (through_origin, pose.down) };
}

PleatSpot
pleat_pose_apply (PleatPose pose, PleatSpot flat)
{
  return spot_along (spot_along (pose.origin, pose.across, flat.x), pose.down, flat.y);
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
  return pose.across.x * pose.down.y > pose.across.y * pose.down.x ? PLEAT_FRONT : PLEAT_BACK;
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
  const PleatSpot to = shape->corners[(corner + 1) % shape->count];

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

bool
shape_contains (const Shape *outer, const Shape *inner)
{
  if (inner->bounds.left < outer->bounds.left - PLEAT_TOLERANCE ||
      inner->bounds.top < outer->bounds.top - PLEAT_TOLERANCE ||
      inner->bounds.right > outer->bounds.right + PLEAT_TOLERANCE ||
      inner->bounds.bottom > outer->bounds.bottom + PLEAT_TOLERANCE)
    return false;
  for (size_t i = 0; i < outer->count; i++) {
    double least[2];
    double most[2];
    PleatHinge line;

    if (!shape_get_side (outer, i, &line))
      continue;
    shape_measure (outer, line, &least[0], &most[0]);
    shape_measure (inner, line, &least[1], &most[1]);
    if (least[1] < least[0] - PLEAT_TOLERANCE || most[1] > most[0] + PLEAT_TOLERANCE)
      return false;
  }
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
