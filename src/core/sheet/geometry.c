/* A fold runs these for every facet. Loops over the sides are unrolled, which turns each side's
 * normal and neighbours into constants. */
#include "geometry.h"

#include "../numbers.h"

PleatPoint
side_normal (PleatSide side)
{
  static const PleatPoint normals[SIDE_COUNT] = {
    [PLEAT_RIGHT] = { 1, 0 },        [PLEAT_BOTTOM_RIGHT] = { 1, 1 }, [PLEAT_BOTTOM] = { 0, 1 },
    [PLEAT_BOTTOM_LEFT] = { -1, 1 }, [PLEAT_LEFT] = { -1, 0 },        [PLEAT_TOP_LEFT] = { -1, -1 },
    [PLEAT_TOP] = { 0, -1 },         [PLEAT_TOP_RIGHT] = { 1, -1 },
  };

  return normals[side];
}

static PleatSide
turn_side (PleatSide side, int eighths)
{
  return (PleatSide) (((int) side + eighths + SIDE_COUNT) % SIDE_COUNT);
}

Region
region_of_box (PleatPoint size)
{
  return (Region){ .reach = { [PLEAT_RIGHT] = size.x,
                              [PLEAT_BOTTOM_RIGHT] = size.x + size.y,
                              [PLEAT_BOTTOM] = size.y,
                              [PLEAT_BOTTOM_LEFT] = size.y,
                              [PLEAT_TOP_RIGHT] = size.x } };
}

bool
region_holds (const Region *region, PleatPoint point)
{
  for (PleatSide side = 0; side < SIDE_COUNT; side++)
    if (dot (side_normal (side), point) > region->reach[side])
      return false;
  return true;
}

/* The point where the bounding lines of a side and of the next one meet. The determinant of their
 * normals is 1, so this needs no division. */
static PleatPoint
corner_after (const Region *region, PleatSide side)
{
  const PleatSide next = turn_side (side, 1);
  const PleatPoint a = side_normal (side);
  const PleatPoint b = side_normal (next);

  return (PleatPoint){ region->reach[side] * b.y - region->reach[next] * a.y,
                       region->reach[next] * a.x - region->reach[side] * b.x };
}

size_t
region_list_corners (const Region *region, PleatPoint corners[PLEAT_MAX_CORNERS])
{
  PleatPoint previous = corner_after (region, SIDE_COUNT - 1);
  size_t count = 0;

  for (PleatSide side = 0; side < SIDE_COUNT; side++) {
    const PleatPoint corner = corner_after (region, side);

    if (corner.x != previous.x || corner.y != previous.y)
      corners[count++] = corner;
    previous = corner;
  }
  return count;
}

void
region_move (Region *region, PleatPoint by)
{
#pragma GCC unroll 8
  for (PleatSide side = 0; side < SIDE_COUNT; side++)
    region->reach[side] += dot (side_normal (side), by);
}

/* After a cut, some bounds may no longer touch the region. The true reach towards a side is set by
 * its own bound, or by a corner where two others meet. So this tries each pair of bounds whose
 * normals add up to a multiple of the side's. */
static inline int
tightest_reach (const Region *region, PleatSide side)
{
  const int before = region->reach[turn_side (side, -1)];
  const int after = region->reach[turn_side (side, 1)];
  const int two_before = region->reach[turn_side (side, -2)];
  const int two_after = region->reach[turn_side (side, 2)];
  const int weight = is_corner (side) ? 2 : 1;

  return min_int (min_int (region->reach[side], (before + after) * weight / 2),
                  min_int (before * weight + two_after, after * weight + two_before));
}

void
region_cut (Region *region, PleatSide side, int offset)
{
  Region loose = *region;

  loose.reach[side] = offset;
#pragma GCC unroll 8
  for (PleatSide each = 0; each < SIDE_COUNT; each++)
    region->reach[each] = tightest_reach (&loose, each);
}

void
region_mirror (Region *region, PleatSide side, int offset)
{
  const Region original = *region;

  for (PleatSide each = 0; each < SIDE_COUNT; each++)
    region->reach[turn_side (opposite_side (side), (int) side - (int) each)] = original.reach[each];
  region_move (region, mirror_point ((PleatPoint){ 0, 0 }, side_normal (side), offset));
}

PleatFace
placement_face_up (PleatPlacement placement)
{
  const int handedness =
      placement.across.x * placement.down.y - placement.across.y * placement.down.x;

  return handedness > 0 ? PLEAT_FRONT : PLEAT_BACK;
}

PleatPoint
pleat_placement_apply (PleatPlacement placement, PleatPoint flat)
{
  return (PleatPoint){ placement.origin.x + flat.x * placement.across.x + flat.y * placement.down.x,
                       placement.origin.y + flat.x * placement.across.y +
                           flat.y * placement.down.y };
}

PleatPoint
pleat_placement_undo (PleatPlacement placement, PleatPoint point)
{
  return placement_undo (&placement, point);
}
