#include "pictures.h"

#include "commands.h"
#include "fixtures.h"
#include "pen.h"

Stage
test_stage_new (Size size, Camera camera)
{
  g_autoptr (Picture) picture =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) size.width, (int) size.height);
  const Stage stage = { cairo_create (picture), palette_for (THEME_LIGHT), camera,
                        box_of_size (size), .medium = MEDIUM_SCREEN };

  pen_set_colour (stage.cr, stage.palette->desk);
  cairo_paint (stage.cr);
  return stage;
}

void
test_stage_clear (Stage *stage)
{
  g_assert_cmpint (cairo_status (stage->cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (stage->cr);
}

SheetScene *
scene_of (const char *text)
{
  PleatModel *model = model_of (text);
  SheetScene *scene = sheet_scene_new_from_model (model, pleat_model_count_moves (model));

  pleat_model_free (model);
  return scene;
}

Picture *
picture_from_png (const char *scratch_name)
{
  Picture *picture = cairo_image_surface_create_from_png (scratch_path (scratch_name));

  g_assert_cmpint (cairo_surface_status (picture), ==, CAIRO_STATUS_SUCCESS);
  return picture;
}

Picture *
picture_from_pdf (const char *scratch_name, int page, int dpi)
{
  g_autofree char *line =
      g_strdup_printf ("pdftoppm -png -singlefile -r %d -f %d %s raster", dpi, page, scratch_name);

  assert_output (line, "", "");
  return picture_from_png ("raster.png");
}

Size
picture_get_size (Picture *picture)
{
  return (Size){ cairo_image_surface_get_width (picture),
                 cairo_image_surface_get_height (picture) };
}

Colour
picture_get_colour (Picture *picture, Point pixel)
{
  const Size size = picture_get_size (picture);
  guint32 rgb = 0;

  g_assert_true (box_holds ((Box){ 0, 0, size.width - 0.01, size.height - 0.01 }, pixel));
  cairo_surface_flush (picture);
  memcpy (&rgb,
          cairo_image_surface_get_data (picture) +
              (gsize) pixel.y * cairo_image_surface_get_stride (picture) +
              (gsize) pixel.x * sizeof rgb,
          sizeof rgb);
  return colour_of_rgb (rgb);
}

gboolean
colours_match (Colour a, Colour b)
{
  return fabs (a.red - b.red) + fabs (a.green - b.green) + fabs (a.blue - b.blue) < 0.04;
}

Colour
stage_get_colour (const Stage *stage, Point content)
{
  return picture_get_colour (cairo_get_target (stage->cr), camera_to_view (stage->camera, content));
}
