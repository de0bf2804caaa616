#include "card-view.h"

#include "card-selecting.h"
#include "card/card-marks.h"
#include "card/card-paint.h"
#include "knitting-labels.h"
#include "labels.h"
#include "settings.h"

#include <glib/gi18n.h>

const PleatCard *
card_view_get_card (const CardView *view)
{
  return view->draft ? view->draft : pleat_item_get_card (pleat_page_get_item (view->page));
}

static CardLayout
get_layout (const CardView *view)
{
  return card_layout (card_view_get_card (view), view->paper);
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
paint_keypunch (const Typing *typing, const Stage *stage, const CardLayout *layout)
{
  for (int column = 1; column < layout->columns; column++)
    if (typing_is_tab_stop (typing, column))
      card_paint_tab_stop (stage, layout, column);
  card_paint_cursor (stage, layout, typing->column, typing->inserts, stage->palette->accent);
}

static void
paint (gpointer data, const Stage *stage)
{
  const CardView *view = data;
  const CardLayout layout = get_layout (view);
  Place place;

  card_paint (stage, &layout);
  if (view->longest_float > 0)
    card_paint_floats (stage, &layout, view->longest_float);
  if (!card_selection_is_empty (&view->selection))
    card_paint_selection (stage, &layout, view->selection.area);
  if (view->keypunch.is_on)
    paint_keypunch (&view->keypunch.typing, stage, &layout);
  if (get_aimed_place (view, &place))
    card_paint_ring (stage, &layout, place);
}

static char *
describe_place (const PleatCard *card, Place place)
{
  if (pleat_card_can (card, PLEAT_CAN_KNIT))
    return g_strdup_printf (_ ("Row %d, stitch %d"), count_row_from_bottom (card, place.row),
                            place.column + 1);
  if (pleat_card_can (card, PLEAT_CAN_REWARD))
    return g_strdup_printf (_ ("Spot %d"),
                            place.row * pleat_card_get_columns (card) + place.column + 1);
  return g_strdup_printf (
      _ ("Row %d, column %d"),
      pleat_card_can (card, PLEAT_CAN_SPELL) ? pleat_deck_get_row_name (place.row) : place.row + 1,
      place.column + 1);
}

char *
card_view_describe_aim (const CardView *view)
{
  const PleatCard *card = card_view_get_card (view);
  const PleatCardArea area = view->selection.area;
  Place place;
  g_autofree char *aim = get_aimed_place (view, &place) ? describe_place (card, place) : NULL;
  g_autofree char *size =
      area.rows > 0 ? g_strdup_printf (_ ("%d × %d selected"), area.rows, area.columns) : NULL;

  return aim && size ? g_strjoin (" · ", aim, size, NULL) : g_strdup (aim ? aim : size);
}

static void
show_change (gpointer data)
{
  CardView *view = data;
  g_autofree char *summary = label_for_item (pleat_page_get_item (view->page));
  g_autoptr (GString) description = g_string_new (summary);
  Place place;

  view->keypunch.is_on =
      pleat_card_can (card_view_get_card (view), PLEAT_CAN_SPELL) && !view->selects;
  if (pleat_canvas_is_aimed_by_keys (view->canvas) && get_aimed_place (view, &place)) {
    const PleatCard *card = card_view_get_card (view);
    g_autofree char *where = describe_place (card, place);

    view->keypunch.typing.column = place.column;
    g_string_append (description, ". ");
    g_string_append_printf (description,
                            /* Translators: the place is, for example, "Row 2, column 3". */
                            pleat_card_has_hole (card, place.row, place.column)
                                ? _ ("%s is punched")
                                : _ ("%s is whole"),
                            where);
  }
  pleat_canvas_describe (view->canvas, description->str);
  gtk_widget_queue_draw (GTK_WIDGET (view->canvas));
  view->changed (view->page);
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

/* A fast pointer skips holes between two events, so the way between them is filled in. */
static void
punch_along (CardView *view, const CardLayout *layout, Point to, gboolean mends)
{
  const int samples = (int) (4 * point_distance (view->last, to) / layout->pitch.width) + 1;

  for (int i = 0; i <= samples; i++)
    touch (view, layout, point_lerp (view->last, to, (double) i / samples), mends);
  view->last = to;
}

static void
carry_selection (CardView *view, PleatCardArea to)
{
  const PleatCardArea now = view->selection.area;

  card_selection_move (&view->selection, view->draft, to.row - now.row, to.column - now.column);
}

static void
drag (gpointer data, Point start, Point point, gboolean alternate)
{
  CardView *view = data;
  const CardLayout layout = get_layout (view);

  if (!view->draft) {
    view->draft = pleat_item_copy_content (pleat_page_get_item (view->page));
    view->has_touched = FALSE;
    view->last = start;
    view->selected_before = view->selection.area;
    view->carries = card_selecting_takes_hold (&view->selection, &layout, start);
    if (view->selects && view->carries && pleat_canvas_is_control_down (view->canvas))
      card_selection_duplicate (&view->selection, view->draft);
  }
  if (view->selects && view->carries)
    carry_selection (view, card_selecting_carry (view->selected_before, &layout, start, point));
  else if (view->selects)
    card_selection_set (&view->selection, view->draft, card_selecting_span (&layout, start, point));
  else
    punch_along (view, &layout, point, alternate);
  show_change (view);
}

void
card_view_commit (CardView *view, PleatCard *card)
{
  g_autoptr (PleatCard) owned = card;

  if (pleat_card_has_same_holes (card, pleat_item_get_card (pleat_page_get_item (view->page))))
    card_view_refresh (view);
  else
    pleat_pile_replace (pleat_page_get_pile (view->page), g_steal_pointer (&owned), NULL);
}

static void
drop (gpointer data, gboolean cancelled)
{
  CardView *view = data;

  if (view->draft && !cancelled) {
    card_view_commit (view, g_steal_pointer (&view->draft));
    return;
  }
  if (view->draft)
    card_selection_set (&view->selection, view->draft, view->selected_before);
  card_view_refresh (view);
}

static void
click (gpointer data, Point point, gboolean alternate)
{
  CardView *view = data;
  const CardLayout layout = get_layout (view);

  if (view->selects) {
    card_view_select (view, card_selecting_click (&view->selection, &layout, point, alternate));
    return;
  }
  /* A click on the printed text, or above it, only moves the keypunch's cursor. */
  if (view->keypunch.is_on && !pleat_canvas_is_aimed_by_keys (view->canvas)) {
    Place place;

    card_layout_pick (&layout, point, &place);
    keypunch_go_to (&view->keypunch, place.column);
    if (point.y < layout.centres.top - layout.hole.height / 2)
      return;
  }
  drag (view, point, point, alternate);
  drop (view, FALSE);
}

static gboolean
press_key (gpointer data, guint key)
{
  CardView *view = data;

  if (key != GDK_KEY_Escape || card_selection_is_empty (&view->selection))
    return FALSE;
  card_view_select (view, (PleatCardArea){ 0 });
  /* The keypunch is off for as long as the Select tool is in hand. */
  if (view->selects && pleat_card_can (card_view_get_card (view), PLEAT_CAN_SPELL))
    gtk_widget_activate_action (GTK_WIDGET (view->page), "card.select", NULL);
  return TRUE;
}

static Point
step_cursor (gpointer data, Point cursor, Point by)
{
  const CardLayout layout = get_layout (data);
  const int count = layout.rows * layout.columns;
  Place place;

  card_layout_pick (&layout, cursor, &place);
  if (layout.perforation) {
    /* A reward card's spots run round its edge, so the arrows follow their numbers. */
    const int spot =
        CLAMP (place.row * layout.columns + place.column + (int) (by.x + by.y), 0, count - 1);

    place = (Place){ .row = spot / layout.columns, .column = spot % layout.columns };
  } else {
    place = (Place){ .row = CLAMP (place.row + (int) by.y, 0, layout.rows - 1),
                     .column = CLAMP (place.column + (int) by.x, 0, layout.columns - 1) };
  }
  if (count > 1 && !pleat_card_has_place (layout.card, place.row, place.column))
    place = layout.columns > 1 ? (Place){ .column = 1 } : (Place){ .row = 1 };
  return card_layout_locate (&layout, place);
}

void
card_view_attach (CardView *view)
{
  static const CanvasDelegate delegate = { .largest_scale = 8,
                                           .fill = { 0.95, 0.92 },
                                           .foot = 30,
                                           .get_bounds = get_bounds,
                                           .paint = paint,
                                           .click = click,
                                           .drag = drag,
                                           .drop = drop,
                                           .aim = show_change,
                                           .step_cursor = step_cursor,
                                           .press_key = press_key };

  pleat_canvas_set_delegate (view->canvas, &delegate, view);
  view->keypunch = (Keypunch){
    .canvas = view->canvas, .page = view->page, .changed = show_change, .data = view
  };
  keypunch_attach (&view->keypunch);
}

void
card_view_clear (CardView *view)
{
  g_clear_pointer (&view->draft, pleat_card_free);
  card_selection_clear (&view->selection);
  keypunch_clear (&view->keypunch);
}

void
card_view_refresh (CardView *view)
{
  g_clear_pointer (&view->draft, pleat_card_free);
  view->paper = settings_get_page_setup ().paper;
  view->keypunch.typing.inserts = g_settings_get_boolean (settings_get (), "keypunch-inserts");
  view->keypunch.typing.tabs = g_settings_get_uint (settings_get (), "tab-stops");
  show_change (view);
}

void
card_view_select (CardView *view, PleatCardArea area)
{
  card_selection_set (&view->selection, card_view_get_card (view), area);
  show_change (view);
}
