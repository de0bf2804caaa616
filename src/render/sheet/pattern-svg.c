#include "pattern-svg.h"

#include "export/svg.h"
#include "sheet-scene.h"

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
};

static Point
in_svg_units (PleatPoint point)
{
  return camera_to_view ((Camera){ .scale = units_per_cell }, point_in_cells (point));
}

static void
add_edges (GString *svg, const PleatSheet *sheet, double units_per_mm)
{
  const double width =
      CLAMP (units_per_cell / 16, thinnest_line * units_per_mm, thickest_line * units_per_mm);
  PleatPattern *pattern = NULL;

  require_ok (pleat_pattern_new (sheet, &pattern));
  for (size_t i = 0; i < pleat_pattern_count_edges (pattern); i++) {
    const PleatEdge edge = pleat_pattern_get_edge (pattern, i);
    SvgPen pen = pens[edge.kind];

    /* The outer half of the border falls outside the picture. */
    pen.width = edge.kind == PLEAT_EDGE_BORDER ? 2 * width : width;
    svg_add_line (svg, in_svg_units (pleat_pattern_get_vertex (pattern, edge.vertices[0]).flat),
                  in_svg_units (pleat_pattern_get_vertex (pattern, edge.vertices[1]).flat), &pen);
  }
  pleat_pattern_free (pattern);
}

/* Filled and without a stroke, so that no reader takes them for creases. */
static void
add_holes (GString *svg, const PleatSheet *sheet)
{
  const PleatPoint size = pleat_sheet_get_flat_size (sheet);

  for (PleatPoint point = { 0 }; point.y <= size.y; point.y += PLEAT_HALF_UNIT)
    for (point.x = 0; point.x <= size.x; point.x += PLEAT_HALF_UNIT)
      if (pleat_sheet_has_hole (sheet, point))
        svg_add_circle (svg, in_svg_units (point), HOLE_RADIUS * units_per_cell, "fill:#cccccc");
}

char *
pattern_write_svg (const PleatPlan *plan, Size size)
{
  g_autoptr (SheetScene) scene = sheet_scene_new_from_plan (plan, pleat_plan_count_steps (plan));
  const double units_per_mm = units_per_cell * pleat_plan_get_columns (plan) / size.width;
  GString *svg = svg_begin (size, units_per_mm);

  add_holes (svg, sheet_scene_get_sheet (scene));
  add_edges (svg, sheet_scene_get_sheet (scene), units_per_mm);
  return svg_end (svg);
}
