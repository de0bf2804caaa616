#include "file-kind.h"

#include "byte-order-mark.h"

#include <string.h>

/* Files of unknown kinds are told from text in an old encoding by this much of their start. */
enum {
  HEAD_LENGTH = 16
};

typedef struct {
  const char *at;
  gsize length;
} Bytes;

/* Of a string literal, which may hold NULs. */
#define BYTES(literal)                                                                             \
  {                                                                                                \
    .at = (literal), .length = sizeof (literal) - 1                                                \
  }

/* A file must fit all the parts that are given. */
typedef struct {
  FileKind kind;
  Bytes start, inside, end;
} Signature;

#define ZIP_START BYTES ("PK\3\4")
#define OLD_OFFICE_START BYTES ("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")
#define OPEN_DOCUMENT_TYPE(name) BYTES ("mimetypeapplication/vnd.oasis.opendocument." name)

/* For files that are not UTF-8. The first row that fits decides. */
static const Signature binary_signatures[] = {
  { .kind = FILE_KIND_UTF32, .start = BYTES ("\xff\xfe\0\0") },
  { .kind = FILE_KIND_UTF32, .start = BYTES ("\0\0\xfe\xff") },
  { .kind = FILE_KIND_UTF16, .start = BYTES ("\xff\xfe") },
  { .kind = FILE_KIND_UTF16, .start = BYTES ("\xfe\xff") },
  { .kind = FILE_KIND_PNG, .start = BYTES ("\x89PNG\r\n") },
  { .kind = FILE_KIND_JPEG, .start = BYTES ("\xff\xd8\xff") },
  { .kind = FILE_KIND_GIF, .start = BYTES ("GIF8"), .inside = BYTES ("\0") },
  { .kind = FILE_KIND_WEBP, .start = BYTES ("RIFF"), .inside = BYTES ("WEBPVP8") },
  { .kind = FILE_KIND_HEIF, .start = BYTES ("\0\0\0"), .inside = BYTES ("ftyphei") },
  { .kind = FILE_KIND_TIFF, .start = BYTES ("II*\0") },
  { .kind = FILE_KIND_TIFF, .start = BYTES ("MM\0*") },
  { .kind = FILE_KIND_BMP, .start = BYTES ("BM"), .inside = BYTES ("\0\0\0\0") },
  { .kind = FILE_KIND_PDF, .start = BYTES ("%PDF-") },
  { .kind = FILE_KIND_XLSX, .start = ZIP_START, .inside = BYTES ("xl/workbook.") },
  { .kind = FILE_KIND_DOCX, .start = ZIP_START, .inside = BYTES ("word/document.") },
  { .kind = FILE_KIND_ODS, .start = ZIP_START, .inside = OPEN_DOCUMENT_TYPE ("spreadsheet") },
  { .kind = FILE_KIND_ODT, .start = ZIP_START, .inside = OPEN_DOCUMENT_TYPE ("text") },
  { .kind = FILE_KIND_ZIP, .start = ZIP_START },
  { .kind = FILE_KIND_DOC, .start = OLD_OFFICE_START, .inside = BYTES ("W\0o\0r\0d\0D\0o\0c\0") },
  { .kind = FILE_KIND_XLS,
    .start = OLD_OFFICE_START,
    .inside = BYTES ("W\0o\0r\0k\0b\0o\0o\0k\0") },
  { .kind = FILE_KIND_GZIP, .start = BYTES ("\x1f\x8b") },
};

/* For any file, without the blanks around it. Anyone's text may start in these ways, so each row
 * asks for a second sign. */
static const Signature text_signatures[] = {
  { .kind = FILE_KIND_RTF, .start = BYTES ("{\\rtf"), .end = BYTES ("}") },
  { .kind = FILE_KIND_FOLD,
    .start = BYTES ("{"),
    .inside = BYTES ("\"file_spec\""),
    .end = BYTES ("}") },
  { .kind = FILE_KIND_FOLD,
    .start = BYTES ("{"),
    .inside = BYTES ("_vertices\""),
    .end = BYTES ("}") },
  { .kind = FILE_KIND_FOLD,
    .start = BYTES ("{"),
    .inside = BYTES ("\"vertices_"),
    .end = BYTES ("}") },
  { .kind = FILE_KIND_JSON, .start = BYTES ("{"), .inside = BYTES ("\":"), .end = BYTES ("}") },
  { .kind = FILE_KIND_SVG, .start = BYTES ("<"), .end = BYTES ("</svg>") },
  { .kind = FILE_KIND_HTML, .start = BYTES ("<"), .end = BYTES ("</html>") },
  { .kind = FILE_KIND_HTML, .start = BYTES ("<"), .end = BYTES ("</HTML>") },
  { .kind = FILE_KIND_HTML, .start = BYTES ("<"), .end = BYTES ("</table>") },
  { .kind = FILE_KIND_XML, .start = BYTES ("<?xml"), .end = BYTES (">") },
  { .kind = FILE_KIND_PDF, .start = BYTES ("%PDF-"), .end = BYTES ("%%EOF") },
  { .kind = FILE_KIND_POSTSCRIPT, .start = BYTES ("%!PS-Adobe-"), .inside = BYTES ("%%") },
};

