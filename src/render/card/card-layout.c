#include "card-layout.h"

static const double pitch = 10;
static const double hole_diameter = 6;
static const double corner_cut = 16; /* along each edge */

CardLayout
card_layout (const PleatCard *card)
{
  const Size size = { (pleat_card_get_columns (card) + 1) * pitch,
                      (pleat_card_get_rows (card) + 1) * pitch };
  const Polygon outline = { 5,
                            { { corner_cut, 0 },
                              { size.width, 0 },
                              { size.width, size.height },
                              { 0, size.height },
                              { 0, corner_cut } } };

  return (CardLayout){
    card, size, outline, { pitch, pitch }, { pitch, pitch }, { hole_diameter, hole_diameter }
  };
}

Point
card_layout_locate (const CardLayout *layout, Place place)
{
  return (Point){ layout->first.x + place.column * layout->pitch.width,
                  layout->first.y + place.row * layout->pitch.height };
}

gboolean
card_layout_pick (const CardLayout *layout, Point point, Place *place)
{
  *place = (Place){ (int) round ((point.y - layout->first.y) / layout->pitch.height),
                    (int) round ((point.x - layout->first.x) / layout->pitch.width) };
  return pleat_card_has_place (layout->card, place->row, place->column);
}
