#include "mask.h"

#include <string.h>

/* The right and bottom are one past the last pixel. */
typedef struct {
  int left, top, right, bottom;
} PixelBox;

Mask
mask_new (const Stage *stage, Box box)
{
  cairo_surface_t *image = stage_new_image (stage, box, CAIRO_FORMAT_A8);
  Camera from_view = { .scale = MAX (stage->pixel_density, 1) };

  cairo_surface_get_device_offset (image, &from_view.origin.x, &from_view.origin.y);
  cairo_surface_flush (image);
  return (Mask){ .image = image,
                 .pixels = cairo_image_surface_get_data (image),
                 .width = cairo_image_surface_get_width (image),
                 .height = cairo_image_surface_get_height (image),
                 .stride = cairo_image_surface_get_stride (image),
                 .from_view = from_view };
}

void
mask_finish (const Stage *stage, Mask mask)
{
  cairo_surface_mark_dirty (mask.image);
  cairo_mask_surface (stage->cr, mask.image, 0, 0);
  cairo_surface_destroy (mask.image);
}

static PixelBox
find_pixels (Mask mask, Disc disc, double size)
{
  const Point centre = camera_to_view (mask.from_view, disc.centre);
  const Point across = point_along ((Point){ 0, 0 }, disc.across, mask.from_view.scale * size);
  const Point down = point_along ((Point){ 0, 0 }, disc.down, mask.from_view.scale * size);
  const Point reach = { sqrt (across.x * across.x + down.x * down.x) + 0.5,
                        sqrt (across.y * across.y + down.y * down.y) + 0.5 };

  return (PixelBox){ .left = clamp_to_pixels (centre.x - reach.x + 0.5, mask.width),
                     .top = clamp_to_pixels (centre.y - reach.y + 0.5, mask.height),
                     .right = clamp_to_pixels (centre.x + reach.x + 0.5, mask.width),
                     .bottom = clamp_to_pixels (centre.y + reach.y + 0.5, mask.height) };
}

/* A pixel whose centre is on the rim is half covered, and one half a pixel further in is covered
 * fully. Near the rim of a disc of radius r, a point at distance d from the centre is about
 * (r² - d²) / 2r inside, which needs no square root. An ellipse is first stretched into the disc of
 * the same area. */
void
mask_add_disc (Mask mask, Disc disc, double size)
{
  const Point centre = camera_to_view (mask.from_view, disc.centre);
  const Point across = point_along ((Point){ 0, 0 }, disc.across, mask.from_view.scale * size);
  const Point down = point_along ((Point){ 0, 0 }, disc.down, mask.from_view.scale * size);
  const double radius = sqrt (fabs (point_cross (across, down)));
  const PixelBox box = find_pixels (mask, disc, size);

  if (radius < 1e-3)
    return;

  const double peak = 255 * (0.5 + radius / 2);
  const double falloff = 255 / (2 * radius * radius * radius);

  for (int y = box.top; y < box.bottom; y++) {
    const Point way = { box.left + 0.5 - centre.x, y + 0.5 - centre.y };
    Point stretched = { point_cross (way, down), point_cross (across, way) }; /* d times r long */
    guint8 *row = mask.pixels + (gsize) y * mask.stride;

    for (int x = box.left; x < box.right; x++) {
      const double cover = peak - falloff * point_dot (stretched, stretched);
      const int shade = (int) CLAMP (cover, -1e9, 1e9);

      row[x] = (guint8) MIN (MAX (row[x], shade), 255);
      stretched = point_along (stretched, (Point){ down.y, -across.y }, 1);
    }
  }
}

void
mask_erase_disc (Mask mask, Disc disc, double size)
{
  const PixelBox box = find_pixels (mask, disc, size);

  for (int y = box.top; y < box.bottom; y++)
    memset (mask.pixels + (gsize) y * mask.stride + box.left, 0, box.right - box.left);
}

static inline void
add_cover (gpointer data, gsize pixel, int shade)
{
  guint8 *pixels = data;

  pixels[pixel] = (guint8) MIN (pixels[pixel] + shade, 255);
}

void
mask_add_segment (Mask mask, Segment segment, double width)
{
  mask_walk_line (mask_lay_line (&mask, segment, width), add_cover, mask.pixels);
}
