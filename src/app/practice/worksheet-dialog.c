#include "worksheet-dialog.h"

#include "dialogs.h"
#include "export/export-preview.h"
#include "export/printing.h"
#include "export/saving.h"
#include "kind-chooser.h"
#include "practice/question-set.h"
#include "quiz/worksheet.h"
#include "settings.h"
#include "widgets/toaster.h"
#include "words.h"

#include <glib/gi18n.h>

struct _PleatWorksheetDialog {
  AdwWindow parent_instance;
  ExportPreview preview;
  AdwToastOverlay *toasts;
  PleatKindChooser *kind;
  GtkEntry *title;
  GtkSpinButton *count, *place, *versions, *copies, *seed;
  GtkSwitch *own, *drawn;
  AdwActionRow *own_row;
  AdwComboRow *part, *paper;
  GtkWidget *used, *export;

  Toaster toaster;
  GPtrArray *sheets; /* NULL until the controls have their first values */
  QuestionSet *set;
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
  g_autofree char *origin = question_set_describe (self->set);
  const Worksheet worksheet = { .questions = self->set->questions,
                                .style = self->set->kind.style,
                                .title = gtk_editable_get_text (GTK_EDITABLE (self->title)),
                                .origin = origin,
                                .versions = read_spin (self->versions),
                                .is_drawn = gtk_switch_get_active (self->drawn),
                                .part = adw_combo_row_get_selected (self->part) };

  return album_of_worksheet (&worksheet, adw_combo_row_get_selected (self->paper));
}

static void
on_form_changed (PleatWorksheetDialog *self)
{
  if (self->set)
    export_preview_show (&self->preview, make_album (self));
}

/* Says how many there are, and why the first of the others makes no question. */
static void
add_own_sheets (PleatWorksheetDialog *self)
{
  g_autoptr (GError) refusal = NULL;

  for (guint i = 0; i < self->sheets->len; i++)
    question_set_add_sheet (self->set, pleat_item_get_model (self->sheets->pdata[i]), i + 1,
                            refusal ? NULL : &refusal);

  g_autofree char *count =
      g_strdup_printf (_ ("%u of %u used."), self->set->questions->len, self->sheets->len);
  g_autofree char *cause = refusal ? words_capitalise (refusal->message) : NULL;
  g_autofree char *text = g_strjoin (" ", count, cause, NULL);
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_action_row_set_subtitle (self->own_row, markup);
}

static void
on_questions_changed (PleatWorksheetDialog *self)
{
  if (!self->sheets)
    return;
  g_clear_pointer (&self->set, question_set_free);
  self->set = question_set_new (pleat_kind_chooser_get (self->kind), read_spin (self->seed));
  adw_action_row_set_subtitle (self->own_row, _ ("Those of the Sheet page"));
  if (gtk_switch_get_active (self->own))
    add_own_sheets (self);
  question_set_fill (self->set, read_spin (self->count));
  gtk_spin_button_set_range (self->place, 1, self->set->questions->len);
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
  const guint page = (read_spin (self->place) - 1) / QUESTIONS_ON_A_PAGE;

  if (self->preview.album && adw_combo_row_get_selected (self->part) != WORKSHEET_KEY)
    gtk_spin_button_set_value (self->preview.number, page + 1);
}

static void
on_swap (PleatWorksheetDialog *self)
{
  gtk_spin_button_update (self->place);
  question_set_swap (self->set, read_spin (self->place) - 1);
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

  if (!self->set)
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
  g_clear_pointer (&self->sheets, g_ptr_array_unref);
  g_clear_pointer (&self->set, question_set_free);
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
  g_type_ensure (PLEAT_TYPE_KIND_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/worksheet-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, PleatWorksheetDialog, kind);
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
  gtk_spin_button_set_range (self->count, 1, PLEAT_MAX_QUESTIONS);
  gtk_spin_button_set_value (self->count, USUAL_QUESTION_COUNT);
  gtk_spin_button_set_range (self->versions, 1, MOST_VERSIONS);
  gtk_spin_button_set_range (self->copies, 1, MOST_COPIES);
  gtk_spin_button_set_range (self->seed, 0, G_MAXUINT32);
  adw_combo_row_set_selected (self->paper, paper_in_use (settings_get_page_setup ().paper));
  export_preview_init (&self->preview);
  on_renew (self);
}

void
pleat_worksheet_dialog_present (GtkWindow *parent, QuizKind kind, const GPtrArray *sheets)
{
  PleatWorksheetDialog *self =
      g_object_new (PLEAT_TYPE_WORKSHEET_DIALOG, "transient-for", parent, NULL);

  pleat_kind_chooser_set (self->kind, kind);
  self->sheets = item_array_copy (sheets);
  on_questions_changed (self);
  dialog_fit_in_parent (GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->export);
}
