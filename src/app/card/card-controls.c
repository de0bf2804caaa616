#include "card-controls.h"

#include "card-options.h"
#include "document.h"
#include "words.h"

#include <glib/gi18n.h>
#include <math.h>

struct _PleatCardControls {
  AdwBin parent_instance;
  GtkDropDown *stock, *machine, *colour;
  GtkStringList *stocks;
  GtkWidget *size_row, *pitch_row, *hole_row, *machine_row;
  GtkSpinButton *rows, *columns, *pitch, *hole_size;
  GtkEditable *line, *title, *text;
  GtkLabel *mistake;
  PleatPage *page;
  GtkEditable *typing;
};

G_DEFINE_FINAL_TYPE (PleatCardControls, pleat_card_controls, ADW_TYPE_BIN)

/* The list has stocks of one family together, which are those that print the same guides. */
static guint
find_place_in_list (PleatStock stock)
{
  const PleatGuide family = pleat_stock_get_design (stock)->guide;
  guint place = 0;

  for (PleatStock each = 0; pleat_stock_get_design (each); each++)
    place += pleat_stock_get_design (each)->guide < family ||
             (pleat_stock_get_design (each)->guide == family && each < stock);
  return place;
}

static PleatStock
find_stock_at (guint place)
{
  PleatStock stock = 0;

  while (pleat_stock_get_design (stock + 1) && find_place_in_list (stock) != place)
    stock++;
  return stock;
}

static const PleatCard *
get_card (PleatCardControls *self)
{
  return pleat_item_get_card (pleat_page_get_item (self->page));
}

/* A copy to edit, or NULL if the signal did not come from the user. */
static PleatCard *
begin_edit (PleatCardControls *self)
{
  return self->page && !pleat_page_is_showing (self->page)
             ? pleat_item_copy_content (pleat_page_get_item (self->page))
             : NULL;
}

static void
commit (PleatCardControls *self, PleatCard *card, GtkEditable *typing)
{
  self->typing = typing;
  pleat_pile_replace (pleat_page_get_pile (self->page), card, typing);
  self->typing = NULL;
}

/* Holes mean something else on another stock, so a card with work on it stays, beside the new. */
static void
on_stock_changed (PleatCardControls *self)
{
  g_autoptr (PleatCard) old = begin_edit (self);
  const PleatStock stock = find_stock_at (gtk_drop_down_get_selected (self->stock));

  if (!old)
    return;

  PleatCard *card = blank_card_new (stock);

  if (card_is_blank (old)) {
    commit (self, card, NULL);
    return;
  }

  g_autoptr (PleatItem) item = pleat_item_new (PART_CARDS, card);

  pleat_pile_insert (pleat_page_get_pile (self->page), item);
}

static void
on_size_changed (PleatCardControls *self)
{
  PleatCard *card = begin_edit (self);

  if (!card)
    return;
  expect_ok (pleat_card_resize (card, gtk_spin_button_get_value_as_int (self->rows),
                                gtk_spin_button_get_value_as_int (self->columns)));
  commit (self, card, NULL);
}

static void
on_setting_changed (PleatCardControls *self)
{
  PleatCard *card = begin_edit (self);

  if (!card)
    return;
  expect_ok (pleat_card_set_setting (
      card, PLEAT_CARD_PITCH,
      (int) round (gtk_spin_button_get_value (self->pitch) * MICROMETRES_PER_MM)));
  expect_ok (pleat_card_set_setting (
      card, PLEAT_CARD_HOLE_SIZE,
      (int) round (gtk_spin_button_get_value (self->hole_size) * MICROMETRES_PER_MM)));
  expect_ok (pleat_card_set_setting (card, PLEAT_CARD_MACHINE,
                                     (int) gtk_drop_down_get_selected (self->machine)));
  expect_ok (pleat_card_set_setting (card, PLEAT_CARD_COLOUR,
                                     (int) gtk_drop_down_get_selected (self->colour)));
  commit (self, card, NULL);
}

static void
on_label_changed (PleatCardControls *self, GtkEditable *entry)
{
  g_autoptr (PleatCard) card = begin_edit (self);
  const CardOption option = { .kind = OPTION_LABEL,
                              .which = entry == self->title ? PLEAT_CARD_TITLE : PLEAT_CARD_TEXT };
  g_autoptr (GError) error = NULL;

  if (card && card_option_apply (&option, card, gtk_editable_get_text (entry), &error))
    commit (self, g_steal_pointer (&card), entry);
  else if (error)
    show_mistake (GTK_WIDGET (entry), self->mistake, error->message);
}

static void
copy_holes (PleatCard *to, const PleatCard *from)
{
  for (int row = 0; row < pleat_card_get_rows (to); row++)
    for (int column = 0; column < pleat_card_get_columns (to); column++)
      expect_ok (pleat_card_set_hole (to, row, column, pleat_card_has_hole (from, row, column)));
}

