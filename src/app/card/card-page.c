#include "card-page.h"

#include "card-actions.h"
#include "card-controls.h"
#include "card-subjects.h"
#include "card-text.h"
#include "card-view.h"
#include "settings.h"

#include <glib/gi18n.h>

struct _PleatCardPage {
  PleatPage parent_instance;
  PleatCanvas *canvas;
  PleatItemList *items;
  PleatCardControls *controls;
  GtkLabel *measures, *hint, *too_short;
  GtkWidget *repeat, *save_text, *shifts;
  GtkSpinButton *motif_rows, *motif_columns, *repeat_rows;
  CardView view;
};

G_DEFINE_FINAL_TYPE (PleatCardPage, pleat_card_page, PLEAT_TYPE_PAGE)

static const PleatCard *
get_card (PleatCardPage *self)
{
  return pleat_item_get_card (pleat_page_get_item (PLEAT_PAGE (self)));
}

static int
get_rows_to_close (const PleatCard *card)
{
  return pleat_stock_get_design (pleat_card_get_stock (card))->rows_to_close;
}

/* A card too short to close is all motif, blank rows too. On a longer one it is what was drawn. */
static PleatCardArea
guess_motif (const PleatCard *card)
{
  const int columns = pleat_card_get_columns (card);
  PleatCardArea motif = pleat_card_find_holes (card);

  if (pleat_card_get_rows (card) < get_rows_to_close (card) || motif.rows == 0) {
    motif.row = 0;
    motif.rows = pleat_card_get_rows (card);
  }
  while (motif.columns == 0 || columns % motif.columns != 0)
    motif.columns++;
  if (motif.columns == columns)
    motif.column = 0;
  return motif;
}

static void
on_repeat_opened (PleatCardPage *self)
{
  const PleatCard *card = get_card (self);
  const PleatCardArea motif = guess_motif (card);
  const int least = MAX (get_rows_to_close (card), pleat_card_get_rows (card));

  gtk_spin_button_set_range (self->motif_columns, 1, pleat_card_get_columns (card));
  gtk_spin_button_set_value (self->motif_rows, motif.rows);
  gtk_spin_button_set_value (self->motif_columns, motif.columns);
  /* A whole number of motifs, so that the loop has no seam. */
  gtk_spin_button_set_value (self->repeat_rows, ceil ((double) least / motif.rows) * motif.rows);
}

static void
on_repeat (PleatCardPage *self)
{
  PleatCard *card = pleat_item_copy_content (pleat_page_get_item (PLEAT_PAGE (self)));
  PleatCardArea motif = guess_motif (card);

  gtk_spin_button_update (self->motif_rows);
  gtk_spin_button_update (self->motif_columns);
  gtk_spin_button_update (self->repeat_rows);
  motif.rows = gtk_spin_button_get_value_as_int (self->motif_rows);
  motif.columns = gtk_spin_button_get_value_as_int (self->motif_columns);
  expect_ok (pleat_card_repeat (card, motif, gtk_spin_button_get_value_as_int (self->repeat_rows)));
  gtk_menu_button_popdown (GTK_MENU_BUTTON (self->repeat));

  const gboolean breaks = pleat_card_get_rows (card) % motif.rows != 0;

  pleat_pile_replace (pleat_page_get_pile (PLEAT_PAGE (self)), card, NULL);
  if (breaks)
    pleat_page_notify (
        PLEAT_PAGE (self),
        _ ("The rows are not a whole number of motifs, so the pattern breaks where the card joins"));
}

static char *
make_hint (const CardLayout *layout)
{
  if (pleat_card_can (layout->card, PLEAT_CAN_KNIT))
    return g_strdup (_ ("This side faces you. Knitting starts at the bottom."));
  if (layout->design->text_line == 0)
    return g_strdup (_ ("Click or drag to punch, and again to mend"));
  for (int column = 0; column < layout->columns; column++)
    if (!pleat_card_read_column (layout->card, column))
      return g_strdup_printf (_ ("The holes in column %d spell no character"), column + 1);
  return g_strdup (_ ("Type a line to punch it, or punch by hand and read it back"));
}

