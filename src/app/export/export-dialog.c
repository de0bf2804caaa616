#include "export-dialog.h"

#include "dialogs.h"
#include "export-job.h"
#include "pen.h"

#include <glib/gi18n.h>

struct _PleatExportDialog {
  AdwWindow parent_instance;
  PleatCanvas *preview;
  AdwComboRow *subject, *format;
  GtkWidget *dpi_row, *pager, *choices, *export;
  GtkSpinButton *dpi, *number;
  GtkLabel *total, *measures;
  GtkProgressBar *progress;

  PleatPage *page;
  Album *album;
  GTask *job;
  char *notice; /* for when the job succeeds */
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
  return adw_combo_row_get_selected (self->format);
}

static guint
get_previewed (PleatExportDialog *self)
{
  return gtk_spin_button_get_value_as_int (self->number) - 1;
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
  album_paint (self->album, get_previewed (self), stage->cr);
}

static void
on_number_changed (PleatExportDialog *self)
{
  const Size size = album_measure (self->album, get_previewed (self));
  g_autofree char *measures =
      g_strdup_printf (_("%.4g × %.4g mm (%.3g × %.3g in)"), size.width, size.height,
                          size.width / MM_PER_INCH, size.height / MM_PER_INCH);

  gtk_label_set_text (self->measures, measures);
  pleat_canvas_describe (self->preview, measures);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

static void
on_choice_changed (PleatExportDialog *self)
{
  if (!self->page)
    return;
  g_clear_pointer (&self->album, album_free);
  self->album = get_subject (self)->make_album (self->page);

  g_autofree char *total = g_strdup_printf (_("of %u"), self->album->count);

  gtk_spin_button_set_range (self->number, 1, self->album->count);
  gtk_label_set_text (self->total, total);
  gtk_widget_set_visible (self->pager, self->album->count > 1);
  gtk_widget_set_visible (self->dpi_row, get_format (self) == EXPORT_PNG);
  on_number_changed (self);
}

static gboolean
show_progress (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  PleatExportDialog *self = PLEAT_EXPORT_DIALOG (widget);

  gtk_widget_set_visible (GTK_WIDGET (self->progress), self->job != NULL);
  gtk_widget_set_sensitive (self->choices, !self->job);
  gtk_widget_set_sensitive (self->export, !self->job);
  if (self->job)
    gtk_progress_bar_set_fraction (self->progress, export_job_get_progress (self->job));
  return self->job != NULL;
}

static void
on_exported (GObject *source, GAsyncResult *result, gpointer data)
{
  PleatExportDialog *self = PLEAT_EXPORT_DIALOG (source);
  g_autoptr (GTask) job = g_steal_pointer (&self->job);
  g_autoptr (GError) error = NULL;

  if (export_job_finish (job, &error)) {
    pleat_page_notify (self->page, self->notice);
    gtk_window_close (GTK_WINDOW (self));
  } else if (!g_error_matches (error, EXPORT_ERROR, EXPORT_ERROR_CANCELLED)) {
    dialog_show_failure (GTK_WINDOW (self), _("Could Not Export"), error->message);
  }
}

static void
start_job (PleatExportDialog *self, GFile *file, ExportFormat format)
{
  const guint count = export_count_files (self->album, format);
  g_autofree char *name = g_filename_display_basename (g_file_peek_path (file));

  g_free (self->notice);
  self->notice =
      count > 1 ? g_strdup_printf (ngettext ("Exported %u file", "Exported %u files", count), count)
                : g_strdup_printf (_("Exported “%s”"), name);
  self->job = export_job_start (
      self, get_subject (self)->make_album (self->page), g_file_peek_path (file),
      (ExportOptions){ format, gtk_spin_button_get_value_as_int (self->dpi) }, on_exported);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), show_progress, NULL, NULL);
}

