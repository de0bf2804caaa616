#include "export-dialog.h"

#include "card-options.h"
#include "dialogs.h"
#include "export-job.h"
#include "export-memory.h"
#include "export-preview.h"
#include "job-dialog.h"
#include "printing.h"
#include "saving.h"
#include "settings.h"
#include "window.h"

#include <glib/gi18n.h>

struct _PleatExportDialog {
  AdwWindow parent_instance;
  ExportPreview preview;
  AdwComboRow *subject, *format, *paper;
  GtkStringList *format_names;
  GtkWidget *dpi_row, *copies_row, *outlines_row, *showcase;
  GtkWidget *pattern_only_row, *pilot_holes_row, *offset_row, *perforated_row, *first_place_row;
  AdwActionRow *size_row, *scale_row;
  AdwStatusPage *excuse;
  GtkButton *go;
  GtkSpinButton *size, *dpi, *scale, *copies, *right, *down, *first_place;
  GtkSwitch *outlines, *pattern_only, *pilot_holes, *perforated;

  PleatPage *page; /* weak, because an export can outlast its window */
  Destination destination;
  gboolean fills_sheet; /* the copies of a lone card follow the places that are free */
  GArray *subjects;     /* a pointer to each ExportSubject in the list */
  ExportFormat offered[EXPORT_FORMAT_COUNT]; /* by place in the list */
  ExportFormat wanted[EXPORT_FORMAT_COUNT];  /* by a subject's usual format */
  ExportFormat format_used;
  PageSnapshot *snapshot;    /* NULL until the controls have their first values */
  PleatJobQueue *laying_out; /* NULL once the dialog has been closed */
};

G_DEFINE_FINAL_TYPE (PleatExportDialog, pleat_export_dialog, ADW_TYPE_WINDOW)

static const ExportSubject *
get_subject (PleatExportDialog *self)
{
  return g_array_index (self->subjects, const ExportSubject *,
                        adw_combo_row_get_selected (self->subject));
}

static PageSetup
get_setup (PleatExportDialog *self)
{
  PageSetup setup = settings_get_page_setup ();

  setup.copies = gtk_spin_button_get_value_as_int (self->copies);
  setup.places_used = gtk_spin_button_get_value_as_int (self->first_place) - 1;
  return setup;
}

static ExportJob *
plan_job (PleatExportDialog *self, gboolean arranges, void (*done) (gpointer, ExportJob *))
{
  const ExportSubject *subject = get_subject (self);

  return export_job_new ((ExportJob){ .subject = subject,
                                      .snapshot = self->snapshot,
                                      .setup = get_setup (self),
                                      .format = self->destination == DESTINATION_PRINTER
                                                    ? EXPORT_PDF
                                                    : self->wanted[subject->format],
                                      .arranges = arranges,
                                      .done = done,
                                      .dialog = self });
}

/* A spin button quietly drops a number that is out of range, and paper would then be cut to the
 * size before. */
static void
on_size_typed (PleatExportDialog *self)
{
  GtkWidget *row = GTK_WIDGET (self->size_row);
  g_autofree char *limits =
      g_strdup_printf (_ ("Must be from %d to %d mm"), LEAST_SHEET_SIDE, MOST_SHEET_SIDE);
  const gboolean is_right = !gtk_widget_get_visible (row) ||
                            parse_decimal (gtk_editable_get_text (GTK_EDITABLE (self->size)),
                                           LEAST_SHEET_SIDE, MOST_SHEET_SIDE, &(double){ 0 }, NULL);

  adw_action_row_set_subtitle (
      self->size_row, is_right ? _ ("Its longer side, before folding and cutting") : limits);
  (is_right ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (row, "error");
  gtk_widget_set_sensitive (GTK_WIDGET (self->go),
                            is_right && gtk_widget_get_visible (self->showcase));
}

static void
show_rows (PleatExportDialog *self, const ExportJob *job)
{
  const ExportFormatInfo *format = export_format_get_info (job->format);
  const gboolean is_own_size = adw_combo_row_get_selected (self->paper) == PAPER_CARD;
  const gboolean is_laid_out = format->has_pages && !is_own_size;

  gtk_widget_set_visible (GTK_WIDGET (self->format), self->destination == DESTINATION_FILE);
  gtk_widget_set_visible (self->dpi_row, format->has_dpi && !job->class->is_in_pixels);
  gtk_widget_set_visible (GTK_WIDGET (self->paper), format->has_pages);
  gtk_widget_set_visible (GTK_WIDGET (self->scale_row), is_laid_out);
  adw_action_row_set_subtitle (
      self->scale_row, job->has_ruler ? _ ("If the ruler prints 99.5 mm long, use 100.5") : "");
  gtk_widget_set_visible (self->offset_row, is_laid_out && job->class->get_placing);
  gtk_widget_set_visible (self->perforated_row, job->has_business_cards);
  gtk_widget_set_visible (self->first_place_row, job->has_business_cards && is_laid_out &&
                                                     gtk_switch_get_active (self->perforated));
  gtk_widget_set_visible (self->copies_row, format->has_pages);
  gtk_widget_set_visible (self->outlines_row,
                          job->class->has_inked_holes && !format->holds_holes_only);
  gtk_widget_set_visible (self->pattern_only_row, job->class->has_cut_holes);
  gtk_widget_set_visible (self->pilot_holes_row, job->class->has_cut_holes);
  gtk_widget_set_visible (GTK_WIDGET (self->size_row), job->class->has_sheet_size);
  gtk_widget_set_visible (self->showcase, job->album->count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->excuse), job->album->count == 0);
  on_size_typed (self);
}

