/* A picture is painted once, as a recording, which is then played into one band of pixels after
 * another. So the largest PNG needs little memory, and can be cancelled part of the way down. */
#include "encode.h"

#include <glib/gi18n.h>
#include <png.h>

static const int pixels_in_a_band = 1 << 21;

typedef struct {
  int width, height;
} PixelSize;

static double
get_pixels_per_unit (const Album *album, int dpi)
{
  return album->class->is_in_pixels ? 1 : dpi / MM_PER_INCH;
}

static Size
measure_in_pixels (const Album *album, guint index, int dpi)
{
  const Size size = album_measure (album, index);
  const double scale = get_pixels_per_unit (album, dpi);

  return (Size){ .width = MAX (1, round (size.width * scale)),
                 .height = MAX (1, round (size.height * scale)) };
}

gboolean
check_png_size (const Album *album, guint index, const ExportOptions *options, GError **error)
{
  const Size pixels = measure_in_pixels (album, index, options->dpi);

  if (MAX (pixels.width, pixels.height) <= PNG_MAX_SIDE &&
      pixels.width * pixels.height <= PNG_MAX_MEGAPIXELS * 1e6)
    return TRUE;
  g_set_error (
      error, EXPORT_ERROR, EXPORT_ERROR_TOO_LARGE,
      _ ("the PNG would be %.0f × %.0f pixels, past the limit of %d a side and %d megapixels: lower the dpi, or use PDF"),
      pixels.width, pixels.height, PNG_MAX_SIDE, PNG_MAX_MEGAPIXELS);
  return FALSE;
}

static gboolean
record_picture (cairo_surface_t *recording, Album *album, guint index, int dpi, GError **error)
{
  cairo_t *cr = cairo_create (recording);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, get_pixels_per_unit (album, dpi), get_pixels_per_unit (album, dpi));
  album_paint (album, index, cr);
  return finish_drawing (cr, error);
}

/* The size has been checked and the file goes to memory, so libpng can only run out of that. Like
 * GLib, we then abort. */
static void
abort_png (png_struct *png, const char *message)
{
  g_error ("libpng: %s", message);
}

static void
collect_png (png_struct *png, png_byte *data, size_t length)
{
  g_string_append_len (png_get_io_ptr (png), (const char *) data, (gssize) length);
}

/* Without a function of its own, libpng would take the bytes for a FILE and flush that. */
static void
flush_nothing (png_struct *png)
{
}

/* A dpi of 0 states no physical size. */
static void
write_header (png_struct *png, png_info *info, PixelSize size, int dpi)
{
  const png_uint_32 per_metre = (png_uint_32) round (dpi * 1000 / MM_PER_INCH);

  png_set_IHDR (png, info, size.width, size.height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  if (dpi > 0)
    png_set_pHYs (png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
  png_write_info (png, info);
}

/* Cairo keeps a pixel in one word, in the machine's own byte order. */
static void
write_rows (png_struct *png, cairo_surface_t *band)
{
  const gsize width = cairo_image_surface_get_width (band);
  const gsize stride = cairo_image_surface_get_stride (band);
  g_autofree png_byte *row = g_new (png_byte, 3 * width);

  cairo_surface_flush (band);
  for (int y = 0; y < cairo_image_surface_get_height (band); y++) {
    const guint32 *pixels = (gconstpointer) (cairo_image_surface_get_data (band) + y * stride);

    for (gsize x = 0; x < width; x++) {
      row[3 * x] = (png_byte) (pixels[x] >> 16);
      row[3 * x + 1] = (png_byte) (pixels[x] >> 8);
      row[3 * x + 2] = (png_byte) pixels[x];
    }
    png_write_row (png, row);
  }
}

static gboolean
write_band (png_struct *png, cairo_surface_t *recording, int top, PixelSize size, GError **error)
{
  cairo_surface_t *band = cairo_image_surface_create (CAIRO_FORMAT_RGB24, size.width, size.height);
  cairo_t *cr = cairo_create (band);

  cairo_set_source_surface (cr, recording, 0, -top);
  cairo_paint (cr);

  const gboolean drawn = finish_drawing (cr, error);

  if (drawn)
    write_rows (png, band);
  cairo_surface_destroy (band);
  return drawn;
}

GBytes *
encode_png (Album *album, guint index, const ExportOptions *options, GError **error)
{
  const Size exact = measure_in_pixels (album, index, options->dpi);
  const PixelSize size = { .width = (int) exact.width, .height = (int) exact.height };
  const int band_height = pixels_in_a_band / size.width;
  cairo_surface_t *recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR, &(cairo_rectangle_t){ .width = size.width, .height = size.height });
  png_struct *png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, abort_png, NULL);
  png_info *info = png_create_info_struct (png);
  g_autoptr (GString) bytes = g_string_new (NULL);
  gboolean goes_on = record_picture (recording, album, index, options->dpi, error);

  png_set_write_fn (png, bytes, collect_png, flush_nothing);
  write_header (png, info, size, album->class->is_in_pixels ? 0 : options->dpi);
  for (int top = 0; goes_on && top < size.height; top += band_height) {
    const PixelSize band = { .width = size.width, .height = MIN (band_height, size.height - top) };

    goes_on = report_progress (options, (index + top / exact.height) / album->count, error) &&
              write_band (png, recording, top, band, error);
  }
  if (goes_on)
    png_write_end (png, info);
  png_destroy_write_struct (&png, &info);
  cairo_surface_destroy (recording);
  return goes_on ? g_string_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}
