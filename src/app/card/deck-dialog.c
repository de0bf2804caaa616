#include "deck-dialog.h"

#include "card/card-marks.h"
#include "card/card-paint.h"
#include "dialogs.h"
#include "job.h"

#include <glib/gi18n.h>

struct _PleatDeckDialog {
  AdwWindow parent_instance;
  PleatCanvas *preview;
  GtkLabel *advice;
  GtkListBox *codes;
  GtkCheckButton *choices[CODE_COUNT];
  DeckReadings *readings;
  PleatCode code;
  DeckChosenFunc chosen;
};

G_DEFINE_FINAL_TYPE (PleatDeckDialog, pleat_deck_dialog, ADW_TYPE_WINDOW)

static CardLayout
get_layout (const PleatDeckDialog *self)
{
  return card_layout (pleat_item_get_card (
                          self->readings->by_code[self->code].items->pdata[self->readings->sample]),
                      PAPER_A4);
}

static Box
get_bounds (gpointer self)
{
  return box_of_size (get_layout (self).size);
}

static void
paint (gpointer data, const Stage *stage)
{
  const PleatDeckDialog *self = data;
  const CardLayout layout = get_layout (self);

  card_paint (stage, &layout);
  for (int column = 0; column < layout.columns; column++)
    if (deck_readings_differ (self->readings, self->readings->sample, column))
      card_paint_column (stage, &layout, column, stage->palette->accent);
}

static void
on_toggled (PleatDeckDialog *self)
{
  for (int code = 0; code < CODE_COUNT; code++)
    if (self->choices[code] && gtk_check_button_get_active (self->choices[code]))
      self->code = code;
  pleat_canvas_describe (self->preview, pleat_code_get_title (self->code));
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

static void
on_add (PleatDeckDialog *self)
{
  PleatWindow *window = PLEAT_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)));
  const DeckChosenFunc chosen = self->chosen;
  g_autoptr (GPtrArray) items = g_ptr_array_ref (self->readings->by_code[self->code].items);
  g_autoptr (GPtrArray) warnings = g_ptr_array_ref (self->readings->by_code[self->code].warnings);

  gtk_window_close (GTK_WINDOW (self));
  chosen (window, items, warnings);
}

static const char *
explain_code (const DeckReadings *readings, PleatCode code)
{
  if (!readings->by_code[code].items)
    return _ ("Lacks a character of this deck");
  switch (code) {
  case PLEAT_CODE_029:
    return _ ("Most decks from 1964 on");
  case PLEAT_CODE_026:
    return _ ("FORTRAN on the IBM 650, 704 and 7090");
  case PLEAT_CODE_1401:
    return _ ("Business programs for that machine");
  case PLEAT_CODE_EBCDIC:
    return _ ("The 029’s holes, with brackets and braces");
  }
  g_return_val_if_reached ("");
}

static void
add_choice (PleatDeckDialog *self, PleatCode code, GtkCheckButton *group)
{
  const gboolean can_read = self->readings->by_code[code].items != NULL;
  g_autofree char *markup = g_markup_escape_text (explain_code (self->readings, code), -1);
  g_autofree char *holes = can_read ? deck_readings_describe (self->readings, code) : NULL;
  GtkWidget *label = gtk_label_new (holes);
  GtkCheckButton *choice = self->choices[code];
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", pleat_code_get_title (code), "subtitle", markup,
                    "subtitle-lines", 1, "sensitive", can_read, "focusable", FALSE, NULL);

  if (choice != group)
    gtk_check_button_set_group (choice, group);
  gtk_widget_add_css_class (label, "listing");
  adw_action_row_add_prefix (row, GTK_WIDGET (choice));
  adw_action_row_add_suffix (row, label);
  adw_action_row_set_activatable_widget (row, GTK_WIDGET (choice));
  g_signal_connect_swapped (choice, "toggled", G_CALLBACK (on_toggled), self);
  gtk_list_box_append (self->codes, GTK_WIDGET (row));
}

static void
show_readings (PleatDeckDialog *self)
{
  static const CanvasDelegate delegate = {
    .largest_scale = 8, .fill = { 0.95, 0.88 }, .get_bounds = get_bounds, .paint = paint
  };
  const DeckReadings *readings = self->readings;
  g_autofree char *advice = g_strdup_printf (
      readings->is_records
          ? _ ("This file is not text. Read as EBCDIC records, its card %u of %u is the one above.")
          : _ ("A text does not say which keypunch it was meant for. Above is card %u of %u, tinted where the codes differ."),
      readings->sample + 1, readings->by_code[self->code].items->len);

  gtk_label_set_text (self->advice, advice);
  pleat_canvas_set_delegate (self->preview, &delegate, self);
  for (int code = 0; code < CODE_COUNT; code++)
    if (readings->by_code[code].items || readings->by_code[code].refusal)
      self->choices[code] = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  for (int code = 0; code < CODE_COUNT; code++)
    if (self->choices[code])
      add_choice (self, code, self->choices[readings->suggested]);
  gtk_check_button_set_active (self->choices[readings->suggested], TRUE);
}

static void
finalize (GObject *object)
{
  free_in_thread (PLEAT_DECK_DIALOG (object)->readings, (GDestroyNotify) deck_readings_free);
  G_OBJECT_CLASS (pleat_deck_dialog_parent_class)->finalize (object);
}

static void
pleat_deck_dialog_class_init (PleatDeckDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/deck-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatDeckDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, PleatDeckDialog, advice);
  gtk_widget_class_bind_template_child (widget_class, PleatDeckDialog, codes);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pleat_deck_dialog_init (PleatDeckDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pleat_deck_dialog_present (PleatWindow *window, DeckReadings *readings, DeckChosenFunc chosen)
{
  PleatDeckDialog *self = g_object_new (PLEAT_TYPE_DECK_DIALOG, "transient-for", window, NULL);

  self->readings = readings;
  self->code = readings->suggested;
  self->chosen = chosen;
  show_readings (self);
  dialog_fit_in_parent (GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (self)));
}
