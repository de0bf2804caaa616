#include "picture-dialog.h"

#include "dialogs.h"
#include "labels.h"
#include "pen.h"

#include <glib/gi18n.h>

enum {
  LEAST_RULED_STITCH = 5 /* pixels, below which lines would hide the stitches */
};

struct _PleatPictureDialog {
  AdwWindow parent_instance;
  PleatCanvas *picture_view, *stitch_view;
  GtkSpinButton *width, *threshold;
  GtkSwitch *invert;
  GtkLabel *size, *found, *caution;
  GtkWidget *add;

  PictureSource source;
  PleatItem *like;
  PictureChosenFunc chosen;
  cairo_surface_t *thumbnail;
  PictureGrid grid;
  Picture *stitches; /* their greys; NULL if the card cannot hold them */
  PleatCard *card;   /* likewise */
};

G_DEFINE_FINAL_TYPE (PleatPictureDialog, pleat_picture_dialog, ADW_TYPE_WINDOW)

static Input
get_input (PleatPictureDialog *self, GPtrArray *warnings)
{
  return (Input){ .is_typed = TRUE,
                  .warnings = warnings,
                  .stock = self->source.stock,
                  .like = pleat_item_get_card (self->like),
                  .picture = { .inverts = gtk_switch_get_active (self->invert) } };
}

/* Both views measure in stitches, so that they show the same size. */
static Box
get_bounds (gpointer data)
{
  const PleatPictureDialog *self = data;

  return box_of_size ((Size){ self->grid.columns, self->grid.rows });
}

/* Lays white paper, and leaves the context measuring in stitches. */
static void
begin_view (PleatPictureDialog *self, const Stage *stage)
{
  const Polygon paper = polygon_of_box (camera_box_to_view (stage->camera, get_bounds (self)));

  pen_cast_shadow (stage, &paper, 4);
  pen_trace_polygon (stage->cr, &paper);
  cairo_clip (stage->cr);
  cairo_set_source_rgb (stage->cr, 1, 1, 1);
  cairo_paint (stage->cr);
  cairo_translate (stage->cr, stage->camera.origin.x, stage->camera.origin.y);
  cairo_scale (stage->cr, stage->camera.scale, stage->camera.scale);
  cairo_set_source_rgb (stage->cr, 0, 0, 0);
}

static void
paint_picture (gpointer data, const Stage *stage)
{
  PleatPictureDialog *self = data;

  begin_view (self, stage);
  cairo_scale (stage->cr,
               (double) self->grid.columns / cairo_image_surface_get_width (self->thumbnail),
               (double) self->grid.rows / cairo_image_surface_get_height (self->thumbnail));
  cairo_mask_surface (stage->cr, self->thumbnail, 0, 0);
}

static void
paint_stitches (gpointer data, const Stage *stage)
{
  PleatPictureDialog *self = data;
  cairo_t *cr = stage->cr;

  if (!self->card)
    return;
  begin_view (self, stage);
  for (int row = 0; row < self->grid.rows; row++)
    for (int column = 0; column < self->grid.columns; column++)
      if (pleat_card_has_hole (self->card, row, column))
        cairo_rectangle (cr, column, row, 1, 1);
  cairo_fill (cr);
  if (stage->camera.scale < LEAST_RULED_STITCH)
    return;
  for (int row = 1; row < self->grid.rows; row++)
    cairo_rectangle (cr, 0, row, self->grid.columns, 1 / stage->camera.scale);
  for (int column = 1; column < self->grid.columns; column++)
    cairo_rectangle (cr, column, 0, 1 / stage->camera.scale, self->grid.rows);
  cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.4);
  cairo_fill (cr);
}

/* A mask that lets black through where the picture is dark. */
static cairo_surface_t *
make_mask (const Picture *picture)
{
  cairo_surface_t *mask =
      cairo_image_surface_create (CAIRO_FORMAT_A8, picture->width, picture->height);
  guint8 *pixels = cairo_image_surface_get_data (mask);
  const gsize stride = cairo_image_surface_get_stride (mask);

  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++)
      pixels[y * stride + x] = (guint8) (PICTURE_WHITE - picture_get_row (picture, y)[x]);
  cairo_surface_mark_dirty (mask);
  return mask;
}

static void
show_caution (PleatPictureDialog *self, const char *cause)
{
  g_autofree char *sentence = cause ? label_capitalise (cause) : NULL;

  gtk_label_set_text (self->caution, sentence ? sentence : "");
  gtk_widget_set_visible (GTK_WIDGET (self->caution), sentence != NULL);
}

static void
show_stitches (PleatPictureDialog *self)
{
  if (!self->stitches)
    return;

  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  const Input input = get_input (self, warnings);

  pleat_card_free (self->card);
  self->card =
      card_of_stitches (&input, self->stitches, gtk_spin_button_get_value_as_int (self->threshold));

  const size_t count = pleat_card_count_holes (self->card);
  g_autofree char *holes =
      g_strdup_printf (ngettext ("%zu hole on the card", "%zu holes on the card", count), count);

  if (self->source.grid.is_chart && self->grid.columns < self->source.grid.columns)
    g_ptr_array_insert (
        warnings, 0,
        g_strdup_printf (_ ("the chart has %d stitches, so at %d its shapes change"),
                         self->source.grid.columns, self->grid.columns));
  show_caution (self, warnings->len > 0 ? warnings->pdata[0] : NULL);
  pleat_canvas_describe (self->stitch_view, holes);
  gtk_widget_queue_draw (GTK_WIDGET (self->stitch_view));
}

