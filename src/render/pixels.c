#include "pixels.h"

cairo_surface_t *
pixels_new (const Stage *stage, Box box, cairo_format_t format)
{
  const int density = MAX (stage->pixel_density, 1);
  const double left = floor (MAX (box.left, stage->view.left));
  const double top = floor (MAX (box.top, stage->view.top));
  const int width = (int) MAX (ceil (MIN (box.right, stage->view.right)) - left, 1);
  const int height = (int) MAX (ceil (MIN (box.bottom, stage->view.bottom)) - top, 1);
  cairo_surface_t *image = cairo_image_surface_create (format, width * density, height * density);

  cairo_surface_set_device_scale (image, density, density);
  cairo_surface_set_device_offset (image, -left * density, -top * density);
  return image;
}

/* A pixel is covered by as much as its centre is inside the rim, give or take half a pixel. */
static void
add_disc (cairo_surface_t *mask, Disc disc, double size)
{
  const int stride = cairo_image_surface_get_stride (mask);
  guint8 *pixels = cairo_image_surface_get_data (mask);
  Point density;
  Point offset;

  cairo_surface_get_device_scale (mask, &density.x, &density.y);
  cairo_surface_get_device_offset (mask, &offset.x, &offset.y);

  const Point centre = point_along (offset, disc.centre, density.x);
  const Point across = point_along ((Point){ 0, 0 }, disc.across, density.x * size);
  const Point down = point_along ((Point){ 0, 0 }, disc.down, density.x * size);
  const double area = point_cross (across, down);
  const double radius = sqrt (fabs (area));
  const Point reach = { sqrt (across.x * across.x + down.x * down.x) + 0.5,
                        sqrt (across.y * across.y + down.y * down.y) + 0.5 };
  const int left = (int) MAX (centre.x - reach.x + 0.5, 0);
  const int top = (int) MAX (centre.y - reach.y + 0.5, 0);
  const int right = (int) MIN (centre.x + reach.x + 0.5, cairo_image_surface_get_width (mask));
  const int bottom = (int) MIN (centre.y + reach.y + 0.5, cairo_image_surface_get_height (mask));

  for (int y = top; radius > 0 && y < bottom; y++)
    for (int x = left; x < right; x++) {
      const Point way = { x + 0.5 - centre.x, y + 0.5 - centre.y };
      const Point unsquashed = { point_cross (way, down), point_cross (across, way) };
      const double cover = radius + 0.5 - sqrt (point_dot (unsquashed, unsquashed)) / radius;
      const guint8 shade = (guint8) (255 * CLAMP (cover, 0, 1));

      pixels[y * stride + x] = MAX (pixels[y * stride + x], shade);
    }
}

void
pixels_paint_discs (const Stage *stage, Box box, const GArray *discs, double size)
{
  cairo_surface_t *mask = pixels_new (stage, box, CAIRO_FORMAT_A8);

  cairo_surface_flush (mask);
  for (guint i = 0; i < discs->len; i++)
    add_disc (mask, g_array_index (discs, Disc, i), size);
  cairo_surface_mark_dirty (mask);
  cairo_mask_surface (stage->cr, mask, 0, 0);
  cairo_surface_destroy (mask);
}
