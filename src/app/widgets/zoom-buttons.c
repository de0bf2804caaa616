#include "zoom-buttons.h"

#include "canvas.h"

#include <glib/gi18n.h>

struct _PleatZoomButtons {
  GtkBox parent_instance;
  PleatCanvas *canvas;
};

G_DEFINE_FINAL_TYPE (PleatZoomButtons, pleat_zoom_buttons, GTK_TYPE_BOX)

static void
zoom (GtkWidget *widget, const char *action, GVariant *factor)
{
  pleat_canvas_zoom (PLEAT_ZOOM_BUTTONS (widget)->canvas, g_variant_get_double (factor));
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  PLEAT_ZOOM_BUTTONS (object)->canvas = g_value_get_object (value);
}

static void
pleat_zoom_buttons_class_init (PleatZoomButtonsClass *class)
{
  G_OBJECT_CLASS (class)->set_property = set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (class), 1,
      g_param_spec_object ("canvas", NULL, NULL, PLEAT_TYPE_CANVAS, G_PARAM_WRITABLE));
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "buttons.zoom", "d", zoom);
}

/* Tab passes the buttons by, since the canvas has a key for each. */
static void
add_button (PleatZoomButtons *self, const char *icon, const char *name, double factor)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                    "has-frame", FALSE, "can-focus", FALSE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "d", factor);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "buttons.zoom");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_box_append (GTK_BOX (self), button);
}

static void
pleat_zoom_buttons_init (PleatZoomButtons *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "halign", GTK_ALIGN_END, "valign",
                GTK_ALIGN_END, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "zoom-buttons");
  add_button (self, "zoom-in-symbolic", _ ("Zoom In"), ZOOM_STEP);
  add_button (self, "zoom-out-symbolic", _ ("Zoom Out"), 1 / ZOOM_STEP);
  add_button (self, "zoom-fit-best-symbolic", _ ("Zoom to Fit"), ZOOM_TO_FIT);
}
