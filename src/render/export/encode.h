/* Turns pictures into the bytes of a file. They go to memory first, because cairo does not always
 * report a failed write. */
#pragma once

#include "album.h"
#include "options.h"

gboolean check_png_size (const Album *album, guint index, const ExportOptions *options,
                         GError **error);
GBytes *encode_png (Album *album, guint index, const ExportOptions *options, GError **error);
GBytes *encode_pdf (Album *album, guint index, const ExportOptions *options, GError **error);
GBytes *encode_painted_svg (Album *album, guint index, GError **error);

/* Tells the options' watcher how much of the whole export is done, from 0 to 1. It fails with
 * EXPORT_ERROR_CANCELLED if the watcher says to stop. */
gboolean report_progress (const ExportOptions *options, double part_done, GError **error);

/* Destroys the context, and reports what went wrong on it or on its surface. */
gboolean finish_drawing (cairo_t *cr, GError **error);
