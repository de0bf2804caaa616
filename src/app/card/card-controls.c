#include "card-controls.h"

#include "card-options.h"
#include "card/reward-designs.h"
#include "deck-labels.h"
#include "document.h"
#include "labels.h"
#include "page-edit.h"
#include "widgets/section.h"

#include <glib/gi18n.h>
#include <math.h>

struct _PleatCardControls {
  AdwBin parent_instance;
  GtkDropDown *stock, *machine, *colour, *code, *design;
  GtkDropDown *choices[PLEAT_CARD_DESIGN + 1]; /* by PleatCardSetting, where it has one */
  GtkStringList *stocks, *codes, *designs;
  GtkWidget *size_row, *pitch_row, *hole_row, *machine_row, *code_row, *spots_row, *design_row;
  GtkSpinButton *rows, *columns, *pitch, *hole_size, *spots;
  GtkEditable *title, *text, *name;
  GtkLabel *mistake;
  PleatPage *page;
  GtkExpander *details;
};

G_DEFINE_FINAL_TYPE (PleatCardControls, pleat_card_controls, ADW_TYPE_BIN)

/* The list groups the stocks by the guides that they print, which keeps knitting cards together. */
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

/* The value is a setting's, a number of spots, or a label's text. */
typedef struct {
  enum {
    CHANGE_SETTING,
    CHANGE_SPOTS,
    CHANGE_LABEL,
  } kind;
  int which, value;
  char *text;
  GtkEditable *entry; /* that the text is being typed in; its keystrokes undo together */
} Change;

static PleatStatus
apply_change (const Change *change, PleatCard *card)
{
  if (change->kind == CHANGE_SETTING)
    return pleat_card_set_setting (card, change->which, change->value);
  return change->kind == CHANGE_SPOTS ? pleat_card_set_spots (card, change->value)
                                      : pleat_card_set_label (card, change->which, change->text);
}

/* A colour goes to all the chosen cards, and a name only to the one in hand. Anything else goes to
 * those of the same stock as that one. */
static gboolean
is_reached (const Change *change, const PageSnapshot *snapshot, guint position)
{
  if (change->kind == CHANGE_SETTING && change->which == PLEAT_CARD_COLOUR)
    return TRUE;
  if (change->kind == CHANGE_LABEL && change->which == PLEAT_CARD_NAME)
    return position == snapshot->selected;
  return pleat_card_get_stock (pleat_item_get_card (snapshot->items->pdata[position])) ==
         pleat_card_get_stock (pleat_item_get_card (page_snapshot_get_item (snapshot)));
}

static void
change_cards (PageSnapshot *snapshot, gpointer change)
{
  for (guint i = 0; i < snapshot->chosen->len; i++) {
    const guint position = g_array_index (snapshot->chosen, guint, i);

    if (!is_reached (change, snapshot, position))
      continue;

    g_autoptr (PleatCard) card = pleat_item_copy_content (snapshot->items->pdata[position]);

    /* An Undo while this edit waited may have put a card of another stock in hand. */
    if (apply_change (change, card) == PLEAT_OK)
      page_snapshot_replace (snapshot, position, g_steal_pointer (&card));
  }
}

static void
show_changed (PleatPage *page, const PageSnapshot *snapshot, gpointer change)
{
  pleat_pile_replace_all (pleat_page_get_pile (page), snapshot->items, ((Change *) change)->entry);
}

static void
free_change (gpointer change)
{
  g_free (((Change *) change)->text);
  g_free (change);
}

/* Takes the change's text over. */
static void
change_chosen (PleatCardControls *self, Change change)
{
  if (!self->page || pleat_page_is_showing (self->page))
    return;

  const guint count = pleat_pile_get_chosen (pleat_page_get_pile (self->page))->len;
  const PageEdit edit = { .doing = _ ("Changing the Cards"),
                          .is_quick = count <= MOST_ITEMS_EDITED_AT_ONCE,
                          .change = change_cards,
                          .apply = show_changed,
                          .free = free_change };

  page_edit_start (self->page, edit, g_memdup2 (&change, sizeof change));
}

static gboolean
focus_page (gpointer page)
{
  if (gtk_widget_get_mapped (page))
    gtk_widget_grab_focus (page);
  return G_SOURCE_REMOVE;
}

/* Holes mean something else on another stock, so a card that has any work on it is kept, and a
 * blank card is added after it. */
