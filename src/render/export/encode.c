#include "encode.h"

#include "config.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

static const guint progress_steps = 10000;

G_DEFINE_QUARK (PleatExportError, export_error)

gboolean
report_progress (const ExportOptions *options, double part_done, GError **error)
{
  if (!options->watch ||
      options->watch ((guint) (part_done * progress_steps), progress_steps, options->watch_data))
    return TRUE;
  g_set_error_literal (error, EXPORT_ERROR, EXPORT_ERROR_CANCELLED, _ ("the export was cancelled"));
  return FALSE;
}

gboolean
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

static cairo_status_t
collect_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_string_append_len (bytes, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
encode_pdf (Album *album, guint index, const ExportOptions *options, GError **error)
{
  const double points_per_mm = POINTS_PER_INCH / MM_PER_INCH;
  g_autoptr (GString) bytes = g_string_new (NULL);
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (collect_bytes, bytes, 1, 1);
  cairo_t *cr = cairo_create (surface);
  guint page = 0;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Pleat " VERSION);
  cairo_scale (cr, points_per_mm, points_per_mm);
  for (; page < album->count && report_progress (options, (double) page / album->count, error);
       page++) {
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
encode_painted_svg (Album *album, guint index, GError **error)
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
