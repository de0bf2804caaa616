#include "card-selecting.h"

static Place
find_nearest (const CardLayout *layout, Point point)
{
  Place place;

  card_layout_pick (layout, point, &place);
  return place;
}

static PleatCardArea
area_of_place (Place place)
{
  return (PleatCardArea){ .row = place.row, .column = place.column, .rows = 1, .columns = 1 };
}

static PleatCardArea
area_including (PleatCardArea area, Place place)
{
  const int top = MIN (area.row, place.row);
  const int left = MIN (area.column, place.column);

  return (PleatCardArea){ .row = top,
                          .column = left,
                          .rows = MAX (area.row + area.rows, place.row + 1) - top,
                          .columns = MAX (area.column + area.columns, place.column + 1) - left };
}

PleatCardArea
card_selecting_click (const CardSelection *selection, const CardLayout *layout, Point point,
                      gboolean extends)
{
  Place place;

  if (!card_layout_pick (layout, point, &place))
    return (PleatCardArea){ 0 };
  return extends && !card_selection_is_empty (selection) ? area_including (selection->area, place)
                                                         : area_of_place (place);
}

gboolean
card_selecting_takes_hold (const CardSelection *selection, const CardLayout *layout, Point start)
{
  Place place;

  return card_layout_pick (layout, start, &place) &&
         card_selection_holds (selection, place.row, place.column);
}

PleatCardArea
card_selecting_span (const CardLayout *layout, Point start, Point point)
{
  return area_including (area_of_place (find_nearest (layout, start)),
                         find_nearest (layout, point));
}

PleatCardArea
card_selecting_carry (PleatCardArea area, const CardLayout *layout, Point start, Point point)
{
  const Place from = find_nearest (layout, start);
  const Place to = find_nearest (layout, point);

  area.row += to.row - from.row;
  area.column += to.column - from.column;
  return area;
}
