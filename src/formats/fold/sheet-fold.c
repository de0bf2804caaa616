#include "mesh.h"

/* The folded state is measured from its frame. */
static void
add_vertices_and_edges (Mesh *mesh, PleatFrame frame)
{
  for (size_t i = 0; i < pleat_mesh_count_vertices (mesh->source); i++) {
    PleatPlace vertex = pleat_mesh_get_vertex (mesh->source, i);

    vertex.desk = (PleatSpot){ vertex.desk.x - frame.left, vertex.desk.y - frame.top };
    g_array_append_val (mesh->vertices, vertex);
  }
  for (size_t i = 0; i < pleat_mesh_count_edges (mesh->source); i++) {
    const PleatEdge edge = pleat_mesh_get_edge (mesh->source, i);

    g_array_append_val (mesh->edges, edge);
  }
}

static void
add_face (Mesh *mesh, const PleatPaper *paper, size_t index)
{
  const MeshFace face = { .first_corner = mesh->corners->len,
                          .corner_count = (guint) pleat_mesh_count_corners (mesh->source, index),
                          .face_up = pleat_pose_get_face_up (pleat_paper_get_pose (paper, index)),
                          .level = index };

  for (guint i = 0; i < face.corner_count; i++) {
    const MeshCorner corner = { .vertex = pleat_mesh_get_corner_vertex (mesh->source, index, i),
                                .edge = pleat_mesh_get_corner_edge (mesh->source, index, i) };

    g_array_append_val (mesh->corners, corner);
  }
  g_array_append_val (mesh->faces, face);
}

static char *
write_paper (const PleatPaper *paper, GError **error)
{
  g_auto (Mesh) mesh = { 0 };
  g_autofree PleatSpot *holes = NULL;
  PleatMesh *source = NULL;

  if (!mesh_init (&mesh, pleat_paper_count_facets (paper), error) ||
      !mesh_check_status (pleat_paper_list_holes (paper, &holes), error) ||
      !mesh_check_status (pleat_mesh_new (paper, &source), error))
    return NULL;
  mesh.source = source;
  add_vertices_and_edges (&mesh, pleat_paper_get_frame (paper));
  for (size_t i = 0; i < pleat_mesh_count_faces (source); i++)
    add_face (&mesh, paper, i);
  g_array_append_vals (mesh.holes, holes, (guint) pleat_paper_count_holes (paper));

  char *text = mesh_write_fold (&mesh);

  pleat_mesh_free (source);
  return text;
}

char *
fold_file_of_model (const PleatModel *model, GError **error)
{
  PleatPaper *paper = NULL;

  if (!mesh_check_status (pleat_model_follow (model, pleat_model_count_moves (model), &paper),
                          error))
    return NULL;

  char *text = write_paper (paper, error);

  pleat_paper_free (paper);
  return text;
}
