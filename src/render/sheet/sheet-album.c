#include "sheet-album.h"

#include "sheet-paint.h"
#include "text.h"

static const Size picture_size = { 160, 130 };
static const double margin = 40;
static const double caption_height = 44;
static const double name_size = 26;
static const double steps_size = 20; /* a long list shrinks to fit */
static const double largest_cell = 100;
static const size_t most_steps_named = 24;

typedef struct {
  Album album;
  PleatVantage vantage;
} SheetAlbum;

static Size
measure (const Album *album, guint index)
{
  return picture_size;
}

static Placing
get_placing (const Album *album, guint index)
{
  Placing placing = place_as_diagram (album, index);

  placing.is_centred = TRUE;
  return placing;
}

/* Grid steps are short enough to list, where free ones would be rows of decimals. */
static char *
name_model (const PleatModel *model)
{
  GString *name = g_string_new (pleat_model_get_name (model));
  const size_t count = pleat_model_count_moves (model);

  if (name->len > 0 || pleat_model_has_free_moves (model))
    return g_string_free (name, FALSE);
  g_string_printf (name, "%d × %d", pleat_model_get_rows (model), pleat_model_get_columns (model));
  for (size_t i = 0; i < MIN (count, most_steps_named); i++) {
    g_autofree char *step = NULL;

    require_ok (pleat_move_print (pleat_model_get_move (model, i), &step));
    g_string_append_printf (name, " · %s", step);
  }
  if (count > most_steps_named)
    g_string_append (name, " …");
  return g_string_free (name, FALSE);
}

static void
paint (Album *album, guint index, cairo_t *cr, Medium medium)
{
  const PleatModel *model = album->subjects->pdata[index];
  g_autoptr (SheetScene) scene =
      sheet_scene_new_from_model (model, pleat_model_count_moves (model));
  g_autofree char *caption = name_model (model);
  const gboolean is_named = *pleat_model_get_name (model) != '\0';
  Stage stage = stage_for_diagram (cr, medium, picture_size);
  Box room = box_grown (stage.view, -margin);

  if (*caption)
    room.bottom -= caption_height;
  /* Plain paper shows no cells, so nothing on it can look too large. */
  stage.camera = camera_fit (sheet_scene_get_bounds (scene), room,
                             pleat_model_is_plain (model) ? INFINITY : largest_cell);
  if (((SheetAlbum *) album)->vantage == PLEAT_FROM_ABOVE)
    sheet_paint (&stage, scene);
  else
    sheet_paint_back (&stage, scene);
  text_draw (cr, caption, (Point){ box_centre (room).x, room.bottom + caption_height },
             (TextStyle){ .size = is_named ? name_size : steps_size,
                          .colour = stage.palette->ink,
                          .bold = is_named,
                          .monospace = !is_named,
                          .width = box_width (room),
                          .height = caption_height });
}

Album *
album_of_sheets (GPtrArray *models, PleatVantage vantage)
{
  static const AlbumClass class = {
    .measure = measure,
    .paint = paint,
    .get_placing = get_placing,
    .data = ALBUM_DATA_MODELS,
  };
  SheetAlbum *self = album_new (&class, sizeof *self, models);

  self->vantage = vantage;
  return &self->album;
}
