#include "graph.h"

/* The folded state is measured from its frame. */
static void
add_vertices_and_edges (FoldGraph *graph, PleatFrame frame)
{
  for (size_t i = 0; i < pleat_mesh_count_vertices (graph->source); i++) {
    PleatPlace vertex = pleat_mesh_get_vertex (graph->source, i);

    vertex.desk = (PleatSpot){ vertex.desk.x - frame.left, vertex.desk.y - frame.top };
    g_array_append_val (graph->vertices, vertex);
  }
  for (size_t i = 0; i < pleat_mesh_count_edges (graph->source); i++) {
    const PleatEdge edge = pleat_mesh_get_edge (graph->source, i);

    g_array_append_val (graph->edges, edge);
  }
}

static void
add_face (FoldGraph *graph, const PleatPaper *paper, size_t index)
{
  const FoldFace face = { .first_corner = graph->corners->len,
                          .corner_count = (guint) pleat_mesh_count_corners (graph->source, index),
                          .face_up = pleat_pose_get_face_up (pleat_paper_get_pose (paper, index)),
                          .level = index };

  for (guint i = 0; i < face.corner_count; i++) {
    const FoldCorner corner = { .vertex = pleat_mesh_get_corner_vertex (graph->source, index, i),
                                .edge = pleat_mesh_get_corner_edge (graph->source, index, i) };

    g_array_append_val (graph->corners, corner);
  }
  g_array_append_val (graph->faces, face);
}

static char *
write_paper (const PleatPaper *paper, GError **error)
{
  g_auto (FoldGraph) graph = { 0 };
  g_autofree PleatSpot *holes = NULL;
  PleatMesh *source = NULL;

  if (!fold_graph_init (&graph, pleat_paper_count_facets (paper), error) ||
      !fold_check_status (pleat_paper_list_holes (paper, &holes), error) ||
      !fold_check_status (pleat_mesh_new (paper, &source), error))
    return NULL;
  graph.source = source;
  add_vertices_and_edges (&graph, pleat_paper_get_frame (paper));
  for (size_t i = 0; i < pleat_mesh_count_faces (source); i++)
    add_face (&graph, paper, i);
  g_array_append_vals (graph.holes, holes, (guint) pleat_paper_count_holes (paper));

  char *text = fold_graph_print (&graph);

  pleat_mesh_free (source);
  return text;
}

char *
fold_file_of_model (const PleatModel *model, GError **error)
{
  PleatPaper *paper = NULL;

  if (!fold_check_status (pleat_model_follow (model, pleat_model_count_moves (model), &paper),
                          error))
    return NULL;

  char *text = write_paper (paper, error);

  pleat_paper_free (paper);
  return text;
}
