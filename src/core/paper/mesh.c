#include "mesh-private.h"

#include <stdlib.h>
#include <string.h>

PleatMesh *
mesh_allocate (PleatMesh sizes)
{
  PleatMesh *mesh = malloc (sizeof *mesh);

  if (!mesh)
    return NULL;
  *mesh = (PleatMesh){ .vertices = malloc (sizes.vertex_count * sizeof (PleatPlace)),
                       .edges = malloc (sizes.edge_count * sizeof (MeshEdge)),
                       .corners = malloc (sizes.corner_count * sizeof (MeshCorner)),
                       .faces = malloc (sizes.face_count * sizeof (MeshFace)),
                       .is_cut = sizes.is_cut };
  if (mesh->vertices && mesh->edges && mesh->corners && mesh->faces)
    return mesh;
  pleat_mesh_free (mesh);
  return NULL;
}

void
pleat_mesh_free (PleatMesh *mesh)
{
  if (!mesh)
    return;
  free (mesh->vertices);
  free (mesh->edges);
  free (mesh->corners);
  free (mesh->faces);
  free (mesh);
}

PleatMesh *
mesh_copy (const PleatMesh *mesh)
{
  PleatMesh *copy = mesh_allocate (*mesh);

  if (!copy)
    return NULL;
  memcpy (copy->vertices, mesh->vertices, mesh->vertex_count * sizeof (PleatPlace));
  memcpy (copy->edges, mesh->edges, mesh->edge_count * sizeof (MeshEdge));
  memcpy (copy->corners, mesh->corners, mesh->corner_count * sizeof (MeshCorner));
  memcpy (copy->faces, mesh->faces, mesh->face_count * sizeof (MeshFace));
  copy->vertex_count = mesh->vertex_count;
  copy->edge_count = mesh->edge_count;
  copy->corner_count = mesh->corner_count;
  copy->face_count = mesh->face_count;
  return copy;
}

/* The parts of a cut facet stay together in the stack, so the two faces of a seam and all between
 * them are one patch. The three loops mark the upper face of each seam, then the faces between, and
 * then point each face at its patch's first. */
static void
find_patches (PleatMesh *mesh)
{
  MeshFace *faces = mesh->faces;

  for (const MeshEdge *edge = mesh->edges; edge < mesh->edges + mesh->edge_count; edge++)
    if (edge->is_seam && edge->faces[0] < faces[edge->faces[1]].patch)
      faces[edge->faces[1]].patch = edge->faces[0];
  for (uint32_t face = mesh->face_count; face-- > 1;)
    if (faces[face].patch < faces[face - 1].patch)
      faces[face - 1].patch = faces[face].patch;
  for (uint32_t face = 0; face < mesh->face_count; face++)
    faces[face].patch = faces[faces[face].patch].patch;
}

void
mesh_link (PleatMesh *mesh)
{
  MeshEdge *edges = mesh->edges;

  for (MeshEdge *edge = edges; edge < edges + mesh->edge_count; edge++)
    edge->faces[0] = edge->faces[1] = NONE;
  /* Going from the top down, an edge's lower face comes last, and moves the other to second place.
   */
  for (uint32_t face = mesh->face_count; face-- > 0;) {
    const MeshCorner *first = &mesh->corners[mesh->faces[face].first];
    const MeshCorner *end = first + mesh->faces[face].count;

    mesh->faces[face].patch = face;
    for (const MeshCorner *corner = first; corner < end; corner++) {
      edges[corner->edge].faces[1] = edges[corner->edge].faces[0];
      edges[corner->edge].faces[0] = face;
    }
  }
  if (mesh->is_cut)
    find_patches (mesh);
}

uint32_t
mesh_get_neighbour (const PleatMesh *mesh, uint32_t face, uint32_t corner)
{
  const MeshEdge *edge = &mesh->edges[mesh->corners[mesh->faces[face].first + corner].edge];

  return edge_get_other_face (edge, face);
}

static PleatFace
face_up (const PleatMesh *mesh, uint32_t face)
{
  return pose_get_face_up (&mesh->faces[face].pose);
}

bool
mesh_edge_is_flat (const PleatMesh *mesh, const MeshEdge *edge)
{
  return edge->faces[1] != NONE && face_up (mesh, edge->faces[0]) == face_up (mesh, edge->faces[1]);
}