static gboolean
holds_at (Bytes file, gsize offset, Bytes part)
{
  return part.length == 0 || memcmp (file.at + offset, part.at, part.length) == 0;
}

static gboolean
starts_with (Bytes file, Bytes part)
{
  return file.length >= part.length && holds_at (file, 0, part);
}

static gboolean
ends_with (Bytes file, Bytes part)
{
  return file.length >= part.length && holds_at (file, file.length - part.length, part);
}

static gboolean
holds (Bytes file, Bytes part)
{
  for (gsize offset = 0; offset + part.length <= file.length; offset++)
    if (holds_at (file, offset, part))
      return TRUE;
  return FALSE;
}

static FileKind
look_up (Bytes file, const Signature *signatures, gsize count)
{
  for (const Signature *each = signatures; each < signatures + count; each++)
    if (starts_with (file, each->start) && ends_with (file, each->end) &&
        holds (file, each->inside))
      return each->kind;
  return FILE_KIND_TEXT;
}

static Bytes
trimmed (Bytes file)
{
  gsize start = measure_byte_order_mark (file.at, file.length);
  gsize end = file.length;

  while (start < end && g_ascii_isspace (file.at[start]))
    start++;
  /* Windows programs end RTF with a NUL. */
  while (end > start && (g_ascii_isspace (file.at[end - 1]) || file.at[end - 1] == '\0'))
    end--;
  return (Bytes){ .at = file.at + start, .length = end - start };
}

static gboolean
is_control (char byte)
{
  return g_ascii_iscntrl (byte) && !g_ascii_isspace (byte);
}

/* UTF-16 without a byte-order mark shows as plain characters with a NUL beside each. */
static gboolean
is_unmarked_utf16 (Bytes head)
{
  const gsize nul_parity = head.at[0] != '\0';

  for (gsize i = 0; i < head.length; i++)
    if (i % 2 == nul_parity ? head.at[i] != '\0' : is_control (head.at[i]))
      return FALSE;
  return head.length >= 4;
}

static FileKind
guess_from_head (Bytes file)
{
  const Bytes head = { .at = file.at, .length = MIN (file.length, HEAD_LENGTH) };
  gsize controls = 0;

  if (is_unmarked_utf16 (head))
    return FILE_KIND_UTF16;
  for (gsize i = 0; i < head.length; i++)
    controls += is_control (head.at[i]);
  /* Text with one stray byte is damaged text. */
  return controls > 1 ? FILE_KIND_BINARY : FILE_KIND_TEXT;
}

FileKind
file_kind_detect (const char *bytes, gsize length)
{
  if (length == 0)
    return FILE_KIND_TEXT;

  const Bytes file = { .at = bytes, .length = length };
  FileKind kind = look_up (trimmed (file), text_signatures, G_N_ELEMENTS (text_signatures));

  if (kind != FILE_KIND_TEXT || g_utf8_validate_len (bytes, length, NULL))
    return kind;
  kind = look_up (file, binary_signatures, G_N_ELEMENTS (binary_signatures));
  return kind != FILE_KIND_TEXT ? kind : guess_from_head (file);
}

const char *
file_kind_get_name (FileKind kind)
{
  static const char *const names[FILE_KIND_BINARY + 1] = {
    [FILE_KIND_UTF16] = "UTF-16", [FILE_KIND_UTF32] = "UTF-32",
    [FILE_KIND_FOLD] = "FOLD",    [FILE_KIND_JSON] = "JSON",
    [FILE_KIND_XML] = "XML",      [FILE_KIND_HTML] = "HTML",
    [FILE_KIND_SVG] = "SVG",      [FILE_KIND_PNG] = "PNG",
    [FILE_KIND_JPEG] = "JPEG",    [FILE_KIND_GIF] = "GIF",
    [FILE_KIND_WEBP] = "WebP",    [FILE_KIND_HEIF] = "HEIF",
    [FILE_KIND_TIFF] = "TIFF",    [FILE_KIND_BMP] = "BMP",
    [FILE_KIND_PDF] = "PDF",      [FILE_KIND_POSTSCRIPT] = "PostScript",
    [FILE_KIND_RTF] = "RTF",      [FILE_KIND_DOC] = "DOC",
    [FILE_KIND_DOCX] = "DOCX",    [FILE_KIND_ODT] = "ODT",
    [FILE_KIND_XLS] = "XLS",      [FILE_KIND_XLSX] = "XLSX",
    [FILE_KIND_ODS] = "ODS",      [FILE_KIND_ZIP] = "ZIP",
    [FILE_KIND_GZIP] = "gzip",
  };

  return names[kind];
}