static void on_format_changed (PleatExportDialog *self);

static void
offer_formats (PleatExportDialog *self, const ExportJob *job)
{
  const guint old_count = g_list_model_get_n_items (G_LIST_MODEL (self->format_names));
  const char *names[EXPORT_FORMAT_COUNT + 1] = { NULL };
  gboolean is_same_list = TRUE;
  guint count = 0;
  guint selected = 0;

  for (ExportFormat format = 0; format < EXPORT_FORMAT_COUNT; format++) {
    if (!job->suits[format])
      continue;
    if (format == job->format)
      selected = count;
    is_same_list &= self->offered[count] == format;
    self->offered[count] = format;
    names[count++] = _ (export_format_get_info (format)->name);
  }
  g_signal_handlers_block_by_func (self->format, on_format_changed, self);
  if (!is_same_list || count != old_count)
    gtk_string_list_splice (self->format_names, 0, old_count, names);
  adw_combo_row_set_selected (self->format, selected);
  g_signal_handlers_unblock_by_func (self->format, on_format_changed, self);
}

static void
show_pictures (gpointer data, ExportJob *job)
{
  PleatExportDialog *self = data;

  if (pleat_job_queue_is_busy (self->laying_out))
    return;
  offer_formats (self, job);
  show_rows (self, job);
  if (job->album->count > 0)
    export_preview_show (&self->preview, g_steal_pointer (&job->album));
  else
    adw_status_page_set_description (self->excuse, _ (job->subject->if_empty));
}

static void
lay_out (PleatExportDialog *self)
{
  if (!self->snapshot || !self->laying_out)
    return;
  pleat_job_queue_add_newest (self->laying_out, export_job_get_plan (),
                              plan_job (self, TRUE, show_pictures), G_OBJECT (self));
}

/* Another subject may be quick, and need not wait for a slow one. */
static void
on_subject_changed (PleatExportDialog *self)
{
  if (self->laying_out)
    pleat_job_queue_cancel (self->laying_out);
  lay_out (self);
}

static void
on_choice_changed (PleatExportDialog *self)
{
  GSettings *settings = settings_get ();
  const Paper paper = adw_combo_row_get_selected (self->paper);

  if (!self->snapshot || !self->laying_out)
    return;
  if (paper != settings_get_page_setup ().paper)
    g_settings_set_string (settings, "paper", paper_names[paper]);
  g_settings_set_double (settings, "scale", gtk_spin_button_get_value (self->scale));
  g_settings_set_double (settings, "sheet-side", gtk_spin_button_get_value (self->size));
  g_settings_set_boolean (settings, "outlines", gtk_switch_get_active (self->outlines));
  g_settings_set_boolean (settings, "pattern-only", gtk_switch_get_active (self->pattern_only));
  g_settings_set_boolean (settings, "pilot-holes", gtk_switch_get_active (self->pilot_holes));
  g_settings_set_double (settings, "offset-x", gtk_spin_button_get_value (self->right));
  g_settings_set_double (settings, "offset-y", gtk_spin_button_get_value (self->down));
  g_settings_set_boolean (settings, "perforated", gtk_switch_get_active (self->perforated));
  lay_out (self);
}

