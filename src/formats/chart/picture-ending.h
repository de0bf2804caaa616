/* Whether a picture's file goes on to its proper end. The decoders were made to show a picture
 * while it downloads, so they take half of one without complaint. */
#pragma once

#include <glib.h>

gboolean png_is_whole (const guint8 *bytes, gsize length);
gboolean jpeg_is_whole (const guint8 *bytes, gsize length);
gboolean gif_is_whole (const guint8 *bytes, gsize length);
gboolean bmp_is_whole (const guint8 *bytes, gsize length);

/* A frame with no pixels fails an assertion in gdk-pixbuf, so such a file must not reach it. */
gboolean gif_has_empty_frame (const guint8 *bytes, gsize length);
