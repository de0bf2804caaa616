#include "contents.h"

#include "files.h"
#include "messages.h"

#include <glib/gi18n.h>

Contents *
contents_new (void)
{
  Contents *contents = g_new0 (Contents, 1);

  for (Part part = 0; part < PART_COUNT; part++)
    contents->items[part] = item_array_new ();
  return contents;
}

void
contents_free (Contents *contents)
{
  for (Part part = 0; part < PART_COUNT; part++)
    g_ptr_array_unref (contents->items[part]);
  g_free (contents->origin);
  g_free (contents);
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

gboolean
contents_save (const Contents *contents, const char *path, GError **error)
{
  g_autofree char *text = contents_print (contents);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  /* A larger file could not be opened again. */
  if (g_bytes_get_size (bytes) > PLEAT_MAX_TEXT_BYTES)
    return input_refuse (
        error, _ ("the document would pass the limit of %d MiB for a file: remove some items"),
        PLEAT_MAX_TEXT_BYTES >> 20);
  return file_replace (path, bytes, error);
}

Contents *
contents_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = input_read_file (file, cancellable, error);

  if (!bytes)
    return NULL;
  return contents_parse (&(Input){ g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                   .cancellable = cancellable },
                         error);
}