/* The name is kept exactly as chosen: in a sandbox, any other name is lost without an error. */
static void
on_file_chosen (gpointer data, GFile *file)
{
  PleatExportDialog *self = data;
  ExportFormat format = get_format (self);

  export_format_from_path (g_file_peek_path (file), &format);
  if (export_count_files (self->album, format) == 1)
    start_job (self, file, format);
  else
    dialog_show_failure (
        GTK_WINDOW (self),
        _("Could Not Export"),
           _("That ending needs a file for each picture. Choose its format first, and then a folder."));
}

static gboolean
series_is_taken (GFile *stem, guint count)
{
  for (guint i = 0; i < count; i++) {
    g_autofree char *path = export_name_file (g_file_peek_path (stem), i, count);

    if (g_file_test (path, G_FILE_TEST_EXISTS))
      return TRUE;
  }
  return FALSE;
}

/* A folder chooser does not ask before files are replaced, so the series gets a name that is free.
 */
static void
on_folder_chosen (gpointer data, GFile *folder)
{
  PleatExportDialog *self = data;
  const char *ending = export_format_get_ending (get_format (self));

  for (guint attempt = 1; !self->job; attempt++) {
    g_autofree char *mark = attempt > 1 ? g_strdup_printf (" (%u)", attempt) : g_strdup ("");
    g_autofree char *name = g_strconcat (_(get_subject (self)->file_name), mark, ending, NULL);
    g_autoptr (GFile) stem = g_file_get_child (folder, name);

    if (!series_is_taken (stem, self->album->count))
      start_job (self, stem, get_format (self));
  }
}

static void
on_export (PleatExportDialog *self)
{
  const char *ending = export_format_get_ending (get_format (self));
  g_autofree char *name = g_strconcat (_(get_subject (self)->file_name), ending, NULL);

  gtk_spin_button_update (self->dpi);
  if (export_count_files (self->album, get_format (self)) > 1)
    dialog_choose_file (GTK_WINDOW (self), (FileRequest){ GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                                          _("Export to Folder") },
                                                          on_folder_chosen, self);
  else
    dialog_choose_file (GTK_WINDOW (self), (FileRequest){ GTK_FILE_CHOOSER_ACTION_SAVE,
                                                          _("Export to File"), name, ending },
                                                          on_file_chosen, self);
}

/* While a job runs, Cancel and Escape stop the job and leave the dialog open. */
static gboolean
close_request (GtkWindow *window)
{
  PleatExportDialog *self = PLEAT_EXPORT_DIALOG (window);

  if (self->job)
    g_cancellable_cancel (g_task_get_cancellable (self->job));
  return self->job != NULL;
}

static void
finalize (GObject *object)
{
  PleatExportDialog *self = PLEAT_EXPORT_DIALOG (object);

  g_clear_pointer (&self->album, album_free);
  g_free (self->notice);
  G_OBJECT_CLASS (pleat_export_dialog_parent_class)->finalize (object);
}

static void
pleat_export_dialog_class_init (PleatExportDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  GTK_WINDOW_CLASS (class)->close_request = close_request;
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, subject);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, format);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, dpi_row);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, pager);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, export);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, dpi);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, number);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, total);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, measures);
  gtk_widget_class_bind_template_child (widget_class, PleatExportDialog, progress);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_number_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pleat_export_dialog_init (PleatExportDialog *self)
{
  static const CanvasDelegate preview = { 6, { 0.9, 0.9 }, 0, get_preview_bounds, paint_preview };

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->dpi, 1, MAX_DPI);
  gtk_spin_button_set_value (self->dpi, DEFAULT_DPI);
  pleat_canvas_set_delegate (self->preview, &preview, self);
}

void
pleat_export_dialog_present (PleatPage *page)
{
  PleatExportDialog *self = g_object_new (PLEAT_TYPE_EXPORT_DIALOG, "transient-for",
                                          gtk_widget_get_root (GTK_WIDGET (page)), NULL);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  for (const Subject *subject = PLEAT_PAGE_GET_CLASS (page)->subjects; subject->label; subject++)
    gtk_string_list_append (labels, _(subject->label));
  adw_combo_row_set_model (self->subject, G_LIST_MODEL (labels));
  self->page = page;
  on_choice_changed (self);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->export);
}
