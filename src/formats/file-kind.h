/* Tells what a file is from its contents. A file's name may be wrong, and a paste has none. */
#pragma once

#include <glib.h>

typedef enum {
  FILE_KIND_TEXT, /* or anything else that is not known, in any 8-bit encoding */
  FILE_KIND_UTF16,
  FILE_KIND_UTF32,
  FILE_KIND_FOLD,
  FILE_KIND_JSON,
  FILE_KIND_XML,
  FILE_KIND_HTML,
  FILE_KIND_SVG,
  FILE_KIND_PNG,
  FILE_KIND_JPEG,
  FILE_KIND_GIF,
  FILE_KIND_WEBP,
  FILE_KIND_HEIF,
  FILE_KIND_TIFF,
  FILE_KIND_BMP,
  FILE_KIND_PDF,
  FILE_KIND_POSTSCRIPT,
  FILE_KIND_RTF,
  FILE_KIND_DOC,
  FILE_KIND_DOCX,
  FILE_KIND_ODT,
  FILE_KIND_XLS,
  FILE_KIND_XLSX,
  FILE_KIND_ODS,
  FILE_KIND_ZIP,
  FILE_KIND_GZIP,
  FILE_KIND_BINARY, /* not text, and none of the above */
} FileKind;

/* Text that merely starts like another kind, with "GIF89a" or "<html>", is still text. A deck of
 * cards can hold a whole web page, though, so a caller that takes decks tries to read them first.
 * `bytes` may be NULL if `length` is 0. */
FileKind file_kind_detect (const char *bytes, gsize length);

/* What the kind is called in every language, such as "PNG". NULL for text and unknown data. */
const char *file_kind_get_name (FileKind kind);
