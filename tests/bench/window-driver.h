/* Uses the real window from inside, and keeps the time of the main loop's longest turn. */
#pragma once

#include "window.h"

/* Counts the time since the last turn as a turn too, since an action runs outside the loop here. */
void driver_start_turn (void);

/* Runs the main loop until no thread has anything left to do, or for at most this long. */
void driver_settle (int milliseconds);

/* The longest turn since the last call, in milliseconds of processor time. */
double driver_take_longest_turn (void);

/* The first widget inside `root` that has this ID in its template, or is of this type. */
gpointer driver_find (gpointer root, const char *id);
gpointer driver_find_type (gpointer root, GType type);

/* The dialog that is open over the window, or NULL. */
GtkWindow *driver_find_dialog (GtkWindow *window);

/* Points are from 0 to 1 across the bounds of what the canvas shows. */
void driver_point (PleatCanvas *canvas, Point at);
void driver_click (PleatCanvas *canvas, Point at);
void driver_drag (PleatCanvas *canvas, const Point *path, gsize count);
