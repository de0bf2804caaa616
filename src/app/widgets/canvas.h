/* A piece of desk. It fits, zooms and pans its content, and turns pointer and keys into intents.
 * What it shows, and what an intent does, is up to its delegate. */
#pragma once

#include "stage.h"

#include <gtk/gtk.h>

#define PLEAT_TYPE_CANVAS (pleat_canvas_get_type ())
G_DECLARE_FINAL_TYPE (PleatCanvas, pleat_canvas, PLEAT, CANVAS, GtkWidget)

/* Points are in content units. "Alternate" means Shift or the secondary button. */
typedef struct {
  double largest_scale; /* at which content is fitted */
  Size fill;            /* how much of the view fitted content may take, from 0 to 1 */
  double foot;          /* pixels left free at the bottom, for a hint */
  Box (*get_bounds) (gpointer data);
  void (*paint) (gpointer data, const Stage *stage);

  /* The rest may be NULL. Without `click`, the canvas is a picture and takes no input. */
  void (*click) (gpointer data, Point point, gboolean alternate);
  void (*drag) (gpointer data, Point start, Point point, gboolean alternate);
  void (*drop) (gpointer data, gboolean cancelled);
  void (*aim) (gpointer data); /* what pleat_canvas_get_aim gives has changed */
  Point (*step_cursor) (gpointer data, Point cursor, Point by); /* `by` may be zero, to settle it */
  gboolean (*press_key) (gpointer data,
                         guint key); /* returns TRUE to keep the key from the canvas */

  double clearance; /* pixels at the top and the bottom that fitted content leaves to buttons */
  gboolean drags_every_point; /* also those that the pointer passed between two frames */
} CanvasDelegate;

/* A drag that the old delegate had in hand is cancelled. */
void pleat_canvas_set_delegate (PleatCanvas *self, const CanvasDelegate *delegate, gpointer data);

/* Where the pointer is, or the keyboard's cursor if that moved last. Enter clicks there. */
gboolean pleat_canvas_get_aim (PleatCanvas *self, Point *point, gboolean *alternate);

/* On a sheet, Ctrl asks for the exact place instead of a snapped one, and on a card for a copy. */
gboolean pleat_canvas_is_control_down (PleatCanvas *self);

gboolean pleat_canvas_is_aimed_by_keys (PleatCanvas *self);

/* Puts the keyboard's cursor somewhere, without showing it. */
void pleat_canvas_set_cursor (PleatCanvas *self, Point point);
void pleat_canvas_hide_cursor (PleatCanvas *self);

/* Pans a zoomed view until the point is in it. */
void pleat_canvas_reveal (PleatCanvas *self, Point point);

/* The length of a pixel, in content units. */
double pleat_canvas_get_pixel (PleatCanvas *self);

#define ZOOM_STEP 1.5
#define ZOOM_TO_FIT 0.0 /* in place of a factor */

void pleat_canvas_zoom (PleatCanvas *self, double factor);

/* What a screen reader says after the canvas's name. */
void pleat_canvas_describe (PleatCanvas *self, const char *description);
