/* Text from outside, on its way to becoming items. The window and the command share this path. */
#pragma once

#include "item.h"

#include <gio/gio.h>

#define INPUT_ERROR (input_error_quark ())

typedef enum {
  INPUT_ERROR_INVALID,
} InputError;

typedef struct {
  const char *text;
  gsize length;
  const char *name;    /* messages start "name:3: " with one, and "line 3: " without */
  gboolean is_typed;   /* it is one line in an entry, so messages name no line */
  GPtrArray *warnings; /* if set, gets a string for each */
} Input;

GQuark input_error_quark (void);

/* Reads to the end, or to just past PLEAT_MAX_TEXT_BYTES, which the parsers then refuse. */
GBytes *input_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error);
GBytes *input_read_file (GFile *file, GCancellable *cancellable, GError **error);

/* All the items, or none. */
GPtrArray *input_read_items (const Input *input, Part part, GError **error);

/* A step that fits the sheet. */
gboolean input_read_step (const char *text, const PleatSheet *sheet, PleatStep *step,
                          GError **error);
