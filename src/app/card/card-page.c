#include "card-page.h"

#include "card-actions.h"
#include "card-controls.h"
#include "card-subjects.h"
#include "card/thumbnail.h"
#include "deck-controls.h"
#include "deck-labels.h"
#include "fabric-pane.h"
#include "knitting-labels.h"
#include "labels.h"
#include "names-menu.h"
#include "repeat-menu.h"
#include "settings.h"

#include <glib/gi18n.h>

struct _PleatCardPage {
  PleatPage parent_instance;
  PleatCanvas *canvas;
  PleatFabricPane *fabric;
  PleatItemList *items;
  PleatCardControls *controls;
  PleatRepeatMenu *repeat;
  PleatDeckControls *deck;
  GtkLabel *measures, *hint, *warnings;
  GtkWidget *workbench, *rearranging, *shifts, *shows_fabric, *save_text, *names;
  CardView view;
};

G_DEFINE_FINAL_TYPE (PleatCardPage, pleat_card_page, PLEAT_TYPE_PAGE)

static char *
make_keypunch_hint (const Keypunch *keypunch, const PleatCard *card)
{
  const int column = MIN (keypunch->typing.column, PLEAT_DECK_COLUMNS - 1);
  g_autofree char *holes = label_for_holes (pleat_card_get_column (card, column));

  if (keypunch->mistake)
    return label_capitalise (keypunch->mistake);
  if (!pleat_card_read_column (card, column))
    return g_strdup_printf (_ ("Column %d: the holes %s spell no character"), column + 1, holes);
  if (*holes)
    return g_strdup_printf (_ ("Column %d: “%s” is %s"), column + 1,
                            pleat_card_read_column (card, column), holes);
  return g_strdup_printf (_ ("Column %d. Type to punch; Enter feeds the next card."), column + 1);
}

static char *
make_hint (const CardView *view)
{
  const PleatCard *card = card_view_get_card (view);

  if (view->keypunch.is_on)
    return make_keypunch_hint (&view->keypunch, card);

  char *aim = pleat_card_can (card, PLEAT_CAN_REARRANGE) ? card_view_describe_aim (view) : NULL;

  if (aim)
    return aim;
  if (view->selects)
    return g_strdup (_ ("Drag to select. Drag the part to move it, with Ctrl to copy."));
  if (pleat_card_can (card, PLEAT_CAN_KNIT))
    return g_strdup (_ ("This side faces you. Knitting starts at the bottom."));
  return g_strdup (_ ("Click or drag to punch, and again to mend"));
}

static void
on_view_changed (PleatPage *page)
{
  PleatCardPage *self = PLEAT_CARD_PAGE (page);
  g_autofree char *hint = make_hint (&self->view);
  const gboolean is_mistake = self->view.keypunch.is_on && self->view.keypunch.mistake;

  gtk_label_set_text (self->hint, hint);
  gtk_widget_set_css_classes (GTK_WIDGET (self->hint),
                              (const char *[]){ "hint", is_mistake ? "error" : "dim-label", NULL });
  card_actions_update (&self->view);
  pleat_fabric_pane_refresh (self->fabric);
}

static void
show_warnings (PleatCardPage *self, const PleatCard *card)
{
  const gboolean knits = pleat_card_can (card, PLEAT_CAN_KNIT);
  const PleatBreaks breaks = knits ? pleat_card_find_breaks (card) : (PleatBreaks){ 0 };
  char *causes[] = { label_for_short_loop (card), label_for_break_at_join (breaks),
                     label_for_break_at_side (breaks) };

  show_causes (self->warnings, causes, G_N_ELEMENTS (causes));
}

/* Also called when a setting changes, since the size of a reward card depends on the paper. */
static void
show_card (PleatCardPage *self)
{
  const PleatCard *card = pleat_item_get_card (pleat_page_get_item (PLEAT_PAGE (self)));
  const gboolean knits = pleat_card_can (card, PLEAT_CAN_KNIT);
  const gboolean shows_fabric = knits && g_settings_get_boolean (settings_get (), "show-fabric");

  self->view.longest_float =
      shows_fabric ? g_settings_get_int (settings_get (), "longest-float") : 0;
  gtk_widget_set_visible (GTK_WIDGET (self->fabric), shows_fabric);
  card_view_refresh (&self->view);

  g_autofree char *measures = describe_size (card_layout (card, self->view.paper).size);

  gtk_label_set_text (self->measures, measures);
  show_warnings (self, card);
  gtk_widget_set_visible (self->rearranging, pleat_card_can (card, PLEAT_CAN_REARRANGE));
  gtk_widget_set_visible (self->shifts, pleat_card_can (card, PLEAT_CAN_REARRANGE));
  gtk_widget_set_visible (self->shows_fabric, knits);
  gtk_widget_set_visible (GTK_WIDGET (self->repeat), knits);
  gtk_widget_set_visible (GTK_WIDGET (self->deck), pleat_card_can (card, PLEAT_CAN_SPELL));
  gtk_widget_set_visible (self->names, pleat_card_can (card, PLEAT_CAN_REWARD));
  gtk_widget_set_visible (self->save_text, knits || pleat_card_can (card, PLEAT_CAN_SPELL));
}

