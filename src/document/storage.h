/* Documents in files.
 *
 * An etag tells one state of a file from another. It is a checksum of the bytes, because a file's
 * time can stay the same through a change, and can change while the bytes do not. */
#pragma once

#include "contents.h"

#define STORAGE_ERROR (storage_error_quark ())

/* The caller asks the user what to do about these, so their messages are not translated. */
typedef enum {
  STORAGE_ERROR_CHANGED,
  STORAGE_ERROR_GONE,
} StorageError;

GQuark storage_error_quark (void);

/* `etag` may be NULL. */
Contents *storage_load (GFile *file, GCancellable *cancellable, char **etag, GError **error);

/* The same, for a file that has been read. */
Contents *storage_parse (GBytes *bytes, GCancellable *cancellable, char **etag, GError **error);

/* Whether a file is text that does not even start as a document. */
gboolean storage_is_other_text (GBytes *bytes);

/* Replaces the file all at once, or not at all. `etag` may be NULL. */
gboolean storage_save (const Contents *contents, GFile *file, char **etag, GError **error);

/* The same, but only if the file is there and still has the known etag, which is NULL if nobody
 * knows it. After STORAGE_ERROR_CHANGED, `etag` is that of the changed file. */
gboolean storage_update (const Contents *contents, GFile *file, const char *known_etag, char **etag,
                         GError **error);

/* One part's items, from a document or from that part's own format. */
GPtrArray *input_read_part (const Input *input, Part part, GError **error);
