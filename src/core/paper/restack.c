/* Mirrors the flap, and puts the pieces of a fold in their new order. */
#include "folding.h"

#include <stdlib.h>

/* Bottom first. A plain fold splits the stack at its foot, so its blocks below are empty. */
static const Block orders[][BLOCK_COUNT] = {
  [PLEAT_VERB_OVER] = { REST_BELOW, REST_ABOVE, FLAP_ABOVE, FLAP_BELOW },
  [PLEAT_VERB_UNDER] = { FLAP_ABOVE, FLAP_BELOW, REST_BELOW, REST_ABOVE },
  [PLEAT_VERB_INSIDE] = { REST_BELOW, FLAP_BELOW, FLAP_ABOVE, REST_ABOVE },
  [PLEAT_VERB_OUTSIDE] = { FLAP_BELOW, REST_BELOW, REST_ABOVE, FLAP_ABOVE },
};

Block
stacking_get_block (const Stacking *stacking, uint32_t face)
{
  const Piece piece = stacking->pieces[face];

  if (piece.moves)
    return piece.source < stacking->split ? FLAP_BELOW : FLAP_ABOVE;
  return piece.source < stacking->split ? REST_BELOW : REST_ABOVE;
}

uint32_t
stacking_get_height (const Stacking *stacking, uint32_t face)
{
  const Block block = stacking_get_block (stacking, face);
  const uint32_t count = stacking->mesh->face_count;
  uint32_t place = 0;

  while (orders[stacking->verb][place] != block)
    place++;
  return place * count + (stacking->pieces[face].moves ? count - 1 - face : face);
}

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

static PleatStatus
stack_blocks (PleatMesh *mesh, const Stacking *stacking)
{
  const uint32_t count = mesh->face_count;
  MeshFace *faces = malloc (count * sizeof *faces);
  uint32_t height = 0;

  if (!faces)
    return PLEAT_ERROR_NO_MEMORY;
  for (int place = 0; place < BLOCK_COUNT; place++) {
    const Block block = orders[stacking->verb][place];
    const bool is_reversed = block == FLAP_BELOW || block == FLAP_ABOVE;

    if (stacking->split == 0 && (block == REST_BELOW || block == FLAP_BELOW))
      continue;
    for (uint32_t i = 0; i < count; i++) {
      const uint32_t face = is_reversed ? count - 1 - i : i;

      if (stacking_get_block (stacking, face) == block)
        faces[height++] = mesh->faces[face];
    }
  }
  free (mesh->faces);
  mesh->faces = faces;
  mesh_link (mesh);
  return PLEAT_OK;
}

/* A plain fold needs no check. It could go wrong only at the hinge, and whatever is in its way
 * there lies on the flap, and so has become part of it. */
PleatStatus
restack_mesh (PleatMesh *mesh, const Piece *pieces, PleatVerb verb, PleatFlap *flap)
{
  Stacking stacking = { .mesh = mesh, .pieces = pieces, .verb = verb };

  if (verb == PLEAT_VERB_CREASE || pleat_verb_reverses (verb))
    mesh_link (mesh);
  if (verb == PLEAT_VERB_CREASE)
    return PLEAT_OK;

  PleatStatus status = mirror_flap (mesh, pieces, flap->hinge);

  if (status == PLEAT_OK && pleat_verb_reverses (verb))
    status = choose_split (&stacking);
  flap->split = stacking.split;
  return status == PLEAT_OK ? stack_blocks (mesh, &stacking) : status;
}
