/* Writes and moves files so that no failure loses what they held. */
#pragma once

#include <glib.h>

/* Sets the error that a value of errno stands for, and returns FALSE. */
gboolean file_fail_with_code (int code, GError **error);

/* Replaces a file all at once, or not at all. It follows a link and keeps the file's permissions.
 * The error's message is the cause alone, such as "No space left on device". */
gboolean file_replace (const char *path, GBytes *bytes, GError **error);

/* The same, but `check` is called when the new bytes are safely on disk, and can still stop it. */
gboolean file_replace_if (const char *path, GBytes *bytes,
                          gboolean (*check) (gpointer data, GError **error), gpointer data,
                          GError **error);

/* Gives the contents of the file with this index. */
typedef GBytes *(*FileContentsFunc) (guint index, gpointer data, GError **error);

/* Replaces all of the files, each with the care of file_replace, or none of them. The paths end in
 * NULL. Where there are several, the message of a failed write starts with the file's name. */
gboolean file_replace_all (const char *const *paths, FileContentsFunc make, gpointer data,
                           GError **error);

/* Renames a damaged file to STEM-1ENDING, or the next free number, so that nothing overwrites it.
 * The error gives the cause of the damage, and says where the file now is. */
void file_set_aside (const char *path, const char *stem, const char *ending, const char *cause,
                     GError **error);
