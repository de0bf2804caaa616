#include "pixels.h"

#include "pen.h"

/* What cairo takes to stroke a segment, and each unit of its length, in the time that one pixel of
 * a mask takes to paint. */
static const double cost_of_segment = 1000;
static const double cost_of_length = 50;

/* An image of how much of each pixel is covered, from 0 to 255. */
typedef struct {
  cairo_surface_t *image;
  guint8 *pixels;
  int width, height, stride;
  Camera from_view; /* to its own pixels */
} Mask;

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

static Mask
mask_new (const Stage *stage, Box box)
{
  cairo_surface_t *image = pixels_new (stage, box, CAIRO_FORMAT_A8);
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

/* Paints the stage's source through the mask, and frees the mask. */
static void
mask_finish (const Stage *stage, Mask mask)
{
  cairo_surface_mark_dirty (mask.image);
  cairo_mask_surface (stage->cr, mask.image, 0, 0);
  cairo_surface_destroy (mask.image);
}

/* Rounds down, to a number from 0 to `count`. */
static int
clamp_to_pixels (double position, int count)
{
  return (int) CLAMP (position, 0, count);
}

/* A pixel whose centre is on the rim is half covered, and one half a pixel further in is covered
 * fully. Near the rim of a disc of radius r, a point at distance d from the centre is about
 * (r² - d²) / 2r inside, which needs no square root. An ellipse is first stretched into the disc of
 * the same area. */
static void
add_disc (Mask mask, Disc disc, double size)
{
  const Point centre = camera_to_view (mask.from_view, disc.centre);
  const Point across = point_along ((Point){ 0, 0 }, disc.across, mask.from_view.scale * size);
  const Point down = point_along ((Point){ 0, 0 }, disc.down, mask.from_view.scale * size);
  const double radius = sqrt (fabs (point_cross (across, down)));
  const Point reach = { sqrt (across.x * across.x + down.x * down.x) + 0.5,
                        sqrt (across.y * across.y + down.y * down.y) + 0.5 };
  const int left = clamp_to_pixels (centre.x - reach.x + 0.5, mask.width);
  const int top = clamp_to_pixels (centre.y - reach.y + 0.5, mask.height);
  const int right = clamp_to_pixels (centre.x + reach.x + 0.5, mask.width);
  const int bottom = clamp_to_pixels (centre.y + reach.y + 0.5, mask.height);

  if (radius < 1e-3)
    return;

  const double peak = 255 * (0.5 + radius / 2);
  const double falloff = 255 / (2 * radius * radius * radius);

  for (int y = top; y < bottom; y++) {
    const Point way = { left + 0.5 - centre.x, y + 0.5 - centre.y };
    Point stretched = { point_cross (way, down), point_cross (across, way) }; /* d times r long */
    guint8 *row = mask.pixels + (gsize) y * mask.stride;

    for (int x = left; x < right; x++) {
      const double cover = peak - falloff * point_dot (stretched, stretched);
      const int shade = (int) CLAMP (cover, -1e9, 1e9);

      row[x] = (guint8) MIN (MAX (row[x], shade), 255);
      stretched = point_along (stretched, (Point){ down.y, -across.y }, 1);
    }
  }
}

void
pixels_paint_discs (const Stage *stage, Box box, const GArray *discs, double size)
{
  if (discs->len == 0)
    return;

  const Mask mask = mask_new (stage, box);

  for (guint i = 0; i < discs->len; i++)
    add_disc (mask, g_array_index (discs, Disc, i), size);
  mask_finish (stage, mask);
}

/* How much of the pixel that starts at `pixel` lies between two positions. */
static double
measure_overlap (int pixel, double from, double to)
{
  return MIN (to, pixel + 1) - MAX (from, pixel);
}

/* Goes from column to column, and in each covers the pixels that the line's thickness reaches. A
 * steep line is done with x and y swapped. Covers add up, so segments that meet leave no gap. */
static void
add_segment (Mask mask, Segment segment, double width)
{
  Point from = camera_to_view (mask.from_view, segment.from);
  Point to = camera_to_view (mask.from_view, segment.to);
  const gboolean is_steep = fabs (to.y - from.y) > fabs (to.x - from.x);
  const int columns = is_steep ? mask.height : mask.width;
  const int rows = is_steep ? mask.width : mask.height;
  const gsize column_stride = is_steep ? mask.stride : 1;
  const gsize row_stride = is_steep ? 1 : mask.stride;

  if (is_steep) {
    from = (Point){ from.y, from.x };
    to = (Point){ to.y, to.x };
  }
  if (from.x == to.x)
    return;

  const double slope = (to.y - from.y) / (to.x - from.x);
  const double reach = width * mask.from_view.scale * sqrt (1 + slope * slope) / 2;
  const double left = MIN (from.x, to.x);
  const double right = MAX (from.x, to.x);

  for (int column = clamp_to_pixels (left, columns); column < columns && column < right; column++) {
    const double middle = from.y + slope * (column + 0.5 - from.x);
    const double weight = 255 * measure_overlap (column, left, right);

    for (int row = clamp_to_pixels (middle - reach, rows); row < rows && row < middle + reach;
         row++) {
      guint8 *pixel = mask.pixels + column * column_stride + row * row_stride;
      const int shade =
          *pixel + (int) (weight * measure_overlap (row, middle - reach, middle + reach) + 0.5);

      *pixel = (guint8) MIN (shade, 255);
    }
  }
}

void
pixels_stroke_segments (const Stage *stage, const GArray *segments, Colour colour, double width)
{
  const Segment *all = (const Segment *) segments->data;
  Box box = BOX_EMPTY;
  double cost = 0;

  if (segments->len == 0)
    return;
  for (guint i = 0; i < segments->len; i++) {
    const Box span = box_of_segment (all[i]);

    box = box_including (box_including (box, all[i].from), all[i].to);
    cost += cost_of_segment + cost_of_length * MAX (box_width (span), box_height (span));
  }
  box = box_intersection (box_grown (box, width), stage->view);
  if (cost < box_width (box) * box_height (box)) {
    for (guint i = 0; i < segments->len; i++)
      pen_trace_line (stage->cr, all[i].from, all[i].to);
    pen_stroke (stage->cr, colour, width);
    return;
  }

  const Mask mask = mask_new (stage, box);

  for (guint i = 0; i < segments->len; i++)
    add_segment (mask, all[i], width);
  pen_set_colour (stage->cr, colour);
  mask_finish (stage, mask);
}

void
pixels_stroke_path (const Stage *stage, Colour colour, double width)
{
  cairo_path_t *path = cairo_copy_path_flat (stage->cr);
  g_autoptr (GArray) segments = g_array_new (FALSE, FALSE, sizeof (Segment));
  Segment segment = { 0 };

  for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
    g_assert (path->data[i].header.type != CAIRO_PATH_CLOSE_PATH);
    segment = (Segment){ segment.to, { path->data[i + 1].point.x, path->data[i + 1].point.y } };
    if (path->data[i].header.type == CAIRO_PATH_LINE_TO)
      g_array_append_val (segments, segment);
  }
  cairo_path_destroy (path);
  cairo_new_path (stage->cr);
  pixels_stroke_segments (stage, segments, colour, width);
}
