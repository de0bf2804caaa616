#include "motif-album.h"

#include <pleat/card.h>

static Size
measure (const Album *album, guint index)
{
  const PleatCard *card = album->subjects->pdata[index];

  return (Size){ .width = pleat_card_get_columns (card), .height = pleat_card_get_rows (card) };
}

static void
paint (Album *album, guint index, cairo_t *cr, Medium medium)
{
  const PleatCard *card = album->subjects->pdata[index];

  for (int row = 0; row < pleat_card_get_rows (card); row++)
    for (int column = 0; column < pleat_card_get_columns (card); column++)
      if (pleat_card_has_hole (card, row, column))
        cairo_rectangle (cr, column, row, 1, 1);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_fill (cr);
}

Album *
album_of_motifs (GPtrArray *cards)
{
  static const AlbumClass class = { .measure = measure, .paint = paint, .is_in_pixels = TRUE };

  return album_new (&class, sizeof (Album), cards);
}
