#pragma once

#include <gtk/gtk.h>

/* Makes the box a row of PLEAT_MOST_STARS stars, of which the first `count` are lit. */
void stars_show (GtkWidget *box, int count);

/* "2 stars" */
char *label_for_stars (int count);
