#include "clipboard.h"

#include "format/format.h"

#define TEXT_TYPE "text/plain;charset=utf-8"
#define CARDS_TYPE "application/x-pleat-cards"

static void
on_spliced (GObject *stream, GAsyncResult *result, gpointer deserializer)
{
  GError *error = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (stream), result, &error) < 0) {
    gdk_content_deserializer_return_error (deserializer, error);
    return;
  }
  g_value_take_boxed (gdk_content_deserializer_get_value (deserializer),
                      g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream)));
  gdk_content_deserializer_return_success (deserializer);
}

static void
read_bytes (GdkContentDeserializer *deserializer)
{
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();

  g_output_stream_splice_async (
      memory, gdk_content_deserializer_get_input_stream (deserializer),
      G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, G_PRIORITY_DEFAULT,
      gdk_content_deserializer_get_cancellable (deserializer), on_spliced, deserializer);
}

static gpointer
register_types (gpointer unused)
{
  static const char *const types[] = { CARDS_TYPE, "image/png", "image/bmp", "image/gif",
                                       "image/jpeg" };

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    gdk_content_register_deserializer (types[i], G_TYPE_BYTES, read_bytes, NULL, NULL);
  return NULL;
}

void
clipboard_register_types (void)
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, register_types, NULL);
}

/* As bytes, because GTK 4.8 hangs under X11 when it converts a long string. */
static GdkContentProvider *
provide (const char *type, char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  return gdk_content_provider_new_for_bytes (type, bytes);
}

char *
clipboard_print_cards (const GPtrArray *cards)
{
  g_autoptr (Contents) contents = contents_new ();

  for (guint i = 0; i < cards->len; i++)
    g_ptr_array_add (contents->items[PART_CARDS], g_object_ref (cards->pdata[i]));
  return contents_print (contents);
}

void
clipboard_offer (GtkWidget *widget, char *text, char *cards)
{
  GdkContentProvider *forms[] = { provide (TEXT_TYPE, text),
                                  cards ? provide (CARDS_TYPE, cards) : NULL };
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_union (forms, cards ? 2 : 1);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
}

GType
clipboard_choose_type (GtkWidget *widget, Part part)
{
  const GdkContentFormats *formats = gdk_clipboard_get_formats (gtk_widget_get_clipboard (widget));

  if (gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST))
    return GDK_TYPE_FILE_LIST;
  if (gdk_content_formats_contain_mime_type (formats, CARDS_TYPE))
    return part == PART_CARDS ? G_TYPE_BYTES : G_TYPE_STRING;
  /* A spreadsheet offers a picture of its cells beside their text, and the text is exact. */
  if (gdk_content_formats_contain_gtype (formats, G_TYPE_BYTES) &&
      !gdk_content_formats_contain_gtype (formats, G_TYPE_STRING))
    return G_TYPE_BYTES;
  return G_TYPE_STRING;
}
