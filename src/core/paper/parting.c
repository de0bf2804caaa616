/* Finds on which sides of a fold's line each face lies. That is enough to tell what a plain fold
 * does, so a preview need not make it. */
#include "folding.h"

#include <stdlib.h>

bool
parting_init (Parting *self, const PleatMesh *mesh, PleatHinge hinge)
{
  *self = (Parting){ .mesh = mesh,
                     .distances = calloc (mesh->vertex_count, sizeof (double)),
                     .spans = malloc (mesh->face_count) };
  if (!self->distances || !self->spans)
    return false;
  for (uint32_t i = 0; i < mesh->vertex_count; i++)
    self->distances[i] = hinge_distance (hinge, mesh->vertices[i].desk);
  for (uint32_t face = 0; face < mesh->face_count; face++) {
    const MeshCorner *corners = &mesh->corners[mesh->faces[face].first];
    unsigned span = 0;

    for (uint32_t i = 0; i < mesh->faces[face].count; i++) {
      const double distance = self->distances[corners[i].vertex];

      span |= (distance > PLEAT_TOLERANCE ? SPAN_BEYOND : 0U) |
              (distance < -PLEAT_TOLERANCE ? SPAN_NEAR : 0U);
    }
    self->spans[face] = (unsigned char) span;
  }
  return true;
}

void
parting_clear (Parting *self)
{
  free (self->distances);
  free (self->spans);
}

uint32_t
parting_count_divided (const Parting *self, const PleatFlap *flap)
{
  uint32_t count = 0;

  for (uint32_t face = 0; face < self->mesh->face_count; face++)
    count += parting_divides (self, flap, face);
  return count;
}

/* No face is divided, so an edge between the flap and the rest is on the hinge. The fold bends it
 * if it lies flat, and otherwise opens it. A crease is new only where that edge was a seam. */
static PleatEffect
find_effect_along_edges (const Parting *self, const PleatFlap *flap, PleatVerb verb)
{
  const PleatMesh *mesh = self->mesh;
  bool opens = false;
  bool moves = false;

  for (const MeshEdge *edge = mesh->edges; edge < mesh->edges + mesh->edge_count; edge++) {
    const bool first_moves = parting_moves (self, flap, edge->faces[0]);

    moves |= first_moves;
    if (edge->faces[1] == NONE || first_moves == parting_moves (self, flap, edge->faces[1]))
      continue;
    if (verb == PLEAT_VERB_CREASE ? edge->is_seam : mesh_edge_is_flat (mesh, edge))
      return PLEAT_EFFECT_FOLDS;
    opens = true;
  }
  if (verb == PLEAT_VERB_CREASE || (!opens && !moves))
    return PLEAT_EFFECT_NONE;
  if (opens)
    return PLEAT_EFFECT_OPENS;
  return pleat_verb_reverses (verb) ? PLEAT_EFFECT_FOLDS : PLEAT_EFFECT_TURNS_OVER;
}

PleatEffect
parting_find_effect (const Parting *self, const PleatFlap *flap, PleatVerb verb)
{
  return parting_count_divided (self, flap) > 0 ? PLEAT_EFFECT_FOLDS
                                                : find_effect_along_edges (self, flap, verb);
}
