#include "export-preview.h"

#include "pen.h"

#include <glib/gi18n.h>

typedef struct {
  ExportPreview *preview;
  Album **album;
  guint index;
  double scale;
  cairo_surface_t *image;
} Painting;

static void
clear_album_box (gpointer box)
{
  album_free (*(Album **) box);
}

static void
release_album (Album **box)
{
  g_rc_box_release_full (box, clear_album_box);
}

static guint
get_previewed (const ExportPreview *self)
{
  return MIN ((guint) gtk_spin_button_get_value_as_int (self->number), (*self->album)->count) - 1;
}

static Size
measure_previewed (const ExportPreview *self)
{
  return self->album ? album_measure (*self->album, get_previewed (self)) : (Size){ 1, 1 };
}

static Box
get_preview_bounds (gpointer self)
{
  return box_of_size (measure_previewed (self));
}

static gboolean
paint_image (Job *job, gpointer data, GError **error)
{
  Painting *painting = data;
  const Size size = album_measure (*painting->album, painting->index);

  painting->image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) ceil (size.width * painting->scale),
                                  (int) ceil (size.height * painting->scale));
  cairo_t *cr = cairo_create (painting->image);

  pen_set_colour (cr, palette_for (THEME_PRINT)->desk);
  cairo_paint (cr);
  cairo_scale (cr, painting->scale, painting->scale);
  album_paint_on (*painting->album, painting->index, cr, MEDIUM_PREVIEW);
  cairo_destroy (cr);
  cairo_surface_set_device_scale (painting->image, painting->scale, painting->scale);
  return TRUE;
}

static void
show_image (gpointer data)
{
  Painting *painting = data;
  ExportPreview *self = painting->preview;

  g_clear_pointer (&self->image, cairo_surface_destroy);
  self->image = g_steal_pointer (&painting->image);
  self->image_size = album_measure (*painting->album, painting->index);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
free_painting (gpointer data)
{
  Painting *painting = data;

  release_album (painting->album);
  g_clear_pointer (&painting->image, cairo_surface_destroy);
  g_free (painting);
}

/* Painting changes an album, so two jobs must never paint the same one at once. */
static void
ask_for_image (ExportPreview *self, double scale)
{
  const JobPlan plan = { .doing = _ ("Drawing the Preview"),
                         .work = paint_image,
                         .done = show_image,
                         .free = free_painting,
                         .is_disposable = TRUE };

  self->wanted_scale = scale;
  if (self->is_stopped)
    return;

  const Painting painting = { .preview = self,
                              .album = g_rc_box_acquire (self->album),
                              .index = get_previewed (self),
                              .scale = scale };

  pleat_job_queue_add_newest (self->painting, plan, g_memdup2 (&painting, sizeof painting), NULL);
}

/* Until the new image is there, the old one stays if its page has the same size. */
static void
paint_preview (gpointer data, const Stage *stage)
{
  ExportPreview *self = data;

  if (!self->album)
    return;

  const Size size = measure_previewed (self);
  const Polygon paper = polygon_of_box (camera_box_to_view (stage->camera, box_of_size (size)));

  if (stage->camera.scale * stage->pixel_density != self->wanted_scale)
    ask_for_image (self, stage->camera.scale * stage->pixel_density);
  pen_cast_shadow (stage, &paper, 6);
  pen_trace_polygon (stage->cr, &paper);
  cairo_clip_preserve (stage->cr);
  pen_fill (stage->cr, palette_for (THEME_PRINT)->desk);
  if (!self->image || self->image_size.width != size.width ||
      self->image_size.height != size.height)
    return;
  cairo_translate (stage->cr, round (stage->camera.origin.x), round (stage->camera.origin.y));
  cairo_scale (stage->cr, stage->camera.scale, stage->camera.scale);
  cairo_set_source_surface (stage->cr, self->image, 0, 0);
  cairo_paint (stage->cr);
}

/* The cancelled job's thread may still be painting the album. */
static void
on_cancelled (ExportPreview *self)
{
  self->is_stopped = TRUE;
  g_clear_pointer (&self->image, cairo_surface_destroy);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
on_number_changed (ExportPreview *self)
{
  if (!self->album)
    return;

  const Size size = measure_previewed (self);
  g_autofree char *measures =
      (*self->album)->class->is_in_pixels
          ? g_strdup_printf (_ ("%.0f × %.0f pixels"), size.width, size.height)
          : describe_size (size);

  self->wanted_scale = 0;
  gtk_label_set_text (self->measures, measures);
  pleat_canvas_describe (self->canvas, measures);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

void
export_preview_bind (GtkWidgetClass *class, gssize offset)
{
  gtk_widget_class_bind_template_child_full (class, "preview", FALSE,
                                             offset + G_STRUCT_OFFSET (ExportPreview, canvas));
  gtk_widget_class_bind_template_child_full (class, "number", FALSE,
                                             offset + G_STRUCT_OFFSET (ExportPreview, number));
  gtk_widget_class_bind_template_child_full (class, "total", FALSE,
                                             offset + G_STRUCT_OFFSET (ExportPreview, total));
  gtk_widget_class_bind_template_child_full (class, "measures", FALSE,
                                             offset + G_STRUCT_OFFSET (ExportPreview, measures));
  gtk_widget_class_bind_template_child_full (class, "pager", FALSE,
                                             offset + G_STRUCT_OFFSET (ExportPreview, pager));
  g_type_ensure (PLEAT_TYPE_BUSY_SIGN);
  gtk_widget_class_bind_template_child_full (class, "busy", FALSE,
                                             offset + G_STRUCT_OFFSET (ExportPreview, busy));
}

void
export_preview_init (ExportPreview *self)
{
  static const CanvasDelegate delegate = { .largest_scale = 6,
                                           .fill = { 0.92, 0.92 },
                                           .get_bounds = get_preview_bounds,
                                           .paint = paint_preview };

  self->painting = pleat_job_queue_new ();
  pleat_busy_sign_watch (self->busy, self->painting);
  g_signal_connect_swapped (self->busy, "cancelled", G_CALLBACK (on_cancelled), self);
  pleat_canvas_set_delegate (self->canvas, &delegate, self);
  g_signal_connect_swapped (self->number, "value-changed", G_CALLBACK (on_number_changed), self);
}

void
export_preview_show (ExportPreview *self, Album *album)
{
  g_autofree char *total = g_strdup_printf (_ ("of %u"), album->count);

  pleat_job_queue_cancel (self->painting);
  g_clear_pointer (&self->album, release_album);
  self->album = g_rc_box_dup (sizeof (Album *), &album);
  self->is_stopped = FALSE;
  gtk_spin_button_set_range (self->number, 1, album->count);
  gtk_label_set_text (self->total, total);
  gtk_widget_set_visible (self->pager, album->count > 1);
  on_number_changed (self);
}

void
export_preview_clear (ExportPreview *self)
{
  g_clear_pointer (&self->painting, pleat_job_queue_close);
  g_clear_pointer (&self->album, release_album);
  g_clear_pointer (&self->image, cairo_surface_destroy);
}
