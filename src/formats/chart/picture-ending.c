#include "picture-ending.h"

#include <stdlib.h>
#include <string.h>

static guint32
read_big_endian (const guint8 *bytes, int size)
{
  guint32 number = 0;

  for (int i = 0; i < size; i++)
    number = number << 8 | bytes[i];
  return number;
}

static guint32
read_little_endian (const guint8 *bytes, int size)
{
  guint32 number = 0;

  for (int i = size - 1; i >= 0; i--)
    number = number << 8 | bytes[i];
  return number;
}

/* After the signature come chunks: a length, a name, the data and a checksum. */
gboolean
png_is_whole (const guint8 *bytes, gsize length)
{
  enum {
    SIGNATURE = 8,
    EMPTY_CHUNK = 12
  };

  for (guint64 at = SIGNATURE; at + EMPTY_CHUNK <= length;
       at += (guint64) EMPTY_CHUNK + read_big_endian (bytes + at, 4))
    if (memcmp (bytes + at + 4, "IEND", 4) == 0)
      return TRUE;
  return FALSE;
}

/* Segments are stepped over whole, because one may hold a thumbnail with an end of its own. */
gboolean
jpeg_is_whole (const guint8 *bytes, gsize length)
{
  enum {
    MARK = 0xff,
    FIRST_SEGMENT = 0xc0,
    FIRST_RESTART = 0xd0,
    END = 0xd9
  };

  for (gsize at = 0; at + 1 < length; at++) {
    const guint8 code = bytes[at + 1];

    if (bytes[at] != MARK || code == MARK || code < FIRST_SEGMENT)
      continue;
    if (code == END)
      return TRUE;
    if ((code < FIRST_RESTART || code > END) && at + 4 <= length)
      at += 1 + read_big_endian (bytes + at + 2, 2);
  }
  return FALSE;
}

static gsize
measure_gif_palette (guint8 flags)
{
  return flags & 0x80 ? (gsize) 6 << (flags & 7) : 0;
}

static guint64
measure_gif_area (const guint8 *size)
{
  return (guint64) read_little_endian (size, 2) * read_little_endian (size + 2, 2);
}

/* Places and lengths in a GIF's header, and in a frame's. */
enum {
  GIF_SIZE = 6,
  GIF_FLAGS = 10,
  GIF_HEADER = 13,
  GIF_FRAME_SIZE = 5,
  GIF_FRAME_FLAGS = 9,
  GIF_FRAME_HEADER = 10,
};

/* Data comes in pieces that each start with their length. This gives the place after the empty
 * piece that ends them, which is past `length` if there is none. */
static gsize
skip_gif_data (const guint8 *bytes, gsize length, gsize at)
{
  while (at < length && bytes[at] > 0)
    at += 1 + bytes[at];
  return at + 1;
}

/* The next frame from here on, or `length`. Like the decoder, it steps over extensions, which start
 * with `!`, and over stray bytes, and stops at the closing `;`. */
static gsize
find_gif_frame (const guint8 *bytes, gsize length, gsize at)
{
  while (at + GIF_FRAME_HEADER <= length && bytes[at] != ';') {
    if (bytes[at] == ',')
      return at;
    at = bytes[at] == '!' ? skip_gif_data (bytes, length, at + 2) : at + 1;
  }
  return length;
}

static gsize
find_first_gif_frame (const guint8 *bytes, gsize length)
{
  return length < GIF_HEADER
             ? length
             : find_gif_frame (bytes, length, GIF_HEADER + measure_gif_palette (bytes[GIF_FLAGS]));
}

/* After a frame's header come its palette, one byte for the size of its codes, and its data. */
static gsize
skip_gif_frame (const guint8 *bytes, gsize length, gsize at)
{
  return skip_gif_data (
      bytes, length, at + GIF_FRAME_HEADER + measure_gif_palette (bytes[at + GIF_FRAME_FLAGS]) + 1);
}

/* Only the first frame is used. One larger than the picture would slip past the limit on size. */
gboolean
gif_is_whole (const guint8 *bytes, gsize length)
{
  const gsize at = find_first_gif_frame (bytes, length);

  return at < length &&
         measure_gif_area (bytes + at + GIF_FRAME_SIZE) <= measure_gif_area (bytes + GIF_SIZE) &&
         skip_gif_frame (bytes, length, at) <= length;
}

gboolean
gif_has_empty_frame (const guint8 *bytes, gsize length)
{
  for (gsize at = find_first_gif_frame (bytes, length); at < length;
       at = find_gif_frame (bytes, length, skip_gif_frame (bytes, length, at)))
    if (measure_gif_area (bytes + at + GIF_FRAME_SIZE) == 0)
      return TRUE;
  return FALSE;
}

/* Some programs write a wrong length in the header, so it is trusted only where the rows are
 * compressed. Otherwise the length follows from the picture's size. */
gboolean
bmp_is_whole (const guint8 *bytes, gsize length)
{
  enum {
    LENGTH = 2,
    START = 10,
    HEADER_SIZE = 14,
    WIDTH = 18,
    PACKING = 30,
    OLD_HEADER = 12
  };
  enum {
    RUNS_OF_8_BITS = 1,
    RUNS_OF_4_BITS = 2
  };

  if (length < PACKING + 4)
    return FALSE;

  const gboolean is_old = read_little_endian (bytes + HEADER_SIZE, 4) == OLD_HEADER;
  const int field = is_old ? 2 : 4;
  const guint8 *size = bytes + WIDTH;
  const guint32 packing = is_old ? 0 : read_little_endian (bytes + PACKING, 4);
  const guint64 width = read_little_endian (size, field);
  const guint64 height = llabs ((gint32) read_little_endian (size + field, field));
  const guint64 depth = read_little_endian (size + field + field + 2, 2);

  if (packing == RUNS_OF_8_BITS || packing == RUNS_OF_4_BITS)
    return read_little_endian (bytes + LENGTH, 4) <= length;
  return read_little_endian (bytes + START, 4) + (width * depth + 31) / 32 * 4 * height <= length;
}