bool
mesh_face_holds (const PleatMesh *mesh, uint32_t face, PleatSpot flat, double margin)
{
  const MeshFace *stored = &mesh->faces[face];
  bool is_inside = true;

  for (uint32_t i = 0; i < stored->count; i++) {
    const PleatSpot from = mesh_get_corner (mesh, stored, i).flat;
    const PleatSpot to = mesh_get_corner (mesh, stored, i + 1).flat;
    const PleatSpot way = spot_minus (to, from);
    const double inwards = way.x * (flat.y - from.y) - way.y * (flat.x - from.x);

    if (inwards > 0)
      continue;
    /* The spot is farther than the margin outside this side. Most faces end here, so the test
     * avoids a square root. */
    if (inwards * inwards > margin * margin * spot_dot (way, way))
      return false;
    is_inside = false;
  }
  /* The spot is just outside the line of some side. A straight border may consist of several sides,
   * and the spot may be near any of them, so all are measured. */
  for (uint32_t i = 0; !is_inside && i < stored->count; i++)
    is_inside = distance_to_segment (flat, mesh_get_corner (mesh, stored, i).flat,
                                     mesh_get_corner (mesh, stored, i + 1).flat) <= margin;
  return is_inside;
}

double
mesh_measure_depth (const PleatMesh *mesh, uint32_t face, PleatSpot flat)
{
  const MeshFace *stored = &mesh->faces[face];
  double depth = INFINITY;

  for (uint32_t i = 0; i < stored->count; i++)
    depth =
        fmin (depth, -hinge_distance (hinge_through (mesh_get_corner (mesh, stored, i).flat,
                                                     mesh_get_corner (mesh, stored, i + 1).flat),
                                      flat));
  return depth;
}

PleatFrame
mesh_get_face_bounds (const PleatMesh *mesh, uint32_t face)
{
  PleatFrame bounds = FRAME_EMPTY;

  for (uint32_t i = 0; i < mesh->faces[face].count; i++)
    bounds = frame_including (bounds, mesh_get_corner (mesh, &mesh->faces[face], i).desk);
  return bounds;
}

/* Faces may disagree in the last bits about where their common vertex lies. So for a spot that is a
 * vertex, the vertex's own place is taken. */
bool
mesh_locate (const PleatMesh *mesh, PleatSpot flat, PleatSpot *desk)
{
  for (uint32_t i = 0; i < mesh->vertex_count; i++) {
    const PleatSpot gap = spot_minus (mesh->vertices[i].flat, flat);

    if (spot_dot (gap, gap) <= PLEAT_TOLERANCE * PLEAT_TOLERANCE) {
      *desk = mesh->vertices[i].desk;
      return true;
    }
  }
  for (uint32_t face = 0; face < mesh->face_count; face++)
    if (mesh_face_holds (mesh, face, flat, PLEAT_TOLERANCE)) {
      *desk = pleat_pose_apply (mesh->faces[face].pose, flat);
      return true;
    }
  return false;
}

void
mesh_measure_face (const PleatMesh *mesh, uint32_t face, PleatHinge line, double *least,
                   double *most)
{
  const MeshCorner *corners = &mesh->corners[mesh->faces[face].first];

  *least = INFINITY;
  *most = -INFINITY;
  for (uint32_t i = 0; i < mesh->faces[face].count; i++) {
    const double distance = hinge_distance (line, mesh->vertices[corners[i].vertex].desk);

    *least = distance < *least ? distance : *least;
    *most = distance > *most ? distance : *most;
  }
}

Shape
mesh_copy_shape (const PleatMesh *mesh, uint32_t face, PleatSpot *corners)
{
  for (uint32_t i = 0; i < mesh->faces[face].count; i++)
    corners[i] = mesh_get_corner (mesh, &mesh->faces[face], i).desk;
  return shape_of (corners, mesh->faces[face].count);
}

