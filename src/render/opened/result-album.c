#include "result-album.h"

#include "paper-shape.h"
#include "pen.h"
#include "true-size.h"

/* On a white page, an outline alone would not tell paper this pale from its holes. */
static const double palest_without_ground = 0.92;
static const guint32 ground_rgb = 0xd3e2f2;

/* It is one path, so that a drawing program can take it as one shape. */
static void
paint (Album *album, guint index, cairo_t *cr, Medium medium)
{
  const PleatModel *model = album->subjects->pdata[index];
  g_autoptr (SheetScene) folded =
      sheet_scene_new_from_model (model, pleat_model_count_moves (model));
  g_autoptr (GArray) paths = list_opened_paths (folded);
  const Stage stage = sized_album_stage_sheet (album, index, cr, medium);
  const PaperLook look = sheet_scene_get_look (folded);
  const FaceColours front = look.is_plain
                                ? palette_colour_paper (stage.palette, look.colours[PLEAT_FRONT])
                                : stage.palette->faces[PLEAT_FRONT];

  if (fmin (front.paper.red, fmin (front.paper.green, front.paper.blue)) > palest_without_ground) {
    pen_trace_box (cr, stage.view);
    pen_fill (cr, colour_of_rgb (ground_rgb));
  }
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paths_trace (&stage, paths);
  pen_fill_and_stroke (cr, front.paper, front.edge, stage.palette->edge_width);
}

Album *
album_of_results (GPtrArray *models, const PageSetup *setup)
{
  static const AlbumClass class = {
    .measure = sized_album_measure_sheet,
    .paint = paint,
    .get_placing = place_at_true_size,
    .has_sheet_size = TRUE,
  };

  return sized_album_new (&class, sizeof (SizedAlbum), models, setup->sheet_side);
}
