/* A fold cuts the layers on both sides of a crease at the same point, so two neighbouring facets
 * always share a whole edge, and a vertex and a direction are enough to find it. */
#include <pleat/pattern.h>

#include "../numbers.h"
#include "sheet-private.h"

#include <stdint.h>
#include <stdlib.h>

/* An edge is filed under its upper end, or its left one if it is level. From there it runs right,
 * down to the left, down, or down to the right. */
enum {
  FORWARD_DIRECTIONS = 4
};

struct PleatPattern {
  PleatVertex *vertices;
  PleatEdge *edges;
  PleatPatternFace *faces;
  size_t vertex_count, edge_count;
};

/* The entries of both tables are one more than an index, so that 0 means none yet. */
typedef struct {
  PleatPattern *pattern;
  size_t points_per_row;
  uint32_t *vertex_at; /* by flat point */
  uint32_t *edge_from; /* by vertex and direction */
} Builder;

static size_t
find_vertex (Builder *builder, PleatVertex vertex)
{
  uint32_t *slot =
      &builder
           ->vertex_at[(size_t) vertex.flat.y * builder->points_per_row + (size_t) vertex.flat.x];

  if (*slot == 0) {
    builder->pattern->vertices[builder->pattern->vertex_count++] = vertex;
    *slot = (uint32_t) builder->pattern->vertex_count;
  }
  return *slot - 1;
}

/* Facets come from the bottom up, so the second to reach an edge is the upper. If that lies front
 * down, the two fronts face each other, which is a valley. */
static size_t
find_edge (Builder *builder, size_t from, size_t to, PleatFace face_up)
{
  PleatPattern *pattern = builder->pattern;
  const PleatPoint a = pattern->vertices[from].flat;
  const PleatPoint b = pattern->vertices[to].flat;
  const bool runs_forward = b.y > a.y || (b.y == a.y && b.x > a.x);
  const int across = runs_forward ? b.x - a.x : a.x - b.x;
  const size_t direction = a.y == b.y ? 0 : 1U + (across >= 0) + (across > 0);
  uint32_t *slot = &builder->edge_from[(runs_forward ? from : to) * FORWARD_DIRECTIONS + direction];

  if (*slot == 0) {
    pattern->edges[pattern->edge_count++] =
        (PleatEdge){ .vertices = { min_size (from, to), max_size (from, to) },
                     .kind = PLEAT_EDGE_BORDER };
    *slot = (uint32_t) pattern->edge_count;
  } else {
    pattern->edges[*slot - 1].kind =
        face_up == PLEAT_BACK ? PLEAT_EDGE_VALLEY : PLEAT_EDGE_MOUNTAIN;
  }
  return *slot - 1;
}

static PleatPatternFace
add_face (Builder *builder, PleatFacet facet)
{
  PleatPatternFace face = { .count = facet.corner_count };

  for (size_t i = 0; i < face.count; i++) {
    const PleatPoint corner = facet.corners[facet.face_up == PLEAT_FRONT ? i : face.count - 1 - i];

    face.vertices[i] =
        find_vertex (builder, (PleatVertex){ .flat = pleat_placement_undo (facet.placement, corner),
                                             .folded = corner });
  }
  for (size_t i = 0; i < face.count; i++)
    face.edges[i] =
        find_edge (builder, face.vertices[i], face.vertices[(i + 1) % face.count], facet.face_up);
  return face;
}

PleatStatus
pleat_pattern_new (const PleatSheet *sheet, PleatPattern **pattern)
{
  const size_t most_corners = sheet->facet_count * PLEAT_MAX_CORNERS;
  const size_t points_per_row = (size_t) sheet->flat_size.x + 1;
  PleatPattern *made = malloc (sizeof *made);

  if (!made)
    return PLEAT_ERROR_NO_MEMORY;
  *made = (PleatPattern){ .vertices = calloc (most_corners, sizeof (PleatVertex)),
                          .edges = calloc (most_corners, sizeof (PleatEdge)),
                          .faces = calloc (sheet->facet_count, sizeof (PleatPatternFace)) };

  Builder builder = { .pattern = made,
                      .points_per_row = points_per_row,
                      .vertex_at = calloc (points_per_row * ((size_t) sheet->flat_size.y + 1),
                                           sizeof (uint32_t)),
                      .edge_from = calloc (most_corners * FORWARD_DIRECTIONS, sizeof (uint32_t)) };
  const bool allocated =
      made->vertices && made->edges && made->faces && builder.vertex_at && builder.edge_from;

  for (size_t i = 0; allocated && i < sheet->facet_count; i++)
    made->faces[i] = add_face (&builder, pleat_sheet_get_facet (sheet, i));
  free (builder.vertex_at);
  free (builder.edge_from);
  if (allocated)
    *pattern = made;
  else
    pleat_pattern_free (made);
  return allocated ? PLEAT_OK : PLEAT_ERROR_NO_MEMORY;
}

void
pleat_pattern_free (PleatPattern *pattern)
{
  if (!pattern)
    return;
  free (pattern->vertices);
  free (pattern->edges);
  free (pattern->faces);
  free (pattern);
}

size_t
pleat_pattern_count_vertices (const PleatPattern *pattern)
{
  return pattern->vertex_count;
}

size_t
pleat_pattern_count_edges (const PleatPattern *pattern)
{
  return pattern->edge_count;
}

PleatVertex
pleat_pattern_get_vertex (const PleatPattern *pattern, size_t index)
{
  return pattern->vertices[index];
}

PleatEdge
pleat_pattern_get_edge (const PleatPattern *pattern, size_t index)
{
  return pattern->edges[index];
}

PleatPatternFace
pleat_pattern_get_face (const PleatPattern *pattern, size_t index)
{
  return pattern->faces[index];
}
