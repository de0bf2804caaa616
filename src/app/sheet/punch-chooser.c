#include "punch-chooser.h"

#include <glib/gi18n.h>

enum {
  SHAPE_COUNT = PLEAT_PUNCH_MOON + 1,
  PICTURE_SIZE = 18,
};

struct _PleatPunchChooser {
  AdwBin parent_instance;
  GtkBox *pictures;
  GtkToggleButton *on_grid;
  GtkToggleButton *shapes[SHAPE_COUNT];
  GtkWidget *measures;
  GtkAdjustment *percent, *degrees;
};

G_DEFINE_FINAL_TYPE (PleatPunchChooser, pleat_punch_chooser, ADW_TYPE_BIN)

static guint changed_signal;

gboolean
pleat_punch_chooser_is_shaped (PleatPunchChooser *self)
{
  return !gtk_toggle_button_get_active (self->on_grid);
}

Punch
pleat_punch_chooser_get (PleatPunchChooser *self)
{
  Punch punch = { .shape = PLEAT_PUNCH_ROUND,
                  .size = gtk_adjustment_get_value (self->percent) / 100,
                  .degrees = gtk_adjustment_get_value (self->degrees) };

  for (PleatPunchShape shape = 0; (int) shape < SHAPE_COUNT; shape++)
    if (gtk_toggle_button_get_active (self->shapes[shape]))
      punch.shape = shape;
  return punch;
}

void
pleat_punch_chooser_set_plain (PleatPunchChooser *self, gboolean is_plain)
{
  gtk_widget_set_visible (GTK_WIDGET (self->on_grid), !is_plain);
  gtk_toggle_button_set_active (is_plain ? self->shapes[PLEAT_PUNCH_ROUND] : self->on_grid, TRUE);
}

static void
on_changed (PleatPunchChooser *self)
{
  gtk_widget_set_visible (self->measures, pleat_punch_chooser_is_shaped (self));
  g_signal_emit (self, changed_signal, 0);
}

static void
draw_shape (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const PleatPunchShape shape = GPOINTER_TO_UINT (data);
  /* A full square would look larger than the rest, and a triangle's centre is low. */
  const double size = shape == PLEAT_PUNCH_SQUARE ? 14 : 16;
  const PleatSpot centre = { width / 2.0, height / 2.0 + (shape == PLEAT_PUNCH_TRIANGLE ? 2 : 0) };
  PleatSpot corners[PLEAT_MAX_CUT_CORNERS];
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &ink);
  gdk_cairo_set_source_rgba (cr, &ink);
  trace_spots (cr, (Camera){ .scale = 1 }, corners,
               pleat_punch_trace (shape, centre, size, 0, corners));
  cairo_fill (cr);
}

static GtkToggleButton *
add_shape (PleatPunchChooser *self, PleatPunchShape shape, const char *name)
{
  GtkDrawingArea *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIZE, "content-height",
                    PICTURE_SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkToggleButton *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", picture, "group", self->on_grid,
                    "tooltip-text", name, "focus-on-click", FALSE, "has-frame", FALSE, NULL);

  gtk_drawing_area_set_draw_func (picture, draw_shape, GUINT_TO_POINTER (shape), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_changed), self);
  gtk_box_append (self->pictures, GTK_WIDGET (button));
  return button;
}

static void
pleat_punch_chooser_class_init (PleatPunchChooserClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  changed_signal = g_signal_new ("changed", PLEAT_TYPE_PUNCH_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/punch-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatPunchChooser, pictures);
  gtk_widget_class_bind_template_child (widget_class, PleatPunchChooser, on_grid);
  gtk_widget_class_bind_template_child (widget_class, PleatPunchChooser, measures);
  gtk_widget_class_bind_template_child (widget_class, PleatPunchChooser, percent);
  gtk_widget_class_bind_template_child (widget_class, PleatPunchChooser, degrees);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
pleat_punch_chooser_init (PleatPunchChooser *self)
{
  const char *const names[SHAPE_COUNT] = {
    [PLEAT_PUNCH_ROUND] = C_ ("shape of a punch", "Round"),
    [PLEAT_PUNCH_SQUARE] = C_ ("shape of a punch", "Square"),
    [PLEAT_PUNCH_TRIANGLE] = C_ ("shape of a punch", "Triangle"),
    [PLEAT_PUNCH_HEART] = C_ ("shape of a punch", "Heart"),
    [PLEAT_PUNCH_STAR] = C_ ("shape of a punch", "Star"),
    [PLEAT_PUNCH_MOON] = C_ ("shape of a punch", "Moon"),
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (PleatPunchShape shape = 0; (int) shape < SHAPE_COUNT; shape++)
    self->shapes[shape] = add_shape (self, shape, names[shape]);
}
