#include "creases.h"

/* Creases are sorted only into level bands, which one pass can do. */
static const double bands_in_a_cell = 16;

/* The edges at a vertex, seams aside. Where a seam ends on a crease there are just two. */
typedef struct {
  guint count;
  guint edges[2];
} Junction;

static Junction *
list_junctions (const PleatMesh *mesh)
{
  Junction *junctions = g_new0 (Junction, pleat_mesh_count_vertices (mesh));

  for (guint i = 0, count = (guint) pleat_mesh_count_edges (mesh); i < count; i++) {
    const PleatEdge edge = pleat_mesh_get_edge (mesh, i);

    if (pleat_mesh_edge_is_seam (mesh, i))
      continue;
    for (int end = 0; end < 2; end++) {
      Junction *junction = &junctions[edge.vertices[end]];

      junction->edges[junction->count++ % 2] = i;
    }
  }
  return junctions;
}

/* Follows the crease from one end of an edge, and returns where it ends. */
static PleatSpot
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
  return pleat_mesh_get_vertex (mesh, vertex).flat;
}

static guint
find_band (double y)
{
  return (guint) MAX (y * bands_in_a_cell, 0);
}

static guint
get_band (const GArray *creases, guint index)
{
  return find_band (crease_get_middle (&g_array_index (creases, Crease, index)).y);
}

static guint
get_band_of_fold (const PleatFoldSide *fold)
{
  return find_band (lerp (fold->from.y, fold->to.y, 0.5));
}

/* A counting sort. */
static GArray *
sort_into_bands (const PleatFoldSide *sides, size_t count, const PleatPaper *paper)
{
  const guint bands = find_band (pleat_paper_get_flat_size (paper).y + 1);
  g_autofree guint *starts = g_new0 (guint, bands + 1);
  GArray *sorted = g_array_set_size (
      g_array_sized_new (FALSE, FALSE, sizeof (Crease), (guint) count), (guint) count);

  for (size_t i = 0; i < count; i++)
    starts[get_band_of_fold (&sides[i]) + 1]++;
  for (guint band = 1; band < bands; band++)
    starts[band] += starts[band - 1];
  for (const PleatFoldSide *side = sides; side < sides + count; side++)
    g_array_index (sorted, Crease, starts[get_band_of_fold (side)]++) = (Crease){
      .from = { side->from.x, side->from.y }, .to = { side->to.x, side->to.y }, .kind = side->kind
    };
  return sorted;
}

GArray *
list_creases (const PleatPaper *paper)
{
  PleatMesh *mesh = NULL;

  require_ok (pleat_mesh_new (paper, &mesh));

  g_autofree Junction *junctions = list_junctions (mesh);
  const guint edge_count = (guint) pleat_mesh_count_edges (mesh);
  g_autofree gboolean *is_listed = g_new0 (gboolean, edge_count);
  g_autofree PleatFoldSide *creases = g_new (PleatFoldSide, edge_count);
  size_t count = 0;

  for (guint i = 0; i < edge_count; i++) {
    PleatFoldSide crease = { .kind = pleat_mesh_get_edge (mesh, i).kind };

    if (crease.kind == PLEAT_EDGE_BORDER || is_listed[i] || pleat_mesh_edge_is_seam (mesh, i))
      continue;
    is_listed[i] = TRUE;
    crease.from = follow_crease (mesh, junctions, i, 0, is_listed);
    crease.to = follow_crease (mesh, junctions, i, 1, is_listed);
    creases[count++] = crease;
  }
  pleat_mesh_free (mesh);
  return sort_into_bands (creases, count, paper);
}

static void
drop_flat_creases (GArray *creases)
{
  guint count = 0;

  for (guint i = 0; i < creases->len; i++)
    if (g_array_index (creases, Crease, i).kind != PLEAT_EDGE_FLAT)
      g_array_index (creases, Crease, count++) = g_array_index (creases, Crease, i);
  g_array_set_size (creases, count);
}

/* Seams divide the creases of cut paper, and only its mesh can join those again. */
GArray *
list_folded_creases (const PleatPaper *paper)
{
  g_autofree PleatFoldSide *folds = NULL;
  size_t count = 0;

  if (pleat_paper_is_cut (paper)) {
    GArray *creases = list_creases (paper);

    drop_flat_creases (creases);
    return creases;
  }
  require_ok (pleat_paper_list_folds (paper, &folds, &count));
  return sort_into_bands (folds, count, paper);
}

static guint
count_above_band (const GArray *creases, guint band)
{
  guint low = 0;

  for (guint high = creases->len; low < high;) {
    const guint middle = (low + high) / 2;

    if (get_band (creases, middle) < band)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

CreaseRange
creases_find_between (const GArray *creases, double top, double bottom)
{
  return (CreaseRange){ .first = count_above_band (creases, find_band (top)),
                        .end = count_above_band (creases, find_band (bottom) + 1) };
}
