/* The files in which emulators keep decks of IBM cards. docs/decks.md describes them. */
#pragma once

#include "remarks.h"

#include <pleat/pleat.h>

typedef enum {
  DECK_FORMAT_TEXT, /* which libpleat reads */
  DECK_FORMAT_BINARY,
  DECK_FORMAT_CBN,
  DECK_FORMAT_EBCDIC,
} DeckFormat;

/* By DeckFormat, ending in NULL. */
extern const char *const deck_format_names[];

/* What the bytes most look like, even if they are damaged. EBCDIC records have no sure sign, so the
 * caller must ask before it reads them. */
DeckFormat deck_format_guess (const guint8 *bytes, gsize length);

/* Whether the bytes are valid binary cards. A very few texts are too. */
gboolean deck_fits_binary (const guint8 *bytes, gsize length);

/* An array that owns each PleatCard, in any format but text. An error's line is the number of the
 * card, which its message gives too. */
GPtrArray *deck_file_read (const guint8 *bytes, gsize length, DeckFormat format, Remarks *remarks,
                           GError **error);

/* These take an array of PleatCard. Text is written in the code of the first card. */
GBytes *deck_file_write_text (const GPtrArray *cards);
GBytes *deck_file_write_binary (const GPtrArray *cards);
