#include "card-album.h"

#include "card-paint.h"

static Size
measure (const Album *album, guint index)
{
  return card_layout (album->subjects->pdata[index]).size;
}

static void
paint (Album *album, guint index, cairo_t *cr)
{
  const CardLayout layout = card_layout (album->subjects->pdata[index]);
  Stage stage = stage_for_diagram (cr, layout.size);

  stage.camera.scale = VIEW_UNITS_PER_MM;
  card_paint (&stage, &layout);
}

Album *
album_of_cards (GPtrArray *cards)
{
  static const AlbumClass class = { measure, paint };

  return album_new (&class, sizeof (Album), cards);
}