static void
show_width (PleatPictureDialog *self)
{
  g_autoptr (GError) error = NULL;

  self->grid = picture_grid_with_columns (&self->source.grid,
                                          gtk_spin_button_get_value_as_int (self->width));
  g_clear_pointer (&self->stitches, picture_unref);
  g_clear_pointer (&self->card, pleat_card_free);
  self->stitches = picture_source_sample (&self->source, &self->grid, &error);

  g_autofree char *size =
      g_strdup_printf (ngettext ("%d row", "%d rows", self->grid.rows), self->grid.rows);

  gtk_label_set_text (self->size, size);
  gtk_widget_set_sensitive (self->add, self->stitches != NULL);
  show_caution (self, error ? error->message : NULL);
  show_stitches (self);
  pleat_canvas_zoom (self->picture_view, ZOOM_TO_FIT);
  pleat_canvas_zoom (self->stitch_view, ZOOM_TO_FIT);
}

static void
on_add (PleatPictureDialog *self)
{
  PleatWindow *window = PLEAT_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)));
  const PictureChosenFunc chosen = self->chosen;
  g_autoptr (GPtrArray) items = item_array_new ();
  PleatCard *card = NULL;

  gtk_spin_button_update (self->width);
  gtk_spin_button_update (self->threshold);
  if (!self->card)
    return;
  expect_ok (pleat_card_copy (self->card, &card));
  g_ptr_array_add (items, pleat_item_new (PART_CARDS, card));
  gtk_window_close (GTK_WINDOW (self));
  chosen (window, items);
}

static void
finalize (GObject *object)
{
  PleatPictureDialog *self = PLEAT_PICTURE_DIALOG (object);

  picture_source_clear (&self->source);
  g_clear_object (&self->like);
  g_clear_pointer (&self->thumbnail, cairo_surface_destroy);
  g_clear_pointer (&self->stitches, picture_unref);
  pleat_card_free (self->card);
  G_OBJECT_CLASS (pleat_picture_dialog_parent_class)->finalize (object);
}

static void
pleat_picture_dialog_class_init (PleatPictureDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/picture-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatPictureDialog, picture_view);
  gtk_widget_class_bind_template_child (widget_class, PleatPictureDialog, stitch_view);
  gtk_widget_class_bind_template_child (widget_class, PleatPictureDialog, width);
  gtk_widget_class_bind_template_child (widget_class, PleatPictureDialog, threshold);
  gtk_widget_class_bind_template_child (widget_class, PleatPictureDialog, invert);
  gtk_widget_class_bind_template_child (widget_class, PleatPictureDialog, size);
  gtk_widget_class_bind_template_child (widget_class, PleatPictureDialog, found);
  gtk_widget_class_bind_template_child (widget_class, PleatPictureDialog, caution);
  gtk_widget_class_bind_template_child (widget_class, PleatPictureDialog, add);
  gtk_widget_class_bind_template_callback (widget_class, show_stitches);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pleat_picture_dialog_init (PleatPictureDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_source (PleatPictureDialog *self)
{
  static const CanvasDelegate views[] = {
    { .largest_scale = 48, .fill = { 0.9, 0.9 }, .get_bounds = get_bounds, .paint = paint_picture },
    { .largest_scale = 48,
      .fill = { 0.9, 0.9 },
      .get_bounds = get_bounds,
      .paint = paint_stitches },
  };
  const int most = pleat_stock_get_info (self->source.stock)->columns.most;
  g_autofree char *description = picture_source_describe (&self->source);
  g_autofree char *sentence = label_capitalise (description);

  self->thumbnail = make_mask (self->source.thumbnail);
  gtk_label_set_text (self->found, sentence);
  gtk_spin_button_set_range (self->width, 1, most);
  gtk_spin_button_set_value (self->width, MIN (self->source.grid.columns, most));
  gtk_spin_button_set_value (self->threshold, PICTURE_USUAL_THRESHOLD);
  self->grid = self->source.grid;
  pleat_canvas_set_delegate (self->picture_view, &views[0], self);
  pleat_canvas_set_delegate (self->stitch_view, &views[1], self);
  show_width (self);
  if (self->stitches)
    gtk_spin_button_set_value (self->threshold, picture_suggest_threshold (self->stitches));
  g_signal_connect_swapped (self->width, "value-changed", G_CALLBACK (show_width), self);
}

void
pleat_picture_dialog_present (PleatWindow *window, const PictureSource *source, PleatItem *like,
                              PictureChosenFunc chosen)
{
  PleatPictureDialog *self =
      g_object_new (PLEAT_TYPE_PICTURE_DIALOG, "transient-for", window, NULL);

  self->source = picture_source_copy (source);
  self->like = g_object_ref (like);
  self->chosen = chosen;
  show_source (self);
  dialog_fit_in_parent (GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->add);
}
