/* A grid fold cuts each facet that its line crosses in two. The parts past the line are mirrored in
 * it, and go on top of the stack, or under it, in reverse order. If a stack of A below B is folded
 * over, it becomes A, B, then B's flap, then A's flap. The frame is then fitted to the paper again,
 * and all coordinates move with it. */
#include "sheet-private.h"

#include "../numbers.h"

/* The side of a line that lies past `offset` along the normal of `side`. */
typedef struct {
  PleatSide side;
  int offset;
} HalfPlane;

/* The paper on one side of the fold's line, before it moves. */
typedef struct {
  HalfPlane half;
  size_t count;
  Region hull;
} Portion;

static bool
reaches_into (const Region *region, HalfPlane half)
{
  return region->reach[half.side] > half.offset;
}

static HalfPlane
other_half (HalfPlane half)
{
  return (HalfPlane){ .side = opposite_side (half.side), .offset = -half.offset };
}

/* The region must reach into the half. */
static Region
trim_to (Region region, HalfPlane half)
{
  if (reaches_into (&region, other_half (half)))
    region_cut (&region, opposite_side (half.side), -half.offset);
  return region;
}

static void
widen (Region *hull, const Region *region)
{
  for (PleatSide side = 0; side < SIDE_COUNT; side++)
    hull->reach[side] = max_int (hull->reach[side], region->reach[side]);
}

/* A thick pile has long runs of facets with one outline, which is then worked on only once. */
static size_t
find_end_of_run (const PleatSheet *sheet, size_t first)
{
  size_t end = first + 1;

  while (end < sheet->facet_count &&
         regions_are_equal (&sheet->facets[end].region, &sheet->facets[first].region))
    end++;
  return end;
}

static void
add_run (Portion *portion, const Region *region, size_t count)
{
  if (!reaches_into (region, portion->half))
    return;

  const Region part = trim_to (*region, portion->half);

  if (portion->count == 0)
    portion->hull = part;
  widen (&portion->hull, &part);
  portion->count += count;
}

/* Fits the frame to the folded paper, and returns how far that shifts all coordinates. */
static PleatPoint
fit_frame (PleatSheet *folded, const Portion *rest, const Portion *flap)
{
  int reach[SIDE_COUNT];

  folded->hull = flap->hull;
  region_mirror (&folded->hull, flap->half.side, flap->half.offset);
  if (rest->count > 0)
    widen (&folded->hull, &rest->hull);
  for (PleatSide side = 0; side < SIDE_COUNT; side++)
    reach[side] = divide_up (folded->hull.reach[side], PLEAT_HALF_UNIT) * PLEAT_HALF_UNIT;

  const PleatPoint shift = { reach[PLEAT_LEFT], reach[PLEAT_TOP] };

  folded->frame = (PleatPoint){ reach[PLEAT_RIGHT] + shift.x, reach[PLEAT_BOTTOM] + shift.y };
  folded->drift = (PleatPoint){ folded->drift.x - shift.x, folded->drift.y - shift.y };
  region_move (&folded->hull, shift);
  return shift;
}

static GridFacet
place_facet (Region region, PleatPlacement placement, PleatPoint shift)
{
  placement.origin = (PleatPoint){ placement.origin.x + shift.x, placement.origin.y + shift.y };
  return (GridFacet){ .region = region, .placement = placement };
}

/* The rest is written upwards from `rest`, and the flap downwards from just below `flap_end`. */
static void
lay_facets (const PleatSheet *sheet, HalfPlane moving, PleatPoint shift, GridFacet *rest,
            GridFacet *flap_end)
{
  const PleatPoint normal = side_normal (moving.side);

  for (size_t first = 0, end = 0; first < sheet->facet_count; first = end) {
    const Region *whole = &sheet->facets[first].region;

    end = find_end_of_run (sheet, first);
    if (reaches_into (whole, other_half (moving))) {
      Region part = trim_to (*whole, other_half (moving));

      region_move (&part, shift);
      for (size_t i = first; i < end; i++)
        *rest++ = place_facet (part, sheet->facets[i].placement, shift);
    }
    if (reaches_into (whole, moving)) {
      Region part = trim_to (*whole, moving);

      region_mirror (&part, moving.side, moving.offset);
      region_move (&part, shift);
      for (size_t i = first; i < end; i++)
        *--flap_end = place_facet (
            part, placement_mirrored (sheet->facets[i].placement, normal, moving.offset), shift);
    }
  }
}

PleatStatus
sheet_new_folded (const PleatSheet *sheet, PleatFold fold, PleatSheet **folded)
{
  if (!fold_is_well_formed (fold))
    return PLEAT_ERROR_ARGUMENT;
  if (fold.distance > pleat_sheet_get_extent (sheet, fold.side))
    return PLEAT_ERROR_FOLD_TOO_FAR;

  const HalfPlane moving = { .side = fold.side,
                             .offset = pleat_sheet_get_fold_line (sheet, fold).offset };
  Portion flap = { .half = moving };
  Portion rest = { .half = other_half (moving) };

  if (!reaches_into (&sheet->hull, moving))
    return pleat_sheet_copy (sheet, folded);
  for (size_t first = 0, end = 0; first < sheet->facet_count; first = end) {
    end = find_end_of_run (sheet, first);
    add_run (&flap, &sheet->facets[first].region, end - first);
    add_run (&rest, &sheet->facets[first].region, end - first);
  }

  PleatSheet *made = sheet_new_like (sheet, flap.count + rest.count);

  if (!made)
    return PLEAT_ERROR_NO_MEMORY;

  const bool goes_over = fold.direction == PLEAT_OVER;

  lay_facets (sheet, moving, fit_frame (made, &rest, &flap),
              made->facets + (goes_over ? 0 : flap.count),
              made->facets + (goes_over ? made->facet_count : flap.count));
  *folded = made;
  return PLEAT_OK;
}
