#include "pattern-svg.h"

#include "export/svg.h"
#include "paper-shape.h"

/* Origami programs merge vertices that are closer than 3 units, and these can be a third of a cell
 * apart. */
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

/* Each pen is printed once, for all of its lines. */
typedef struct {
  GString *svg;
  Box sheet;
  char *by_kind[G_N_ELEMENTS (pens)];
  char *outer_border;
} SvgDrawing;

static Point
in_svg_units (Point point)
{
  return camera_to_view ((Camera){ .scale = units_per_cell }, point);
}

static char *
print_pen (PleatEdgeKind kind, double width)
{
  SvgPen pen = pens[kind];

  pen.width = width;
  return svg_print_pen (&pen);
}

static void
add_line (const SvgDrawing *self, Crease line)
{
  const gsize start = self->svg->len;
  const gboolean is_outer =
      line.kind == PLEAT_EDGE_BORDER &&
      !box_holds (box_grown (self->sheet, -PLEAT_TOLERANCE), crease_get_middle (&line));

  svg_add_line (self->svg, in_svg_units (line.from), in_svg_units (line.to),
                is_outer ? self->outer_border : self->by_kind[line.kind]);
  if (line.kind == PLEAT_EDGE_FLAT)
    g_string_insert (self->svg, (gssize) (start + strlen ("<line")), flat_attribute);
}

static void
add_mesh (const SvgDrawing *self, const PleatPaper *paper)
{
  PleatMesh *mesh = NULL;

  require_ok (pleat_mesh_new (paper, &mesh));
  for (size_t i = 0; i < pleat_mesh_count_edges (mesh); i++) {
    const PleatEdge edge = pleat_mesh_get_edge (mesh, i);

    add_line (self,
              (Crease){ .from = point_of_spot (pleat_mesh_get_vertex (mesh, edge.vertices[0]).flat),
                        .to = point_of_spot (pleat_mesh_get_vertex (mesh, edge.vertices[1]).flat),
                        .kind = edge.kind });
  }
  pleat_mesh_free (mesh);
}

/* The mesh of cut paper has seams, and its other edges are split wherever one of those ends. */
static void
add_cut_paper (const SvgDrawing *self, const SheetScene *scene)
{
  g_autoptr (GArray) creases = list_creases (sheet_scene_get_paper (scene));
  g_auto (Outline) outline = outline_of_opened (scene);

  for (guint i = 0; i < creases->len; i++)
    add_line (self, g_array_index (creases, Crease, i));
  for (guint i = 0; i < outline.count; i++)
    add_line (self, (Crease){ .from = outline.corners[i].at,
                              .to = outline_get_end (&outline, i),
                              .kind = PLEAT_EDGE_BORDER });
}

static void
add_edges (GString *svg, const SheetScene *scene, double units_per_mm)
{
  const PleatPaper *paper = sheet_scene_get_paper (scene);
  const PleatSpot size = pleat_paper_get_flat_size (paper);
  const double width =
      CLAMP (units_per_cell / 16, thinnest_line * units_per_mm, thickest_line * units_per_mm);
  /* The outer half of the sheet's own border falls outside the picture. */
  SvgDrawing drawing = { .svg = svg,
                         .sheet = { 0, 0, size.x, size.y },
                         .outer_border = print_pen (PLEAT_EDGE_BORDER, 2 * width) };

  for (PleatEdgeKind kind = 0; kind < G_N_ELEMENTS (pens); kind++)
    drawing.by_kind[kind] = print_pen (kind, width);
  if (pleat_paper_is_cut (paper))
    add_cut_paper (&drawing, scene);
  else
    add_mesh (&drawing, paper);
  for (PleatEdgeKind kind = 0; kind < G_N_ELEMENTS (pens); kind++)
    g_free (drawing.by_kind[kind]);
  g_free (drawing.outer_border);
}

/* Filled and without a stroke, so that no reader takes them for creases. */
static void
add_holes (GString *svg, const PleatPaper *paper)
{
  g_autofree PleatSpot *centres = NULL;

  require_ok (pleat_paper_list_holes (paper, &centres));
  for (size_t i = 0; i < pleat_paper_count_holes (paper); i++)
    svg_add_circle (svg, in_svg_units (point_of_spot (centres[i])),
                    PLEAT_HOLE_RADIUS * units_per_cell, "fill:#cccccc");
}

char *
pattern_write_svg (const PleatModel *model, Size size)
{
  g_autoptr (SheetScene) scene =
      sheet_scene_new_from_model (model, pleat_model_count_moves (model));
  const double units_per_mm = units_per_cell * pleat_model_get_columns (model) / size.width;
  GString *svg = svg_begin (size, units_per_mm);

  add_holes (svg, sheet_scene_get_paper (scene));
  add_edges (svg, scene, units_per_mm);
  return svg_end (svg);
}
