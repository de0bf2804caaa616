#include "paper-menu.h"

#include "palette.h"
#include "widgets/colour-button.h"

#include <glib/gi18n.h>

/* In the order of the list. */
typedef enum {
  KIND_GRID,
  KIND_SQUARE,
  KIND_A4,
  KIND_LETTER,
  KIND_OTHER,
} Kind;

/* A4 is 297 × 210 mm, and Letter 11 × 8.5 in. */
static const struct {
  int rows, columns;
} sizes[KIND_OTHER] = {
  [KIND_GRID] = { .rows = 4, .columns = 6 },
  [KIND_SQUARE] = { .rows = 8, .columns = 8 },
  [KIND_A4] = { .rows = 99, .columns = 70 },
  [KIND_LETTER] = { .rows = 22, .columns = 17 },
};

struct _PleatPaperMenu {
  AdwBin parent_instance;
  GtkDropDown *kind;
  GtkSpinButton *rows, *columns;
  GtkColorChooser *front, *back;
  GtkWidget *size_row, *colours;
  PleatItem *sheet;
};

G_DEFINE_FINAL_TYPE (PleatPaperMenu, pleat_paper_menu, ADW_TYPE_BIN)

static guint edited_signal, resized_signal;

static Kind
find_shape (const PleatModel *model)
{
  Kind kind = KIND_SQUARE;

  while (kind < KIND_OTHER && pleat_model_get_rows (model) * sizes[kind].columns !=
                                  pleat_model_get_columns (model) * sizes[kind].rows)
    kind++;
  return kind;
}

char *
paper_describe (const PleatModel *model)
{
  const char *const names[] = { [KIND_GRID] = C_ ("kind of paper", "Grid"),
                                [KIND_SQUARE] = C_ ("kind of paper", "Square"),
                                [KIND_A4] = C_ ("kind of paper", "A4"),
                                [KIND_LETTER] = C_ ("kind of paper", "Letter"),
                                [KIND_OTHER] = C_ ("kind of paper", "Other shape") };

  if (pleat_model_is_plain (model))
    return g_strdup (names[find_shape (model)]);
  return g_strdup_printf ("%s, %d × %d", names[KIND_GRID], pleat_model_get_rows (model),
                          pleat_model_get_columns (model));
}

static void
on_size_changed (PleatPaperMenu *self)
{
  g_signal_emit (self, resized_signal, 0, gtk_spin_button_get_value_as_int (self->rows),
                 gtk_spin_button_get_value_as_int (self->columns));
}

/* Steps that were made for one shape mean something else on another, so a new shape starts flat.
 * Folded paper can go to the grid and back without a change of size. */
static void
on_kind_changed (PleatPaperMenu *self)
{
  const Kind kind = gtk_drop_down_get_selected (self->kind);
  const PleatModel *old = pleat_item_get_model (self->sheet);
  const size_t move_count = pleat_model_count_moves (old);
  const gboolean keeps_size =
      kind == KIND_GRID ? move_count > 0 : kind == KIND_OTHER || kind == find_shape (old);
  PleatModel *model = NULL;

  gtk_widget_set_visible (self->size_row, kind == KIND_GRID || kind == KIND_OTHER);
  if (keeps_size && pleat_model_is_plain (old) == (kind != KIND_GRID))
    return;
  expect_ok (pleat_model_copy (old, keeps_size ? move_count : 0, &model));
  pleat_model_set_plain (model, kind != KIND_GRID);
  if (!keeps_size)
    expect_ok (pleat_model_resize (model, sizes[kind].rows, sizes[kind].columns));
  g_signal_emit (self, edited_signal, 0, model);
}

static void
on_colour_set (PleatPaperMenu *self)
{
  PleatModel *model = pleat_item_copy_content (self->sheet);

  pleat_model_set_colour (model, PLEAT_FRONT, colour_button_get (self->front));
  pleat_model_set_colour (model, PLEAT_BACK, colour_button_get (self->back));
  g_signal_emit (self, edited_signal, 0, model);
}

static void
show_number (PleatPaperMenu *self, GtkSpinButton *button, int number)
{
  g_signal_handlers_block_by_func (button, on_size_changed, self);
  gtk_spin_button_set_range (button, 1, PLEAT_MAX_SHEET_SIZE);
  gtk_spin_button_set_value (button, number);
  g_signal_handlers_unblock_by_func (button, on_size_changed, self);
}

/* "Other shape" stays chosen while the user steps its size through a square, A4 or Letter. */
void
pleat_paper_menu_show (PleatPaperMenu *self, PleatItem *sheet, gboolean is_edit)
{
  const PleatModel *model = pleat_item_get_model (sheet);
  const gboolean stays_other = is_edit && gtk_drop_down_get_selected (self->kind) == KIND_OTHER;
  const Kind shape = stays_other ? KIND_OTHER : find_shape (model);
  const Kind kind = pleat_model_is_plain (model) ? shape : KIND_GRID;

  g_set_object (&self->sheet, sheet);
  g_signal_handlers_block_by_func (self->kind, on_kind_changed, self);
  gtk_drop_down_set_selected (self->kind, kind);
  g_signal_handlers_unblock_by_func (self->kind, on_kind_changed, self);
  show_number (self, self->rows, pleat_model_get_rows (model));
  show_number (self, self->columns, pleat_model_get_columns (model));
  colour_button_set (self->front, pleat_model_get_colour (model, PLEAT_FRONT));
  colour_button_set (self->back, pleat_model_get_colour (model, PLEAT_BACK));
  gtk_widget_set_visible (self->size_row, kind == KIND_GRID || kind == KIND_OTHER);
  gtk_widget_set_visible (self->colours, kind != KIND_GRID);
}

static void
finalize (GObject *object)
{
  g_clear_object (&PLEAT_PAPER_MENU (object)->sheet);
  G_OBJECT_CLASS (pleat_paper_menu_parent_class)->finalize (object);
}

static void
pleat_paper_menu_class_init (PleatPaperMenuClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  edited_signal = g_signal_new ("edited", PLEAT_TYPE_PAPER_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  resized_signal = g_signal_new ("resized", PLEAT_TYPE_PAPER_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/paper-menu.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatPaperMenu, kind);
  gtk_widget_class_bind_template_child (widget_class, PleatPaperMenu, rows);
  gtk_widget_class_bind_template_child (widget_class, PleatPaperMenu, columns);
  gtk_widget_class_bind_template_child (widget_class, PleatPaperMenu, front);
  gtk_widget_class_bind_template_child (widget_class, PleatPaperMenu, back);
  gtk_widget_class_bind_template_child (widget_class, PleatPaperMenu, size_row);
  gtk_widget_class_bind_template_child (widget_class, PleatPaperMenu, colours);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_colour_set);
}

static void
pleat_paper_menu_init (PleatPaperMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
