#include "chart-pictures.h"

#include <math.h>

static void
fill (GdkPixbuf *pixbuf, int left, int top, int right, int bottom, guint32 grey)
{
  g_autoptr (GdkPixbuf) part =
      gdk_pixbuf_new_subpixbuf (pixbuf, left, top, right - left, bottom - top);

  gdk_pixbuf_fill (part, grey * 0x01010100 + 0xff);
}

static int
place (const ChartStyle *style, double side, int index)
{
  return style->margin + (int) lround (side * index);
}

static void
draw_lines (GdkPixbuf *pixbuf, const ChartStyle *style, int rows, int columns)
{
  const int right = gdk_pixbuf_get_width (pixbuf) - style->margin;
  const int bottom = gdk_pixbuf_get_height (pixbuf) - style->margin;

  for (int i = 0; i <= MAX (rows, columns); i++) {
    const gboolean is_heavy = style->heavy_every > 0 && i % style->heavy_every == 0;
    const int thickness = style->line + is_heavy;
    const int grey = is_heavy ? 0 : style->line_grey;
    const int x = place (style, style->cell_width, i);
    const int y = place (style, style->cell_height, i);

    if (x < right)
      fill (pixbuf, x, style->margin, MIN (x + thickness, right), bottom, grey);
    if (y < bottom)
      fill (pixbuf, style->margin, y, right, MIN (y + thickness, bottom), grey);
  }
}

GdkPixbuf *
draw_chart (const PleatMotif *motif, const ChartStyle *style)
{
  const int rows = pleat_motif_get_rows (motif);
  const int columns = pleat_motif_get_columns (motif);
  const int beyond = style->margin + (style->is_closed ? style->line : 0);
  GdkPixbuf *pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8,
                                      place (style, style->cell_width, columns) + beyond,
                                      place (style, style->cell_height, rows) + beyond);

  gdk_pixbuf_fill (pixbuf, 0xffffffff);
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      if (pleat_motif_has_hole (motif, row, column))
        fill (pixbuf, place (style, style->cell_width, column),
              place (style, style->cell_height, row), place (style, style->cell_width, column + 1),
              place (style, style->cell_height, row + 1), 0);
  if (style->line > 0)
    draw_lines (pixbuf, style, rows, columns);
  return pixbuf;
}

GBytes *
encode_picture (GdkPixbuf *pixbuf, const char *type)
{
  char *bytes = NULL;
  gsize length = 0;

  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &bytes, &length, type, NULL, NULL));
  return g_bytes_new_take (bytes, length);
}

/* With codes of eight bits and the table cleared before each pixel, there is nothing to pack. */
GBytes *
encode_gif (GdkPixbuf *pixbuf)
{
  enum {
    CLEAR = 128,
    STOP = 129
  };
  const int width = gdk_pixbuf_get_width (pixbuf);
  const int height = gdk_pixbuf_get_height (pixbuf);
  const guint8 size[] = { (guint8) width, (guint8) (width >> 8), (guint8) height,
                          (guint8) (height >> 8) };
  GByteArray *gif = g_byte_array_new ();

  g_byte_array_append (gif, (const guint8 *) "GIF89a", 6);
  g_byte_array_append (gif, size, sizeof size);
  g_byte_array_append (gif, (const guint8[]){ 0x80, 0, 0, 0, 0, 0, 255, 255, 255 }, 9);
  g_byte_array_append (gif, (const guint8[]){ ',', 0, 0, 0, 0 }, 5);
  g_byte_array_append (gif, size, sizeof size);
  g_byte_array_append (gif, (const guint8[]){ 0, 7 }, 2);
  for (gsize y = 0; y < (gsize) height; y++)
    for (gsize x = 0; x < (gsize) width; x++) {
      const guint8 red =
          gdk_pixbuf_read_pixels (pixbuf)[y * gdk_pixbuf_get_rowstride (pixbuf) + 3 * x];

      g_byte_array_append (gif, (const guint8[]){ 2, CLEAR, red > 0 }, 3);
    }
  g_byte_array_append (gif, (const guint8[]){ 1, STOP, 0, ';' }, 4);
  return g_byte_array_free_to_bytes (gif);
}
