/* A colour button's colour as the library keeps it, 0xRRGGBB. */
#pragma once

#include <gtk/gtk.h>

unsigned long colour_button_get (GtkColorChooser *chooser);
void colour_button_set (GtkColorChooser *chooser, unsigned long rgb);
