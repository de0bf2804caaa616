#include "cutter-album.h"

#include "export/svg.h"
#include "paper-shape.h"
#include "pen.h"
#include "true-size.h"

/* Cutters' programs tell their tools apart by colour, and would take dashes for perforation. */
static const SvgPen score_pen = { .colour = "#0000ff", .width = 0.1 };

static SheetScene *
follow_to_end (const PleatModel *model)
{
  return sheet_scene_new_from_model (model, pleat_model_count_moves (model));
}

static void
paint (Album *album, guint index, cairo_t *cr, Medium medium)
{
  g_autoptr (SheetScene) folded = follow_to_end (album->subjects->pdata[index]);
  g_autoptr (GArray) creases = list_opened_creases (folded);
  g_autoptr (GArray) paths = list_opened_paths (folded);
  const Stage stage = sized_album_stage_sheet (album, index, cr, medium);

  for (guint i = 0; i < creases->len; i++) {
    const Crease *crease = &g_array_index (creases, Crease, i);

    pen_trace_line (cr, stage_place (&stage, crease->from), stage_place (&stage, crease->to));
    pen_stroke (cr, stage.palette->valley, stage.palette->edge_width);
  }
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paths_trace (&stage, paths);
  pen_stroke (cr, stage.palette->ink, stage.palette->edge_width);
}

/* An SVG's arc is known by its ends, which fix its centre well only if it is short. */
static void
write_arc (GString *svg, const Stroke *arc, Camera camera)
{
  const int count = (int) ceil (arc->turn / G_PI_2);

  for (int i = 1; i <= count; i++)
    svg_path_arc_to (svg, camera_to_view (camera, stroke_follow_arc (arc, (double) i / count)),
                     PLEAT_HOLE_RADIUS * camera.scale);
}

static void
write_path (GString *svg, const BladePath *path, Camera camera)
{
  const Stroke *strokes = &g_array_index (path->strokes, Stroke, 0);
  const guint count = path->strokes->len;

  if (count == 1) {
    svg_add_circle (svg, camera_to_view (camera, strokes[0].centre),
                    PLEAT_HOLE_RADIUS * camera.scale, SVG_CUT_STYLE);
    return;
  }
  svg_begin_path (svg, camera_to_view (camera, strokes[0].from));
  for (guint i = 0; i < count; i++)
    if (strokes[i].turn > 0)
      write_arc (svg, &strokes[i], camera);
    else if (i + 1 < count)
      svg_path_line_to (svg, camera_to_view (camera, strokes[i].to));
  svg_close_path (svg, SVG_CUT_STYLE);
}

static void
write_scores (GString *svg, const GArray *creases, Camera camera)
{
  g_autofree char *pen = svg_print_pen (&score_pen);

  svg_begin_group (svg, "score");
  for (guint i = 0; i < creases->len; i++) {
    const Crease *crease = &g_array_index (creases, Crease, i);

    svg_add_line (svg, camera_to_view (camera, crease->from), camera_to_view (camera, crease->to),
                  pen);
  }
  svg_end_group (svg);
}

/* Cutters follow the file's order, and paper that has been cut free moves. */
static char *
write_svg (Album *album, guint index)
{
  const PleatModel *model = album->subjects->pdata[index];
  g_autoptr (SheetScene) folded = follow_to_end (model);
  g_autoptr (GArray) creases = list_opened_creases (folded);
  g_autoptr (GArray) paths = list_opened_paths (folded);
  const Camera camera = { .scale = model_measure_cell (model,
                                                       ((const SizedAlbum *) album)->sheet_side) };
  GString *svg = svg_begin (sized_album_measure_sheet (album, index), 1);

  if (creases->len > 0)
    write_scores (svg, creases, camera);
  svg_begin_group (svg, "cut");
  for (guint i = 0; i < paths->len; i++)
    write_path (svg, &g_array_index (paths, BladePath, i), camera);
  svg_end_group (svg);
  return svg_end (svg);
}

Album *
album_of_sheet_cuts (GPtrArray *models, const PageSetup *setup)
{
  static const AlbumClass class = {
    .measure = sized_album_measure_sheet,
    .paint = paint,
    .get_placing = place_at_true_size,
    .write_svg = write_svg,
    .has_sheet_size = TRUE,
  };

  return sized_album_new (&class, sizeof (SizedAlbum), models, setup->sheet_side);
}
