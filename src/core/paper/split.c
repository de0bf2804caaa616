/* Cuts the flap's facets along the hinge. First each edge that crosses the line gets a vertex
 * there, which both of its faces share. Then each face is divided between two of its vertices. */
#include "folding.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  const PleatMesh *old;
  const Parting *parting;
  const PleatFlap *flap;
  PleatMesh *mesh;
  Piece *pieces;
  uint32_t *second_halves; /* by old edge: the new one from its crossing to its end, or NONE */
  MeshCorner *ring;        /* the corners of the face being split, with the new vertices */
  uint32_t ring_count;
} Splitting;

static int
side_of_vertex (const Splitting *self, uint32_t vertex)
{
  return vertex < self->old->vertex_count ? side_of (self->parting->distances[vertex]) : 0;
}

static inline bool
must_be_cut (const Splitting *self, const MeshEdge *edge)
{
  return parting_divides (self->parting, self->flap, edge->faces[0]) &&
         side_of_vertex (self, edge->ends[0]) * side_of_vertex (self, edge->ends[1]) < 0;
}

static void
cut_edges (Splitting *self)
{
  const double *distances = self->parting->distances;
  PleatMesh *mesh = self->mesh;

  for (uint32_t i = 0; i < self->old->edge_count; i++) {
    const MeshEdge edge = mesh->edges[i];

    self->second_halves[i] = NONE;
    if (!must_be_cut (self, &edge))
      continue;

    const PleatPlace from = mesh->vertices[edge.ends[0]];
    const PleatPlace to = mesh->vertices[edge.ends[1]];
    const double part =
        distances[edge.ends[0]] / (distances[edge.ends[0]] - distances[edge.ends[1]]);

    mesh->vertices[mesh->vertex_count] = place_between (from, to, part);
    mesh->edges[i].ends[1] = mesh->vertex_count;
    mesh->edges[mesh->edge_count] =
        (MeshEdge){ .ends = { mesh->vertex_count++, edge.ends[1] }, .is_seam = edge.is_seam };
    self->second_halves[i] = mesh->edge_count++;
  }
}

static void
fill_ring (Splitting *self, const MeshFace *face)
{
  self->ring_count = 0;
  for (uint32_t i = 0; i < face->count; i++) {
    const MeshCorner corner = self->old->corners[face->first + i];
    const uint32_t second = self->second_halves[corner.edge];

    if (second == NONE) {
      self->ring[self->ring_count++] = corner;
      continue;
    }

    const bool runs_forward = self->old->edges[corner.edge].ends[0] == corner.vertex;

    self->ring[self->ring_count++] =
        (MeshCorner){ .vertex = corner.vertex, .edge = runs_forward ? corner.edge : second };
    self->ring[self->ring_count++] = (MeshCorner){ .vertex = self->mesh->edges[second].ends[0],
                                                   .edge = runs_forward ? second : corner.edge };
  }
}

/* Adds the face that runs round the ring from one corner to another, and back by `closing_edge`. */
static void
add_face (Splitting *self, Piece piece, uint32_t first, uint32_t last, uint32_t closing_edge)
{
  PleatMesh *mesh = self->mesh;
  const uint32_t start = mesh->corner_count;

  for (uint32_t i = first; i != last; i = i + 1 < self->ring_count ? i + 1 : 0)
    mesh->corners[mesh->corner_count++] = self->ring[i];
  mesh->corners[mesh->corner_count++] =
      (MeshCorner){ .vertex = self->ring[last].vertex, .edge = closing_edge };
  self->pieces[mesh->face_count] = piece;
  mesh->faces[mesh->face_count++] = (MeshFace){ .first = start,
                                                .count = mesh->corner_count - start,
                                                .pose = self->old->faces[piece.source].pose };
}

static uint32_t
walk_to_hinge (const Splitting *self, uint32_t corner, uint32_t stride)
{
  while (side_of_vertex (self, self->ring[corner].vertex) > 0)
    corner = (corner + stride) % self->ring_count;
  return corner;
}

static void
split_face (Splitting *self, uint32_t face)
{
  const double *distances = self->parting->distances;
  const uint32_t source = self->old->faces[face].patch;
  uint32_t farthest = NONE;

  fill_ring (self, &self->old->faces[face]);
  for (uint32_t i = 0; i < self->ring_count; i++) {
    const uint32_t vertex = self->ring[i].vertex;

    if (side_of_vertex (self, vertex) > 0 &&
        (farthest == NONE || distances[vertex] > distances[self->ring[farthest].vertex]))
      farthest = i;
  }
  assert (farthest != NONE);

  const uint32_t before = walk_to_hinge (self, farthest, self->ring_count - 1);
  const uint32_t after = walk_to_hinge (self, farthest, 1);
  const uint32_t crease = self->mesh->edge_count++;

  self->mesh->edges[crease] =
      (MeshEdge){ .ends = { self->ring[before].vertex, self->ring[after].vertex } };
  add_face (self, (Piece){ .source = source, .moves = false }, after, before, crease);
  add_face (self, (Piece){ .source = source, .moves = true }, before, after, crease);
}

