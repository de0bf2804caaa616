/* What sheets and strips both become on their way into a FOLD file. */
#pragma once

#include "fold-file.h"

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

/* Gives empty arrays, which need clearing even if it fails for having too many faces. */
gboolean mesh_init (Mesh *mesh, size_t face_count, GError **error);
void mesh_clear (Mesh *mesh);

char *mesh_write_fold (const Mesh *mesh);

/* Turns a failure of the core into an error. */
gboolean mesh_check_status (PleatStatus status, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Mesh, mesh_clear)
