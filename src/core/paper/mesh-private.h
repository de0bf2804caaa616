/* Paper that has taken a free move is a mesh, whose faces are its facets. Faces share their
 * vertices and edges, so rounding can never make two neighbours disagree about where they meet, or
 * about which side of a line that is on. */
#pragma once

#include "plane.h"

#include <pleat/mesh.h>

#include <stdint.h>

#define NONE UINT32_MAX

typedef struct {
  uint32_t ends[2];
  uint32_t faces[2]; /* the lower first; the second is NONE at the border */
  bool is_seam;
} MeshEdge;

typedef struct {
  uint32_t vertex;
  uint32_t edge; /* to the next corner */
} MeshCorner;

typedef struct {
  uint32_t first, count; /* of its corners, which run clockwise on the flat sheet */
  uint32_t patch;        /* the first face of its patch */
  PleatPose pose;
} MeshFace;

struct PleatMesh {
  PleatPlace *vertices;
  MeshEdge *edges;
  MeshCorner *corners;
  MeshFace *faces; /* bottom to top */
  uint32_t vertex_count, edge_count, corner_count, face_count;
  bool is_cut;
};

/* Each face as it lies on the desk. */
typedef struct {
  Shape *shapes;
  PleatSpot *corners;
} FaceShapes;

/* An empty mesh, with room for the counts of `sizes`. These three return NULL without memory. */
PleatMesh *mesh_allocate (PleatMesh sizes);
PleatMesh *mesh_copy (const PleatMesh *mesh);
PleatMesh *mesh_from_sheet (const PleatSheet *sheet);

/* Tells each edge which faces it has, and each face its patch, after they have been made or put in
 * another order. */
void mesh_link (PleatMesh *mesh);

/* The corner after the last is the first again. */
static inline PleatPlace
mesh_get_corner (const PleatMesh *mesh, const MeshFace *face, uint32_t corner)
{
  return mesh->vertices[mesh->corners[face->first + (corner < face->count ? corner : 0)].vertex];
}

/* It is NONE at the border. */
static inline uint32_t
edge_get_other_face (const MeshEdge *edge, uint32_t face)
{
  return edge->faces[edge->faces[0] == face];
}

/* The other face at a corner's edge, or NONE. */
uint32_t mesh_get_neighbour (const PleatMesh *mesh, uint32_t face, uint32_t corner);
bool mesh_edge_is_flat (const PleatMesh *mesh, const MeshEdge *edge);

/* Whether a flat spot is inside the face, or no more than `margin` from it. */
bool mesh_face_holds (const PleatMesh *mesh, uint32_t face, PleatSpot flat, double margin);

/* How far a flat spot is inside the face. It is negative outside. */
double mesh_measure_depth (const PleatMesh *mesh, uint32_t face, PleatSpot flat);
PleatFrame mesh_get_face_bounds (const PleatMesh *mesh, uint32_t face);
bool mesh_locate (const PleatMesh *mesh, PleatSpot flat, PleatSpot *desk);

/* The least and the greatest distance of a face from a line on the desk. */
void mesh_measure_face (const PleatMesh *mesh, uint32_t face, PleatHinge line, double *least,
                        double *most);

/* The face as it lies on the desk. Its corners are stored in `corners`. */
Shape mesh_copy_shape (const PleatMesh *mesh, uint32_t face, PleatSpot *corners);

/* If `beyond` is not NULL, each shape is only the part of its face on the normal's side, and has no
 * corners if there is no such part. False without memory. The shapes must be cleared even then. */
bool face_shapes_init (FaceShapes *self, const PleatMesh *mesh, const PleatHinge *beyond);
void face_shapes_clear (FaceShapes *self);
