#include "worksheet-dialog.h"

#include "dialogs.h"
#include "export/export-preview.h"
#include "export/printing.h"
#include "export/saving.h"
#include "practice/quiz-kind.h"
#include "settings.h"
#include "widgets/toaster.h"

#include <glib/gi18n.h>

struct _PleatWorksheetDialog {
  AdwWindow parent_instance;
  ExportPreview preview;
  AdwToastOverlay *toasts;
  AdwBin *chooser;
  GtkEntry *title;
  GtkSpinButton *count, *place, *versions, *copies, *seed;
  GtkSwitch *own, *drawn;
  AdwActionRow *own_row;
  AdwComboRow *part, *paper;
  GtkWidget *used, *export, *drawn_row, *versions_row;

  Toaster toaster;
  WorksheetSource *source; /* NULL until the controls have their first values */
};

G_DEFINE_FINAL_TYPE (PleatWorksheetDialog, pleat_worksheet_dialog, ADW_TYPE_WINDOW)

static guint
read_spin (GtkSpinButton *spin)
{
  return (guint) gtk_spin_button_get_value (spin);
}

static Album *
make_album (PleatWorksheetDialog *self)
{
  const Worksheet form = { .title = gtk_editable_get_text (GTK_EDITABLE (self->title)),
                           .versions = read_spin (self->versions),
                           .is_drawn = gtk_switch_get_active (self->drawn),
                           .part = adw_combo_row_get_selected (self->part) };

  return self->source->make_album (self->source, form, adw_combo_row_get_selected (self->paper));
}

static void
on_form_changed (PleatWorksheetDialog *self)
{
  if (self->source)
    export_preview_show (&self->preview, make_album (self));
}

static void
on_questions_changed (PleatWorksheetDialog *self)
{
  if (!self->source)
    return;

  const WorksheetWishes wishes = { .count = read_spin (self->count),
                                   .seed = read_spin (self->seed),
                                   .starts_with_own = gtk_switch_get_active (self->own) };
  g_autofree char *note = NULL;
  const guint count = self->source->deal (self->source, wishes, &note);
  g_autofree char *markup = g_markup_escape_text (note, -1);

  adw_action_row_set_subtitle (self->own_row, markup);
  gtk_spin_button_set_range (self->place, 1, count);
  gtk_widget_hide (self->used);
  on_form_changed (self);
}

static void
on_renew (PleatWorksheetDialog *self)
{
  gtk_spin_button_set_value (self->seed, quiz_draw_seed ());
}

static void
on_place_changed (PleatWorksheetDialog *self)
{
  if (self->source && self->preview.album &&
      adw_combo_row_get_selected (self->part) != WORKSHEET_KEY)
    gtk_spin_button_set_value (self->preview.number,
                               ceil ((double) read_spin (self->place) / self->source->on_a_page));
}

static void
on_swap (PleatWorksheetDialog *self)
{
  gtk_spin_button_update (self->place);
  self->source->swap (self->source, read_spin (self->place) - 1);
  on_form_changed (self);
  on_place_changed (self);
}

/* Takes in any number that is still being typed. */
static PageSetup
confirm_setup (PleatWorksheetDialog *self)
{
  GtkSpinButton *numbers[] = { self->count, self->versions, self->copies, self->seed };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    gtk_spin_button_update (numbers[i]);
  return (PageSetup){ .paper = adw_combo_row_get_selected (self->paper),
                      .scale = 1,
                      .copies = read_spin (self->copies) };
}

static const char *
suggest_name (PleatWorksheetDialog *self)
{
  return adw_combo_row_get_selected (self->part) == WORKSHEET_KEY ? _ ("worksheet-key")
                                                                  : _ ("worksheet");
}

/* The questions stay, since their key may be wanted next. */
static void
finish (GtkWindow *window, const char *notice)
{
  PleatWorksheetDialog *self = PLEAT_WORKSHEET_DIALOG (window);

  if (!self->source)
    return;
  gtk_widget_show (self->used);
  toaster_show (&self->toaster, notice);
}

static void
on_print (PleatWorksheetDialog *self)
{
  const PageSetup setup = confirm_setup (self);

  print_album (GTK_WINDOW (self), arrange_for_format (make_album (self), EXPORT_PDF, setup),
               suggest_name (self), finish);
}

static void
on_export (PleatWorksheetDialog *self)
{
  const PageSetup setup = confirm_setup (self);

  save_album ((SaveRequest){ .parent = GTK_WINDOW (self),
                             .name = suggest_name (self),
                             .pictures = make_album (self),
                             .setup = setup,
                             .format = EXPORT_PDF,
                             .dpi = DEFAULT_DPI,
                             .done = finish });
}

static void
dispose (GObject *object)
{
  PleatWorksheetDialog *self = PLEAT_WORKSHEET_DIALOG (object);

  toaster_clear (&self->toaster);
  if (self->source)
    self->source->free (self->source);
  self->source = NULL;
  G_OBJECT_CLASS (pleat_worksheet_dialog_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&PLEAT_WORKSHEET_DIALOG (object)->preview.album, album_free);
  G_OBJECT_CLASS (pleat_worksheet_dialog_parent_class)->finalize (object);
}

static void
pleat_worksheet_dialog_class_init (PleatWorksheetDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  G_OBJECT_CLASS (class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/worksheet-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetDialog, chooser);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetDialog, drawn_row);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetDialog, versions_row);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetDialog, title);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetDialog, count);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetDialog, place);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetDialog, versions);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetDialog, copies);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetDialog, own);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetDialog, drawn);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetDialog, own_row);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetDialog, part);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetDialog, paper);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetDialog, used);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetDialog, export);
  gtk_widget_class_bind_template_callback (widget_class, on_form_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_questions_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_renew);
  gtk_widget_class_bind_template_callback (widget_class, on_place_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_swap);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  export_preview_bind (widget_class, G_STRUCT_OFFSET (PleatWorksheetDialog, preview));
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pleat_worksheet_dialog_init (PleatWorksheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->toaster.overlay = self->toasts;
  gtk_entry_set_max_length (self->title, PLEAT_MAX_LABEL_LENGTH);
  gtk_spin_button_set_range (self->versions, 1, MOST_VERSIONS);
  gtk_spin_button_set_range (self->copies, 1, MOST_COPIES);
  gtk_spin_button_set_range (self->seed, 0, G_MAXUINT32);
  adw_combo_row_set_selected (self->paper, paper_in_use (settings_get_page_setup ().paper));
  export_preview_init (&self->preview);
  on_renew (self);
}

void
pleat_worksheet_dialog_present (GtkWindow *parent, WorksheetSource *source)
{
  PleatWorksheetDialog *self =
      g_object_new (PLEAT_TYPE_WORKSHEET_DIALOG, "transient-for", parent, NULL);

  adw_bin_set_child (self->chooser, source->chooser);
  g_signal_connect_object (source->chooser, source->chooser_signal,
                           G_CALLBACK (on_questions_changed), self, G_CONNECT_SWAPPED);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->own_row), source->own_title);
  gtk_spin_button_set_range (self->count, 1, source->most);
  gtk_spin_button_set_value (self->count, source->usual_count);
  gtk_widget_set_visible (self->drawn_row, source->has_choices);
  gtk_widget_set_visible (self->versions_row, source->has_choices);
  self->source = source;
  on_questions_changed (self);
  dialog_fit_in_parent (GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->export);
}