/* A reward card's size follows the paper. */
static void
show_card (PleatCardPage *self)
{
  card_view_refresh (&self->view);

  g_autofree char *measures = describe_size (card_layout (get_card (self), self->view.paper).size);

  gtk_label_set_text (self->measures, measures);
}

static void
show (PleatPage *page, PleatItem *item, const PileChange *change)
{
  PleatCardPage *self = PLEAT_CARD_PAGE (page);
  const PleatCard *card = pleat_item_get_card (item);
  const PleatNotation notation = pleat_stock_get_info (pleat_card_get_stock (card))->notation;

  show_card (self);
  card_actions_update (page);
  pleat_card_controls_refresh (self->controls);

  const CardLayout layout = card_layout (card, self->view.paper);
  g_autofree char *hint = make_hint (&layout);
  g_autofree char *warning = g_strdup_printf (
      _ ("A card needs %d rows to close into a loop. Repeat the motif to lengthen it."),
      get_rows_to_close (card));

  gtk_label_set_text (self->hint, hint);
  gtk_label_set_text (self->too_short, warning);
  gtk_widget_set_visible (GTK_WIDGET (self->too_short), layout.rows < get_rows_to_close (card));
  gtk_widget_set_visible (self->repeat, notation == PLEAT_NOTATION_MOTIF);
  gtk_widget_set_visible (self->save_text, notation != PLEAT_NOTATION_SIZES);
}

static char *
print (PleatPage *page)
{
  const GPtrArray *items = pleat_pile_get_items (pleat_page_get_pile (page));
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < items->len && all->len <= PLEAT_MAX_TEXT_BYTES; i++) {
    g_autofree char *text = cards_print_one (items, i);

    g_string_append (all, text);
  }
  return g_string_free (all, all->len > PLEAT_MAX_TEXT_BYTES);
}

static void
finalize (GObject *object)
{
  pleat_card_free (PLEAT_CARD_PAGE (object)->view.draft);
  G_OBJECT_CLASS (pleat_card_page_parent_class)->finalize (object);
}

static void
pleat_card_page_class_init (PleatCardPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  PLEAT_PAGE_CLASS (class)->show = show;
  PLEAT_PAGE_CLASS (class)->print = print;
  card_subjects_install (PLEAT_PAGE_CLASS (class));
  g_type_ensure (PLEAT_TYPE_CARD_CONTROLS);
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/card-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, items);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, controls);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, measures);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, hint);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, too_short);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, repeat);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, save_text);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, shifts);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, motif_rows);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, motif_columns);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, repeat_rows);
  gtk_widget_class_bind_template_callback (widget_class, on_repeat_opened);
  gtk_widget_class_bind_template_callback (widget_class, on_repeat);
  card_actions_install (widget_class);
}

static void
pleat_card_page_init (PleatCardPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->motif_rows, 1, PLEAT_MAX_KNITTING_ROWS);
  gtk_spin_button_set_range (self->repeat_rows, 1, PLEAT_MAX_KNITTING_ROWS);
  /* The card is never mirrored, so its arrows are not either. */
  gtk_widget_set_direction (self->shifts, GTK_TEXT_DIR_LTR);
  for (GtkWidget *button = gtk_widget_get_first_child (self->shifts); button;
       button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_direction (gtk_button_get_child (GTK_BUTTON (button)), GTK_TEXT_DIR_LTR);
  self->view = (CardView){ self->canvas, PLEAT_PAGE (self) };
  card_view_attach (&self->view);
  pleat_card_controls_set_page (self->controls, PLEAT_PAGE (self));
  pleat_page_adopt (PLEAT_PAGE (self), self->canvas, self->items);
  g_signal_connect_object (settings_get (), "changed::paper", G_CALLBACK (show_card), self,
                           G_CONNECT_SWAPPED);
}
