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

void
card_selecting_click (CardView *view, const CardLayout *layout, Point point, gboolean extends)
{
  Place place;

  if (!card_layout_pick (layout, point, &place))
    card_view_select (view, (PleatCardArea){ 0 });
  else if (extends && !card_selection_is_empty (&view->selection))
    card_view_select (view, area_including (view->selection.area, place));
  else
    card_view_select (view, area_of_place (place));
}

void
card_selecting_begin (CardView *view, const CardLayout *layout, Point start)
{
  Place place;

  view->carries = card_layout_pick (layout, start, &place) &&
                  card_selection_holds (&view->selection, place.row, place.column);
  if (view->carries && pleat_canvas_is_control_down (view->canvas))
    card_selection_duplicate (&view->selection, view->draft);
}

void
card_selecting_drag (CardView *view, const CardLayout *layout, Point start, Point point)
{
  const Place from = find_nearest (layout, start);
  const Place to = find_nearest (layout, point);
  const PleatCardArea before = view->selected_before;
  const PleatCardArea now = view->selection.area;

  if (view->carries)
    card_selection_move (&view->selection, view->draft, before.row + to.row - from.row - now.row,
                         before.column + to.column - from.column - now.column);
  else
    card_selection_set (&view->selection, view->draft, area_including (area_of_place (from), to));
}
