#include "encode.h"

#include "config.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

gboolean
report_progress (const ExportOptions *options, guint done, guint total, GError **error)
{
  if (!options->watch || options->watch (done, total, options->watch_data))
    return TRUE;
  g_set_error_literal (error, EXPORT_ERROR, EXPORT_ERROR_CANCELLED, _ ("the export was cancelled"));
  return FALSE;
}

static Size
size_in_pixels (Size size, int dpi)
{
  return (Size){ MAX (1, round (size.width * dpi / MM_PER_INCH)),
                 MAX (1, round (size.height * dpi / MM_PER_INCH)) };
}

gboolean
check_png_size (Size size, int dpi, GError **error)
{
  const Size pixels = size_in_pixels (size, dpi);

  if (MAX (pixels.width, pixels.height) <= PNG_MAX_SIDE &&
      pixels.width * pixels.height <= PNG_MAX_MEGAPIXELS * 1e6)
    return TRUE;
  g_set_error (
      error, EXPORT_ERROR, EXPORT_ERROR_TOO_LARGE,
      _ ("the PNG would be %.0f × %.0f pixels, past the limit of %d a side and %d megapixels: lower the dpi, or use PDF"),
      pixels.width, pixels.height, PNG_MAX_SIDE, PNG_MAX_MEGAPIXELS);
  return FALSE;
}

/* Destroys the context, and reports what went wrong on it or on its surface. */
static gboolean
finish_drawing (cairo_t *cr, GError **error)
{
  const cairo_status_t status =
      cairo_status (cr) ? cairo_status (cr) : cairo_surface_status (cairo_get_target (cr));

  cairo_destroy (cr);
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, EXPORT_ERROR, EXPORT_ERROR_DRAWING, _ ("drawing failed: %s"),
                 cairo_status_to_string (status));
  return status == CAIRO_STATUS_SUCCESS;
}

/* Repacks the pixels where they are: a second copy could take 600 MB. */
static GdkPixbuf *
borrow_as_pixbuf (cairo_surface_t *surface)
{
  const int width = cairo_image_surface_get_width (surface);
  const int height = cairo_image_surface_get_height (surface);
  const int stride = cairo_image_surface_get_stride (surface);

  cairo_surface_flush (surface);

  guchar *data = cairo_image_surface_get_data (surface);

  for (gsize y = 0; y < (gsize) height; y++)
    for (gsize x = 0; x < (gsize) width; x++) {
      guchar *row = data + y * stride;
      guint32 pixel = 0;

      memcpy (&pixel, row + 4 * x, sizeof pixel);
      row[3 * x] = (guchar) (pixel >> 16);
      row[3 * x + 1] = (guchar) (pixel >> 8);
      row[3 * x + 2] = (guchar) pixel;
    }
  return gdk_pixbuf_new_from_data (data, GDK_COLORSPACE_RGB, FALSE, 8, width, height, stride, NULL,
                                   NULL);
}

typedef struct {
  GString *bytes;
  const ExportOptions *options;
  guint index, count;
} PngSink;

/* Compressing a large picture takes seconds, so it can be cancelled too. */
static gboolean
collect_png (const char *data, gsize length, GError **error, gpointer user_data)
{
  const PngSink *sink = user_data;

  g_string_append_len (sink->bytes, data, (gssize) length);
  return report_progress (sink->options, sink->index, sink->count, error);
}

GBytes *
encode_png (Album *album, guint index, const ExportOptions *options, GError **error)
{
  const int dpi = options->dpi;
  const Size pixels = size_in_pixels (album_measure (album, index), dpi);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) pixels.width, (int) pixels.height);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GString) bytes = g_string_new (NULL);
  gboolean encoded = FALSE;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, dpi / MM_PER_INCH, dpi / MM_PER_INCH);
  album_paint (album, index, cr);
  if (finish_drawing (cr, error)) {
    g_autoptr (GdkPixbuf) pixbuf = borrow_as_pixbuf (surface);
    g_autofree char *density = g_strdup_printf ("%d", dpi);

    encoded = gdk_pixbuf_save_to_callback (pixbuf, collect_png,
                                           &(PngSink){ bytes, options, index, album->count }, "png",
                                           error, "x-dpi", density, "y-dpi", density, NULL);
  }
  cairo_surface_destroy (surface);
  return encoded ? g_string_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}

static cairo_status_t
collect_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_string_append_len (bytes, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
encode_pdf (Album *album, const ExportOptions *options, GError **error)
{
  const double points_per_mm = POINTS_PER_INCH / MM_PER_INCH;
  g_autoptr (GString) bytes = g_string_new (NULL);
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (collect_bytes, bytes, 1, 1);
  cairo_t *cr = cairo_create (surface);
  guint page = 0;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Pleat " VERSION);
  cairo_scale (cr, points_per_mm, points_per_mm);
  for (; page < album->count && report_progress (options, page, album->count, error); page++) {
    const Size size = album_measure (album, page);

    cairo_pdf_surface_set_size (surface, size.width * points_per_mm, size.height * points_per_mm);
    album_paint (album, page, cr);
    cairo_show_page (cr);
  }
  cairo_surface_finish (surface);

  const gboolean complete = page == album->count;
  const gboolean drawn = finish_drawing (cr, complete ? error : NULL);

  cairo_surface_destroy (surface);
  return complete && drawn ? g_string_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}

GBytes *
encode_svg (Album *album, guint index, GError **error)
{
  const Size size = album_measure (album, index);
  g_autoptr (GString) bytes = g_string_new (NULL);
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (collect_bytes, bytes, size.width, size.height);
  cairo_t *cr = cairo_create (surface);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_MM);
  cairo_set_tolerance (cr, 0.005);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  album_paint (album, index, cr);
  cairo_surface_finish (surface);

  const gboolean drawn = finish_drawing (cr, error);

  cairo_surface_destroy (surface);
  return drawn ? g_string_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}