static gboolean
keeps_selection (PleatItem *item, const PileChange *change)
{
  const PleatCard *card = pleat_item_get_card (item);
  const PleatCard *before = change->replaced ? pleat_item_get_card (change->replaced) : NULL;

  return before && change->cause == PILE_EDIT &&
         pleat_card_get_rows (before) == pleat_card_get_rows (card) &&
         pleat_card_get_columns (before) == pleat_card_get_columns (card);
}

static void
show (PleatPage *page, PleatItem *item, const PileChange *change)
{
  PleatCardPage *self = PLEAT_CARD_PAGE (page);

  if (!keeps_selection (item, change))
    card_selection_clear (&self->view.selection);
  show_card (self);
  keypunch_follow (&self->view.keypunch, change);
  pleat_card_controls_refresh (self->controls, change->replaced && change->cause == PILE_EDIT);
}

static void
draw_thumbnail (PleatItem *item, cairo_t *cr, Size size)
{
  card_paint_thumbnail (cr, pleat_item_get_card (item), size);
}

static void
finalize (GObject *object)
{
  card_view_clear (&PLEAT_CARD_PAGE (object)->view);
  G_OBJECT_CLASS (pleat_card_page_parent_class)->finalize (object);
}

static void
pleat_card_page_class_init (PleatCardPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  PLEAT_PAGE_CLASS (class)->show = show;
  card_subjects_install (PLEAT_PAGE_CLASS (class));
  g_type_ensure (PLEAT_TYPE_CARD_CONTROLS);
  g_type_ensure (PLEAT_TYPE_DECK_CONTROLS);
  g_type_ensure (PLEAT_TYPE_FABRIC_PANE);
  g_type_ensure (PLEAT_TYPE_NAMES_MENU);
  g_type_ensure (PLEAT_TYPE_REPEAT_MENU);
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/card-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, fabric);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, items);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, controls);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, repeat);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, measures);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, hint);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, warnings);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, workbench);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, rearranging);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, shifts);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, shows_fabric);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, save_text);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, deck);
  gtk_widget_class_bind_template_child (widget_class, PleatCardPage, names);
}

static void
pleat_card_page_init (PleatCardPage *self)
{
  const char *const signals[] = { "changed::paper", "changed::show-fabric",
                                  "changed::longest-float", "changed::keypunch-inserts",
                                  "changed::tab-stops" };

  gtk_widget_init_template (GTK_WIDGET (self));
  /* The card is never mirrored, so its arrows are not either. */
  gtk_widget_set_direction (self->shifts, GTK_TEXT_DIR_LTR);
  for (GtkWidget *button = gtk_widget_get_first_child (self->shifts); button;
       button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_direction (gtk_button_get_child (GTK_BUTTON (button)), GTK_TEXT_DIR_LTR);
  self->view =
      (CardView){ .canvas = self->canvas, .page = PLEAT_PAGE (self), .changed = on_view_changed };
  card_view_attach (&self->view);
  card_actions_add (&self->view, self->workbench);
  pleat_fabric_pane_set_view (self->fabric, &self->view);
  pleat_repeat_menu_set_view (self->repeat, &self->view);
  pleat_card_controls_set_page (self->controls, PLEAT_PAGE (self));
  pleat_deck_controls_set_page (self->deck, PLEAT_PAGE (self));
  pleat_item_list_set_painter (self->items, draw_thumbnail);
  pleat_page_adopt (PLEAT_PAGE (self), self->canvas, self->items);
  g_settings_bind (settings_get (), "show-fabric", self->shows_fabric, "active",
                   G_SETTINGS_BIND_DEFAULT);
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_object (settings_get (), signals[i], G_CALLBACK (show_card), self,
                             G_CONNECT_SWAPPED);
}
