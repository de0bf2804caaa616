#include "export-preview.h"

#include "pen.h"

#include <glib/gi18n.h>

static guint
get_previewed (ExportPreview *self)
{
  return MIN ((guint) gtk_spin_button_get_value_as_int (self->number), self->album->count) - 1;
}

static Box
get_preview_bounds (gpointer data)
{
  ExportPreview *self = data;

  return box_of_size (album_measure (self->album, get_previewed (self)));
}

static void
paint_preview (gpointer data, const Stage *stage)
{
  ExportPreview *self = data;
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
on_number_changed (ExportPreview *self)
{
  const Size size = album_measure (self->album, get_previewed (self));
  g_autofree char *measures =
      self->album->class->is_in_pixels
          ? g_strdup_printf (_ ("%.0f × %.0f pixels"), size.width, size.height)
          : describe_size (size);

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
}

void
export_preview_init (ExportPreview *self)
{
  static const CanvasDelegate delegate = {
    6, { 0.92, 0.92 }, 0, get_preview_bounds, paint_preview
  };

  pleat_canvas_set_delegate (self->canvas, &delegate, self);
  g_signal_connect_swapped (self->number, "value-changed", G_CALLBACK (on_number_changed), self);
}

void
export_preview_show (ExportPreview *self, Album *album)
{
  g_autofree char *total = g_strdup_printf (_ ("of %u"), album->count);

  g_clear_pointer (&self->album, album_free);
  self->album = album;
  gtk_spin_button_set_range (self->number, 1, album->count);
  gtk_label_set_text (self->total, total);
  gtk_widget_set_visible (self->pager, album->count > 1);
  on_number_changed (self);
}
