/* What sheets and strips both become on their way into a FOLD file. */
#pragma once

#include "fold-file.h"

typedef struct {
  size_t vertex;
  size_t edge; /* to the next corner */
} MeshCorner;

typedef struct {
  guint first_corner, corner_count;
  PleatFace face_up;
  size_t level; /* of two faces that overlap, the upper has the greater */
} MeshFace;

/* In the core's terms: cells, y down, faces clockwise. */
typedef struct {
  GArray *vertices;        /* PleatPlace */
  GArray *edges;           /* PleatEdge */
  GArray *corners;         /* MeshCorner */
  GArray *faces;           /* MeshFace */
  GArray *holes;           /* PleatSpot, flat */
  const PleatMesh *source; /* tells which faces overlap; without it, all of them do */
} Mesh;

/* Gives empty arrays, which need clearing even if it fails for having too many faces. */
gboolean mesh_init (Mesh *mesh, size_t face_count, GError **error);
void mesh_clear (Mesh *mesh);

char *mesh_write_fold (const Mesh *mesh);

/* Turns a failure of the core into an error. */
gboolean mesh_check_status (PleatStatus status, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Mesh, mesh_clear)
