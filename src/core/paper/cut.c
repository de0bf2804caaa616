/* Makes a cut: where its outline lies, and which piece of the paper stays. A piece is a set of
 * parts that hold together along their sides. */
#include "carving.h"

#include "move-private.h"
#include "paper-private.h"

#include <pleat/cut.h>

#include <stdlib.h>

/* A corner's distance from the top left is x + y, with y weighted a little more. That decides
 * between two pieces that mirror each other in the diagonal: the upper one stays. */
static const double downward_cost = 1.001;

/* A spot on a fold belongs to two facets, and then the upper one counts. */
static bool
find_pose (const PleatPaper *paper, PleatSpot flat, PleatPose *pose)
{
  for (size_t facet = pleat_paper_count_facets (paper); facet-- > 0;) {
    *pose = pleat_paper_get_pose (paper, facet);
    if (pleat_paper_facet_holds (paper, facet, pleat_pose_apply (*pose, flat)))
      return true;
  }
  return false;
}

PleatStatus
pleat_paper_place_cut (const PleatPaper *paper, const PleatMove *cut, PleatSpot *desk)
{
  PleatPose pose;

  if (cut->kind != PLEAT_MOVE_CUT)
    return PLEAT_ERROR_ARGUMENT;
  if (!find_pose (paper, cut->cut->corners[0], &pose))
    return PLEAT_ERROR_CUT_STARTS_OFF_PAPER;
  for (size_t i = 0; i < cut->cut->count; i++)
    desk[i] = pleat_pose_apply (pose, cut->cut->corners[i]);
  return PLEAT_OK;
}

static PleatSpot
get_flat_direction (const Carving *self, uint32_t link)
{
  return spot_minus (carving_get_start (self, self->links[link].next).flat,
                     carving_get_start (self, link).flat);
}

static bool
part_holds (const Carving *self, uint32_t part, PleatSpot flat)
{
  uint32_t link = self->parts[part].link;
  bool is_inside = true;

  do {
    const PleatSpot from = carving_get_start (self, link).flat;
    const PleatSpot way = get_flat_direction (self, link);

    if (distance_to_segment (flat, from, spot_along (from, way, 1)) <= PLEAT_TOLERANCE)
      return true;
    is_inside &= spot_cross (way, spot_minus (flat, from)) > 0;
  } while ((link = self->links[link].next) != self->parts[part].link);
  return is_inside;
}

typedef struct {
  double area;
  double remoteness; /* of its nearest corner from the flat sheet's top left */
} PieceSize;

/* Of two pieces with the same area, the one nearer the top left counts as the larger. */
static bool
is_larger (PieceSize a, PieceSize b)
{
  return fabs (a.area - b.area) > PLEAT_TOLERANCE ? a.area > b.area : a.remoteness < b.remoteness;
}

/* Gives a new fate to a part and to all of its piece, and measures that piece. Paper that only
 * touches at a corner does not hold together. `pending` has room for every part. */
static PieceSize
spread_fate (Carving *self, uint32_t part, Fate fate, uint32_t *pending)
{
  const Fate old_fate = self->parts[part].fate;
  uint32_t pending_count = 0;
  PieceSize size = { .remoteness = INFINITY };

  self->parts[part].fate = fate;
  for (pending[pending_count++] = part; pending_count > 0;) {
    const uint32_t first = self->parts[pending[--pending_count]].link;
    uint32_t link = first;

    do {
      const uint32_t twin = self->links[link].twin;
      const PleatSpot from = carving_get_start (self, link).flat;
      const double remoteness = from.x + from.y * downward_cost;

      size.area += spot_cross (from, carving_get_start (self, self->links[link].next).flat) / 2;
      size.remoteness = remoteness < size.remoteness ? remoteness : size.remoteness;
      if (twin != NONE && self->parts[self->links[twin].part].fate == old_fate) {
        self->parts[self->links[twin].part].fate = fate;
        pending[pending_count++] = self->links[twin].part;
      }
    } while ((link = self->links[link].next) != first);
  }
  return size;
}

