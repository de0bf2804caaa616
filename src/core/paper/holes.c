/* Round holes, which are kept as their centres on the flat sheet. */
#include "paper-private.h"

#include <pleat/patch.h>

#include <stdlib.h>
#include <string.h>

/* A hole that only touches a facet does not cut into it. */
static const double hole_reach = PLEAT_HOLE_RADIUS - PLEAT_TOLERANCE;

/* Centres are rounded to the tolerance, so that a hole that is punched twice compares equal to
 * itself. Adding just 0.5 would not do: halving makes numbers such as 1/128, which lie exactly
 * between two millionths, and the least error would then decide which way they round. */
static double
round_to_tolerance (double value)
{
  return floor (value * 1e6 + 0.513) / 1e6;
}

static int
compare_centres (const void *a, const void *b)
{
  const PleatSpot *first = a;
  const PleatSpot *second = b;

  if (first->y != second->y)
    return first->y < second->y ? -1 : 1;
  return (first->x > second->x) - (first->x < second->x);
}

void
holes_sort (Holes *holes)
{
  qsort (holes->centres, holes->count, sizeof (PleatSpot), compare_centres);
}

bool
holes_contain (const Holes *holes, PleatSpot flat)
{
  const PleatSpot key = { round_to_tolerance (flat.x), round_to_tolerance (flat.y) };

  return holes->count > 0 &&
         bsearch (&key, holes->centres, holes->count, sizeof key, compare_centres) != NULL;
}

/* Merges two sorted lists, with each centre once, and returns the count. */
static size_t
merge (const Holes *a, const Holes *b, PleatSpot *merged)
{
  size_t count = 0;

  for (size_t i = 0, j = 0; i < a->count || j < b->count;) {
    const bool takes_a =
        j == b->count || (i < a->count && compare_centres (&a->centres[i], &b->centres[j]) < 0);
    const PleatSpot next = takes_a ? a->centres[i++] : b->centres[j++];

    if (count == 0 || compare_centres (&merged[count - 1], &next) != 0)
      merged[count++] = next;
  }
  return count;
}

static PleatStatus
add_holes (Holes *holes, Holes *added)
{
  Holes all = { .centres = malloc ((holes->count + added->count) * sizeof (PleatSpot)) };

  if (!all.centres)
    return PLEAT_ERROR_NO_MEMORY;
  holes_sort (added);
  all.count = merge (holes, added, all.centres);
  if (all.count > PLEAT_MAX_HOLES) {
    free (all.centres);
    return PLEAT_ERROR_HOLE_LIMIT;
  }
  free (holes->centres);
  *holes = all;
  return PLEAT_OK;
}

PleatStatus
holes_punch (Holes *holes, const PleatMesh *mesh, PleatSpot desk)
{
  Holes added = { .centres = malloc (mesh->face_count * sizeof (PleatSpot)) };

  if (!added.centres)
    return PLEAT_ERROR_NO_MEMORY;
  for (uint32_t face = 0; face < mesh->face_count; face++) {
    const PleatSpot flat = pleat_pose_undo (mesh->faces[face].pose, desk);

    if (mesh_face_holds (mesh, face, flat, PLEAT_TOLERANCE))
      added.centres[added.count++] =
          (PleatSpot){ round_to_tolerance (flat.x), round_to_tolerance (flat.y) };
  }

  const PleatStatus status = added.count > 0 ? add_holes (holes, &added) : PLEAT_ERROR_PUNCH_MISSES;

  free (added.centres);
  return status;
}

size_t
pleat_paper_count_holes (const PleatPaper *paper)
{
  return paper->sheet ? pleat_sheet_count_holes (paper->sheet) : paper->holes.count;
}

PleatStatus
pleat_paper_list_holes (const PleatPaper *paper, PleatSpot **centres)
{
  const size_t count = pleat_paper_count_holes (paper);
  PleatSpot *list = malloc ((count + 1) * sizeof *list);

  if (!list)
    return PLEAT_ERROR_NO_MEMORY;
  *centres = list;
  if (count > 0 && paper->mesh)
    memcpy (list, paper->holes.centres, count * sizeof *list);
  if (count == 0 || paper->mesh)
    return PLEAT_OK;

  const PleatPoint size = pleat_sheet_get_flat_size (paper->sheet);

  for (int y = 0; y <= size.y; y += PLEAT_HALF_UNIT)
    for (int x = 0; x <= size.x; x += PLEAT_HALF_UNIT)
      if (pleat_sheet_has_hole (paper->sheet, (PleatPoint){ x, y }))
        *list++ = spot_of_point ((PleatPoint){ x, y });
  return PLEAT_OK;
}

/* On the grid, a fold's line either goes through a hole's centre or misses the hole, so a hole cuts
 * into just the facets that hold its centre. */
