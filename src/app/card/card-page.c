#include "card-page.h"

#include "card-view.h"
#include "card/card-album.h"

#include <glib/gi18n.h>

struct _PleatCardPage {
  PleatPage parent_instance;
  PleatCanvas *canvas;
  PleatItemList *items;
  GtkSpinButton *rows, *columns;
  GtkLabel *measures;
  CardView view;
};

G_DEFINE_FINAL_TYPE (PleatCardPage, pleat_card_page, PLEAT_TYPE_PAGE)

static void
on_size_changed (PleatCardPage *self)
{
  PleatPage *page = PLEAT_PAGE (self);

  if (pleat_page_is_showing (page))
    return;

  PleatCard *card = pleat_item_copy_content (pleat_page_get_item (page));

  expect_ok (pleat_card_resize (card, gtk_spin_button_get_value_as_int (self->rows),
                                gtk_spin_button_get_value_as_int (self->columns)));
  pleat_pile_replace (pleat_page_get_pile (page), card, NULL);
}

static void
show (PleatPage *page, PleatItem *item, PleatItem *previous)
{
  PleatCardPage *self = PLEAT_CARD_PAGE (page);
  const PleatCard *card = pleat_item_get_card (item);
  const Size size = card_layout (card).size;
  g_autofree char *measures =
      g_strdup_printf (_("%.4g × %.4g mm (%.3g × %.3g in)"), size.width, size.height,
                          size.width / MM_PER_INCH, size.height / MM_PER_INCH);

  gtk_spin_button_set_value (self->rows, pleat_card_get_rows (card));
  gtk_spin_button_set_value (self->columns, pleat_card_get_columns (card));
  gtk_label_set_text (self->measures, measures);
  card_view_refresh (&self->view);
}

static char *
print (PleatPage *page)
{
  const GPtrArray *items = pleat_pile_get_items (pleat_page_get_pile (page));
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++) {
    g_autofree char *text = NULL;

    expect_ok (pleat_card_print (pleat_item_get_card (items->pdata[i]), i + 1, &text));
    g_string_append (all, text);
  }
  return g_string_free (all, FALSE);
}

static Album *
make_album_of_all (PleatPage *page)
{
  g_autoptr (GPtrArray) cards =
      item_array_copy_contents (pleat_pile_get_items (pleat_page_get_pile (page)));

  return album_of_cards (cards);
}

static Album *
make_album_of_one (PleatPage *page)
{
  g_autoptr (GPtrArray) cards = content_array_new (PART_CARDS);

  g_ptr_array_add (cards, pleat_item_copy_content (pleat_page_get_item (page)));
  return album_of_cards (cards);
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
  static const Subject subjects[] = { { N_("Every card"), N_("cards"), make_album_of_all },
                                        { N_("This card"), N_("card"), make_album_of_one },
                                          { NULL } };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  PLEAT_PAGE_CLASS (class)->subjects = subjects;
  PLEAT_PAGE_CLASS (class)->show = show;
  PLEAT_PAGE_CLASS (class)->print = print;
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/card-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, items);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, rows);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, columns);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, measures);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
}

static void
pleat_card_page_init (PleatCardPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->rows, 1, PLEAT_MAX_CARD_SIZE);
  gtk_spin_button_set_range (self->columns, 1, PLEAT_MAX_CARD_SIZE);
  self->view = (CardView){ self->canvas, PLEAT_PAGE (self) };
  card_view_attach (&self->view);
  pleat_page_adopt (PLEAT_PAGE (self), self->canvas, self->items, NULL);
}