/* Marks every piece as loose while measuring it, and then marks the chosen one as staying. */
static PleatStatus
choose_piece (Carving *self, const Cut *cut, uint32_t *pending)
{
  uint32_t kept = NONE;
  PieceSize largest = { 0 };
  bool has_waste = false;
  bool is_whole = true;

  for (uint32_t part = 0; part < self->part_count; part++) {
    has_waste |= self->parts[part].fate == FATE_WASTE;
    if (self->parts[part].fate != FATE_STAYS)
      continue;

    const PieceSize size = spread_fate (self, part, FATE_LOOSE, pending);

    is_whole = kept == NONE;
    if (kept == NONE || is_larger (size, largest)) {
      kept = part;
      largest = size;
    }
  }
  if (!has_waste || kept == NONE)
    return has_waste ? PLEAT_ERROR_CUTS_EVERYTHING : PLEAT_ERROR_CUTS_NOTHING;
  if (cut->has_kept_spot)
    for (kept = 0; self->parts[kept].fate == FATE_WASTE || !part_holds (self, kept, cut->kept);)
      if (++kept == self->part_count)
        return PLEAT_ERROR_NOTHING_TO_KEEP;
  if (!is_whole)
    spread_fate (self, kept, FATE_STAYS, pending);
  for (Part *part = self->parts; is_whole && part < self->parts + self->part_count; part++)
    part->fate = part->fate == FATE_LOOSE ? FATE_STAYS : part->fate;
  return PLEAT_OK;
}

static bool
is_within_limit (const Carving *self)
{
  uint32_t count = 0;

  for (uint32_t part = 0; part < self->part_count; part++)
    count += self->parts[part].fate == FATE_STAYS;
  return count <= PLEAT_MAX_FACETS;
}

/* The mesh of the parts with these fates, or NULL. The paper is a mesh. */
static PleatStatus
cut_mesh (const PleatPaper *paper, const PleatMove *cut, unsigned fates, PleatMesh **mesh)
{
  PleatSpot corners[PLEAT_MAX_CUT_CORNERS];
  Carving carving = { 0 };
  uint32_t *pending = NULL;
  PleatStatus status = pleat_paper_place_cut (paper, cut, corners);

  if (status == PLEAT_OK)
    status = carving_init (&carving, paper->mesh);
  if (status == PLEAT_OK)
    status =
        carving_divide_along (&carving, (Contour){ .corners = corners, .count = cut->cut->count });
  if (status == PLEAT_OK) {
    pending = malloc (carving.part_count * sizeof *pending);
    status = pending ? choose_piece (&carving, cut->cut, pending) : PLEAT_ERROR_NO_MEMORY;
  }
  if (status == PLEAT_OK)
    status = is_within_limit (&carving) ? carving_finish (&carving, fates, mesh)
                                        : PLEAT_ERROR_FACET_LIMIT;
  free (pending);
  carving_clear (&carving);
  return status;
}

/* Replaces the paper's mesh by the parts with these fates. If there are none, it sets `is_nothing`
 * instead. */
static PleatStatus
keep_parts (PleatPaper *paper, const PleatMove *cut, unsigned fates, bool *is_nothing)
{
  PleatMesh *mesh = NULL;
  PleatStatus status = cut_mesh (paper, cut, fates, &mesh);

  *is_nothing = !mesh;
  if (mesh)
    status = holes_drop_those_off (&paper->holes, mesh);
  if (mesh && status == PLEAT_OK)
    paper_set_mesh (paper, mesh);
  else
    pleat_mesh_free (mesh);
  return status;
}

PleatStatus
paper_cut (PleatPaper *paper, const PleatMove *cut)
{
  bool is_nothing = false;

  return keep_parts (paper, cut, FATE_STAYS, &is_nothing);
}

PleatStatus
pleat_paper_new_offcut (const PleatPaper *paper, const PleatMove *cut, PleatOffcut which,
                        PleatPaper **offcut)
{
  PleatPaper *made = NULL;
  bool is_nothing = true;
  PleatStatus status = paper_copy_as_mesh (paper, &made);

  if (status == PLEAT_OK)
    status = keep_parts (made, cut, FATE_LOOSE | (which == PLEAT_OFFCUT_ALL ? FATE_WASTE : 0),
                         &is_nothing);
  if (status != PLEAT_OK || is_nothing) {
    pleat_paper_free (made);
    made = NULL;
  }
  if (status == PLEAT_OK)
    *offcut = made;
  return status;
}

bool
pleat_paper_is_cut (const PleatPaper *paper)
{
  return paper->mesh && paper->mesh->is_cut;
}
