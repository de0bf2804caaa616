/* The crease pattern of a folded sheet: its facets as they lie on the opened sheet, seen from the
 * front. A pattern does not follow later changes to the sheet. Its faces are the sheet's facets,
 * and have the same numbers. */
#ifndef PLEAT_PATTERN_H
#define PLEAT_PATTERN_H

#include <pleat/sheet.h>

PLEAT_BEGIN_DECLS

typedef struct PleatPattern PleatPattern;

typedef enum {
  PLEAT_EDGE_BORDER,
  PLEAT_EDGE_VALLEY,
  PLEAT_EDGE_MOUNTAIN,
  PLEAT_EDGE_FLAT, /* a crease that lies open, which only a PleatMesh can have */
} PleatEdgeKind;

typedef struct {
  PleatPoint flat, folded;
} PleatVertex;

/* Edges meet only at their ends. */
typedef struct {
  size_t vertices[2]; /* the smaller first */
  PleatEdgeKind kind;
} PleatEdge;

/* A face's vertices run clockwise, and edges[i] leads from vertices[i] to the next. */
typedef struct {
  size_t count;
  size_t vertices[PLEAT_MAX_CORNERS], edges[PLEAT_MAX_CORNERS];
} PleatPatternFace;

PLEAT_API PleatStatus pleat_pattern_new (const PleatSheet *sheet, PleatPattern **pattern);
PLEAT_API void pleat_pattern_free (PleatPattern *pattern);

PLEAT_API size_t pleat_pattern_count_vertices (const PleatPattern *pattern);
PLEAT_API size_t pleat_pattern_count_edges (const PleatPattern *pattern);
PLEAT_API PleatVertex pleat_pattern_get_vertex (const PleatPattern *pattern, size_t index);
PLEAT_API PleatEdge pleat_pattern_get_edge (const PleatPattern *pattern, size_t index);
PLEAT_API PleatPatternFace pleat_pattern_get_face (const PleatPattern *pattern, size_t index);

PLEAT_END_DECLS

#endif