static void
on_stock_changed (PleatCardControls *self)
{
  g_autoptr (PleatCard) old = begin_edit (self);
  const PleatStock stock = find_stock_at (gtk_drop_down_get_selected (self->stock));

  if (!old)
    return;

  PleatCard *card = blank_card_new (stock);

  /* The list takes the focus back as it closes, and a typed space would open it again. */
  if (pleat_stock_can (stock, PLEAT_CAN_SPELL))
    g_idle_add_full (G_PRIORITY_HIGH, focus_page, g_object_ref (self->page), g_object_unref);
  if (card_is_blank (old)) {
    pleat_pile_replace (pleat_page_get_pile (self->page), card, NULL);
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
  pleat_pile_replace (pleat_page_get_pile (self->page), card, NULL);
}

static void
on_spots_changed (PleatCardControls *self)
{
  change_chosen (self, (Change){ .kind = CHANGE_SPOTS,
                                 .value = gtk_spin_button_get_value_as_int (self->spots) });
}

static void
on_length_changed (PleatCardControls *self, GtkSpinButton *spin)
{
  change_chosen (
      self,
      (Change){ .kind = CHANGE_SETTING,
                .which = spin == self->pitch ? PLEAT_CARD_PITCH : PLEAT_CARD_HOLE_SIZE,
                .value = (int) round (gtk_spin_button_get_value (spin) * MICROMETRES_PER_MM) });
}

static void
on_choice_changed (PleatCardControls *self, GParamSpec *property, GtkDropDown *list)
{
  for (PleatCardSetting setting = 0; setting < G_N_ELEMENTS (self->choices); setting++)
    if (self->choices[setting] == list)
      change_chosen (self, (Change){ .kind = CHANGE_SETTING,
                                     .which = setting,
                                     .value = (int) gtk_drop_down_get_selected (list) });
}

static void
on_label_changed (PleatCardControls *self, GtkEditable *entry)
{
  g_autoptr (PleatCard) trial = begin_edit (self);
  const PleatCardLabel other = entry == self->text ? PLEAT_CARD_TEXT : PLEAT_CARD_NAME;
  const CardOption option = { .kind = OPTION_LABEL,
                              .which = entry == self->title ? PLEAT_CARD_TITLE : other };
  const char *text = gtk_editable_get_text (entry);
  g_autoptr (GError) error = NULL;

  if (trial && card_option_apply (&option, trial, text, &error))
    change_chosen (self, (Change){ .kind = CHANGE_LABEL,
                                   .which = option.which,
                                   .text = g_strdup (text),
                                   .entry = entry });
  else if (error)
    show_mistake (GTK_WIDGET (entry), self->mistake, error->message);
}

static void
show_label (PleatCardControls *self, GtkEditable *entry, PleatCardLabel label, gboolean is_edit)
{
  /* An entry that is being typed in may be ahead of the card. */
  if (!is_edit || !gtk_widget_get_focus_child (GTK_WIDGET (entry)))
    gtk_editable_set_text (entry, pleat_card_get_label (get_card (self), label));
  gtk_widget_set_visible (GTK_WIDGET (entry), pleat_card_can (get_card (self), PLEAT_CAN_REWARD));
  show_mistake (GTK_WIDGET (entry), self->mistake, NULL);
}

static void
show_size (GtkSpinButton *spin, PleatRange range, int value)
{
  gtk_spin_button_set_range (spin, range.least, range.most);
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
pleat_card_controls_refresh (PleatCardControls *self, gboolean is_edit)
{
  const PleatCard *card = get_card (self);
  const PleatStockInfo *info = pleat_stock_get_info (pleat_card_get_stock (card));
  const gboolean rewards = pleat_card_can (card, PLEAT_CAN_REWARD);

  gtk_drop_down_set_selected (self->stock, find_place_in_list (pleat_card_get_stock (card)));
  show_size (self->rows, info->rows, pleat_card_get_rows (card));
  show_size (self->columns, info->columns, pleat_card_get_columns (card));
  show_size (self->spots, (PleatRange){ .least = 1, .most = PLEAT_MAX_REWARD_SPOTS },
             pleat_card_get_rows (card) * pleat_card_get_columns (card));
  show_length (self->pitch, card, PLEAT_CARD_PITCH);
  show_length (self->hole_size, card, PLEAT_CARD_HOLE_SIZE);
  for (PleatCardSetting setting = 0; setting < G_N_ELEMENTS (self->choices); setting++)
    if (self->choices[setting])
      gtk_drop_down_set_selected (self->choices[setting], pleat_card_get_setting (card, setting));
  show_label (self, self->title, PLEAT_CARD_TITLE, is_edit);
  show_label (self, self->text, PLEAT_CARD_TEXT, is_edit);
  show_label (self, self->name, PLEAT_CARD_NAME, is_edit);

  gtk_widget_set_visible (self->size_row, info->rows.least < info->rows.most && !rewards);
  gtk_widget_set_visible (self->spots_row, rewards);
  gtk_widget_set_visible (self->design_row, rewards);
  gtk_widget_set_visible (self->code_row, pleat_card_can (card, PLEAT_CAN_SPELL));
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
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, code);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, codes);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, designs);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, code_row);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, design);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, design_row);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, spots);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, spots_row);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, name);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, title);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, text);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, mistake);
  gtk_widget_class_bind_template_child (widget_class, PleatCardControls, details);
  gtk_widget_class_bind_template_callback (widget_class, on_stock_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_spots_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_length_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_label_changed);
}

static void
pleat_card_controls_init (PleatCardControls *self)
{
  const PleatRange designs = pleat_stock_get_setting_range (PLEAT_STOCK_REWARD, PLEAT_CARD_DESIGN);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint place = 0; pleat_stock_get_info (place); place++)
    gtk_string_list_append (self->stocks, label_for_stock (find_stock_at (place)));
  for (int code = 0; code < CODE_COUNT; code++)
    gtk_string_list_append (self->codes, pleat_code_get_title (code));
  for (int design = designs.least; design <= designs.most; design++)
    gtk_string_list_append (self->designs, _ (reward_design_get (design)->title));
  section_set_up (self->details, "card-details-section");
  self->choices[PLEAT_CARD_MACHINE] = self->machine;
  self->choices[PLEAT_CARD_COLOUR] = self->colour;
  self->choices[PLEAT_CARD_CODE] = self->code;
  self->choices[PLEAT_CARD_DESIGN] = self->design;
}

void
pleat_card_controls_set_page (PleatCardControls *self, PleatPage *page)
{
  self->page = page;
  pleat_page_watch_entry (page, GTK_WIDGET (self->name));
  pleat_page_watch_entry (page, GTK_WIDGET (self->title));
  pleat_page_watch_entry (page, GTK_WIDGET (self->text));
}