static size_t
get_grid_holes (const PleatSheet *sheet, size_t index, PleatSpot *centres, size_t room)
{
  const PleatFacet facet = pleat_sheet_get_facet (sheet, index);
  PleatFrame bounds = FRAME_EMPTY;
  size_t count = 0;

  for (size_t i = 0; i < facet.corner_count; i++)
    bounds = frame_including (bounds, spot_of_point (facet.corners[i]));
  for (int row = (int) ceil (2 * bounds.top); row <= 2 * bounds.bottom; row++)
    for (int column = (int) ceil (2 * bounds.left); column <= 2 * bounds.right; column++) {
      const PleatPoint point = { column * PLEAT_HALF_UNIT, row * PLEAT_HALF_UNIT };

      if (pleat_sheet_has_hole (sheet, pleat_placement_undo (facet.placement, point)) &&
          pleat_sheet_facet_holds (sheet, index, point) && count++ < room)
        centres[count - 1] = desk_spot_of_point (sheet, point);
    }
  return count;
}

static size_t
find_first_from_row (const Holes *holes, double y)
{
  size_t first = 0;

  for (size_t end = holes->count; first < end;) {
    const size_t middle = (first + end) / 2;

    if (holes->centres[middle].y < y)
      first = middle + 1;
    else
      end = middle;
  }
  return first;
}

static PleatFrame
include_flat_face (PleatFrame bounds, const PleatMesh *mesh, size_t face)
{
  for (uint32_t i = 0; i < mesh->faces[face].count; i++)
    bounds = frame_including (bounds, mesh_get_corner (mesh, &mesh->faces[face], i).flat);
  return bounds;
}

/* Goes through the holes that cut into any of some faces. */
typedef struct {
  const Holes *holes;
  const PleatMesh *mesh;
  PleatPatch faces;
  PleatFrame bounds; /* a centre outside these cannot reach the faces */
  bool takes_all_in_bounds;
  size_t next;
} HoleWalk;

static HoleWalk
start_walk (const Holes *holes, const PleatMesh *mesh, PleatPatch faces)
{
  PleatFrame bounds = FRAME_EMPTY;

  for (size_t face = faces.first; face < faces.end; face++)
    bounds = include_flat_face (bounds, mesh, face);
  bounds = frame_grown (bounds, hole_reach);
  return (HoleWalk){ .holes = holes,
                     .mesh = mesh,
                     .faces = faces,
                     .bounds = bounds,
                     .next = find_first_from_row (holes, bounds.top) };
}

static const PleatSpot *
walk_on (HoleWalk *walk)
{
  while (walk->next < walk->holes->count &&
         walk->holes->centres[walk->next].y <= walk->bounds.bottom) {
    const PleatSpot *centre = &walk->holes->centres[walk->next++];

    if (centre->x < walk->bounds.left || centre->x > walk->bounds.right)
      continue;
    for (size_t face = walk->faces.first; face < walk->faces.end; face++)
      if (walk->takes_all_in_bounds ||
          mesh_face_holds (walk->mesh, (uint32_t) face, *centre, hole_reach))
        return centre;
  }
  return NULL;
}

static size_t
place_holes (HoleWalk walk, PleatPose pose, PleatSpot *centres, size_t room)
{
  size_t count = 0;

  for (const PleatSpot *centre = walk_on (&walk); centre; centre = walk_on (&walk))
    if (count++ < room)
      centres[count - 1] = pleat_pose_apply (pose, *centre);
  return count;
}

size_t
pleat_paper_get_holes (const PleatPaper *paper, size_t facet, PleatSpot *centres, size_t room)
{
  if (pleat_paper_count_holes (paper) == 0)
    return 0;
  if (paper->sheet)
    return get_grid_holes (paper->sheet, facet, centres, room);
  return place_holes (
      start_walk (&paper->holes, paper->mesh, pleat_paper_find_patch (paper, facet)),
      paper->mesh->faces[facet].pose, centres, room);
}

size_t
pleat_paper_get_panel_holes (const PleatPaper *paper, PleatPatch panel, PleatSpot *centres,
                             size_t room)
{
  if (paper->holes.count == 0 || panel.end - panel.first == 1)
    return pleat_paper_get_holes (paper, panel.first, centres, room);

  HoleWalk walk = start_walk (&paper->holes, paper->mesh, panel);

  walk.takes_all_in_bounds = true;
  return place_holes (walk, paper->mesh->faces[panel.first].pose, centres, room);
}

PleatStatus
holes_drop_those_off (Holes *holes, const PleatMesh *mesh)
{
  if (holes->count == 0)
    return PLEAT_OK;

  bool *stays = calloc (holes->count, sizeof *stays);
  size_t count = 0;

  if (!stays)
    return PLEAT_ERROR_NO_MEMORY;
  for (size_t face = 0; face < mesh->face_count; face++) {
    HoleWalk walk = start_walk (holes, mesh, (PleatPatch){ .first = face, .end = face + 1 });

    for (const PleatSpot *centre = walk_on (&walk); centre; centre = walk_on (&walk))
      stays[centre - holes->centres] = true;
  }
  for (size_t i = 0; i < holes->count; i++)
    if (stays[i])
      holes->centres[count++] = holes->centres[i];
  holes->count = count;
  free (stays);
  return PLEAT_OK;
}
