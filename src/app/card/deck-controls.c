#include "deck-controls.h"

#include "deck-order.h"
#include "page-edit.h"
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

typedef struct {
  PleatDeckControls *controls;
  char *label;
  guint step;
  char *warning;
  GError *mistake;
} Numbering;

/* The chosen cards if there are several, and otherwise the whole deck. */
static GArray *
list_positions (const PageSnapshot *snapshot)
{
  const GPtrArray *items = snapshot->items;

  return snapshot->chosen->len > 1
             ? g_array_copy (snapshot->chosen)
             : pile_positions_new (0, items->len - deck_ends_in_fed_card (items));
}

static gboolean
is_short (const PleatDeckControls *self)
{
  return pleat_pile_get_items (pleat_page_get_pile (self->page))->len <= MOST_ITEMS_EDITED_AT_ONCE;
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
number_cards (PageSnapshot *snapshot, gpointer data)
{
  Numbering *numbering = data;
  g_autoptr (GArray) positions = list_positions (snapshot);

  numbering->warning = deck_warn_of_numbers (snapshot->items, positions);
  deck_number (snapshot->items, positions, numbering->label, numbering->step, &numbering->mistake);
}

static void
show_numbered (PleatPage *page, const PageSnapshot *snapshot, gpointer data)
{
  const Numbering *numbering = data;
  PleatDeckControls *self = numbering->controls;

  if (numbering->mistake) {
    gtk_menu_button_popup (self->numbering);
    show_mistake (GTK_WIDGET (self->label), self->mistake, numbering->mistake->message);
    return;
  }
  gtk_menu_button_popdown (self->numbering);
  pleat_pile_replace_all (pleat_page_get_pile (page), snapshot->items, NULL);
  if (numbering->warning)
    pleat_page_notify (page, numbering->warning);
}

static void
free_numbering (gpointer data)
{
  Numbering *numbering = data;

  g_free (numbering->label);
  g_free (numbering->warning);
  g_clear_error (&numbering->mistake);
  g_free (numbering);
}

static void
on_number (PleatDeckControls *self)
{
  const PageEdit edit = { .doing = _ ("Numbering"),
                          .is_quick = is_short (self),
                          .change = number_cards,
                          .apply = show_numbered,
                          .free = free_numbering };
  Numbering *numbering = g_new (Numbering, 1);

  gtk_spin_button_update (self->step);
  *numbering = (Numbering){ .controls = self,
                            .label = g_strdup (gtk_editable_get_text (self->label)),
                            .step = gtk_spin_button_get_value_as_int (self->step) };
  /* An open popover would keep the pointer from the Cancel of the progress dialog. */
  if (!edit.is_quick)
    gtk_menu_button_popdown (self->numbering);
  page_edit_start (self->page, edit, numbering);
}

static void
sort_cards (PageSnapshot *snapshot, gpointer count)
{
  g_autoptr (GArray) positions = list_positions (snapshot);

  *(guint *) count = deck_sort (snapshot->items, positions);
}

static void
show_sorted (PleatPage *page, const PageSnapshot *snapshot, gpointer data)
{
  const guint count = *(const guint *) data;
  g_autofree char *notice =
      g_strdup_printf (ngettext ("Sorted %u card", "Sorted %u cards", count), count);

  pleat_pile_replace_all (pleat_page_get_pile (page), snapshot->items, NULL);
  pleat_page_notify (page,
                     count > 0 ? notice : _ ("no card has a sequence number in columns 73 to 80"));
}

static void
on_sort (PleatDeckControls *self)
{
  const PageEdit edit = { .doing = _ ("Sorting"),
                          .is_quick = is_short (self),
                          .change = sort_cards,
                          .apply = show_sorted,
                          .free = g_free };

  page_edit_start (self->page, edit, g_new0 (guint, 1));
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
