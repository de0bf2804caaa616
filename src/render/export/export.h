/* Writes albums to files. After a failure, files that were there before are as they were. */
#pragma once

#include "album.h"
#include "options.h"

typedef struct {
  const char *ending; /* with its dot */
  const char *name;   /* not yet translated */
  gboolean is_series; /* each picture gets a file of its own */
  gboolean has_pages; /* so paper, scale and copies are asked for */
  gboolean has_dpi;
  gboolean holds_holes_only; /* so how they look is not asked */
  /* Without it, the format takes any album. */
  gboolean (*suits) (const Album *album);
  /* If set, it can refuse a picture before any is drawn. */
  gboolean (*check) (const Album *album, guint index, const ExportOptions *options, GError **error);
  /* The index is that of the file, so it is 0 unless the format is a series. */
  GBytes *(*encode) (Album *album, guint index, const ExportOptions *options, GError **error);
} ExportFormatInfo;

const ExportFormatInfo *export_format_get_info (ExportFormat format);
gboolean export_format_from_path (const char *path, ExportFormat *format);
gboolean path_has_ending (const char *path, const char *ending);
gboolean export_format_suits (ExportFormat format, const Album *pictures);

/* Takes an album of pictures over, and gives what files of this format hold: every copy, on pages
 * if the format has them. */
Album *export_arrange (Album *pictures, ExportFormat format, const PageSetup *setup);

guint export_count_files (const Album *album, ExportFormat format);

/* `path` itself for a single file, and OUT-1.png, OUT-2.png and so on for several. */
char *export_name_file (const char *path, guint index, guint count);

gboolean export_album (Album *album, const char *path, const ExportOptions *options,
                       GError **error);
