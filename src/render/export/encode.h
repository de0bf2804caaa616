/* Turns pictures into the bytes of a file. They go to memory first, because cairo does not always
 * report a failed write. */
#pragma once

#include "export.h"

gboolean check_png_size (Size size, int dpi, GError **error);
GBytes *encode_png (Album *album, guint index, const ExportOptions *options, GError **error);
GBytes *encode_svg (Album *album, guint index, GError **error);
GBytes *encode_pdf (Album *album, const ExportOptions *options, GError **error);

/* Tells the options' watcher, and fails with EXPORT_ERROR_CANCELLED if that says to stop. */
gboolean report_progress (const ExportOptions *options, guint done, guint total, GError **error);