bool
face_shapes_init (FaceShapes *self, const PleatMesh *mesh, const PleatHinge *beyond)
{
  /* Clipping needs room for twice the corners, and a place for the whole face after that. */
  const size_t clipped_room = beyond ? 2 * (size_t) mesh->corner_count : 0;

  self->shapes = calloc (mesh->face_count, sizeof (Shape));
  self->corners = malloc ((clipped_room + mesh->corner_count) * sizeof (PleatSpot));
  if (!self->shapes || !self->corners)
    return false;

  PleatSpot *next = self->corners;

  for (uint32_t face = 0; face < mesh->face_count; face++) {
    const Shape whole = mesh_copy_shape (mesh, face, beyond ? self->corners + clipped_room : next);
    double least = 0;
    double most = 0;

    if (beyond)
      shape_measure (&whole, *beyond, &least, &most);
    if (!beyond)
      self->shapes[face] = whole;
    else if (side_of (most) > 0)
      self->shapes[face] = side_of (least) < 0 ? shape_clip (&whole, *beyond, next)
                                               : mesh_copy_shape (mesh, face, next);
    next += self->shapes[face].count;
  }
  return true;
}

void
face_shapes_clear (FaceShapes *self)
{
  free (self->shapes);
  free (self->corners);
}

size_t
pleat_mesh_count_vertices (const PleatMesh *mesh)
{
  return mesh->vertex_count;
}

size_t
pleat_mesh_count_edges (const PleatMesh *mesh)
{
  return mesh->edge_count;
}

size_t
pleat_mesh_count_faces (const PleatMesh *mesh)
{
  return mesh->face_count;
}

PleatPlace
pleat_mesh_get_vertex (const PleatMesh *mesh, size_t vertex)
{
  return mesh->vertices[vertex];
}

/* If the lower face shows its front, the two fronts face each other, which is a valley. */
PleatEdge
pleat_mesh_get_edge (const PleatMesh *mesh, size_t edge)
{
  const MeshEdge *stored = &mesh->edges[edge];
  const bool is_in_order = stored->ends[0] < stored->ends[1];
  PleatEdge result = { .vertices = { stored->ends[!is_in_order], stored->ends[is_in_order] },
                       .kind = PLEAT_EDGE_BORDER };

  if (mesh_edge_is_flat (mesh, stored))
    result.kind = PLEAT_EDGE_FLAT;
  else if (stored->faces[1] != NONE)
    result.kind =
        face_up (mesh, stored->faces[0]) == PLEAT_FRONT ? PLEAT_EDGE_VALLEY : PLEAT_EDGE_MOUNTAIN;
  return result;
}

bool
pleat_mesh_edge_is_seam (const PleatMesh *mesh, size_t edge)
{
  return mesh->edges[edge].is_seam;
}

size_t
pleat_mesh_get_edge_face (const PleatMesh *mesh, size_t edge, int side)
{
  return mesh->edges[edge].faces[side] == NONE ? PLEAT_NO_FACET : mesh->edges[edge].faces[side];
}

size_t
pleat_mesh_count_corners (const PleatMesh *mesh, size_t face)
{
  return mesh->faces[face].count;
}

size_t
pleat_mesh_get_corner_vertex (const PleatMesh *mesh, size_t face, size_t corner)
{
  return mesh->corners[mesh->faces[face].first + corner].vertex;
}

size_t
pleat_mesh_get_corner_edge (const PleatMesh *mesh, size_t face, size_t corner)
{
  return mesh->corners[mesh->faces[face].first + corner].edge;
}

/* The same test as in plane.c. Using that one would mean copying the corners into a Shape, and
 * pleat_mesh_faces_overlap has no way to report a failed allocation. */
static bool
is_separated_by_a_side (const PleatMesh *mesh, uint32_t a, uint32_t b)
{
  for (uint32_t i = 0; i < mesh->faces[a].count; i++) {
    const PleatSpot from = mesh_get_corner (mesh, &mesh->faces[a], i).desk;
    const PleatSpot to = mesh_get_corner (mesh, &mesh->faces[a], i + 1).desk;
    double least[2];
    double most[2];

    if (spot_distance (from, to) == 0)
      continue;
    mesh_measure_face (mesh, a, hinge_through (from, to), &least[0], &most[0]);
    mesh_measure_face (mesh, b, hinge_through (from, to), &least[1], &most[1]);
    if (most[0] - least[1] <= PLEAT_TOLERANCE || most[1] - least[0] <= PLEAT_TOLERANCE)
      return true;
  }
  return false;
}

bool
pleat_mesh_faces_overlap (const PleatMesh *mesh, size_t a, size_t b)
{
  return !is_separated_by_a_side (mesh, (uint32_t) a, (uint32_t) b) &&
         !is_separated_by_a_side (mesh, (uint32_t) b, (uint32_t) a);
}
