#include "item-list.h"

#include "document.h"
#include "row-list.h"
#include "words.h"

#include <glib/gi18n.h>

struct _PleatItemList {
  AdwBin parent_instance;
  PleatPile *pile;
  GtkLabel *heading;
  PleatRowList *rows;
  char *(*describe) (PleatItem *item);
};

G_DEFINE_FINAL_TYPE (PleatItemList, pleat_item_list, ADW_TYPE_BIN)

static char *
describe_row (gpointer list, guint row)
{
  const PleatItemList *self = list;

  return self->describe (pleat_pile_get_items (self->pile)->pdata[row]);
}

void
pleat_item_list_refresh (PleatItemList *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const guint count = pleat_pile_get_items (self->pile)->len;
  const guint selected = pleat_pile_get_selected (self->pile);
  const Part part = pleat_item_get_part (pleat_pile_get_current (self->pile));
  const char *const headings[PART_COUNT] = { _ ("Sheets"), _ ("Strips"), _ ("Cards") };

  gtk_label_set_text (self->heading, headings[part]);
  gtk_widget_set_visible (widget, count > 1 || part == PART_CARDS);
  gtk_widget_action_set_enabled (widget, "items.add", count < PLEAT_MAX_ITEMS);
  gtk_widget_action_set_enabled (widget, "items.duplicate", count < PLEAT_MAX_ITEMS);
  gtk_widget_action_set_enabled (widget, "items.remove", count > 1);
  gtk_widget_action_set_enabled (widget, "items.up", selected > 0);
  gtk_widget_action_set_enabled (widget, "items.down", selected + 1 < count);
  pleat_row_list_update (self->rows, count, selected);
}

static void
on_chosen (PleatItemList *self, guint row)
{
  pleat_pile_select (self->pile, row);
}

static void
add (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PleatPile *pile = PLEAT_ITEM_LIST (widget)->pile;
  g_autoptr (PleatItem) item = blank_item_new (pleat_pile_get_current (pile));

  pleat_pile_insert (pile, item);
}

static void
duplicate (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PleatPile *pile = PLEAT_ITEM_LIST (widget)->pile;

  pleat_pile_insert (pile, pleat_pile_get_current (pile));
}

static void
remove_item (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pleat_pile_remove (PLEAT_ITEM_LIST (widget)->pile);
}

static void
move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pleat_pile_move (PLEAT_ITEM_LIST (widget)->pile, g_str_equal (action, "items.up") ? -1 : 1);
}

static void
pleat_item_list_class_init (PleatItemListClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (PLEAT_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/item-list.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatItemList, heading);
  gtk_widget_class_bind_template_child (widget_class, PleatItemList, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_install_action (widget_class, "items.add", NULL, add);
  gtk_widget_class_install_action (widget_class, "items.duplicate", NULL, duplicate);
  gtk_widget_class_install_action (widget_class, "items.remove", NULL, remove_item);
  gtk_widget_class_install_action (widget_class, "items.up", NULL, move);
  gtk_widget_class_install_action (widget_class, "items.down", NULL, move);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "items.remove", NULL);
}

static void
pleat_item_list_init (PleatItemList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->describe = words_for_item;
}

void
pleat_item_list_set_describer (PleatItemList *self, char *(*describe) (PleatItem *item))
{
  self->describe = describe;
}

void
pleat_item_list_set_pile (PleatItemList *self, PleatPile *pile)
{
  self->pile = pile;
  pleat_row_list_set_source (self->rows, 1, describe_row, self);
  g_signal_connect_object (pile, "changed", G_CALLBACK (pleat_item_list_refresh), self,
                           G_CONNECT_SWAPPED);
  pleat_item_list_refresh (self);
}
