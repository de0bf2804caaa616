#include "item-list.h"

#include "document.h"
#include "labels.h"
#include "pile-arranging.h"
#include "row-list.h"

#include <glib/gi18n.h>

struct _PleatItemList {
  AdwBin parent_instance;
  PleatPile *pile;
  GtkLabel *heading;
  GtkWidget *arranging; /* the buttons that need two items */
  GtkMenuButton *rename;
  GtkEntry *name;
  PleatRowList *rows;
  char *(*describe) (PleatItem *item);
  void (*paint) (PleatItem *item, cairo_t *cr, Size size);
};

G_DEFINE_FINAL_TYPE (PleatItemList, pleat_item_list, ADW_TYPE_BIN)

static char *
describe_row (gpointer list, guint row)
{
  const PleatItemList *self = list;

  return self->describe (pleat_pile_get_items (self->pile)->pdata[row]);
}

static void
paint_row (gpointer list, guint row, cairo_t *cr, int width, int height)
{
  const PleatItemList *self = list;

  self->paint (pleat_pile_get_items (self->pile)->pdata[row], cr,
               (Size){ .width = width, .height = height });
}

static gboolean
is_listing (gpointer list, guint row)
{
  PleatItem *item = pleat_pile_get_items (((const PleatItemList *) list)->pile)->pdata[row];

  return pleat_item_get_part (item) == PART_CARDS &&
         pleat_card_can (pleat_item_get_card (item), PLEAT_CAN_SPELL);
}

/* NULL for a strip, since strips have no names. */
static const char *
get_name (PleatItem *item)
{
  if (pleat_item_get_part (item) == PART_CARDS)
    return pleat_card_get_label (pleat_item_get_card (item), PLEAT_CARD_NAME);
  return pleat_item_get_part (item) == PART_SHEETS
             ? pleat_model_get_name (pleat_item_get_model (item))
             : NULL;
}

void
pleat_item_list_refresh (PleatItemList *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const guint count = pleat_pile_get_items (self->pile)->len;
  const guint selected = pleat_pile_get_selected (self->pile);
  const GArray *chosen = pleat_pile_get_chosen (self->pile);
  PleatItem *current = pleat_pile_get_current (self->pile);
  const Part part = pleat_item_get_part (current);
  const gboolean shows_rows = count > 1 || part == PART_CARDS;
  const char *name = get_name (current);
  const char *const headings[PART_COUNT] = { _ ("Sheets"), _ ("Strips"), _ ("Cards") };

  gtk_label_set_text (self->heading, !shows_rows && name && *name ? name : headings[part]);
  gtk_widget_set_visible (GTK_WIDGET (self->rows), shows_rows);
  gtk_widget_set_visible (self->arranging, shows_rows);
  gtk_widget_set_visible (GTK_WIDGET (self->rename), name != NULL);
  gtk_widget_action_set_enabled (widget, "items.rename", name != NULL);
  gtk_widget_action_set_enabled (widget, "items.add", count < PLEAT_MAX_ITEMS);
  gtk_widget_action_set_enabled (widget, "items.duplicate", count + chosen->len <= PLEAT_MAX_ITEMS);
  gtk_widget_action_set_enabled (widget, "items.remove", count > 1);
  gtk_widget_action_set_enabled (widget, "items.up", pile_can_move_chosen (self->pile, -1));
  gtk_widget_action_set_enabled (widget, "items.down", pile_can_move_chosen (self->pile, 1));
  pleat_row_list_update_several (self->rows, count, selected, chosen);
}

static void
on_pile_changed (PleatItemList *self)
{
  /* A name that is half typed was meant for the item that was in hand. */
  gtk_menu_button_popdown (self->rename);
  pleat_item_list_refresh (self);
}

static void
on_renaming (PleatItemList *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->name), get_name (pleat_pile_get_current (self->pile)));
  gtk_editable_select_region (GTK_EDITABLE (self->name), 0, -1);
}

/* Pasted text can bring line breaks and other control characters along. */
static char *
make_one_line (const char *text)
{
  char *line = g_strdup (text);

  for (char *each = line; *each; each++)
    if (g_ascii_iscntrl (*each))
      *each = ' ';
  return g_strstrip (line);
}

static void
on_renamed (PleatItemList *self)
{
  PleatItem *item = pleat_pile_get_current (self->pile);
  g_autofree char *name = make_one_line (gtk_editable_get_text (GTK_EDITABLE (self->name)));

  gtk_menu_button_popdown (self->rename);
  if (g_str_equal (name, get_name (item)))
    return;

  gpointer content = pleat_item_copy_content (item);

  expect_ok (pleat_item_get_part (item) == PART_CARDS
                 ? pleat_card_set_label (content, PLEAT_CARD_NAME, name)
                 : pleat_model_set_name (content, name));
  pleat_pile_replace (self->pile, content, NULL);
}

static void
start_renaming (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_menu_button_popup (PLEAT_ITEM_LIST (widget)->rename);
}

static void
on_chosen (PleatItemList *self, guint row)
{
  g_autoptr (GArray) chosen = pleat_row_list_get_selected (self->rows);

  pleat_pile_choose (self->pile, chosen, row);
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
  pile_duplicate_chosen (PLEAT_ITEM_LIST (widget)->pile);
}

static void
remove_item (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pile_remove_chosen (PLEAT_ITEM_LIST (widget)->pile);
}

static void
move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pile_move_chosen (PLEAT_ITEM_LIST (widget)->pile, g_str_equal (action, "items.up") ? -1 : 1);
}

static void
pleat_item_list_class_init (PleatItemListClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (PLEAT_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/item-list.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatItemList, heading);
  gtk_widget_class_bind_template_child (widget_class, PleatItemList, arranging);
  gtk_widget_class_bind_template_child (widget_class, PleatItemList, rename);
  gtk_widget_class_bind_template_child (widget_class, PleatItemList, name);
  gtk_widget_class_bind_template_child (widget_class, PleatItemList, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_renaming);
  gtk_widget_class_bind_template_callback (widget_class, on_renamed);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_install_action (widget_class, "items.add", NULL, add);
  gtk_widget_class_install_action (widget_class, "items.duplicate", NULL, duplicate);
  gtk_widget_class_install_action (widget_class, "items.remove", NULL, remove_item);
  gtk_widget_class_install_action (widget_class, "items.up", NULL, move);
  gtk_widget_class_install_action (widget_class, "items.down", NULL, move);
  gtk_widget_class_install_action (widget_class, "items.rename", NULL, start_renaming);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F2, 0, "items.rename", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "items.remove", NULL);
}

static void
pleat_item_list_init (PleatItemList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (self->name, PLEAT_MAX_LABEL_LENGTH);
  self->describe = label_for_item;
}

void
pleat_item_list_set_describer (PleatItemList *self, char *(*describe) (PleatItem *item))
{
  self->describe = describe;
}

void
pleat_item_list_set_painter (PleatItemList *self,
                             void (*paint) (PleatItem *item, cairo_t *cr, Size size))
{
  self->paint = paint;
  pleat_row_list_set_painter (self->rows, paint_row, is_listing);
}

void
pleat_item_list_set_pile (PleatItemList *self, PleatPile *pile)
{
  self->pile = pile;
  pleat_row_list_set_source (self->rows, 1, describe_row, self);
  g_signal_connect_object (pile, "changed", G_CALLBACK (on_pile_changed), self, G_CONNECT_SWAPPED);
  pleat_item_list_refresh (self);
}
