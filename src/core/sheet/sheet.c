/* The grid's engine. A fold cuts each facet that its line crosses in two. The parts past the line
 * are mirrored in it, and go on top of the stack, or under it, in reverse order. If a stack of A
 * below B is folded over, it becomes A, B, then B's flap, then A's flap. The frame is then fitted
 * to the paper again, and all coordinates move with it. */
#include "sheet-private.h"

#include "../duplicate.h"
#include "../numbers.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

bool
sheet_size_is_valid (int rows, int columns)
{
  return min_int (rows, columns) >= 1 && max_int (rows, columns) <= PLEAT_MAX_SHEET_SIZE;
}

static bool
is_on_half_units (PleatPoint point)
{
  return point.x % PLEAT_HALF_UNIT == 0 && point.y % PLEAT_HALF_UNIT == 0;
}

static bool
is_within (PleatPoint point, PleatPoint size)
{
  return point.x >= 0 && point.y >= 0 && point.x <= size.x && point.y <= size.y;
}

static bool
fold_is_well_formed (PleatFold fold)
{
  return (unsigned) fold.side < SIDE_COUNT && (unsigned) fold.direction <= PLEAT_UNDER &&
         fold.distance >= 0 && fold.distance % PLEAT_HALF_UNIT == 0;
}

bool
step_is_well_formed (PleatStep step)
{
  /* A punch is printed half a unit further on, which must not overflow. */
  const PleatPoint farthest = { INT_MAX - PLEAT_UNIT, INT_MAX - PLEAT_UNIT };

  if (step.kind == PLEAT_STEP_PUNCH)
    return is_on_half_units (step.punch) && is_within (step.punch, farthest);
  return step.kind == PLEAT_STEP_FOLD && fold_is_well_formed (step.fold);
}

static size_t
hole_index (const PleatSheet *sheet, PleatPoint flat)
{
  const size_t per_row = (size_t) sheet->flat_size.x / PLEAT_HALF_UNIT + 1;

  return (size_t) flat.y / PLEAT_HALF_UNIT * per_row + (size_t) flat.x / PLEAT_HALF_UNIT;
}

static size_t
holes_size (const PleatSheet *sheet)
{
  return (hole_index (sheet, sheet->flat_size) + 1) * sizeof (bool);
}

PleatStatus
pleat_sheet_new (int rows, int columns, PleatSheet **sheet)
{
  if (!sheet_size_is_valid (rows, columns))
    return PLEAT_ERROR_SHEET_SIZE;

  const PleatPoint size = { columns * PLEAT_UNIT, rows * PLEAT_UNIT };
  GridFacet whole = { .region = region_of_box (size),
                      .placement = { .across = { 1, 0 }, .down = { 0, 1 } } };
  const PleatSheet flat = { .flat_size = size, .frame = size, .facets = &whole, .facet_count = 1 };

  return pleat_sheet_copy (&flat, sheet);
}

PleatStatus
pleat_sheet_copy (const PleatSheet *sheet, PleatSheet **copy)
{
  PleatSheet *made = duplicate (sheet, sizeof *sheet);

  if (!made)
    return PLEAT_ERROR_NO_MEMORY;
  made->facets = duplicate (sheet->facets, sheet->facet_count * sizeof (GridFacet));
  made->holes = sheet->holes ? duplicate (sheet->holes, holes_size (sheet)) : NULL;
  if (!made->facets || (sheet->holes && !made->holes)) {
    pleat_sheet_free (made);
    return PLEAT_ERROR_NO_MEMORY;
  }
  *copy = made;
  return PLEAT_OK;
}

void
pleat_sheet_free (PleatSheet *sheet)
{
  if (!sheet)
    return;
  free (sheet->facets);
  free (sheet->holes);
  free (sheet);
}

static bool
reaches_past (const GridFacet *facet, PleatSide side, int offset)
{
  return facet->region.reach[side] > offset;
}

static size_t
count_reaching_past (const PleatSheet *sheet, PleatSide side, int offset)
{
  size_t count = 0;

  for (size_t i = 0; i < sheet->facet_count; i++)
    count += reaches_past (&sheet->facets[i], side, offset);
  return count;
}

/* Copies out, in order, the part of each facet that lies past the line. */
static void
collect_past (const PleatSheet *sheet, PleatSide side, int offset, GridFacet *parts)
{
  for (size_t i = 0; i < sheet->facet_count; i++) {
    if (!reaches_past (&sheet->facets[i], side, offset))
      continue;
    *parts = sheet->facets[i];
    if (reaches_past (parts, opposite_side (side), -offset))
      region_cut (&parts->region, opposite_side (side), -offset);
    parts++;
  }
}

static void
turn_over (GridFacet *flap, size_t count, PleatSide side, int offset)
{
  for (size_t i = 0; i < count; i++) {
    region_mirror (&flap[i].region, side, offset);
    placement_mirror (&flap[i].placement, side, offset);
  }
  for (size_t i = 0; i < count / 2; i++) {
    const GridFacet lower = flap[i];

    flap[i] = flap[count - 1 - i];
    flap[count - 1 - i] = lower;
  }
}

static int
frame_reach (const PleatSheet *sheet, PleatSide side)
{
  int reach = INT_MIN;

  for (size_t i = 0; i < sheet->facet_count; i++)
    reach = max_int (reach, sheet->facets[i].region.reach[side]);
  return divide_up (reach, PLEAT_HALF_UNIT) * PLEAT_HALF_UNIT;
}

