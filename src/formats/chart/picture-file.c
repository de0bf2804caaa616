#include "picture-file.h"

#include "picture-ending.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

/* The decoder gets this many bytes between checks for Cancel. It is small because a plain picture
 * can unpack to a thousand times its size. */
enum {
  CHUNK_SIZE = 1 << 12
};

typedef struct {
  FileKind kind;
  const char *loader; /* gdk-pixbuf's name for it */
  gboolean (*is_whole) (const guint8 *bytes, gsize length);
  gboolean (*upsets_loader) (const guint8 *bytes, gsize length); /* may be NULL */
} Decoder;

static const Decoder decoders[] = {
  { .kind = FILE_KIND_PNG, .loader = "png", .is_whole = png_is_whole },
  { .kind = FILE_KIND_JPEG, .loader = "jpeg", .is_whole = jpeg_is_whole },
  { .kind = FILE_KIND_GIF,
    .loader = "gif",
    .is_whole = gif_is_whole,
    .upsets_loader = gif_has_empty_frame },
  { .kind = FILE_KIND_BMP, .loader = "bmp", .is_whole = bmp_is_whole },
};

G_DEFINE_QUARK (PleatPictureError, picture_error)

static const Decoder *
find_decoder (FileKind kind)
{
  for (gsize i = 0; i < G_N_ELEMENTS (decoders); i++)
    if (decoders[i].kind == kind)
      return &decoders[i];
  return NULL;
}

gboolean
picture_kind_is_read (FileKind kind)
{
  return find_decoder (kind) != NULL;
}

static gboolean
is_too_large (PictureArea size)
{
  return (gint64) size.width * size.height > (gint64) PICTURE_MAX_MEGAPIXELS * 1000 * 1000;
}

/* Asking for no pixels makes the loader stop before it sets memory aside for them. */
static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, PictureArea *size)
{
  *size = (PictureArea){ .width = width, .height = height };
  if (is_too_large (*size))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static gboolean
feed (GdkPixbufLoader *loader, const guint8 *bytes, gsize length, const PictureArea *size,
      GCancellable *cancellable)
{
  gsize fed = 0;

  while (fed < length && !is_too_large (*size) && !g_cancellable_is_cancelled (cancellable)) {
    const gsize count = MIN (length - fed, CHUNK_SIZE);

    if (!gdk_pixbuf_loader_write (loader, bytes + fed, count, NULL))
      return FALSE; /* the loader has closed itself */
    fed += count;
  }
  return gdk_pixbuf_loader_close (loader, NULL) && fed == length;
}

static GdkPixbuf *
load_upright (const Decoder *decoder, const guint8 *bytes, gsize length, GCancellable *cancellable,
              GError **error)
{
  const char *name = file_kind_get_name (decoder->kind);
  PictureArea size = { 0 };
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type (decoder->loader, NULL);

  if (!loader) {
    g_set_error (error, PICTURE_ERROR, PICTURE_ERROR_NO_DECODER,
                 _ ("this computer has no decoder for %s pictures: save it as PNG"), name);
    return NULL;
  }
  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &size);

  const gboolean is_withheld = decoder->upsets_loader && decoder->upsets_loader (bytes, length);
  const gboolean is_loaded =
      feed (loader, bytes, is_withheld ? 0 : length, &size, cancellable) && !is_withheld;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (is_too_large (size)) {
    g_set_error (error, PICTURE_ERROR, PICTURE_ERROR_TOO_LARGE,
                 _ ("the picture has %d × %d pixels, but the limit is %d megapixels"), size.width,
                 size.height, PICTURE_MAX_MEGAPIXELS);
    return NULL;
  }

  GdkPixbuf *pixbuf =
      is_loaded && decoder->is_whole (bytes, length) ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;
  GdkPixbuf *upright = pixbuf ? gdk_pixbuf_apply_embedded_orientation (pixbuf) : NULL;

  if (!upright)
    g_set_error (error, PICTURE_ERROR, PICTURE_ERROR_DAMAGED,
                 _ ("this picture (%s) is damaged or cut short: save or download it again"), name);
  return upright;
}

/* How much each of a pixel's colours counts towards its grey, in 256ths. */
typedef struct {
  int red, green, blue;
} GreyWeights;

static guint8
get_grey_on_white (const guint8 *pixel, gboolean has_alpha, GreyWeights weights)
{
  const int grey =
      (weights.red * pixel[0] + weights.green * pixel[1] + weights.blue * pixel[2]) >> 8;

  if (!has_alpha)
    return (guint8) grey;
  return (guint8) (PICTURE_WHITE - (PICTURE_WHITE - grey) * pixel[3] / G_MAXUINT8);
}

static Picture *
make_greys (const GdkPixbuf *pixbuf, GreyWeights weights)
{
  Picture *picture = picture_new (gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf));
  const guint8 *pixels = gdk_pixbuf_read_pixels (pixbuf);
  const gsize stride = gdk_pixbuf_get_rowstride (pixbuf);
  const gsize channels = gdk_pixbuf_get_n_channels (pixbuf);
  const gboolean has_alpha = gdk_pixbuf_get_has_alpha (pixbuf);
  guint8 *grey = picture->greys;

  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++)
      *grey++ = get_grey_on_white (pixels + y * stride + x * channels, has_alpha, weights);
  return picture;
}

/* A red and a green can look equally light. One of the three colours alone then tells them apart.
 */
static Picture *
make_clearest_greys (const GdkPixbuf *pixbuf)
{
  static const GreyWeights as_seen = { .red = 77, .green = 150, .blue = 29 };
  const GreyWeights choices[] = { as_seen, { .green = 256 }, { .red = 256 }, { .blue = 256 } };

  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++) {
    g_autoptr (Picture) picture = make_greys (pixbuf, choices[i]);

    if (grey_range_has_contrast (picture_find_range (picture)))
      return g_steal_pointer (&picture);
  }
  return make_greys (pixbuf, as_seen);
}

Picture *
picture_decode (const char *bytes, gsize length, GCancellable *cancellable, GError **error)
{
  const Decoder *decoder = find_decoder (file_kind_detect (bytes, length));

  g_return_val_if_fail (decoder, NULL);

  g_autoptr (GdkPixbuf) pixbuf =
      load_upright (decoder, (const guint8 *) bytes, length, cancellable, error);

  return pixbuf ? make_clearest_greys (pixbuf) : NULL;
}