static void
on_first_place_changed (PleatExportDialog *self)
{
  if (self->fills_sheet)
    gtk_spin_button_set_value (self->copies, PLACES_ON_A_SHEET - get_setup (self).places_used);
  on_choice_changed (self);
}

static void
on_format_changed (PleatExportDialog *self)
{
  if (!self->snapshot || !self->laying_out)
    return;
  self->wanted[get_subject (self)->format] =
      self->offered[adw_combo_row_get_selected (self->format)];
  lay_out (self);
}

static void
finish (GtkWindow *window, const char *notice, GFile *made)
{
  PleatExportDialog *self = PLEAT_EXPORT_DIALOG (window);
  GtkRoot *parent = self->page ? gtk_widget_get_root (GTK_WIDGET (self->page)) : NULL;

  if (parent && self->destination == DESTINATION_FILE)
    export_remember (self->page, get_subject (self), self->format_used);
  if (parent)
    pleat_window_notify_of_file (PLEAT_WINDOW (parent), notice, made);
  gtk_window_close (window);
}

/* "Snow" for the first subject of Snow.pleat's page, and "Snow-instructions" for another. */
static char *
suggest_name (PleatExportDialog *self)
{
  const ExportSubject *subject = get_subject (self);
  PleatDocument *document =
      pleat_window_get_document (PLEAT_WINDOW (gtk_widget_get_root (GTK_WIDGET (self->page))));
  g_autofree char *name = pleat_document_get_stem (document);

  if (!name)
    return g_strdup (_ (subject->file_name));
  if (subject == PLEAT_PAGE_GET_CLASS (self->page)->subjects)
    return g_steal_pointer (&name);
  return g_strconcat (name, "-", _ (subject->file_name), NULL);
}

static void
send_pictures (gpointer data, ExportJob *job)
{
  PleatExportDialog *self = data;

  if (!self->page || job->album->count == 0)
    return;

  g_autofree char *name = suggest_name (self);

  self->format_used = job->format;
  if (self->destination == DESTINATION_PRINTER)
    print_album (GTK_WINDOW (self), g_steal_pointer (&job->album), name, finish);
  else
    save_album ((SaveRequest){ .parent = GTK_WINDOW (self),
                               .name = name,
                               .pictures = g_steal_pointer (&job->album),
                               .setup = job->setup,
                               .format = job->format,
                               .dpi = gtk_spin_button_get_value_as_int (self->dpi),
                               .done = finish });
}

static void
on_go (PleatExportDialog *self)
{
  GtkSpinButton *numbers[] = { self->size, self->dpi,         self->scale, self->right,
                               self->down, self->first_place, self->copies };

  if (job_is_running_in (GTK_WINDOW (self)))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    gtk_spin_button_update (numbers[i]);
  job_run (GTK_WINDOW (self), export_job_get_plan (),
           plan_job (self, self->destination == DESTINATION_PRINTER, send_pictures));
}

/* A job holds a reference to the dialog, so a closed one may not be disposed of at once. */
static void
unrealize (GtkWidget *widget)
{
  PleatExportDialog *self = PLEAT_EXPORT_DIALOG (widget);

  g_clear_pointer (&self->laying_out, pleat_job_queue_close);
  g_clear_weak_pointer (&self->page);
  export_preview_clear (&self->preview);
  GTK_WIDGET_CLASS (pleat_export_dialog_parent_class)->unrealize (widget);
}

static void
finalize (GObject *object)
{
  page_snapshot_free (PLEAT_EXPORT_DIALOG (object)->snapshot);
  g_array_unref (PLEAT_EXPORT_DIALOG (object)->subjects);
  G_OBJECT_CLASS (pleat_export_dialog_parent_class)->finalize (object);
}

