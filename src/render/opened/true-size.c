#include "true-size.h"

gpointer
sized_album_new (const AlbumClass *class, gsize size, GPtrArray *models, double sheet_side)
{
  SizedAlbum *self = album_new (class, size, models);

  self->sheet_side = sheet_side;
  return self;
}

Size
sized_album_measure_sheet (const Album *album, guint index)
{
  return model_measure_sheet (album->subjects->pdata[index],
                              ((const SizedAlbum *) album)->sheet_side);
}

Stage
sized_album_stage_sheet (const Album *album, guint index, cairo_t *cr, Medium medium)
{
  Stage stage = stage_for_diagram (cr, medium, sized_album_measure_sheet (album, index));

  stage.camera.scale =
      box_width (stage.view) / pleat_model_get_columns (album->subjects->pdata[index]);
  return stage;
}

Placing
place_at_true_size (const Album *album, guint index)
{
  Placing placing = place_as_diagram (album, index);

  placing.is_true_size = TRUE;
  placing.is_centred = TRUE;
  return placing;
}

double
model_measure_cell (const PleatModel *model, double sheet_side)
{
  return sheet_side / MAX (pleat_model_get_rows (model), pleat_model_get_columns (model));
}

Size
model_measure_sheet (const PleatModel *model, double sheet_side)
{
  const double cell = model_measure_cell (model, sheet_side);

  return (Size){ cell * pleat_model_get_columns (model), cell * pleat_model_get_rows (model) };
}
