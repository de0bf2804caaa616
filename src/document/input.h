/* Text from outside, on its way to becoming items. The window and the command share this path. */
#pragma once

#include "deck/deck-file.h"
#include "item.h"
#include "messages.h"
#include "remarks.h"

#include <gio/gio.h>

/* How a picture is to become stitches. What is 0 is worked out from the picture. */
typedef struct {
  guint width;
  guint threshold; /* in percent of white */
  gboolean inverts;
} PictureWishes;

typedef struct {
  PleatCode code;
  gboolean is_format_given; /* otherwise it is told from the bytes */
  DeckFormat format;
} DeckWishes;

typedef struct {
  const char *text;
  gsize length;
  const char *name;       /* messages start "name:3: " with one, and "line 3: " without */
  gboolean is_typed;      /* it is one line in an entry, so messages name no line */
  GPtrArray *warnings;    /* if set, gets a string for each */
  PleatStock stock;       /* of cards */
  const PleatCard *like;  /* if set, cards that bring no settings get this one's */
  gboolean stays_text;    /* the items will not be drawn, so they need not fit on paper */
  gboolean lists_names;   /* for reward cards like `like`, however the text looks */
  gboolean repeats_later; /* a motif that is set at the left will not stay so */
  GCancellable *cancellable;
  PictureWishes picture;
  DeckWishes deck;
} Input;

/* Starts an error's message with the place where it was found. Line 0 is the file as a whole. */
void input_locate_error (const Input *input, size_t line, GError **error);

/* These two send their warnings to the input's. */
Remarks input_get_remarks (const Input *input);
PleatReader *input_open_reader (const Input *input);

/* Gives the reader's problem, if it has one, as an error. */
gboolean input_check_reader (const Input *input, const PleatReader *reader, GError **error);

/* Whether the text is UTF-8, within the limit for a file, and not a file of another kind. */
gboolean input_check_text (const Input *input, GError **error);

/* Reads to the end, or to just past PLEAT_MAX_TEXT_BYTES, which the parsers then refuse. */
GBytes *input_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error);
GBytes *input_read_file (GFile *file, GCancellable *cancellable, GError **error);

/* All the items in Pleat's own notation, or none. A file of another kind gets one error that names
 * it, and no warning. */
GPtrArray *input_read_items (const Input *input, Part part, GError **error);

/* Exactly one item. */
PleatItem *input_read_one (const Input *input, Part part, GError **error);

/* A move that fits the paper. */
PleatMove *input_read_move (const char *text, const PleatPaper *paper, GError **error);
