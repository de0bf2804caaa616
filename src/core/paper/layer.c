#include "layer.h"

#include <stdlib.h>

/* To compare two convex shapes takes time that grows with the square of their corners. */
enum {
  MOST_CONVEX_CORNERS = 32
};

static int
compare_ranks (const void *a, const void *b)
{
  const double first = ((const Loop *) a)->rank;
  const double second = ((const Loop *) b)->rank;

  return (first > second) - (first < second);
}

/* Loops of the same shape start at the same corner, but are traced in any order. */
static PleatStatus
list_loops (Layer *self, const PleatRimCorner *rim)
{
  self->loops = malloc (self->shape.count * sizeof (Loop));
  if (!self->loops)
    return PLEAT_ERROR_NO_MEMORY;
  for (size_t i = 0; i < self->shape.count; i++)
    if (rim[i].next <= i)
      self->loops[self->loop_count++] = (Loop){ .rank = spot_rank (rim[rim[i].next].desk),
                                                .first = rim[i].next,
                                                .count = i + 1 - rim[i].next };
  qsort (self->loops, self->loop_count, sizeof (Loop), compare_ranks);
  return PLEAT_OK;
}

/* A rim runs clockwise round paper, so a convex one never turns the other way. */
static bool
is_convex (const PleatRimCorner *rim, size_t count)
{
  if (count < 3 || count > MOST_CONVEX_CORNERS || rim[count - 1].next != 0)
    return false;
  for (size_t i = 0; i < count; i++) {
    const PleatRimCorner *corner = &rim[rim[i].next];

    if (spot_cross (spot_minus (corner->desk, rim[i].desk),
                    spot_minus (rim[corner->next].desk, corner->desk)) <
        -PLEAT_TOLERANCE * PLEAT_TOLERANCE)
      return false;
  }
  return true;
}

PleatStatus
layer_init (Layer *self, const PleatPaper *paper, PleatPatch facets, bool is_panel,
            const bool *among, PleatSpot *corners)
{
  PleatRimCorner *rim = NULL;
  size_t count = 0;

  *self = (Layer){ .facets = facets, .is_convex = true };
  if (facets.end - facets.first == 1) {
    if (!among || among[facets.first])
      self->shape = mesh_copy_shape (paper->mesh, (uint32_t) facets.first, corners);
    return PLEAT_OK;
  }

  PleatStatus status = is_panel ? pleat_paper_trace_panel (paper, facets, among, &rim, &count)
                                : pleat_paper_trace_patch (paper, facets, among, &rim, &count);

  for (size_t i = 0; i < count; i++)
    corners[i] = rim[i].desk;
  self->shape = shape_of (corners, count);
  self->is_convex = is_convex (rim, count);
  if (count > 0 && !self->is_convex)
    status = list_loops (self, rim);
  free (rim);
  return status;
}

void
layer_clear (Layer *self)
{
  free (self->loops);
  free (self->bands);
}

PleatStatus
layer_make_cover (Layer *self)
{
  if (!self->is_convex)
    return PLEAT_OK;
  self->bands = malloc (self->shape.count * sizeof (Band));
  if (!self->bands)
    return PLEAT_ERROR_NO_MEMORY;
  self->band_count = shape_list_bands (&self->shape, self->bands);
  return PLEAT_OK;
}

static bool
cover_contains (const Layer *cover, const Shape *shape)
{
  if (!frame_contains (cover->shape.bounds, shape->bounds))
    return false;
  for (size_t i = 0; i < cover->band_count; i++)
    if (!band_contains (&cover->bands[i], shape))
      return false;
  return true;
}

static bool
have_same_loop (const Layer *a, const Layer *b, size_t index)
{
  const Loop *first = &a->loops[index];
  const Loop *second = &b->loops[index];

  for (size_t i = 0; first->count == second->count && i < first->count; i++)
    if (spot_gap (a->shape.corners[first->first + i], b->shape.corners[second->first + i]) >
        10 * PLEAT_TOLERANCE)
      return false;
  return first->count == second->count;
}

bool
layer_contains (const Layer *outer, const Layer *inner)
{
  if (outer->bands)
    return cover_contains (outer, &inner->shape);
  if (outer->is_convex)
    return shape_contains (&outer->shape, &inner->shape);
  for (size_t i = 0; outer->loop_count == inner->loop_count && i < outer->loop_count; i++)
    if (!have_same_loop (outer, inner, i))
      return false;
  return outer->loop_count == inner->loop_count;
}
