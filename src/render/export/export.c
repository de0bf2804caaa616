#include "export.h"

#include "encode.h"
#include "pages.h"

typedef struct {
  Album *album;
  const ExportOptions *options;
} Export;

gboolean
path_has_ending (const char *path, const char *ending)
{
  const char *dot = strrchr (path, '.');

  return dot && g_ascii_strcasecmp (dot, ending) == 0;
}

gboolean
export_format_from_path (const char *path, ExportFormat *format)
{
  for (ExportFormat each = 0; each < EXPORT_FORMAT_COUNT; each++)
    if (path_has_ending (path, export_format_get_info (each)->ending)) {
      *format = each;
      return TRUE;
    }
  return FALSE;
}

gboolean
export_format_suits (ExportFormat format, const Album *pictures)
{
  const ExportFormatInfo *info = export_format_get_info (format);

  if (pictures->class->is_in_pixels)
    return format == EXPORT_PNG;
  return !info->suits || info->suits (pictures);
}

Album *
export_arrange (Album *pictures, ExportFormat format, const PageSetup *setup)
{
  album_repeat (pictures, setup->copies);
  return export_format_get_info (format)->has_pages ? album_on_pages (pictures, setup) : pictures;
}

guint
export_count_files (const Album *album, ExportFormat format)
{
  return export_format_get_info (format)->is_series ? album->count : 1;
}

char *
export_name_file (const char *path, guint index, guint count)
{
  const char *dot = strrchr (path, '.');

  if (count == 1)
    return g_strdup (path);
  return g_strdup_printf ("%.*s-%u%s", (int) (dot - path), path, index + 1, dot);
}

static GBytes *
make_file (guint index, gpointer data, GError **error)
{
  const Export *export = data;
  const ExportFormat format = export->options->format;
  const double part_done = (index + 1.0) / export_count_files (export->album, format);
  g_autoptr (GBytes) bytes =
      export_format_get_info (format)->encode (export->album, index, export->options, error);

  return bytes && report_progress (export->options, part_done, error) ? g_steal_pointer (&bytes)
                                                                      : NULL;
}

gboolean
export_album (Album *album, const char *path, const ExportOptions *options, GError **error)
{
  const ExportFormatInfo *info = export_format_get_info (options->format);
  const guint count = export_count_files (album, options->format);
  g_auto (GStrv) paths = g_new0 (char *, count + 1);

  for (guint i = 0; info->check && i < album->count; i++)
    if (!info->check (album, i, options, error))
      return FALSE;
  for (guint i = 0; i < count; i++)
    paths[i] = export_name_file (path, i, count);
  return options->save ((const char *const *) paths, make_file,
                        &(Export){ .album = album, .options = options }, error);
}
