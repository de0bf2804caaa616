/* Writes the FOLD format, version 1.2: a crease pattern, and its folded state as a second frame. */
#pragma once

#include "stage.h"

#define FOLD_MAX_FACETS 1000

typedef struct {
  PleatPatternFace outline;
  PleatFace face_up;
  size_t level; /* of two faces that overlap, the upper has the greater */
} MeshFace;

/* In the core's terms: quarter cells, y down, faces clockwise. */
typedef struct {
  GArray *vertices; /* PleatVertex */
  GArray *edges;    /* PleatEdge */
  GArray *faces;    /* MeshFace */
  GArray *holes;    /* PleatPoint, flat */
} Mesh;

/* Fails past the limit, and otherwise gives empty arrays. */
gboolean mesh_init (Mesh *mesh, size_t face_count, GError **error);
void mesh_clear (Mesh *mesh);

char *mesh_write_fold (const Mesh *mesh);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Mesh, mesh_clear)
