#pragma once

#include "canvas.h"

typedef enum {
  AIM_SOURCE_NONE,
  AIM_SOURCE_POINTER,
  AIM_SOURCE_KEYS,
} AimSource;

typedef enum {
  PRESS_NONE,
  PRESS_HELD,
  PRESS_DRAGGING,
  PRESS_PANNING,
} Press;

struct _PleatCanvas {
  GtkWidget parent_instance;
  const CanvasDelegate *delegate;
  gpointer data;

  double zoom;
  Point focus; /* what is in the middle of the view, from 0 to 1 across the content's bounds */

  AimSource aim_source;
  Point pointer; /* in the view */
  Point cursor;  /* in the content */
  gboolean shift_is_down, control_is_down;

  Press press;
  Point press_start, press_last;
  gboolean press_is_secondary;
  double last_pinch;
};

Camera canvas_get_camera (PleatCanvas *self);

/* Both take pixels of the view. */
void canvas_pan (PleatCanvas *self, Point by);
void canvas_zoom_about (PleatCanvas *self, double factor, Point anchor);

void canvas_add_controllers (PleatCanvas *self);
void canvas_cancel_press (PleatCanvas *self);