/* The neighbours across a cut edge are both divided, so a face that is not has its old corners. */
static void
keep_face (Splitting *self, uint32_t face)
{
  PleatMesh *mesh = self->mesh;
  const MeshFace *old = &self->old->faces[face];

  self->pieces[mesh->face_count] =
      (Piece){ .source = old->patch, .moves = parting_moves (self->parting, self->flap, face) };
  mesh->faces[mesh->face_count++] = (MeshFace){ .first = mesh->corner_count,
                                                .count = old->count,
                                                .pose = self->old->faces[old->patch].pose };
  for (uint32_t i = 0; i < old->count; i++)
    mesh->corners[mesh->corner_count++] = self->old->corners[old->first + i];
}

/* The counts that the split mesh will have. */
static PleatMesh
count_parts (const Splitting *self)
{
  const PleatMesh *old = self->old;
  const uint32_t cut_face_count = parting_count_divided (self->parting, self->flap);
  uint32_t cut_edge_count = 0;

  for (uint32_t i = 0; cut_face_count > 0 && i < old->edge_count; i++)
    cut_edge_count += must_be_cut (self, &old->edges[i]);
  return (PleatMesh){ .vertex_count = old->vertex_count + cut_edge_count,
                      .edge_count = old->edge_count + cut_edge_count + cut_face_count,
                      .corner_count = old->corner_count + 2 * (cut_edge_count + cut_face_count),
                      .face_count = old->face_count + cut_face_count,
                      .is_cut = old->is_cut };
}

/* Puts the pieces of each patch that stay before those that move, as a single facet's two are.
 * Otherwise a crease would leave its two sides mixed in the stack. */
static bool
group_pieces (Splitting *self)
{
  PleatMesh *mesh = self->mesh;
  MeshFace *faces = malloc (mesh->face_count * sizeof *faces);
  Piece *pieces = malloc (mesh->face_count * sizeof *pieces);
  uint32_t count = 0;

  for (uint32_t first = 0; faces && pieces && first < mesh->face_count; first = count)
    for (int moves = 0; moves <= 1; moves++)
      for (uint32_t i = first;
           i < mesh->face_count && self->pieces[i].source == self->pieces[first].source; i++)
        if (self->pieces[i].moves == moves) {
          faces[count] = mesh->faces[i];
          pieces[count++] = self->pieces[i];
        }
  if (count > 0) {
    memcpy (mesh->faces, faces, count * sizeof *faces);
    memcpy (self->pieces, pieces, count * sizeof *pieces);
  }
  free (faces);
  free (pieces);
  return count > 0;
}

/* A seam that the fold happens to run along is a crease from now on. */
static void
crease_seams_on_hinge (const Splitting *self)
{
  PleatMesh *mesh = self->mesh;

  mesh_link (mesh);
  for (MeshEdge *edge = mesh->edges; edge < mesh->edges + mesh->edge_count; edge++)
    edge->is_seam =
        edge->is_seam && self->pieces[edge->faces[0]].moves == self->pieces[edge->faces[1]].moves;
}

static PleatStatus
split (Splitting *self)
{
  const PleatMesh *old = self->old;
  const PleatMesh sizes = count_parts (self);

  self->mesh = mesh_allocate (sizes);
  self->pieces = calloc (sizes.face_count + 1, sizeof (Piece));
  self->ring = malloc (sizes.corner_count * sizeof (MeshCorner));
  if (!self->mesh || !self->pieces || !self->ring)
    return PLEAT_ERROR_NO_MEMORY;

  memcpy (self->mesh->vertices, old->vertices, old->vertex_count * sizeof (PleatPlace));
  memcpy (self->mesh->edges, old->edges, old->edge_count * sizeof (MeshEdge));
  self->mesh->vertex_count = old->vertex_count;
  self->mesh->edge_count = old->edge_count;
  if (sizes.face_count > old->face_count)
    cut_edges (self);
  for (uint32_t face = 0; face < old->face_count; face++)
    if (parting_divides (self->parting, self->flap, face))
      split_face (self, face);
    else
      keep_face (self, face);
  if (old->is_cut && !group_pieces (self))
    return PLEAT_ERROR_NO_MEMORY;
  if (old->is_cut)
    crease_seams_on_hinge (self);
  return PLEAT_OK;
}

PleatStatus
split_mesh (const Parting *parting, const PleatFlap *flap, PleatMesh **result, Piece **pieces)
{
  Splitting self = { .old = parting->mesh,
                     .parting = parting,
                     .flap = flap,
                     .second_halves = malloc (parting->mesh->edge_count * sizeof (uint32_t)) };
  const PleatStatus status = self.second_halves ? split (&self) : PLEAT_ERROR_NO_MEMORY;

  free (self.second_halves);
  free (self.ring);
  if (status == PLEAT_OK) {
    *result = self.mesh;
    *pieces = self.pieces;
  } else {
    pleat_mesh_free (self.mesh);
    free (self.pieces);
  }
  return status;
}
