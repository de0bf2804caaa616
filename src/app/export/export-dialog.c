#include "export-dialog.h"

#include "card-options.h"
#include "dialogs.h"
#include "export-memory.h"
#include "export-preview.h"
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
  GtkWidget *dpi_row, *scale_row, *copies_row, *outlines_row, *showcase;
  GtkWidget *pattern_only_row, *pilot_holes_row, *offset_row, *perforated_row, *first_place_row;
  AdwActionRow *size_row;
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
  gboolean is_ready;                         /* for its controls' signals */
};

G_DEFINE_FINAL_TYPE (PleatExportDialog, pleat_export_dialog, ADW_TYPE_WINDOW)

static const ExportSubject *
get_subject (PleatExportDialog *self)
{
  return g_array_index (self->subjects, const ExportSubject *,
                        adw_combo_row_get_selected (self->subject));
}

static ExportFormat
get_format (PleatExportDialog *self)
{
  return self->destination == DESTINATION_PRINTER
             ? EXPORT_PDF
             : self->offered[adw_combo_row_get_selected (self->format)];
}

static PageSetup
get_setup (PleatExportDialog *self)
{
  PageSetup setup = settings_get_page_setup ();

  setup.copies = gtk_spin_button_get_value_as_int (self->copies);
  setup.places_used = gtk_spin_button_get_value_as_int (self->first_place) - 1;
  return setup;
}

static Album *
make_pictures (PleatExportDialog *self)
{
  const PageSetup setup = get_setup (self);

  return get_subject (self)->make_album (self->page, &setup);
}

/* The button would quietly go back to its last size, and paper would then be cut to that. */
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

static gboolean
has_business_cards (const Album *pictures)
{
  for (guint i = 0;
       pictures->class->has_inked_holes && pictures->class->get_placing && i < pictures->count; i++)
    if (album_get_placing (pictures, i).perforation)
      return TRUE;
  return FALSE;
}

static void
show_rows (PleatExportDialog *self, const Album *pictures)
{
  const ExportFormatInfo *format = export_format_get_info (get_format (self));
  const gboolean is_own_size = adw_combo_row_get_selected (self->paper) == PAPER_CARD;
  const gboolean is_laid_out = format->has_pages && !is_own_size;
  const gboolean may_be_perforated = has_business_cards (pictures);

  gtk_widget_set_visible (GTK_WIDGET (self->format), self->destination == DESTINATION_FILE);
  gtk_widget_set_visible (self->dpi_row, format->has_dpi && !pictures->class->is_in_pixels);
  gtk_widget_set_visible (GTK_WIDGET (self->paper), format->has_pages);
  gtk_widget_set_visible (self->scale_row, is_laid_out);
  gtk_widget_set_visible (self->offset_row, is_laid_out && pictures->class->get_placing);
  gtk_widget_set_visible (self->perforated_row, may_be_perforated);
  gtk_widget_set_visible (self->first_place_row, may_be_perforated && is_laid_out &&
                                                     gtk_switch_get_active (self->perforated));
  gtk_widget_set_visible (self->copies_row, format->has_pages);
  gtk_widget_set_visible (self->outlines_row,
                          pictures->class->has_inked_holes && !format->holds_holes_only);
  gtk_widget_set_visible (self->pattern_only_row, pictures->class->has_cut_holes);
  gtk_widget_set_visible (self->pilot_holes_row, pictures->class->has_cut_holes);
  gtk_widget_set_visible (GTK_WIDGET (self->size_row), pictures->class->has_sheet_size);
  gtk_widget_set_visible (self->showcase, pictures->count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->excuse), pictures->count == 0);
  on_size_typed (self);
}

/* Takes the pictures over. */
static void
show_pictures (PleatExportDialog *self, Album *pictures)
{
  show_rows (self, pictures);
  if (pictures->count == 0) {
    adw_status_page_set_description (self->excuse, _ (get_subject (self)->if_empty));
    album_free (pictures);
    return;
  }
  export_preview_show (&self->preview,
                       arrange_for_format (pictures, get_format (self), get_setup (self)));
}

static void
on_choice_changed (PleatExportDialog *self)
{
  GSettings *settings = settings_get ();
  const Paper paper = adw_combo_row_get_selected (self->paper);

  if (!self->is_ready)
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
  show_pictures (self, make_pictures (self));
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
  if (self->is_ready)
    self->wanted[get_subject (self)->format] = get_format (self);
  on_choice_changed (self);
}

static void
offer_formats (PleatExportDialog *self, const Album *pictures)
{
  const char *names[EXPORT_FORMAT_COUNT + 1] = { NULL };
  const ExportFormat usual = get_subject (self)->format;
  const ExportFormat first =
      export_format_suits (self->wanted[usual], pictures) ? self->wanted[usual] : usual;
  guint count = 0;
  guint suggested = 0;

  for (ExportFormat format = 0; format < EXPORT_FORMAT_COUNT; format++) {
    if (!export_format_suits (format, pictures))
      continue;
    if (format == first)
      suggested = count;
    self->offered[count] = format;
    names[count++] = _ (export_format_get_info (format)->name);
  }
  gtk_string_list_splice (self->format_names, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->format_names)), names);
  adw_combo_row_set_selected (self->format, suggested);
}

static void
on_subject_changed (PleatExportDialog *self)
{
  if (!self->is_ready)
    return;

  Album *pictures = make_pictures (self);

  self->is_ready = FALSE;
  offer_formats (self, pictures);
  self->is_ready = TRUE;
  show_pictures (self, pictures);
}

static void
finish (GtkWindow *window, const char *notice)
{
  PleatExportDialog *self = PLEAT_EXPORT_DIALOG (window);

  if (self->page && self->destination == DESTINATION_FILE)
    export_remember (self->page, get_subject (self), get_format (self));
  if (self->page)
    pleat_page_notify (self->page, notice);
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
on_go (PleatExportDialog *self)
{
  g_autofree char *name = suggest_name (self);
  GtkSpinButton *numbers[] = { self->size, self->dpi,         self->scale, self->right,
                               self->down, self->first_place, self->copies };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    gtk_spin_button_update (numbers[i]);
  if (self->destination == DESTINATION_PRINTER)
    print_album (GTK_WINDOW (self),
                 arrange_for_format (make_pictures (self), EXPORT_PDF, get_setup (self)), name,
                 finish);
  else
    save_album ((SaveRequest){ .parent = GTK_WINDOW (self),
                               .name = name,
                               .pictures = make_pictures (self),
                               .setup = get_setup (self),
                               .format = get_format (self),
                               .dpi = gtk_spin_button_get_value_as_int (self->dpi),
                               .done = finish });
}

static void
dispose (GObject *object)
{
  PLEAT_EXPORT_DIALOG (object)->is_ready = FALSE;
  g_clear_weak_pointer (&PLEAT_EXPORT_DIALOG (object)->page);
  G_OBJECT_CLASS (pleat_export_dialog_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&PLEAT_EXPORT_DIALOG (object)->preview.album, album_free);
  g_array_unref (PLEAT_EXPORT_DIALOG (object)->subjects);
  G_OBJECT_CLASS (pleat_export_dialog_parent_class)->finalize (object);
}

static void
pleat_export_dialog_class_init (PleatExportDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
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
  self->is_ready = TRUE;
  on_subject_changed (self);
  dialog_fit_in_parent (GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->go));
}
