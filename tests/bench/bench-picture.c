/* The unkindest pictures are as large as is allowed, and are looked at every way before they are
 * known for what they are. */
#include "chart/picture-file.h"
#include "picture-input.h"
#include "timing.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>
#include <stdio.h>

enum {
  RUNS = 3
};

static void
read_picture (gpointer data, int run)
{
  g_auto (PictureSource) source = { 0 };

  g_assert_true (picture_source_read (&source, data, NULL));
}

/* Black with thin white diagonals has edges everywhere, and no margin to leave out. */
static double
time_picture (int megapixels)
{
  const gsize side = (gsize) (1000 * sqrt (megapixels));
  g_autoptr (GdkPixbuf) pixbuf =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, (int) side, (int) side);
  guint32 *pixels = (guint32 *) gdk_pixbuf_get_pixels (pixbuf);
  g_autofree char *bytes = NULL;
  gsize length = 0;

  gdk_pixbuf_fill (pixbuf, 0x000000ff);
  for (gsize i = 0; i < side * side; i++)
    if ((i % side + i / side) % 97 < 9)
      pixels[i] = G_MAXUINT32;
  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &bytes, &length, "png", NULL, NULL));
  return time_median (
      read_picture, &(Input){ .text = bytes, .length = length, .stock = PLEAT_STOCK_KNIT24 }, RUNS);
}

int
main (void)
{
  const double fifth = time_picture (PICTURE_MAX_MEGAPIXELS / 5);
  const double whole = time_picture (PICTURE_MAX_MEGAPIXELS);

  printf ("A PNG of %d megapixels, decoded and searched for a chart\n", PICTURE_MAX_MEGAPIXELS);
  printf ("  %.0f ms; %.1fx the time of a fifth of it  %s\n", whole, whole / fifth,
          verdict (whole <= 6.25 * fifth));
  return 0;
}
