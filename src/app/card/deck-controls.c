#include "deck-controls.h"

#include "deck-order.h"
#include "settings.h"

#include <glib/gi18n.h>

struct _PleatDeckControls {
  AdwBin parent_instance;
  GtkWidget *tabs, *inserts;
  GtkMenuButton *numbering;
  GtkEditable *label;
  GtkSpinButton *step;
  GtkLabel *scope, *mistake;
  PleatPage *page;
};

G_DEFINE_FINAL_TYPE (PleatDeckControls, pleat_deck_controls, ADW_TYPE_BIN)

/* The chosen cards if there are several, and otherwise the whole deck. */
static GArray *
list_positions (PleatPile *pile)
{
  const GPtrArray *items = pleat_pile_get_items (pile);
  const GArray *chosen = pleat_pile_get_chosen (pile);

  return chosen->len > 1 ? g_array_copy ((GArray *) chosen)
                         : pile_positions_new (0, items->len - deck_ends_in_fed_card (items));
}

static void
on_opened (PleatDeckControls *self)
{
  gtk_label_set_text (self->scope, pleat_pile_get_chosen (pleat_page_get_pile (self->page))->len > 1
                                       ? _ ("Numbers the selected cards in columns 73 to 80.")
                                       : _ ("Numbers every card in columns 73 to 80."));
  show_mistake (GTK_WIDGET (self->label), self->mistake, NULL);
}

static void
on_number (PleatDeckControls *self)
{
  PleatPile *pile = pleat_page_get_pile (self->page);
  g_autoptr (GPtrArray) items = item_array_copy (pleat_pile_get_items (pile));
  g_autoptr (GArray) positions = list_positions (pile);
  g_autofree char *warning = deck_warn_of_numbers (items, positions);
  g_autoptr (GError) error = NULL;

  gtk_spin_button_update (self->step);
  if (!deck_number (items, positions, gtk_editable_get_text (self->label),
                    gtk_spin_button_get_value_as_int (self->step), &error)) {
    show_mistake (GTK_WIDGET (self->label), self->mistake, error->message);
    return;
  }
  gtk_menu_button_popdown (self->numbering);
  pleat_pile_replace_all (pile, items, NULL);
  if (warning)
    pleat_page_notify (self->page, warning);
}

static void
on_sort (PleatDeckControls *self)
{
  PleatPile *pile = pleat_page_get_pile (self->page);
  g_autoptr (GPtrArray) items = item_array_copy (pleat_pile_get_items (pile));
  g_autoptr (GArray) positions = list_positions (pile);
  const guint count = deck_sort (items, positions);
  g_autofree char *notice =
      g_strdup_printf (ngettext ("Sorted %u card", "Sorted %u cards", count), count);

  pleat_pile_replace_all (pile, items, NULL);
  pleat_page_notify (self->page,
                     count > 0 ? notice : _ ("no card has a sequence number in columns 73 to 80"));
}

static void
pleat_deck_controls_class_init (PleatDeckControlsClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/deck-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatDeckControls, tabs);
  gtk_widget_class_bind_template_child (widget_class, PleatDeckControls, inserts);
  gtk_widget_class_bind_template_child (widget_class, PleatDeckControls, numbering);
  gtk_widget_class_bind_template_child (widget_class, PleatDeckControls, label);
  gtk_widget_class_bind_template_child (widget_class, PleatDeckControls, step);
  gtk_widget_class_bind_template_child (widget_class, PleatDeckControls, scope);
  gtk_widget_class_bind_template_child (widget_class, PleatDeckControls, mistake);
  gtk_widget_class_bind_template_callback (widget_class, on_opened);
  gtk_widget_class_bind_template_callback (widget_class, on_number);
  gtk_widget_class_bind_template_callback (widget_class, on_sort);
}

static void
pleat_deck_controls_init (PleatDeckControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->step, 1, MOST_SEQUENCE_STEP);
  gtk_spin_button_set_value (self->step, USUAL_SEQUENCE_STEP);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->step)), "activate",
                            G_CALLBACK (on_number), self);
  g_settings_bind (settings_get (), "keypunch-inserts", self->inserts, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings_get (), "tab-stops", self->tabs, "selected", G_SETTINGS_BIND_DEFAULT);
}

void
pleat_deck_controls_set_page (PleatDeckControls *self, PleatPage *page)
{
  self->page = page;
}
