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
  PleatJobQueue *jobs;
  gboolean is_closed;
  gboolean is_sending; /* Print or Export has been pressed, and waits for its album */

  /* What the next job must do first. Only jobs touch the questions, and they take turns. */
  gboolean must_deal;
  GArray *swaps; /* places, from 0 */
  gboolean preview_is_queued;
};

/* Brings the questions up to date with the controls, and makes their album. */
typedef struct {
  PleatWorksheetDialog *dialog;
  void (*use) (PleatWorksheetDialog *self, Album *album, Paper paper);
  gboolean deals;
  WorksheetWishes wishes;
  GArray *swaps;
  Worksheet form;
  char *title;
  Paper paper;

  guint count; /* of the questions, if it deals */
  char *note;
  Album *album;
} Making;

G_DEFINE_FINAL_TYPE (PleatWorksheetDialog, pleat_worksheet_dialog, ADW_TYPE_WINDOW)

static guint
read_spin (GtkSpinButton *spin)
{
  return (guint) gtk_spin_button_get_value (spin);
}

static void
read_controls (gpointer data)
{
  Making *making = data;
  PleatWorksheetDialog *self = making->dialog;

  self->preview_is_queued = FALSE;
  making->swaps = g_steal_pointer (&self->swaps);
  self->swaps = g_array_new (FALSE, FALSE, sizeof (guint));
  making->deals = self->must_deal;
  self->must_deal = FALSE;
  making->wishes = (WorksheetWishes){ .count = read_spin (self->count),
                                      .seed = read_spin (self->seed),
                                      .starts_with_own = gtk_switch_get_active (self->own) };
  self->source->read_chooser (self->source);
  making->title = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->title)));
  making->form = (Worksheet){ .title = making->title,
                              .versions = read_spin (self->versions),
                              .is_drawn = gtk_switch_get_active (self->drawn),
                              .part = adw_combo_row_get_selected (self->part) };
  making->paper = adw_combo_row_get_selected (self->paper);
}

static gboolean
make_album (Job *job, gpointer data, GError **error)
{
  Making *making = data;
  WorksheetSource *source = making->dialog->source;

  if (making->deals)
    making->count = source->deal (source, making->wishes, &making->note);
  for (guint i = 0; i < making->swaps->len; i++)
    source->swap (source, g_array_index (making->swaps, guint, i));
  making->album = source->make_album (source, making->form, making->paper);
  return TRUE;
}

static void
on_made (gpointer data)
{
  Making *making = data;
  PleatWorksheetDialog *self = making->dialog;

  if (self->is_closed)
    return;
  if (making->deals) {
    g_autofree char *markup = g_markup_escape_text (making->note, -1);

    adw_action_row_set_subtitle (self->own_row, markup);
    gtk_spin_button_set_range (self->place, 1, making->count);
  }
  making->use (self, g_steal_pointer (&making->album), making->paper);
}

static void
free_making (gpointer data)
{
  Making *making = data;

  g_array_unref (making->swaps);
  g_free (making->title);
  g_free (making->note);
  g_clear_pointer (&making->album, album_free);
  g_free (making);
}

static void
start_making (PleatWorksheetDialog *self, void (*use) (PleatWorksheetDialog *, Album *, Paper))
{
  const JobPlan plan = { .doing = _ ("Making the Questions"),
                         .prepare = read_controls,
                         .work = make_album,
                         .done = on_made,
                         .free = free_making };

  pleat_job_queue_add (self->jobs, plan,
                       g_memdup2 (&(Making){ .dialog = self, .use = use }, sizeof (Making)),
                       G_OBJECT (self));
}

static void
show_preview (PleatWorksheetDialog *self, Album *album, Paper paper)
{
  export_preview_show (&self->preview, album);
}

static void
on_form_changed (PleatWorksheetDialog *self)
{
  if (!self->source || self->is_closed || self->preview_is_queued)
    return;
  self->preview_is_queued = TRUE;
  start_making (self, show_preview);
}

static void
on_questions_changed (PleatWorksheetDialog *self)
{
  if (!self->source || self->is_closed)
    return;
  self->must_deal = TRUE;
  g_array_set_size (self->swaps, 0);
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
  g_array_append_vals (self->swaps, &(guint){ read_spin (self->place) - 1 }, 1);
  on_form_changed (self);
  on_place_changed (self);
}

/* Takes in any number that is still being typed. */
static void
confirm_numbers (PleatWorksheetDialog *self)
{
  GtkSpinButton *numbers[] = { self->count, self->versions, self->copies, self->seed };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    gtk_spin_button_update (numbers[i]);
}

static PageSetup
get_setup (PleatWorksheetDialog *self, Paper paper)
{
  return (PageSetup){ .paper = paper, .scale = 1, .copies = read_spin (self->copies) };
}

static const char *
suggest_name (PleatWorksheetDialog *self)
{
  return adw_combo_row_get_selected (self->part) == WORKSHEET_KEY ? _ ("worksheet-key")
                                                                  : _ ("worksheet");
}

/* The dialog stays open with the same questions, since their answer key may be wanted next. */
static void
finish (GtkWindow *window, const char *notice, GFile *made)
{
  PleatWorksheetDialog *self = PLEAT_WORKSHEET_DIALOG (window);

  if (self->is_closed)
    return;
  gtk_widget_show (self->used);
  toaster_show (&self->toaster, notice, made);
}

static void
print (PleatWorksheetDialog *self, Album *album, Paper paper)
{
  self->is_sending = FALSE;
  print_album (GTK_WINDOW (self), arrange_for_format (album, EXPORT_PDF, get_setup (self, paper)),
               suggest_name (self), finish);
}

static void export(PleatWorksheetDialog *self, Album *album, Paper paper)
{
  self->is_sending = FALSE;
  save_album ((SaveRequest){ .parent = GTK_WINDOW (self),
                             .name = suggest_name (self),
                             .pictures = album,
                             .setup = get_setup (self, paper),
                             .format = EXPORT_PDF,
                             .dpi = DEFAULT_DPI,
                             .done = finish });
}

static void
send (PleatWorksheetDialog *self, void (*use) (PleatWorksheetDialog *, Album *, Paper))
{
  if (self->is_sending)
    return;
  self->is_sending = TRUE;
  confirm_numbers (self);
  start_making (self, use);
}

static void
on_print (PleatWorksheetDialog *self)
{
  send (self, print);
}

static void
on_export (PleatWorksheetDialog *self)
{
  send (self, export);
}

/* A job holds a reference to the dialog, so a closed one may not be disposed of at once. */
static void
unrealize (GtkWidget *widget)
{
  PleatWorksheetDialog *self = PLEAT_WORKSHEET_DIALOG (widget);

  self->is_closed = TRUE;
  toaster_clear (&self->toaster);
  export_preview_clear (&self->preview);
  GTK_WIDGET_CLASS (pleat_worksheet_dialog_parent_class)->unrealize (widget);
}

static void
finalize (GObject *object)
{
  PleatWorksheetDialog *self = PLEAT_WORKSHEET_DIALOG (object);

  self->source->free (self->source);
  g_array_unref (self->swaps);
  g_object_unref (self->jobs);
  G_OBJECT_CLASS (pleat_worksheet_dialog_parent_class)->finalize (object);
}

static void
pleat_worksheet_dialog_class_init (PleatWorksheetDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->unrealize = unrealize;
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
  self->swaps = g_array_new (FALSE, FALSE, sizeof (guint));
  self->jobs = pleat_job_queue_new ();
  pleat_busy_sign_watch (self->preview.busy, self->jobs);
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
