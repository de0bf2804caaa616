/* Convex regions whose edges are level, upright or at 45 degrees, which is all that grid folds can
 * make. */
#pragma once

#include <pleat/sheet.h>

#include <string.h>

#define SIDE_COUNT 8

/* For each of the eight sides, the greatest value of dot (side_normal (side), p) over the region's
 * points p. The square from 0, 0 to 4, 4 reaches 4 to the right, 8 to the bottom right, and 0 to
 * the left. */
typedef struct {
  int reach[SIDE_COUNT];
} Region;

static inline int
dot (PleatPoint a, PleatPoint b)
{
  return a.x * b.x + a.y * b.y;
}

static inline PleatSide
opposite_side (PleatSide side)
{
  return (side + SIDE_COUNT / 2) % SIDE_COUNT;
}

static inline bool
is_corner (PleatSide side)
{
  return side % 2 == 1;
}

static inline bool
regions_are_equal (const Region *a, const Region *b)
{
  return memcmp (a->reach, b->reach, sizeof a->reach) == 0;
}

PleatPoint side_normal (PleatSide side);

/* The box from the origin to `size`. */
Region region_of_box (PleatPoint size);
bool region_holds (const Region *region, PleatPoint point);
size_t region_list_corners (const Region *region, PleatPoint corners[PLEAT_MAX_CORNERS]);
void region_move (Region *region, PleatPoint by);

/* Removes all that reaches past `offset` towards the side. Some area must remain. */
void region_cut (Region *region, PleatSide side, int offset);

/* These three reflect in the line at `offset` along a side's normal. */
void region_mirror (Region *region, PleatSide side, int offset);

static inline PleatPoint
mirror_point (PleatPoint point, PleatPoint normal, int offset)
{
  const int steps = (dot (normal, point) - offset) * (normal.x != 0 && normal.y != 0 ? 1 : 2);

  return (PleatPoint){ point.x - steps * normal.x, point.y - steps * normal.y };
}

static inline PleatPlacement
placement_mirrored (PleatPlacement placement, PleatPoint normal, int offset)
{
  return (PleatPlacement){ .origin = mirror_point (placement.origin, normal, offset),
                           .across = mirror_point (placement.across, normal, 0),
                           .down = mirror_point (placement.down, normal, 0) };
}

PleatFace placement_face_up (PleatPlacement placement);

static inline PleatPoint
placement_undo (const PleatPlacement *placement, PleatPoint point)
{
  const PleatPoint from_origin = { point.x - placement->origin.x, point.y - placement->origin.y };

  return (PleatPoint){ dot (from_origin, placement->across), dot (from_origin, placement->down) };
}
