/* Pictures from the bytes of their files. */
#pragma once

#include "../file-kind.h"
#include "picture.h"

#include <gio/gio.h>

#define PICTURE_ERROR (picture_error_quark ())

typedef enum {
  PICTURE_ERROR_TOO_LARGE,
  PICTURE_ERROR_DAMAGED,
  PICTURE_ERROR_NO_DECODER,
} PictureError;

enum {
  PICTURE_MAX_MEGAPIXELS = 50
};

GQuark picture_error_quark (void);

gboolean picture_kind_is_read (FileKind kind);

/* The whole picture, upright and on white, or nothing. Its kind must be one that is read. */
Picture *picture_decode (const char *bytes, gsize length, GCancellable *cancellable,
                         GError **error);
