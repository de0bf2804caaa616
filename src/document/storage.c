#include "storage.h"

#include "card-input.h"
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
storage_parse (GBytes *bytes, GCancellable *cancellable, char **etag, GError **error)
{
  const Input input = { .text = g_bytes_get_data (bytes, NULL),
                        .length = g_bytes_get_size (bytes),
                        .cancellable = cancellable };
  Contents *contents = contents_parse (&input, error);

  if (contents && etag)
    *etag = compute_etag (bytes);
  return contents;
}

Contents *
storage_load (GFile *file, GCancellable *cancellable, char **etag, GError **error)
{
  g_autoptr (GBytes) bytes = input_read_file (file, cancellable, error);

  return bytes ? storage_parse (bytes, cancellable, etag, error) : NULL;
}

gboolean
storage_is_other_text (GBytes *bytes)
{
  const Input input = { .text = g_bytes_get_data (bytes, NULL),
                        .length = g_bytes_get_size (bytes) };

  return input.length > 0 && input_check_text (&input, NULL) && !input_is_document (&input);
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

typedef struct {
  GFile *file;
  const char *known_etag;
  char **found_etag;
} EtagCheck;

/* A file's time and identity as one string, which changes with nearly every write and is quick to
 * get. It is NULL if there is no file. */
static char *
get_file_stamp (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (
      file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);

  if (!info)
    return NULL;
  return g_strconcat ("stamp ",
                      g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE),
                      g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE), NULL);
}

/* A large file could change while it is being read, so its stamp is compared before and after. */
static gboolean
check_unchanged (gpointer data, GError **error)
{
  const EtagCheck *expected = data;
  g_autofree char *stamp_before = get_file_stamp (expected->file);
  g_autoptr (GBytes) bytes = input_read_file (expected->file, NULL, error);

  if (!bytes)
    return FALSE;

  g_autofree char *etag = compute_etag (bytes);
  g_autofree char *stamp_after = get_file_stamp (expected->file);

  if (g_strcmp0 (etag, expected->known_etag) == 0 && g_strcmp0 (stamp_before, stamp_after) == 0)
    return TRUE;
  *expected->found_etag = g_steal_pointer (&etag);
  g_set_error_literal (error, STORAGE_ERROR, STORAGE_ERROR_CHANGED, "the file has changed");
  return FALSE;
}

gboolean
storage_update (const Contents *contents, GFile *file, const char *known_etag, char **etag,
                GError **error)
{
  EtagCheck expected = { .file = file, .known_etag = known_etag, .found_etag = etag };

  if (!g_file_query_exists (file, NULL)) {
    g_set_error_literal (error, STORAGE_ERROR, STORAGE_ERROR_GONE, "the file is gone");
    return FALSE;
  }

  g_autoptr (GBytes) bytes = encode (contents, file, error);

  if (!bytes ||
      !file_replace_if (g_file_peek_path (file), bytes, check_unchanged, &expected, error))
    return FALSE;
  *etag = compute_etag (bytes);
  return TRUE;
}

GPtrArray *
input_read_part (const Input *input, Part part, GError **error)
{
  if (!input_is_document (input) &&
      !(input->name && g_str_has_suffix (input->name, DOCUMENT_ENDING)))
    return part == PART_CARDS ? input_read_cards (input, error)
                              : input_read_items (input, part, error);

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
