#include "fabric-pane.h"

#include "card/fabric-paint.h"
#include "settings.h"
#include "widgets/colour-button.h"

#include <glib/gi18n.h>

struct _PleatFabricPane {
  AdwBin parent_instance;
  PleatCanvas *canvas;
  GtkColorChooser *main_yarn, *contrast_yarn;
  GtkAdjustment *longest_float;
  GtkLabel *floats;
  CardView *view;
  PleatCard *shown;
  int shown_longest;
};

G_DEFINE_FINAL_TYPE (PleatFabricPane, pleat_fabric_pane, ADW_TYPE_BIN)

static Box
get_bounds (gpointer data)
{
  return fabric_get_bounds (card_view_get_card (PLEAT_FABRIC_PANE (data)->view));
}

static void
paint (gpointer data, const Stage *stage)
{
  const CardView *view = PLEAT_FABRIC_PANE (data)->view;

  fabric_paint (stage, card_view_get_card (view), view->longest_float);
}

static void
click (gpointer data, Point point, gboolean alternate)
{
  PleatFabricPane *self = data;
  PleatCard *card = pleat_item_copy_content (pleat_page_get_item (self->view->page));
  const Place place = fabric_pick (card, 1 / pleat_canvas_get_pixel (self->canvas), point);

  expect_ok (
      pleat_card_set_hole (card, place.row, place.column,
                           !alternate && !pleat_card_has_hole (card, place.row, place.column)));
  card_view_commit (self->view, card);
}

static void
on_yarn_set (PleatFabricPane *self)
{
  PleatCard *card = pleat_item_copy_content (pleat_page_get_item (self->view->page));

  expect_ok (pleat_card_set_setting (card, PLEAT_CARD_MAIN_YARN,
                                     (int) colour_button_get (self->main_yarn)));
  expect_ok (pleat_card_set_setting (card, PLEAT_CARD_CONTRAST_YARN,
                                     (int) colour_button_get (self->contrast_yarn)));
  pleat_pile_replace (pleat_page_get_pile (self->view->page), card, NULL);
}

static char *
describe_floats (const PleatCard *card, int longest)
{
  PleatFloat floats[PLEAT_MAX_CARD_SIZE];
  int count = 0;

  for (int row = 0; row < pleat_card_get_rows (card); row++)
    count += pleat_card_find_floats (card, row, longest, floats);
  if (count == 0)
    return g_strdup_printf (_ ("No floats over %d"), longest);
  return g_strdup_printf (ngettext ("%d float over %d", "%d floats over %d", count), count,
                          longest);
}

static gboolean
knits_alike (const PleatCard *card, const PleatCard *other)
{
  return pleat_card_has_same_holes (card, other) &&
         pleat_card_get_setting (card, PLEAT_CARD_MAIN_YARN) ==
             pleat_card_get_setting (other, PLEAT_CARD_MAIN_YARN) &&
         pleat_card_get_setting (card, PLEAT_CARD_CONTRAST_YARN) ==
             pleat_card_get_setting (other, PLEAT_CARD_CONTRAST_YARN);
}

void
pleat_fabric_pane_refresh (PleatFabricPane *self)
{
  const PleatCard *card = card_view_get_card (self->view);
  const int longest = self->view->longest_float;

  if (!gtk_widget_get_visible (GTK_WIDGET (self)) ||
      (self->shown && knits_alike (card, self->shown) && longest == self->shown_longest))
    return;

  g_autofree char *floats = describe_floats (card, longest);

  g_clear_pointer (&self->shown, pleat_card_free);
  expect_ok (pleat_card_copy (card, &self->shown));
  self->shown_longest = longest;
  colour_button_set (self->main_yarn, pleat_card_get_setting (card, PLEAT_CARD_MAIN_YARN));
  colour_button_set (self->contrast_yarn, pleat_card_get_setting (card, PLEAT_CARD_CONTRAST_YARN));
  gtk_label_set_text (self->floats, floats);
  pleat_canvas_describe (self->canvas, floats);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
finalize (GObject *object)
{
  pleat_card_free (PLEAT_FABRIC_PANE (object)->shown);
  G_OBJECT_CLASS (pleat_fabric_pane_parent_class)->finalize (object);
}

static void
pleat_fabric_pane_class_init (PleatFabricPaneClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/fabric-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatFabricPane, canvas);
  gtk_widget_class_bind_template_child (widget_class, PleatFabricPane, main_yarn);
  gtk_widget_class_bind_template_child (widget_class, PleatFabricPane, contrast_yarn);
  gtk_widget_class_bind_template_child (widget_class, PleatFabricPane, longest_float);
  gtk_widget_class_bind_template_child (widget_class, PleatFabricPane, floats);
  gtk_widget_class_bind_template_callback (widget_class, on_yarn_set);
}

static void
pleat_fabric_pane_init (PleatFabricPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_adjustment_set_upper (self->longest_float, PLEAT_MAX_CARD_SIZE);
  g_settings_bind (settings_get (), "longest-float", self->longest_float, "value",
                   G_SETTINGS_BIND_DEFAULT);
}

void
pleat_fabric_pane_set_view (PleatFabricPane *self, CardView *view)
{
  static const CanvasDelegate delegate = { .largest_scale = 16,
                                           .fill = { 1.12, 1 },
                                           .get_bounds = get_bounds,
                                           .paint = paint,
                                           .click = click };

  self->view = view;
  pleat_canvas_set_delegate (self->canvas, &delegate, self);
}
