#include "export.h"

#include "encode.h"
#include "fold/fold-file.h"
#include "pages.h"

#include <errno.h>
#include <glib/gstdio.h>

G_DEFINE_QUARK (PleatExportError, export_error)

static const char *const endings[EXPORT_FORMAT_COUNT] = { ".pdf", ".png", ".svg", ".fold" };

const char *
export_format_get_ending (ExportFormat format)
{
  return endings[format];
}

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
    if (path_has_ending (path, endings[each])) {
      *format = each;
      return TRUE;
    }
  return FALSE;
}

guint
export_count_files (const Album *album, ExportFormat format)
{
  return format == EXPORT_PDF ? 1 : album->count;
}

char *
export_name_file (const char *path, guint index, guint count)
{
  const char *dot = strrchr (path, '.');

  if (count == 1)
    return g_strdup (path);
  return g_strdup_printf ("%.*s-%u%s", (int) (dot - path), path, index + 1, dot);
}

gboolean
export_format_suits (ExportFormat format, const Album *album)
{
  return format != EXPORT_FOLD || album->class->data != ALBUM_DATA_NONE;
}

Album *
export_arrange (Album *pictures, ExportFormat format, const PageSetup *setup)
{
  return format == EXPORT_PDF ? album_on_pages (pictures, setup) : pictures;
}

static GBytes *
bytes_of_text (char *text)
{
  return text ? g_bytes_new_take (text, strlen (text)) : NULL;
}

static GBytes *
encode (Album *album, guint index, const ExportOptions *options, GError **error)
{
  switch (options->format) {
  case EXPORT_PDF:
    return encode_pdf (album, options, error);
  case EXPORT_PNG:
    return encode_png (album, index, options, error);
  case EXPORT_SVG:
    return album->class->write_svg ? bytes_of_text (album->class->write_svg (album, index))
                                   : encode_svg (album, index, error);
  default:
    return bytes_of_text (album->class->data == ALBUM_DATA_PLANS
                              ? fold_file_of_plan (album->subjects->pdata[index], error)
                              : fold_file_of_strip (album->subjects->pdata[index], error));
  }
}

static gboolean
write_file (Album *album, guint index, const char *path, const ExportOptions *options,
            GError **error)
{
  g_autoptr (GBytes) bytes = encode (album, index, options, error);

  return bytes &&
         report_progress (options, index + 1, export_count_files (album, options->format), error) &&
         options->save (path, bytes, error);
}

static gboolean
fail_with_errno (int code, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), "%s: %s", name,
               g_strerror (code));
  return FALSE;
}

/* A series is made in a folder of its own and moved out only when it is whole. */
static gboolean
write_series (Album *album, const char *path, const ExportOptions *options, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *staging = g_build_filename (folder, ".pleat-XXXXXX", NULL);
  gboolean whole = TRUE;
  guint made = 0;

  if (!g_mkdtemp (staging))
    return fail_with_errno (errno, folder, error);

  for (; whole && made < album->count; made++) {
    g_autofree char *staged = g_strdup_printf ("%s/%u", staging, made);
    g_autofree char *final = export_name_file (path, made, album->count);

    if (g_file_test (final, G_FILE_TEST_IS_DIR))
      whole = fail_with_errno (EISDIR, final, error);
    else
      whole = write_file (album, made, staged, options, error);
  }
  for (guint i = 0; i < made; i++) {
    g_autofree char *staged = g_strdup_printf ("%s/%u", staging, i);
    g_autofree char *final = export_name_file (path, i, album->count);

    if (whole && g_rename (staged, final) != 0)
      whole = fail_with_errno (errno, final, error);
    if (!whole)
      g_unlink (staged);
  }
  g_rmdir (staging);
  return whole;
}

gboolean
export_album (Album *album, const char *path, const ExportOptions *options, GError **error)
{
  for (guint i = 0; options->format == EXPORT_PNG && i < album->count; i++)
    if (!check_png_size (album_measure (album, i), options->dpi, error))
      return FALSE;
  if (export_count_files (album, options->format) == 1)
    return write_file (album, 0, path, options, error);
  return write_series (album, path, options, error);
}
