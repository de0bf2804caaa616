#include "album.h"

gpointer
album_new (const AlbumClass *class, gsize size, GPtrArray *subjects)
{
  Album *album = g_malloc0 (size);

  *album = (Album){
    .class = class, .count = subjects->len, .subjects = g_ptr_array_ref (subjects), .copies = 1
  };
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

static guint
count_copied_originals (const Album *album)
{
  return (album->count - album->uncopied) / album->copies;
}

void
album_repeat (Album *album, guint copies)
{
  album->count = count_copied_originals (album) * copies + album->uncopied;
  album->copies = copies;
}

guint
album_find_original (const Album *album, guint index)
{
  const guint originals = count_copied_originals (album);

  if (index >= originals * album->copies)
    return index - originals * (album->copies - 1);
  return album->class->get_placing ? index / album->copies : index % originals;
}

Size
album_measure (const Album *album, guint index)
{
  return album->class->measure (album, album_find_original (album, index));
}

void
album_paint (Album *album, guint index, cairo_t *cr)
{
  album_paint_on (album, index, cr, MEDIUM_PAPER);
}

void
album_paint_on (Album *album, guint index, cairo_t *cr, Medium medium)
{
  cairo_save (cr);
  album->class->paint (album, album_find_original (album, index), cr, medium);
  cairo_restore (cr);
}

Placing
album_get_placing (const Album *album, guint index)
{
  return album->class->get_placing (album, album_find_original (album, index));
}

Stage
stage_for_diagram (cairo_t *cr, Medium medium, Size size)
{
  cairo_scale (cr, 1 / VIEW_UNITS_PER_MM, 1 / VIEW_UNITS_PER_MM);
  return (Stage){ .cr = cr,
                  .palette = palette_for (THEME_PRINT),
                  .camera = { .scale = 1 },
                  .view = { 0, 0, size.width * VIEW_UNITS_PER_MM, size.height * VIEW_UNITS_PER_MM },
                  .medium = medium };
}

Placing
place_as_diagram (const Album *album, guint index)
{
  return (Placing){ .seam_step = { 5, 5 } };
}
