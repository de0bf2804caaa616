#pragma once

#include <glib.h>

/* Replaces a file all at once, or not at all. It follows a link and keeps the file's permissions.
 * The error's message is the cause alone, such as "No space left on device". */
gboolean file_replace (const char *path, GBytes *bytes, GError **error);
