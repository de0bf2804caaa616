#include "storage.h"

#include "files.h"
#include "format/format.h"
#include "messages.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (PleatStorageError, storage_error)

static char *
compute_etag (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
}

Contents *
storage_load (GFile *file, GCancellable *cancellable, char **etag, GError **error)
{
  g_autoptr (GBytes) bytes = input_read_file (file, cancellable, error);

  if (!bytes)
    return NULL;

  const Input input = { .text = g_bytes_get_data (bytes, NULL),
                        .length = g_bytes_get_size (bytes),
                        .cancellable = cancellable };
  Contents *contents = contents_parse (&input, error);

  if (contents && etag)
    *etag = compute_etag (bytes);
  return contents;
}

static GBytes *
encode (const Contents *contents, GFile *file, GError **error)
{
  char *text = contents_print (contents);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  if (!g_file_peek_path (file))
    input_refuse (error, "%s", _ ("that place is not a folder on this computer"));
  else if (g_bytes_get_size (bytes) > PLEAT_MAX_TEXT_BYTES) /* it could not be opened again */
    input_refuse (error,
                  _ ("the document would pass the limit of %d MiB for a file: remove some items"),
                  PLEAT_MAX_TEXT_BYTES >> 20);
  else
    return g_steal_pointer (&bytes);
  return NULL;
}

gboolean
storage_save (const Contents *contents, GFile *file, char **etag, GError **error)
{
  g_autoptr (GBytes) bytes = encode (contents, file, error);

  if (!bytes || !file_replace (g_file_peek_path (file), bytes, error))
    return FALSE;
  if (etag)
    *etag = compute_etag (bytes);
  return TRUE;
}

static gboolean
check_unchanged (GFile *file, const char *known_etag, char **found_etag, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GBytes) bytes = input_read_file (file, NULL, &failure);

  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
      g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY)) {
    g_set_error_literal (error, STORAGE_ERROR, STORAGE_ERROR_GONE, failure->message);
    return FALSE;
  }
  if (!bytes) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }

  g_autofree char *etag = compute_etag (bytes);

  if (g_strcmp0 (etag, known_etag) == 0)
    return TRUE;
  *found_etag = g_steal_pointer (&etag);
  g_set_error_literal (error, STORAGE_ERROR, STORAGE_ERROR_CHANGED, _ ("the file has changed"));
  return FALSE;
}

gboolean
storage_update (const Contents *contents, GFile *file, const char *known_etag, char **etag,
                GError **error)
{
  g_autoptr (GBytes) bytes = encode (contents, file, error);

  if (!bytes || !check_unchanged (file, known_etag, etag, error) ||
      !file_replace (g_file_peek_path (file), bytes, error))
    return FALSE;
  *etag = compute_etag (bytes);
  return TRUE;
}

GPtrArray *
input_read_part (const Input *input, Part part, GError **error)
{
  if (!input_is_document (input) &&
      !(input->name && g_str_has_suffix (input->name, DOCUMENT_ENDING)))
    return input_read_items (input, part, error);

  g_autoptr (Contents) contents = contents_parse (input, error);
  g_autofree char *cause = status_explain (PLEAT_ERROR_NO_ITEMS);

  if (contents && contents->items[part]->len > 0)
    return g_ptr_array_ref (contents->items[part]);
  if (contents) {
    input_refuse (error, "%s", cause);
    input_locate_error (input, 1, error);
  }
  return NULL;
}
