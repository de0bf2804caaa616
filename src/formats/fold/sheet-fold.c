#include "mesh.h"

static void
add_pattern (Mesh *mesh, const PleatSheet *sheet, const PleatPattern *pattern)
{
  for (size_t i = 0; i < pleat_pattern_count_vertices (pattern); i++) {
    const PleatVertex vertex = pleat_pattern_get_vertex (pattern, i);

    g_array_append_val (mesh->vertices, vertex);
  }
  for (size_t i = 0; i < pleat_pattern_count_edges (pattern); i++) {
    const PleatEdge edge = pleat_pattern_get_edge (pattern, i);

    g_array_append_val (mesh->edges, edge);
  }
  for (size_t i = 0; i < pleat_sheet_count_facets (sheet); i++) {
    const MeshFace face = { .outline = pleat_pattern_get_face (pattern, i),
                            .face_up = pleat_sheet_get_facet (sheet, i).face_up,
                            .level = i };

    g_array_append_val (mesh->faces, face);
  }
}

static void
add_holes (Mesh *mesh, const PleatSheet *sheet)
{
  const PleatPoint size = pleat_sheet_get_flat_size (sheet);

  for (PleatPoint point = { 0 }; point.y <= size.y; point.y += PLEAT_HALF_UNIT)
    for (point.x = 0; point.x <= size.x; point.x += PLEAT_HALF_UNIT)
      if (pleat_sheet_has_hole (sheet, point))
        g_array_append_val (mesh->holes, point);
}

static char *
write_sheet (const PleatSheet *sheet, GError **error)
{
  g_auto (Mesh) mesh = { 0 };
  PleatPattern *pattern = NULL;

  if (!mesh_init (&mesh, pleat_sheet_count_facets (sheet), error) ||
      !mesh_check_status (pleat_pattern_new (sheet, &pattern), error))
    return NULL;
  add_pattern (&mesh, sheet, pattern);
  add_holes (&mesh, sheet);
  pleat_pattern_free (pattern);
  return mesh_write_fold (&mesh);
}

char *
fold_file_of_plan (const PleatPlan *plan, GError **error)
{
  PleatSheet *sheet = NULL;

  if (!mesh_check_status (pleat_plan_follow (plan, pleat_plan_count_steps (plan), &sheet), error))
    return NULL;

  char *text = write_sheet (sheet, error);

  pleat_sheet_free (sheet);
  return text;
}
