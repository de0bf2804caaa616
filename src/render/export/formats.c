/* The table of export formats, which the command and the dialog both read. */
#include "export.h"

#include "deck/deck-file.h"
#include "encode.h"
#include "fold/fold-file.h"

#include <glib/gi18n.h>

static GBytes *
bytes_of_text (char *text)
{
  return text ? g_bytes_new_take (text, strlen (text)) : NULL;
}

static GBytes *
encode_svg (Album *album, guint index, const ExportOptions *options, GError **error)
{
  return album->class->write_svg
             ? bytes_of_text (album->class->write_svg (album, album_find_original (album, index)))
             : encode_painted_svg (album, index, error);
}

static gboolean
holds_folded_paper (const Album *album)
{
  return album->class->data == ALBUM_DATA_MODELS || album->class->data == ALBUM_DATA_STRIPS;
}

static GBytes *
encode_fold (Album *album, guint index, const ExportOptions *options, GError **error)
{
  gconstpointer subject = album->subjects->pdata[album_find_original (album, index)];

  return bytes_of_text (album->class->data == ALBUM_DATA_MODELS
                            ? fold_file_of_model (subject, error)
                            : fold_file_of_strip (subject, error));
}

static gboolean
holds_deck (const Album *album)
{
  return album->class->data == ALBUM_DATA_DECK;
}

static GBytes *
encode_deck (Album *album, guint index, const ExportOptions *options, GError **error)
{
  g_autoptr (GPtrArray) cards = g_ptr_array_sized_new (album->count);

  for (guint i = 0; i < album->count; i++)
    g_ptr_array_add (cards, album->subjects->pdata[album_find_original (album, i)]);
  return (options->format == EXPORT_DECK_TEXT ? deck_file_write_text
                                              : deck_file_write_binary) (cards);
}

static const ExportFormatInfo formats[] = {
  [EXPORT_PDF] = { .ending = ".pdf", .name = "PDF", .has_pages = TRUE, .encode = encode_pdf },
  [EXPORT_PNG] = { .ending = ".png",
                   .name = "PNG",
                   .is_series = TRUE,
                   .has_dpi = TRUE,
                   .check = check_png_size,
                   .encode = encode_png },
  [EXPORT_SVG] = { .ending = ".svg", .name = "SVG", .is_series = TRUE, .encode = encode_svg },
  [EXPORT_FOLD] = { .ending = ".fold",
                    .name = "FOLD",
                    .is_series = TRUE,
                    .suits = holds_folded_paper,
                    .encode = encode_fold },
  [EXPORT_DECK_TEXT] = { .ending = ".dck",
                         .name = N_ ("Text deck"),
                         .holds_holes_only = TRUE,
                         .suits = holds_deck,
                         .encode = encode_deck },
  [EXPORT_DECK_BINARY] = { .ending = ".crd",
                           .name = N_ ("Binary deck"),
                           .holds_holes_only = TRUE,
                           .suits = holds_deck,
                           .encode = encode_deck },
};

G_STATIC_ASSERT (G_N_ELEMENTS (formats) == EXPORT_FORMAT_COUNT);

const ExportFormatInfo *
export_format_get_info (ExportFormat format)
{
  return &formats[format];
}
