#include "pattern-files.h"

#include "export/fold-file.h"
#include "export/svg.h"
#include "sheet-scene.h"

/* Readers merge vertices that are closer than 3 units, and ours can be a third of a cell apart. */
static const double svg_units_per_cell = 100;

static void
collect (Mesh *mesh, const PleatSheet *sheet)
{
  const PleatPoint size = pleat_sheet_get_flat_size (sheet);
  PleatPattern *pattern = NULL;

  require_ok (pleat_pattern_new (sheet, &pattern));
  for (size_t i = 0; i < pleat_pattern_count_vertices (pattern); i++)
    g_array_append_vals (mesh->vertices, (PleatVertex[]){ pleat_pattern_get_vertex (pattern, i) },
                         1);
  for (size_t i = 0; i < pleat_pattern_count_edges (pattern); i++)
    g_array_append_vals (mesh->edges, (PleatEdge[]){ pleat_pattern_get_edge (pattern, i) }, 1);
  for (size_t i = 0; i < pleat_sheet_count_facets (sheet); i++)
    g_array_append_vals (mesh->faces,
                         &(MeshFace){ pleat_pattern_get_face (pattern, i),
                                      pleat_sheet_get_facet (sheet, i).face_up, i },
                         1);
  for (int y = 0; y <= size.y; y += PLEAT_HALF_UNIT)
    for (int x = 0; x <= size.x; x += PLEAT_HALF_UNIT)
      if (pleat_sheet_has_hole (sheet, (PleatPoint){ x, y }))
        g_array_append_vals (mesh->holes, &(PleatPoint){ x, y }, 1);
  pleat_pattern_free (pattern);
}

static Point
in_svg_units (PleatPoint point)
{
  return camera_to_view ((Camera){ svg_units_per_cell }, point_in_cells (point));
}

char *
pattern_write_svg (const PleatPlan *plan, Size size)
{
  static const char *const styles[] = { "stroke:#000000", "stroke:#0000ff", "stroke:#ff0000" };
  g_autoptr (SheetScene) scene = sheet_scene_new_from_plan (plan, pleat_plan_count_steps (plan));
  GString *svg = svg_begin (size, svg_units_per_cell * pleat_plan_get_columns (plan) / size.width);
  g_auto (Mesh) mesh = { 0 };

  mesh_init (&mesh, 0, NULL);
  collect (&mesh, sheet_scene_get_sheet (scene));
  for (guint i = 0; i < mesh.edges->len; i++) {
    const PleatEdge *edge = &g_array_index (mesh.edges, PleatEdge, i);

    svg_add_line (svg,
                  in_svg_units (g_array_index (mesh.vertices, PleatVertex, edge->vertices[0]).flat),
                  in_svg_units (g_array_index (mesh.vertices, PleatVertex, edge->vertices[1]).flat),
                  styles[edge->kind]);
  }
  /* Filled and without a stroke, so that no reader takes them for creases. */
  for (guint i = 0; i < mesh.holes->len; i++)
    svg_add_circle (svg, in_svg_units (g_array_index (mesh.holes, PleatPoint, i)),
                    HOLE_RADIUS * svg_units_per_cell, "fill:#cccccc");
  return svg_end (svg);
}

char *
pattern_write_fold (const PleatPlan *plan, GError **error)
{
  g_autoptr (SheetScene) scene = sheet_scene_new_from_plan (plan, pleat_plan_count_steps (plan));
  g_auto (Mesh) mesh = { 0 };

  if (!mesh_init (&mesh, pleat_sheet_count_facets (sheet_scene_get_sheet (scene)), error))
    return NULL;
  collect (&mesh, sheet_scene_get_sheet (scene));
  return mesh_write_fold (&mesh);
}