static void
pleat_export_dialog_class_init (PleatExportDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->unrealize = unrealize;
  G_OBJECT_CLASS (class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/export-dialog.ui");
  export_preview_bind (widget_class, G_STRUCT_OFFSET (PleatExportDialog, preview));
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, subject);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, format);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, paper);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, format_names);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, dpi_row);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, scale_row);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, copies_row);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, outlines_row);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, go);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, dpi);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, scale);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, copies);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, outlines);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, pattern_only);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, pattern_only_row);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, pilot_holes);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, pilot_holes_row);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, showcase);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, excuse);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, size_row);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, size);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, offset_row);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, right);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, down);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, perforated_row);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, perforated);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, first_place_row);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, first_place);
  gtk_widget_class_bind_template_callback (widget_class, on_first_place_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_subject_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_format_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_size_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_go);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pleat_export_dialog_init (PleatExportDialog *self)
{
  const PageSetup setup = settings_get_page_setup ();

  self->subjects = g_array_new (FALSE, FALSE, sizeof (const ExportSubject *));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->size, LEAST_SHEET_SIDE, MOST_SHEET_SIDE);
  gtk_spin_button_set_value (self->size, setup.sheet_side);
  gtk_spin_button_set_range (self->dpi, 1, MAX_DPI);
  gtk_spin_button_set_value (self->dpi, DEFAULT_DPI);
  gtk_spin_button_set_range (self->scale, LEAST_SCALE_PERCENT, MOST_SCALE_PERCENT);
  gtk_spin_button_set_value (self->scale, setup.scale * 100);
  gtk_spin_button_set_range (self->copies, 1, MOST_COPIES);
  gtk_spin_button_set_range (self->right, -MOST_OFFSET, MOST_OFFSET);
  gtk_spin_button_set_value (self->right, setup.offset.x);
  gtk_spin_button_set_range (self->down, -MOST_OFFSET, MOST_OFFSET);
  gtk_spin_button_set_value (self->down, setup.offset.y);
  gtk_spin_button_set_range (self->first_place, 1, PLACES_ON_A_SHEET);
  gtk_switch_set_active (self->perforated, setup.is_perforated);
  gtk_switch_set_active (self->outlines, setup.outlines);
  gtk_switch_set_active (self->pattern_only, setup.pattern_only);
  gtk_switch_set_active (self->pilot_holes, setup.pilot_holes);
  adw_combo_row_set_selected (self->paper, setup.paper);
  export_preview_init (&self->preview);
  self->laying_out = pleat_job_queue_new ();
  pleat_busy_sign_watch (self->preview.busy, self->laying_out);
}

static void
offer_subjects (PleatExportDialog *self)
{
  const gboolean prints = self->destination == DESTINATION_PRINTER;
  const ExportSubject *first =
      (prints ? export_suggest_subject : export_recall_subject) (self->page);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  guint selected = 0;

  for (const ExportSubject *each = PLEAT_PAGE_GET_CLASS (self->page)->subjects; each->label;
       each++) {
    if ((prints && each->is_unprintable) || (each->applies && !each->applies (self->page)))
      continue;
    if (each == first)
      selected = self->subjects->len;
    g_array_append_val (self->subjects, each);
    gtk_string_list_append (labels, _ (each->label));
  }
  adw_combo_row_set_model (self->subject, G_LIST_MODEL (labels));
  adw_combo_row_set_selected (self->subject, selected);
}

void
pleat_export_dialog_present (PleatPage *page, Destination destination)
{
  const PleatPageClass *class = PLEAT_PAGE_GET_CLASS (page);
  PleatExportDialog *self = g_object_new (PLEAT_TYPE_EXPORT_DIALOG, "transient-for",
                                          gtk_widget_get_root (GTK_WIDGET (page)), NULL);

  g_set_weak_pointer (&self->page, page);
  self->destination = destination;
  offer_subjects (self);
  for (ExportFormat usual = 0; usual < EXPORT_FORMAT_COUNT; usual++)
    self->wanted[usual] = export_recall_format (page, usual);
  if (class->suggest_copies)
    gtk_spin_button_set_value (self->copies, class->suggest_copies (page));
  self->fills_sheet = gtk_spin_button_get_value_as_int (self->copies) == PLACES_ON_A_SHEET;
  gtk_window_set_title (GTK_WINDOW (self),
                        destination == DESTINATION_FILE ? _ ("Export") : _ ("Print Preview"));
  gtk_button_set_label (self->go, destination == DESTINATION_FILE ? _ ("_Export…") : _ ("_Print…"));
  self->snapshot = pleat_page_take_snapshot (page);
  lay_out (self);
  dialog_fit_in_parent (GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->go));
}
