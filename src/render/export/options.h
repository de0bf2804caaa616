/* What an export is asked to do, and how it can fail. */
#pragma once

#include <glib.h>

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

/* Each has a row in formats.c, and is offered in this order. */
typedef enum {
  EXPORT_PDF,
  EXPORT_PNG,
  EXPORT_SVG,
  EXPORT_FOLD,
  EXPORT_DECK_TEXT,
  EXPORT_DECK_BINARY,
  EXPORT_FORMAT_COUNT,
} ExportFormat;

/* Gives the contents of the file with this index. */
typedef GBytes *(*ExportFileFunc) (guint index, gpointer data, GError **error);

typedef struct {
  ExportFormat format;
  int dpi;
  /* Replaces all of the files, or none of them. The paths end in NULL. */
  gboolean (*save) (const char *const *paths, ExportFileFunc make, gpointer data, GError **error);
  /* If set, it is called as the work goes on, and FALSE cancels the export. */
  gboolean (*watch) (guint done, guint total, gpointer data);
  gpointer watch_data;
} ExportOptions;

GQuark export_error_quark (void);
