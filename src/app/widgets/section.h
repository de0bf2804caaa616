/* A part of a sidebar that folds away. */
#pragma once

#include <gtk/gtk.h>

/* The settings remember under `key` whether it is open, and opening it scrolls it into view. */
void section_set_up (GtkExpander *section, const char *key);
