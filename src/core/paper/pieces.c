/* Chooses the piece that stays after a cut. A piece is a set of parts that hold together along
 * their sides. */
#include "carving.h"

#include "groups.h"

#include <stdlib.h>

/* A corner's distance from the top left is x + y, with y weighted a little more. That decides
 * between two pieces that mirror each other in the diagonal: the upper one stays. */
static const double downward_cost = 1.001;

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

/* Counts the pieces by joining the parts along each side. That is quicker than measuring them, and
 * most cuts leave only one. `parents` has room for every part. */
static uint32_t
count_pieces (const Carving *self, uint32_t *parents)
{
  uint32_t count = 0;

  for (uint32_t part = 0; part < self->part_count; part++) {
    parents[part] = self->parts[part].fate == FATE_STAYS ? part : NONE;
    count += parents[part] != NONE;
  }
  for (uint32_t link = 0; link < self->link_count; link++) {
    const Link *side = &self->links[link];

    if (side->twin < link && parents[side->part] != NONE &&
        parents[self->links[side->twin].part] != NONE)
      count -= groups_join (parents, side->part, self->links[side->twin].part);
  }
  return count;
}

static bool
has_waste (const Carving *self)
{
  for (uint32_t part = 0; part < self->part_count; part++)
    if (self->parts[part].fate == FATE_WASTE)
      return true;
  return false;
}

/* Marks every piece as loose while measuring it. Returns a part of the largest. */
static uint32_t
loosen_all (Carving *self, uint32_t *pending)
{
  uint32_t best = NONE;
  PieceSize largest = { 0 };

  for (uint32_t part = 0; part < self->part_count; part++) {
    if (self->parts[part].fate != FATE_STAYS)
      continue;

    const PieceSize size = spread_fate (self, part, FATE_LOOSE, pending);

    if (best == NONE || is_larger (size, largest)) {
      best = part;
      largest = size;
    }
  }
  return best;
}

static uint32_t
find_part_at (const Carving *self, PleatSpot flat)
{
  for (uint32_t part = 0; part < self->part_count; part++)
    if (self->parts[part].fate != FATE_WASTE && part_holds (self, part, flat))
      return part;
  return NONE;
}

/* `scratch` has room for every part. */
static PleatStatus
choose_piece (Carving *self, const PleatSpot *kept, uint32_t *scratch)
{
  if (!has_waste (self))
    return PLEAT_ERROR_CUTS_NOTHING;

  const uint32_t piece_count = count_pieces (self, scratch);
  const uint32_t chosen = kept ? find_part_at (self, *kept) : NONE;

  if (piece_count == 0)
    return PLEAT_ERROR_CUTS_EVERYTHING;
  if (kept && chosen == NONE)
    return PLEAT_ERROR_NOTHING_TO_KEEP;
  if (piece_count > 1) {
    const uint32_t largest = loosen_all (self, scratch);

    spread_fate (self, chosen == NONE ? largest : chosen, FATE_STAYS, scratch);
  }
  return PLEAT_OK;
}

PleatStatus
carving_choose_piece (Carving *self, const PleatSpot *kept)
{
  uint32_t *scratch = malloc (self->part_count * sizeof *scratch);
  const PleatStatus status = scratch ? choose_piece (self, kept, scratch) : PLEAT_ERROR_NO_MEMORY;

  free (scratch);
  return status;
}
