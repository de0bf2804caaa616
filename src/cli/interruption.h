/* Writes files in such a way that Ctrl+C, SIGTERM and SIGHUP leave no temporary file behind. While
 * one exists, the signal waits for the tidying up. It then ends the program as it always would. */
#pragma once

#include "files.h"

/* Like file_replace and file_replace_all. */
gboolean replace_file_tidily (const char *path, GBytes *bytes, GError **error);
gboolean replace_files_tidily (const char *const *paths, FileContentsFunc make, gpointer data,
                               GError **error);

/* An export's watcher, which cancels it once a signal is waiting. */
gboolean is_uninterrupted (guint done, guint total, gpointer data);
