/* The crease pattern of any paper, seen from the front: vertices, edges that meet only at their
 * ends, and faces that know their neighbours. A mesh does not follow later changes to the paper.
 * Its faces are the paper's facets, and have the same numbers. */
#ifndef PLEAT_MESH_H
#define PLEAT_MESH_H

#include <pleat/paper.h>
#include <pleat/pattern.h>

PLEAT_BEGIN_DECLS

typedef struct PleatMesh PleatMesh;

PLEAT_API PleatStatus pleat_mesh_new (const PleatPaper *paper, PleatMesh **mesh);
PLEAT_API void pleat_mesh_free (PleatMesh *mesh);

PLEAT_API size_t pleat_mesh_count_vertices (const PleatMesh *mesh);
PLEAT_API size_t pleat_mesh_count_edges (const PleatMesh *mesh);
PLEAT_API size_t pleat_mesh_count_faces (const PleatMesh *mesh);
PLEAT_API PleatPlace pleat_mesh_get_vertex (const PleatMesh *mesh, size_t vertex);
PLEAT_API PleatEdge pleat_mesh_get_edge (const PleatMesh *mesh, size_t edge);

/* A seam is a flat edge that is no crease: it only keeps the facets of cut paper convex. */
PLEAT_API bool pleat_mesh_edge_is_seam (const PleatMesh *mesh, size_t edge);

/* Of an edge's two faces, `side` 0 gives the one that is lower in the stack and 1 the upper. A
 * border has only one face, and gives PLEAT_NO_FACET for side 1. */
PLEAT_API size_t pleat_mesh_get_edge_face (const PleatMesh *mesh, size_t edge, int side);

/* Corners run clockwise on the flat sheet. Each one's edge leads to the next. */
PLEAT_API size_t pleat_mesh_count_corners (const PleatMesh *mesh, size_t face);
PLEAT_API size_t pleat_mesh_get_corner_vertex (const PleatMesh *mesh, size_t face, size_t corner);
PLEAT_API size_t pleat_mesh_get_corner_edge (const PleatMesh *mesh, size_t face, size_t corner);

/* Whether two faces share some area on the desk. */
PLEAT_API bool pleat_mesh_faces_overlap (const PleatMesh *mesh, size_t a, size_t b);

/* An edge of the mesh along which the paper is folded. Its ends are on the flat sheet. */
typedef struct {
  PleatSpot from, to;
  PleatEdgeKind kind; /* a valley or a mountain */
} PleatFoldSide;

/* Lists those edges in no particular order, which is quicker than making the mesh. */
PLEAT_API PleatStatus pleat_paper_list_folds (const PleatPaper *paper, PleatFoldSide **folds,
                                              size_t *count);

PLEAT_END_DECLS

#endif
