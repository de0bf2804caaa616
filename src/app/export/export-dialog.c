#include "export-dialog.h"

#include "card-options.h"
#include "dialogs.h"
#include "pen.h"
#include "printing.h"
#include "saving.h"
#include "settings.h"

#include <glib/gi18n.h>

struct _PleatExportDialog {
  AdwWindow parent_instance;
  PleatCanvas *preview;
  AdwComboRow *subject, *format, *paper;
  GtkStringList *format_names;
  GtkWidget *dpi_row, *scale_row, *copies_row, *outlines_row, *pager, *showcase;
  AdwActionRow *size_row;
  AdwStatusPage *excuse;
  GtkButton *go;
  GtkSpinButton *size, *dpi, *scale, *copies, *number;
  GtkSwitch *outlines;
  GtkLabel *total, *measures;

  PleatPage *page; /* weak, because an export can outlast its window */
  Destination destination;
  ExportFormat offered[EXPORT_FORMAT_COUNT]; /* by place in the list */
  Album *album;                              /* the last that had any pictures */
  gboolean is_ready;                         /* for its controls' signals */
};

G_DEFINE_FINAL_TYPE (PleatExportDialog, pleat_export_dialog, ADW_TYPE_WINDOW)

static const Subject *
get_subject (PleatExportDialog *self)
{
  return &PLEAT_PAGE_GET_CLASS (self->page)->subjects[adw_combo_row_get_selected (self->subject)];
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
  return setup;
}

static Album *
make_pictures (PleatExportDialog *self)
{
  const PageSetup setup = get_setup (self);

  return get_subject (self)->make_album (self->page, &setup);
}

static guint
get_previewed (PleatExportDialog *self)
{
  return MIN ((guint) gtk_spin_button_get_value_as_int (self->number), self->album->count) - 1;
}

static Box
get_preview_bounds (gpointer data)
{
  PleatExportDialog *self = data;

  return box_of_size (album_measure (self->album, get_previewed (self)));
}

static void
paint_preview (gpointer data, const Stage *stage)
{
  PleatExportDialog *self = data;
  const Polygon paper =
      polygon_of_box (camera_box_to_view (stage->camera, get_preview_bounds (self)));

  pen_cast_shadow (stage, &paper, 6);
  pen_trace_polygon (stage->cr, &paper);
  cairo_clip_preserve (stage->cr);
  pen_fill (stage->cr, palette_for (THEME_PRINT)->desk);
  cairo_translate (stage->cr, stage->camera.origin.x, stage->camera.origin.y);
  cairo_scale (stage->cr, stage->camera.scale, stage->camera.scale);
  album_paint_on (self->album, get_previewed (self), stage->cr, MEDIUM_PREVIEW);
}

