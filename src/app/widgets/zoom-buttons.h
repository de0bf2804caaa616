/* Zoom in, zoom out and fit, to lie in a corner of a canvas.
 *
 * Property: "canvas", which must outlive the buttons. */
#pragma once

#include <gtk/gtk.h>

#define PLEAT_TYPE_ZOOM_BUTTONS (pleat_zoom_buttons_get_type ())
G_DECLARE_FINAL_TYPE (PleatZoomButtons, pleat_zoom_buttons, PLEAT, ZOOM_BUTTONS, GtkBox)
