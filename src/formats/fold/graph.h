/* The vertices, edges and faces of a FOLD file. Sheets and strips are both turned into this, so
 * that one writer serves both. */
#pragma once

#include "fold-file.h"

typedef struct {
  size_t vertex;
  size_t edge; /* to the next corner */
} FoldCorner;

typedef struct {
  guint first_corner, corner_count;
  PleatFace face_up;
  size_t level; /* of two faces that overlap, the upper has the greater */
} FoldFace;

/* In the core's terms: cells, y down, faces clockwise. */
typedef struct {
  GArray *vertices;        /* PleatPlace */
  GArray *edges;           /* PleatEdge */
  GArray *corners;         /* FoldCorner */
  GArray *faces;           /* FoldFace */
  GArray *holes;           /* PleatSpot, flat */
  const PleatMesh *source; /* tells which faces overlap; without it, all of them do */
} FoldGraph;

/* Starts a graph with empty arrays. It fails for too many faces, and the graph must be cleared even
 * then. */
gboolean fold_graph_init (FoldGraph *graph, size_t face_count, GError **error);
void fold_graph_clear (FoldGraph *graph);

char *fold_graph_print (const FoldGraph *graph);

/* Turns a failure of the core into an error. */
gboolean fold_check_status (PleatStatus status, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FoldGraph, fold_graph_clear)
