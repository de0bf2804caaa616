#include "repeat-menu.h"

#include "knitting-labels.h"

struct _PleatRepeatMenu {
  AdwBin parent_instance;
  GtkMenuButton *button;
  GtkSpinButton *motif_rows, *motif_columns, *rows;
  GtkLabel *warnings;
  CardView *view;
  Place corner; /* of the motif */
};

G_DEFINE_FINAL_TYPE (PleatRepeatMenu, pleat_repeat_menu, ADW_TYPE_BIN)

static PleatCardArea
get_motif (PleatRepeatMenu *self)
{
  return (PleatCardArea){ .row = self->corner.row,
                          .column = self->corner.column,
                          .rows = gtk_spin_button_get_value_as_int (self->motif_rows),
                          .columns = gtk_spin_button_get_value_as_int (self->motif_columns) };
}

/* As in the command, the card never gets fewer rows than its motif has. */
static int
get_rows (PleatRepeatMenu *self)
{
  return MAX (gtk_spin_button_get_value_as_int (self->rows), get_motif (self).rows);
}

static void
on_size_changed (PleatRepeatMenu *self)
{
  const PleatBreaks breaks = pleat_card_foresee_breaks (card_view_get_card (self->view),
                                                        get_motif (self), get_rows (self));
  char *causes[] = { label_for_break_at_join (breaks), label_for_break_at_side (breaks) };

  show_causes (self->warnings, causes, G_N_ELEMENTS (causes));
  card_view_select (self->view, get_motif (self));
}

/* Repeating the whole of a card that is long enough would do nothing, so there the part that has
 * been drawn is selected for the user. */
static PleatCardArea
suggest_motif (const CardView *view, int rows_to_close)
{
  const PleatCard *card = card_view_get_card (view);

  if (!card_selection_is_empty (&view->selection))
    return view->selection.area;
  return pleat_card_get_rows (card) < rows_to_close ? pleat_card_get_area (card)
                                                    : pleat_card_find_motif (card);
}

static void
on_opened (PleatRepeatMenu *self)
{
  const PleatCard *card = card_view_get_card (self->view);
  const int rows_to_close = pleat_stock_get_design (pleat_card_get_stock (card))->rows_to_close;
  const PleatCardArea motif = suggest_motif (self->view, rows_to_close);

  self->corner = (Place){ .row = motif.row, .column = motif.column };
  gtk_spin_button_set_range (self->motif_rows, 1, PLEAT_MAX_KNITTING_ROWS);
  gtk_spin_button_set_range (self->motif_columns, 1, pleat_card_get_columns (card));
  gtk_spin_button_set_range (self->rows, 1, PLEAT_MAX_KNITTING_ROWS);
  gtk_spin_button_set_value (self->motif_rows, motif.rows);
  gtk_spin_button_set_value (self->motif_columns, motif.columns);
  gtk_spin_button_set_value (self->rows, pleat_card_suggest_rows (card, motif.rows));
  on_size_changed (self);
}

static void
on_closed (PleatRepeatMenu *self)
{
  if (!self->view->selects)
    card_view_select (self->view, (PleatCardArea){ 0 });
}

static void
on_fill (PleatRepeatMenu *self)
{
  g_autoptr (PleatCard) card = pleat_item_copy_content (pleat_page_get_item (self->view->page));

  gtk_spin_button_update (self->motif_rows);
  gtk_spin_button_update (self->motif_columns);
  gtk_spin_button_update (self->rows);

  /* Enter can fill the card before its warning has been read. */
  g_autofree char *warning = g_strdup (gtk_label_get_text (self->warnings));
  const PleatStatus status = pleat_card_repeat (card, get_motif (self), get_rows (self));

  gtk_menu_button_popdown (self->button);
  if (status == PLEAT_ERROR_ARGUMENT)
    return; /* an undo or an import has changed the card under the open menu */
  expect_ok (status);
  card_selection_clear (&self->view->selection);
  card_view_commit (self->view, g_steal_pointer (&card));
  if (*warning)
    pleat_page_notify (self->view->page, g_strdelimit (warning, "\n", ' '));
}

static void
pleat_repeat_menu_class_init (PleatRepeatMenuClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/repeat-menu.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatRepeatMenu, button);
  gtk_widget_class_bind_template_child (widget_class, PleatRepeatMenu, motif_rows);
  gtk_widget_class_bind_template_child (widget_class, PleatRepeatMenu, motif_columns);
  gtk_widget_class_bind_template_child (widget_class, PleatRepeatMenu, rows);
  gtk_widget_class_bind_template_child (widget_class, PleatRepeatMenu, warnings);
  gtk_widget_class_bind_template_callback (widget_class, on_opened);
  gtk_widget_class_bind_template_callback (widget_class, on_closed);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_fill);
}

static void
pleat_repeat_menu_init (PleatRepeatMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  GtkEditable *fields[] = { GTK_EDITABLE (self->motif_rows), GTK_EDITABLE (self->motif_columns),
                            GTK_EDITABLE (self->rows) };

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    g_signal_connect_swapped (gtk_editable_get_delegate (fields[i]), "activate",
                              G_CALLBACK (on_fill), self);
}

void
pleat_repeat_menu_set_view (PleatRepeatMenu *self, CardView *view)
{
  self->view = view;
}