static void
on_number_changed (PleatExportDialog *self)
{
  g_autofree char *measures = describe_size (album_measure (self->album, get_previewed (self)));

  gtk_label_set_text (self->measures, measures);
  pleat_canvas_describe (self->preview, measures);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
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

static void
show_rows (PleatExportDialog *self, const Album *pictures)
{
  const ExportFormatInfo *format = export_format_get_info (get_format (self));
  const gboolean is_own_size = adw_combo_row_get_selected (self->paper) == PAPER_CARD;

  gtk_widget_set_visible (GTK_WIDGET (self->format), self->destination == DESTINATION_FILE);
  gtk_widget_set_visible (self->dpi_row, format->has_dpi);
  gtk_widget_set_visible (GTK_WIDGET (self->paper), format->has_pages);
  gtk_widget_set_visible (self->scale_row, format->has_pages && !is_own_size);
  gtk_widget_set_visible (self->copies_row, format->has_pages);
  gtk_widget_set_visible (self->outlines_row, pictures->class->has_inked_holes);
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
  g_clear_pointer (&self->album, album_free);
  self->album = arrange_for_format (pictures, get_format (self), get_setup (self));

  g_autofree char *total = g_strdup_printf (_ ("of %u"), self->album->count);

  gtk_spin_button_set_range (self->number, 1, self->album->count);
  gtk_label_set_text (self->total, total);
  gtk_widget_set_visible (self->pager, self->album->count > 1);
  on_number_changed (self);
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
  show_pictures (self, make_pictures (self));
}

static void
offer_formats (PleatExportDialog *self, const Album *pictures)
{
  const char *names[EXPORT_FORMAT_COUNT + 1] = { NULL };
  guint count = 0;
  guint suggested = 0;

  for (ExportFormat format = 0; format < EXPORT_FORMAT_COUNT; format++) {
    if (!export_format_suits (format, pictures))
      continue;
    if (format == get_subject (self)->format)
      suggested = count;
    self->offered[count] = format;
    names[count++] = export_format_get_info (format)->name;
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
  PleatPage *page = PLEAT_EXPORT_DIALOG (window)->page;

  if (page)
    pleat_page_notify (page, notice);
  gtk_window_close (window);
}

static void
on_go (PleatExportDialog *self)
{
  const char *name = _ (get_subject (self)->file_name);

  gtk_spin_button_update (self->size);
  gtk_spin_button_update (self->dpi);
  gtk_spin_button_update (self->scale);
  gtk_spin_button_update (self->copies);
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
  g_clear_pointer (&PLEAT_EXPORT_DIALOG (object)->album, album_free);
  G_OBJECT_CLASS (pleat_export_dialog_parent_class)->finalize (object);
}

static void
pleat_export_dialog_class_init (PleatExportDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  G_OBJECT_CLASS (class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, subject);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, format);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, paper);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, format_names);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, dpi_row);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, scale_row);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, copies_row);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, outlines_row);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, pager);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, go);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, dpi);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, scale);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, copies);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, number);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, outlines);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, total);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, measures);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, showcase);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, excuse);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, size_row);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, size);
  gtk_widget_class_bind_template_callback (widget_class, on_subject_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_number_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_size_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_go);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pleat_export_dialog_init (PleatExportDialog *self)
{
  static const CanvasDelegate preview = { 6, { 0.92, 0.92 }, 0, get_preview_bounds, paint_preview };
  const PageSetup setup = settings_get_page_setup ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->size, LEAST_SHEET_SIDE, MOST_SHEET_SIDE);
  gtk_spin_button_set_value (self->size, setup.sheet_side);
  gtk_spin_button_set_range (self->dpi, 1, MAX_DPI);
  gtk_spin_button_set_value (self->dpi, DEFAULT_DPI);
  gtk_spin_button_set_range (self->scale, LEAST_SCALE_PERCENT, MOST_SCALE_PERCENT);
  gtk_spin_button_set_value (self->scale, setup.scale * 100);
  gtk_spin_button_set_range (self->copies, 1, MOST_COPIES);
  gtk_switch_set_active (self->outlines, setup.outlines);
  adw_combo_row_set_selected (self->paper, setup.paper);
  pleat_canvas_set_delegate (self->preview, &preview, self);
}

void
pleat_export_dialog_present (PleatPage *page, Destination destination)
{
  const PleatPageClass *class = PLEAT_PAGE_GET_CLASS (page);
  PleatExportDialog *self = g_object_new (PLEAT_TYPE_EXPORT_DIALOG, "transient-for",
                                          gtk_widget_get_root (GTK_WIDGET (page)), NULL);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  for (const Subject *subject = class->subjects; subject->label; subject++)
    gtk_string_list_append (labels, _ (subject->label));
  adw_combo_row_set_model (self->subject, G_LIST_MODEL (labels));
  if (class->suggest_subject)
    adw_combo_row_set_selected (self->subject, class->suggest_subject (page));
  if (class->suggest_copies)
    gtk_spin_button_set_value (self->copies, class->suggest_copies (page));
  gtk_window_set_title (GTK_WINDOW (self),
                        destination == DESTINATION_FILE ? _ ("Export") : _ ("Print Preview"));
  gtk_button_set_label (self->go, destination == DESTINATION_FILE ? _ ("_Export…") : _ ("_Print…"));
  g_set_weak_pointer (&self->page, page);
  self->destination = destination;
  self->is_ready = TRUE;
  on_subject_changed (self);
  dialog_fit_in_parent (GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->go));
}