static void
refit_frame (PleatSheet *sheet)
{
  const PleatPoint shift = { frame_reach (sheet, PLEAT_LEFT), frame_reach (sheet, PLEAT_TOP) };

  sheet->frame.x = frame_reach (sheet, PLEAT_RIGHT) + shift.x;
  sheet->frame.y = frame_reach (sheet, PLEAT_BOTTOM) + shift.y;
  sheet->drift.x -= shift.x;
  sheet->drift.y -= shift.y;
  for (size_t i = 0; i < sheet->facet_count; i++) {
    region_move (&sheet->facets[i].region, shift);
    sheet->facets[i].placement.origin.x += shift.x;
    sheet->facets[i].placement.origin.y += shift.y;
  }
}

PleatStatus
pleat_sheet_fold (PleatSheet *sheet, PleatFold fold)
{
  if (!fold_is_well_formed (fold))
    return PLEAT_ERROR_ARGUMENT;
  if (fold.distance > pleat_sheet_get_extent (sheet, fold.side))
    return PLEAT_ERROR_FOLD_TOO_FAR;

  const int offset = pleat_sheet_get_fold_line (sheet, fold).offset;
  const size_t moving = count_reaching_past (sheet, fold.side, offset);
  const size_t staying = count_reaching_past (sheet, opposite_side (fold.side), -offset);

  if (moving == 0)
    return PLEAT_OK;

  GridFacet *facets = calloc (moving + staying, sizeof *facets);

  if (!facets)
    return PLEAT_ERROR_NO_MEMORY;

  GridFacet *flap = fold.direction == PLEAT_OVER ? facets + staying : facets;
  GridFacet *rest = fold.direction == PLEAT_OVER ? facets : facets + moving;

  collect_past (sheet, opposite_side (fold.side), -offset, rest);
  collect_past (sheet, fold.side, offset, flap);
  turn_over (flap, moving, fold.side, offset);
  free (sheet->facets);
  sheet->facets = facets;
  sheet->facet_count = moving + staying;
  refit_frame (sheet);
  return PLEAT_OK;
}

PleatStatus
pleat_sheet_punch (PleatSheet *sheet, PleatPoint point)
{
  PleatStatus status = PLEAT_ERROR_PUNCH_MISSES;

  if (!is_on_half_units (point))
    return PLEAT_ERROR_ARGUMENT;
  if (!sheet->holes && !(sheet->holes = calloc (1, holes_size (sheet))))
    return PLEAT_ERROR_NO_MEMORY;

  for (size_t i = 0; i < sheet->facet_count; i++) {
    if (!pleat_sheet_facet_holds (sheet, i, point))
      continue;

    const size_t index =
        hole_index (sheet, pleat_placement_undo (sheet->facets[i].placement, point));

    sheet->hole_count += !sheet->holes[index];
    sheet->holes[index] = true;
    status = PLEAT_OK;
  }
  return status;
}

PleatStatus
pleat_sheet_copy_holes (PleatSheet *sheet, const PleatSheet *from)
{
  if (sheet->flat_size.x != from->flat_size.x || sheet->flat_size.y != from->flat_size.y)
    return PLEAT_ERROR_ARGUMENT;

  bool *holes = calloc (1, holes_size (sheet));

  if (!holes)
    return PLEAT_ERROR_NO_MEMORY;
  if (from->holes)
    memcpy (holes, from->holes, holes_size (sheet));
  free (sheet->holes);
  sheet->holes = holes;
  sheet->hole_count = from->hole_count;
  return PLEAT_OK;
}

PleatPoint
pleat_sheet_get_frame (const PleatSheet *sheet)
{
  return sheet->frame;
}

PleatPoint
pleat_sheet_get_flat_size (const PleatSheet *sheet)
{
  return sheet->flat_size;
}

PleatPoint
pleat_sheet_get_drift (const PleatSheet *sheet)
{
  return sheet->drift;
}

int
pleat_sheet_get_extent (const PleatSheet *sheet, PleatSide side)
{
  const Region frame = region_of_box (sheet->frame);

  return frame.reach[side] + frame.reach[opposite_side (side)];
}

PleatLine
pleat_sheet_get_fold_line (const PleatSheet *sheet, PleatFold fold)
{
  const Region frame = region_of_box (sheet->frame);

  return (PleatLine){ .normal = side_normal (fold.side),
                      .offset = frame.reach[fold.side] - fold.distance };
}

size_t
pleat_sheet_count_facets (const PleatSheet *sheet)
{
  return sheet->facet_count;
}

PleatFacet
pleat_sheet_get_facet (const PleatSheet *sheet, size_t index)
{
  const GridFacet *stored = &sheet->facets[index];
  PleatFacet facet = { .placement = stored->placement,
                       .face_up = placement_face_up (stored->placement) };

  facet.corner_count = region_list_corners (&stored->region, facet.corners);
  return facet;
}

bool
pleat_sheet_facet_holds (const PleatSheet *sheet, size_t index, PleatPoint point)
{
  return is_within (point, sheet->frame) && region_holds (&sheet->facets[index].region, point);
}

bool
pleat_sheet_has_hole (const PleatSheet *sheet, PleatPoint flat)
{
  return sheet->holes && is_on_half_units (flat) && is_within (flat, sheet->flat_size) &&
         sheet->holes[hole_index (sheet, flat)];
}

size_t
pleat_sheet_count_holes (const PleatSheet *sheet)
{
  return sheet->hole_count;
}
