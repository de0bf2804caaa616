#include "album.h"

gpointer
album_new (const AlbumClass *class, gsize size, GPtrArray *subjects)
{
  Album *album = g_malloc0 (size);

  *album = (Album){ class, subjects->len, g_ptr_array_ref (subjects) };
  return album;
}

void
album_free (Album *album)
{
  if (album->class->clear)
    album->class->clear (album);
  g_ptr_array_unref (album->subjects);
  g_free (album);
}

Size
album_measure (const Album *album, guint index)
{
  return album->class->measure (album, index);
}

void
album_paint (Album *album, guint index, cairo_t *cr)
{
  cairo_save (cr);
  album->class->paint (album, index, cr);
  cairo_restore (cr);
}

Stage
stage_for_diagram (cairo_t *cr, Size size)
{
  cairo_scale (cr, 1 / VIEW_UNITS_PER_MM, 1 / VIEW_UNITS_PER_MM);
  return (Stage){ cr,
                  palette_for (THEME_PRINT),
                  { 1 },
                  { 0, 0, size.width * VIEW_UNITS_PER_MM, size.height * VIEW_UNITS_PER_MM } };
}

Placing
place_as_diagram (const Album *album, guint index)
{
  return (Placing){ .seam_step = { 5, 5 } };
}
