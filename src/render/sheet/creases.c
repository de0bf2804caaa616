#include "creases.h"

/* The edges at a vertex, seams aside. Where a seam ends on a crease there are just two. */
typedef struct {
  guint count;
  size_t edges[2];
} Junction;

static Junction *
list_junctions (const PleatMesh *mesh)
{
  Junction *junctions = g_new0 (Junction, pleat_mesh_count_vertices (mesh));

  for (size_t i = 0; i < pleat_mesh_count_edges (mesh); i++) {
    const PleatEdge edge = pleat_mesh_get_edge (mesh, i);

    for (int end = 0; end < 2 && !pleat_mesh_edge_is_seam (mesh, i); end++) {
      Junction *junction = &junctions[edge.vertices[end]];

      junction->edges[junction->count++ % 2] = i;
    }
  }
  return junctions;
}

/* Follows the crease from one end of an edge, and returns where it ends. */
static Point
follow_crease (const PleatMesh *mesh, const Junction *junctions, size_t index, int end,
               gboolean *is_listed)
{
  const PleatEdge first = pleat_mesh_get_edge (mesh, index);
  size_t vertex = first.vertices[end];

  while (junctions[vertex].count == 2) {
    const size_t next = junctions[vertex].edges[junctions[vertex].edges[0] == index];
    const PleatEdge edge = pleat_mesh_get_edge (mesh, next);

    if (edge.kind != first.kind || is_listed[next])
      break;
    is_listed[next] = TRUE;
    index = next;
    vertex = edge.vertices[edge.vertices[0] == vertex];
  }

  const PleatSpot flat = pleat_mesh_get_vertex (mesh, vertex).flat;

  return (Point){ flat.x, flat.y };
}

static int
compare_heights (gconstpointer a, gconstpointer b)
{
  const double difference = crease_get_middle (a).y - crease_get_middle (b).y;

  return (difference > 0) - (difference < 0);
}

GArray *
list_creases (const PleatPaper *paper)
{
  GArray *creases = g_array_new (FALSE, FALSE, sizeof (Crease));
  PleatMesh *mesh = NULL;

  require_ok (pleat_mesh_new (paper, &mesh));

  g_autofree Junction *junctions = list_junctions (mesh);
  g_autofree gboolean *is_listed = g_new0 (gboolean, pleat_mesh_count_edges (mesh));

  for (size_t i = 0; i < pleat_mesh_count_edges (mesh); i++) {
    Crease crease = { .kind = pleat_mesh_get_edge (mesh, i).kind };

    if (crease.kind == PLEAT_EDGE_BORDER || is_listed[i] || pleat_mesh_edge_is_seam (mesh, i))
      continue;
    is_listed[i] = TRUE;
    crease.from = follow_crease (mesh, junctions, i, 0, is_listed);
    crease.to = follow_crease (mesh, junctions, i, 1, is_listed);
    g_array_append_val (creases, crease);
  }
  pleat_mesh_free (mesh);
  g_array_sort (creases, compare_heights);
  return creases;
}

guint
count_creases_above (const GArray *creases, double y)
{
  guint low = 0;

  for (guint high = creases->len; low < high;) {
    const guint middle = (low + high) / 2;

    if (crease_get_middle (&g_array_index (creases, Crease, middle)).y < y)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}
