/* Hands the manual, or any other file, to the app that the desktop opens such files with. */
#pragma once

#include <gtk/gtk.h>

void help_show_manual (GtkWindow *parent);

/* Makes F1 open the manual in a class of dialog, which the main window's keys do not reach. */
void help_add_binding (GtkWidgetClass *class);

/* Returns at once. If the file or folder cannot be opened, a dialog over the parent says why. */
void help_open_file (GtkWindow *parent, GFile *file);
