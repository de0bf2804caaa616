#include "card-view.h"

#include "card/card-paint.h"
#include "settings.h"
#include "words.h"

#include <glib/gi18n.h>

static CardLayout
get_layout (const CardView *view)
{
  return card_layout (view->draft ? view->draft
                                  : pleat_item_get_card (pleat_page_get_item (view->page)),
                      view->paper);
}

static gboolean
get_aimed_place (const CardView *view, Place *place)
{
  const CardLayout layout = get_layout (view);
  Point aim;

  return pleat_canvas_get_aim (view->canvas, &aim, NULL) && card_layout_pick (&layout, aim, place);
}

static Box
get_bounds (gpointer data)
{
  return box_of_size (get_layout (data).size);
}

static void
paint (gpointer data, const Stage *stage)
{
  const CardLayout layout = get_layout (data);
  Place place;

  card_paint (stage, &layout);
  if (get_aimed_place (data, &place))
    card_paint_ring (stage, &layout, place);
}

static void
touch (CardView *view, const CardLayout *layout, Point point, gboolean mends)
{
  Place place;

  if (!card_layout_pick (layout, point, &place))
    return;
  if (!view->has_touched)
    view->punches = !mends && !pleat_card_has_hole (view->draft, place.row, place.column);
  view->has_touched = TRUE;
  expect_ok (pleat_card_set_hole (view->draft, place.row, place.column, view->punches));
}

static void
drag (gpointer data, Point start, Point point, gboolean alternate)
{
  CardView *view = data;

  if (!view->draft) {
    view->draft = pleat_item_copy_content (pleat_page_get_item (view->page));
    view->has_touched = FALSE;
    view->last = start;
  }

  /* A quick hand skips places between two events. */
  const CardLayout layout = get_layout (view);
  const int samples = (int) (4 * point_distance (view->last, point) / layout.pitch.width) + 1;

  for (int i = 0; i <= samples; i++)
    touch (view, &layout, point_lerp (view->last, point, (double) i / samples), alternate);
  view->last = point;
  gtk_widget_queue_draw (GTK_WIDGET (view->canvas));
}

static void
drop (gpointer data, gboolean cancelled)
{
  CardView *view = data;
  const PleatCard *card = pleat_item_get_card (pleat_page_get_item (view->page));

  if (view->draft && !cancelled &&
      pleat_card_count_holes (view->draft) != pleat_card_count_holes (card))
    pleat_pile_replace (pleat_page_get_pile (view->page), g_steal_pointer (&view->draft), NULL);
  else
    card_view_refresh (view);
}

static void
click (gpointer data, Point point, gboolean alternate)
{
  drag (data, point, point, alternate);
  drop (data, FALSE);
}

static void
describe (gpointer data)
{
  const CardView *view = data;
  g_autofree char *summary = words_for_item (pleat_page_get_item (view->page));
  g_autoptr (GString) description = g_string_new (summary);
  Place place;

  if (pleat_canvas_is_aimed_by_keys (view->canvas) && get_aimed_place (view, &place)) {
    const gboolean punched = pleat_card_has_hole (get_layout (view).card, place.row, place.column);

    g_string_append (description, ". ");
    g_string_append_printf (description,
                            punched ? _ ("Row %d, column %d is punched")
                                    : _ ("Row %d, column %d is whole"),
                            place.row + 1, place.column + 1);
  }
  pleat_canvas_describe (view->canvas, description->str);
}

static Point
step_cursor (gpointer data, Point cursor, Point by)
{
  const CardLayout layout = get_layout (data);
  const int count = layout.rows * layout.columns;
  Place place;

  card_layout_pick (&layout, cursor, &place);
  if (layout.perforation) {
    /* Spots round an edge have only their numbers for an order. */
    const int spot =
        CLAMP (place.row * layout.columns + place.column + (int) (by.x + by.y), 0, count - 1);

    place = (Place){ spot / layout.columns, spot % layout.columns };
  } else {
    place = (Place){ CLAMP (place.row + (int) by.y, 0, layout.rows - 1),
                     CLAMP (place.column + (int) by.x, 0, layout.columns - 1) };
  }
  if (count > 1 && !pleat_card_has_place (layout.card, place.row, place.column))
    place = layout.columns > 1 ? (Place){ 0, 1 } : (Place){ 1, 0 };
  return card_layout_locate (&layout, place);
}

void
card_view_attach (CardView *view)
{
  static const CanvasDelegate delegate = { 8,     { 0.95, 0.92 }, 30,   get_bounds, paint,
                                           click, drag,           drop, describe,   step_cursor };

  pleat_canvas_set_delegate (view->canvas, &delegate, view);
}

void
card_view_refresh (CardView *view)
{
  g_clear_pointer (&view->draft, pleat_card_free);
  view->paper = settings_get_page_setup ().paper;
  gtk_widget_queue_draw (GTK_WIDGET (view->canvas));
  describe (view);
}
