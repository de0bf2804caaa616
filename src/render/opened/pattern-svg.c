#include "pattern-svg.h"

#include "export/svg.h"
#include "sheet/sheet-scene.h"

/* Readers merge vertices that are closer than 3 units, and ours can be a third of a cell apart. */
static const double units_per_cell = 100;

/* In millimetres. Small cells get a finer line, so that a dash and a dot fit along one cell. */
static const double thickest_line = 0.4;
static const double thinnest_line = 0.2;

static const SvgPen pens[] = {
  [PLEAT_EDGE_BORDER] = { .colour = "#000000" },
  [PLEAT_EDGE_VALLEY] = { .colour = "#0000ff", .dash_count = 2, .dashes = { 3, 2 } },
  [PLEAT_EDGE_MOUNTAIN] = { .colour = "#ff0000",
                            .dash_count = 4,
                            .dashes = { 4.5, 1.25, 1, 1.25 } },
  [PLEAT_EDGE_FLAT] = { .colour = "#808080" },
};

/* A crease that lies flat is grey to Flat-Folder, which reads a line's style, and yellow to Origami
 * Simulator, which reads this attribute first. Viewers prefer the style, so people see grey. */
static const char flat_attribute[] = " stroke=\"#ffff00\"";

static Point
in_svg_units (PleatSpot spot)
{
  return camera_to_view ((Camera){ .scale = units_per_cell }, point_of_spot (spot));
}

static char *
print_pen (PleatEdgeKind kind, double units_per_mm)
{
  SvgPen pen = pens[kind];

  pen.width =
      CLAMP (units_per_cell / 16, thinnest_line * units_per_mm, thickest_line * units_per_mm);
  /* The outer half of the border falls outside the picture. */
  if (kind == PLEAT_EDGE_BORDER)
    pen.width *= 2;
  return svg_print_pen (&pen);
}

static void
add_edges (GString *svg, const PleatPaper *paper, double units_per_mm)
{
  g_autoptr (GPtrArray) printed_pens = g_ptr_array_new_with_free_func (g_free);
  PleatMesh *mesh = NULL;

  for (PleatEdgeKind kind = 0; kind < G_N_ELEMENTS (pens); kind++)
    g_ptr_array_add (printed_pens, print_pen (kind, units_per_mm));
  require_ok (pleat_mesh_new (paper, &mesh));
  for (size_t i = 0; i < pleat_mesh_count_edges (mesh); i++) {
    const PleatEdge edge = pleat_mesh_get_edge (mesh, i);
    const gsize start = svg->len;

    svg_add_line (svg, in_svg_units (pleat_mesh_get_vertex (mesh, edge.vertices[0]).flat),
                  in_svg_units (pleat_mesh_get_vertex (mesh, edge.vertices[1]).flat),
                  printed_pens->pdata[edge.kind]);
    if (edge.kind == PLEAT_EDGE_FLAT)
      g_string_insert (svg, (gssize) (start + strlen ("<line")), flat_attribute);
  }
  pleat_mesh_free (mesh);
}

/* Filled and without a stroke, so that no reader takes them for creases. */
static void
add_holes (GString *svg, const PleatPaper *paper)
{
  g_autofree PleatSpot *centres = NULL;

  require_ok (pleat_paper_list_holes (paper, &centres));
  for (size_t i = 0; i < pleat_paper_count_holes (paper); i++)
    svg_add_circle (svg, in_svg_units (centres[i]), PLEAT_HOLE_RADIUS * units_per_cell,
                    "fill:#cccccc");
}

char *
pattern_write_svg (const PleatModel *model, Size size)
{
  g_autoptr (SheetScene) scene =
      sheet_scene_new_from_model (model, pleat_model_count_moves (model));
  const double units_per_mm = units_per_cell * pleat_model_get_columns (model) / size.width;
  GString *svg = svg_begin (size, units_per_mm);

  add_holes (svg, sheet_scene_get_paper (scene));
  add_edges (svg, sheet_scene_get_paper (scene), units_per_mm);
  return svg_end (svg);
}
