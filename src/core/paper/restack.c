/* Puts the pieces of a fold in their new order.
 *
 * The stack is split at some height. That divides it into four blocks: the flap and the rest, each
 * below and above the split. A verb is an order of these blocks, in which the flap's are reversed.
 * Within a block nothing changes, so paper can only have passed through paper at an edge that joins
 * two blocks. Only the lines of those edges are checked. */
#include "folding.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
  REST_BELOW,
  REST_ABOVE,
  FLAP_BELOW,
  FLAP_ABOVE,
  BLOCK_COUNT,
} Block;

/* Bottom first. A plain fold splits the stack at its foot, so its blocks below are empty. */
static const Block orders[][BLOCK_COUNT] = {
  [PLEAT_VERB_OVER] = { REST_BELOW, REST_ABOVE, FLAP_ABOVE, FLAP_BELOW },
  [PLEAT_VERB_CREASE] = { REST_BELOW, REST_ABOVE, FLAP_ABOVE, FLAP_BELOW },
  [PLEAT_VERB_UNDER] = { FLAP_ABOVE, FLAP_BELOW, REST_BELOW, REST_ABOVE },
  [PLEAT_VERB_INSIDE] = { REST_BELOW, FLAP_BELOW, FLAP_ABOVE, REST_ABOVE },
  [PLEAT_VERB_OUTSIDE] = { FLAP_BELOW, REST_BELOW, REST_ABOVE, FLAP_ABOVE },
};

typedef struct {
  PleatMesh *mesh;
  const Piece *pieces;
  PleatVerb verb;
  PleatHinge hinge;
  MeshFace *faces;     /* in the order of the pieces */
  Block *blocks;       /* of the mesh's faces, as they are now stacked */
  PleatHinge *checked; /* the lines found sound in this order */
} Stacking;

typedef struct {
  uint32_t height;
  uint32_t imbalance; /* how many more layers of the flap are on one side of it */
} Split;

static PleatStatus
mirror_flap (PleatMesh *mesh, const Piece *pieces, PleatHinge hinge)
{
  bool *moves = calloc (mesh->vertex_count, sizeof *moves);

  if (!moves)
    return PLEAT_ERROR_NO_MEMORY;
  for (uint32_t i = 0; i < mesh->face_count; i++) {
    MeshFace *face = &mesh->faces[i];

    if (!pieces[i].moves)
      continue;
    face->pose = pose_mirror (face->pose, hinge);
    for (uint32_t corner = 0; corner < face->count; corner++)
      moves[mesh->corners[face->first + corner].vertex] = true;
  }
  for (uint32_t i = 0; i < mesh->vertex_count; i++)
    if (moves[i] && side_of (hinge_distance (hinge, mesh->vertices[i].desk)) > 0)
      mesh->vertices[i].desk = hinge_mirror (hinge, mesh->vertices[i].desk);
  free (moves);
  return PLEAT_OK;
}

static Block
find_block (Piece piece, uint32_t split)
{
  if (piece.moves)
    return piece.source < split ? FLAP_BELOW : FLAP_ABOVE;
  return piece.source < split ? REST_BELOW : REST_ABOVE;
}

static void
stack_blocks (Stacking *self, uint32_t split)
{
  const uint32_t count = self->mesh->face_count;
  uint32_t height = 0;

  for (int i = 0; i < BLOCK_COUNT; i++) {
    const Block block = orders[self->verb][i];
    const bool is_reversed = block == FLAP_BELOW || block == FLAP_ABOVE;

    for (uint32_t n = 0; n < count; n++) {
      const uint32_t piece = is_reversed ? count - 1 - n : n;

      if (find_block (self->pieces[piece], split) == block) {
        self->blocks[height] = block;
        self->mesh->faces[height++] = self->faces[piece];
      }
    }
  }
  mesh_link (self->mesh);
}

static bool
lies_on_any (const PleatHinge *lines, size_t count, PleatSpot from, PleatSpot to)
{
  for (size_t i = 0; i < count; i++)
    if (side_of (hinge_distance (lines[i], from)) == 0 &&
        side_of (hinge_distance (lines[i], to)) == 0)
      return true;
  return false;
}

