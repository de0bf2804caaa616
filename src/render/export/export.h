/* Writes albums to files. After a failure, files that were there before are as they were. */
#pragma once

#include "album.h"

#define PNG_MAX_SIDE 32767
#define PNG_MAX_MEGAPIXELS 200
#define DEFAULT_DPI 300
#define MAX_DPI 9600

#define EXPORT_ERROR (export_error_quark ())

typedef enum {
  EXPORT_ERROR_TOO_LARGE,
  EXPORT_ERROR_DRAWING,
  EXPORT_ERROR_CANCELLED,
} ExportError;

typedef enum {
  EXPORT_PDF,
  EXPORT_PNG,
  EXPORT_SVG,
  EXPORT_FOLD,
  EXPORT_FORMAT_COUNT,
} ExportFormat;

typedef struct {
  ExportFormat format;
  int dpi;
  /* Replaces a file all at once, or not at all. */
  gboolean (*save) (const char *path, GBytes *bytes, GError **error);
  /* If set, it is called before each picture, and FALSE cancels the export. */
  gboolean (*watch) (guint done, guint total, gpointer data);
  gpointer watch_data;
} ExportOptions;

GQuark export_error_quark (void);

/* With its dot: ".pdf". */
const char *export_format_get_ending (ExportFormat format);
gboolean export_format_from_path (const char *path, ExportFormat *format);
gboolean path_has_ending (const char *path, const char *ending);
gboolean export_format_suits (ExportFormat format, const Album *album);

/* Takes an album of pictures over, and gives what a file of this format holds. */
Album *export_arrange (Album *pictures, ExportFormat format, const PageSetup *setup);

/* A PDF holds every picture. The other formats take a file for each. */
guint export_count_files (const Album *album, ExportFormat format);

/* `path` itself for a single file, and OUT-1.png, OUT-2.png and so on for several. */
char *export_name_file (const char *path, guint index, guint count);

gboolean export_album (Album *album, const char *path, const ExportOptions *options,
                       GError **error);
