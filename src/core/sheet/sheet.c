/* The grid's engine: a sheet, its holes and what can be asked of it. It is folded in sheet-fold.c.
 */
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

bool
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
holes_size (const PleatSheet *sheet)
{
  return (sheet_find_hole_slot (sheet, sheet->flat_size) + 1) * sizeof (bool);
}

PleatStatus
pleat_sheet_new (int rows, int columns, PleatSheet **sheet)
{
  if (!sheet_size_is_valid (rows, columns))
    return PLEAT_ERROR_SHEET_SIZE;

  const PleatPoint size = { columns * PLEAT_UNIT, rows * PLEAT_UNIT };
  GridFacet whole = { .region = region_of_box (size),
                      .placement = { .across = { 1, 0 }, .down = { 0, 1 } } };
  const PleatSheet flat = {
    .flat_size = size, .frame = size, .hull = whole.region, .facets = &whole, .facet_count = 1
  };

  return pleat_sheet_copy (&flat, sheet);
}

PleatSheet *
sheet_new_like (const PleatSheet *sheet, size_t facet_count)
{
  PleatSheet *made = duplicate (sheet, sizeof *sheet);

  if (!made)
    return NULL;
  made->facet_count = facet_count;
  made->facets = malloc (facet_count * sizeof (GridFacet));
  made->holes = sheet->holes ? duplicate (sheet->holes, holes_size (sheet)) : NULL;
  if (made->facets && (made->holes || !sheet->holes))
    return made;
  pleat_sheet_free (made);
  return NULL;
}

PleatStatus
pleat_sheet_copy (const PleatSheet *sheet, PleatSheet **copy)
{
  PleatSheet *made = sheet_new_like (sheet, sheet->facet_count);

  if (!made)
    return PLEAT_ERROR_NO_MEMORY;
  memcpy (made->facets, sheet->facets, sheet->facet_count * sizeof (GridFacet));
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

PleatStatus
pleat_sheet_fold (PleatSheet *sheet, PleatFold fold)
{
  PleatSheet *folded = NULL;
  const PleatStatus status = sheet_new_folded (sheet, fold, &folded);

  if (status != PLEAT_OK)
    return status;

  const PleatSheet old = *sheet;

  *sheet = *folded;
  *folded = old;
  pleat_sheet_free (folded);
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
        sheet_find_hole_slot (sheet, pleat_placement_undo (sheet->facets[i].placement, point));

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
         sheet->holes[sheet_find_hole_slot (sheet, flat)];
}

size_t
pleat_sheet_count_holes (const PleatSheet *sheet)
{
  return sheet->hole_count;
}