static PleatStatus
check_joins_between_blocks (Stacking *self)
{
  const PleatMesh *mesh = self->mesh;
  PleatStatus status = check_stack_along (mesh, self->hinge);
  size_t checked_count = 0;

  self->checked[checked_count++] = self->hinge;
  for (uint32_t i = 0; status == PLEAT_OK && i < mesh->edge_count; i++) {
    const MeshEdge *edge = &mesh->edges[i];
    const PleatSpot from = mesh->vertices[edge->ends[0]].desk;
    const PleatSpot to = mesh->vertices[edge->ends[1]].desk;

    if (edge->faces[1] == NONE || self->blocks[edge->faces[0]] == self->blocks[edge->faces[1]] ||
        spot_distance (from, to) <= PLEAT_TOLERANCE ||
        lies_on_any (self->checked, checked_count, from, to))
      continue;
    self->checked[checked_count] = hinge_through (from, to);
    status = check_stack_along (mesh, self->checked[checked_count++]);
  }
  return status;
}

static int
compare_splits (const void *a, const void *b)
{
  const Split *first = a;
  const Split *second = b;

  if (first->imbalance != second->imbalance)
    return first->imbalance < second->imbalance ? -1 : 1;
  return first->height < second->height ? -1 : 1;
}

/* Facets that meet at a flat crease are one layer, which is counted at the lowest of them. */
static bool
starts_layer_of_flap (const Stacking *self, uint32_t face)
{
  const PleatMesh *mesh = self->mesh;

  for (uint32_t i = 0; i < mesh->faces[face].count; i++) {
    const MeshEdge *edge = &mesh->edges[mesh->corners[mesh->faces[face].first + i].edge];

    if (edge->faces[1] == face && self->pieces[edge->faces[0]].moves &&
        mesh_edge_is_flat (mesh, edge))
      return false;
  }
  return self->pieces[face].moves;
}

/* The heights that have layers of the flap on both sides, the best first. */
static size_t
list_splits (const Stacking *self, Split *splits)
{
  uint32_t total = 0;
  uint32_t below = 0;
  size_t count = 0;

  for (uint32_t face = 0; face < self->mesh->face_count; face++)
    total += starts_layer_of_flap (self, face);
  for (uint32_t face = 0; face < self->mesh->face_count && below < total; face++) {
    if (below > 0 && self->pieces[face].source != self->pieces[face - 1].source)
      splits[count++] = (Split){ .height = self->pieces[face].source,
                                 .imbalance = (uint32_t) abs ((int) total - 2 * (int) below) };
    below += starts_layer_of_flap (self, face);
  }
  qsort (splits, count, sizeof *splits, compare_splits);
  return count;
}

static PleatStatus
reverse (Stacking *self, size_t *chosen)
{
  Split *splits = malloc (self->mesh->face_count * sizeof *splits);

  if (!splits)
    return PLEAT_ERROR_NO_MEMORY;

  const size_t count = list_splits (self, splits);
  PleatStatus status = PLEAT_ERROR_PASSES_THROUGH;

  for (size_t i = 0; i < count && status == PLEAT_ERROR_PASSES_THROUGH; i++) {
    *chosen = splits[i].height;
    stack_blocks (self, splits[i].height);
    status = check_joins_between_blocks (self);
  }
  free (splits);
  return status == PLEAT_ERROR_PASSES_THROUGH ? PLEAT_ERROR_CANNOT_REVERSE : status;
}

static PleatStatus
restack (Stacking *self, PleatFlap *flap)
{
  memcpy (self->faces, self->mesh->faces, self->mesh->face_count * sizeof (MeshFace));
  if (self->verb == PLEAT_VERB_INSIDE || self->verb == PLEAT_VERB_OUTSIDE)
    return reverse (self, &flap->split);
  stack_blocks (self, 0);
  /* Nothing is left in the way of a fold that takes every layer. */
  return pleat_flap_takes_all (flap) ? PLEAT_OK : check_stack_along (self->mesh, self->hinge);
}

PleatStatus
restack_mesh (PleatMesh *mesh, const Piece *pieces, PleatVerb verb, PleatFlap *flap)
{
  Stacking self = { .mesh = mesh,
                    .pieces = pieces,
                    .verb = verb,
                    .hinge = flap->hinge,
                    .faces = malloc (mesh->face_count * sizeof (MeshFace)),
                    .blocks = malloc (mesh->face_count * sizeof (Block)),
                    .checked = malloc ((mesh->edge_count + 1) * sizeof (PleatHinge)) };
  PleatStatus status = self.faces && self.blocks && self.checked
                           ? mirror_flap (mesh, pieces, flap->hinge)
                           : PLEAT_ERROR_NO_MEMORY;

  if (status == PLEAT_OK)
    status = restack (&self, flap);
  free (self.faces);
  free (self.blocks);
  free (self.checked);
  return status;
}
