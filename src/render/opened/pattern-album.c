#include "pattern-album.h"

#include "pattern-svg.h"
#include "sheet/sheet-paint.h"
#include "true-size.h"

static const double pattern_side = 160; /* the longer, in millimetres */

void
pattern_paint (Stage stage, const PleatModel *model, Box room)
{
  g_autoptr (SheetScene) folded =
      sheet_scene_new_from_model (model, pleat_model_count_moves (model));
  g_autoptr (SheetScene) opened = sheet_scene_new_opened (folded);

  stage.camera = camera_fit (sheet_scene_get_frame (opened), room, INFINITY);
  stage.omits_marks |= pleat_model_is_plain (model);
  sheet_paint (&stage, opened);
}

static Size
measure_pattern (const Album *album, guint index)
{
  return model_measure_sheet (album->subjects->pdata[index], pattern_side);
}

static void
paint_pattern (Album *album, guint index, cairo_t *cr, Medium medium)
{
  const Stage stage = stage_for_diagram (cr, medium, measure_pattern (album, index));

  pattern_paint (stage, album->subjects->pdata[index], stage.view);
}

static char *
write_pattern_svg (Album *album, guint index)
{
  return pattern_write_svg (album->subjects->pdata[index], measure_pattern (album, index));
}

Album *
album_of_patterns (GPtrArray *models)
{
  static const AlbumClass class = {
    .measure = measure_pattern,
    .paint = paint_pattern,
    .get_placing = place_as_diagram,
    .write_svg = write_pattern_svg,
    .data = ALBUM_DATA_MODELS,
  };

  return album_new (&class, sizeof (Album), models);
}