static void
on_line_changed (PleatCardControls *self)
{
  g_autoptr (PleatCard) card = begin_edit (self);
  g_autofree char *line = g_strconcat (gtk_editable_get_text (self->line), "\n", NULL);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  if (!card)
    return;

  const Input input = { line, strlen (line), .is_typed = TRUE, .warnings = warnings,
                        .stock = pleat_card_get_stock (card) };
  g_autoptr (PleatItem) typed = input_read_one (&input, PART_CARDS, &error);

  if (typed) {
    copy_holes (card, pleat_item_get_card (typed));
    commit (self, g_steal_pointer (&card), self->line);
  }
  if (error || warnings->len > 0)
    show_mistake (GTK_WIDGET (self->line), self->mistake,
                  error ? error->message : warnings->pdata[0]);
}

/* As on a keypunch, Enter feeds the next card. */
static void
on_line_activate (PleatCardControls *self)
{
  g_autoptr (PleatItem) next = blank_item_new (pleat_page_get_item (self->page));

  if (!gtk_widget_has_css_class (GTK_WIDGET (self->line), "error"))
    pleat_pile_insert (pleat_page_get_pile (self->page), next);
}

static void
show_text (PleatCardControls *self, GtkEditable *entry, const char *text, gboolean is_used)
{
  if (entry != self->typing)
    gtk_editable_set_text (entry, text);
  gtk_widget_set_visible (GTK_WIDGET (entry), is_used);
  show_mistake (GTK_WIDGET (entry), self->mistake, NULL);
}

static void
show_size (GtkSpinButton *spin, PleatRange range, int most, int value)
{
  gtk_spin_button_set_range (spin, range.least, MIN (range.most, most));
  gtk_spin_button_set_value (spin, value);
  gtk_widget_set_sensitive (GTK_WIDGET (spin), range.least < range.most);
}

static void
show_length (GtkSpinButton *spin, const PleatCard *card, PleatCardSetting setting)
{
  const PleatRange range = pleat_stock_get_setting_range (pleat_card_get_stock (card), setting);

  gtk_spin_button_set_range (spin, range.least / MICROMETRES_PER_MM,
                             range.most / MICROMETRES_PER_MM);
  gtk_spin_button_set_value (spin, pleat_card_get_setting (card, setting) / MICROMETRES_PER_MM);
}

void
pleat_card_controls_refresh (PleatCardControls *self)
{
  const PleatCard *card = get_card (self);
  const PleatStockInfo *info = pleat_stock_get_info (pleat_card_get_stock (card));
  const PleatStockDesign *design = pleat_stock_get_design (pleat_card_get_stock (card));
  const int most_places = design->most_places ? design->most_places : G_MAXINT;
  g_autofree char *line = NULL;

  gtk_drop_down_set_selected (self->stock, find_place_in_list (pleat_card_get_stock (card)));
  show_size (self->rows, info->rows, most_places / pleat_card_get_columns (card),
             pleat_card_get_rows (card));
  show_size (self->columns, info->columns, most_places / pleat_card_get_rows (card),
             pleat_card_get_columns (card));
  show_length (self->pitch, card, PLEAT_CARD_PITCH);
  show_length (self->hole_size, card, PLEAT_CARD_HOLE_SIZE);
  gtk_drop_down_set_selected (self->machine, pleat_card_get_setting (card, PLEAT_CARD_MACHINE));
  gtk_drop_down_set_selected (self->colour, pleat_card_get_setting (card, PLEAT_CARD_COLOUR));

  expect_ok (pleat_card_print_text (card, &line));
  show_text (self, self->line, g_strchomp (line), pleat_card_can (card, PLEAT_CAN_SPELL));
  show_text (self, self->title, pleat_card_get_label (card, PLEAT_CARD_TITLE),
             pleat_card_can (card, PLEAT_CAN_REWARD));
  show_text (self, self->text, pleat_card_get_label (card, PLEAT_CARD_TEXT),
             pleat_card_can (card, PLEAT_CAN_REWARD));

  gtk_widget_set_visible (self->size_row, info->rows.least < info->rows.most);
  gtk_widget_set_visible (self->pitch_row, pleat_card_can (card, PLEAT_CAN_SCALE));
  gtk_widget_set_visible (self->hole_row, pleat_card_can (card, PLEAT_CAN_KNIT));
  gtk_widget_set_visible (self->machine_row, pleat_card_can (card, PLEAT_CAN_CHOOSE_MACHINE));
}

static void
pleat_card_controls_class_init (PleatCardControlsClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/card-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, stock);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, machine);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, colour);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, stocks);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, size_row);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, pitch_row);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, hole_row);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, machine_row);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, rows);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, columns);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, pitch);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, hole_size);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, line);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, title);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, text);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, mistake);
  gtk_widget_class_bind_template_callback (widget_class, on_stock_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_setting_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_label_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_line_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_line_activate);
}

static void
pleat_card_controls_init (PleatCardControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint place = 0; pleat_stock_get_info (place); place++)
    gtk_string_list_append (self->stocks, words_for_stock (find_stock_at (place)));
}

void
pleat_card_controls_set_page (PleatCardControls *self, PleatPage *page)
{
  self->page = page;
  pleat_page_watch_entry (page, GTK_WIDGET (self->line));
  pleat_page_watch_entry (page, GTK_WIDGET (self->title));
  pleat_page_watch_entry (page, GTK_WIDGET (self->text));
}
