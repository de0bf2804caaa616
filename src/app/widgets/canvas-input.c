#include "canvas-private.h"

static const double drag_threshold = 6;
static const double wheel_pan = 60;
static const double wheel_zoom = 1.2;

static void
set_aim_source (PleatCanvas *self, AimSource source)
{
  self->aim_source = source;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (self->delegate->aim)
    self->delegate->aim (self->data);
}

static gboolean
is_held (gpointer controller, GdkModifierType modifier)
{
  return (gtk_event_controller_get_current_event_state (controller) & modifier) != 0;
}

static void
on_motion (PleatCanvas *self, double x, double y, GtkEventController *controller)
{
  /* GTK repeats the last motion after a layout, which must not hide the keyboard's cursor. */
  if (self->aim_source == AIM_SOURCE_KEYS && point_distance (self->pointer, (Point){ x, y }) < 1)
    return;
  self->pointer = (Point){ x, y };
  self->shift_is_down = is_held (controller, GDK_SHIFT_MASK);
  self->control_is_down = is_held (controller, GDK_CONTROL_MASK);
  set_aim_source (self, AIM_SOURCE_POINTER);
}

static void
on_pointer_leave (PleatCanvas *self)
{
  if (self->aim_source == AIM_SOURCE_POINTER)
    set_aim_source (self, AIM_SOURCE_NONE);
}

void
pleat_canvas_hide_cursor (PleatCanvas *self)
{
  if (self->aim_source == AIM_SOURCE_KEYS)
    set_aim_source (self, AIM_SOURCE_NONE);
}

static void
on_press (PleatCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
  const guint button = gtk_gesture_single_get_current_button (gesture);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->press = button == GDK_BUTTON_MIDDLE ? PRESS_PANNING : PRESS_HELD;
  self->press_start = self->press_last = (Point){ x, y };
  self->press_is_secondary = button == GDK_BUTTON_SECONDARY;
}

static void
drag_to (PleatCanvas *self, Point view, GtkGesture *gesture)
{
  const Camera camera = canvas_get_camera (self);

  self->delegate->drag (self->data, camera_to_content (camera, self->press_start),
                        camera_to_content (camera, view),
                        self->press_is_secondary || is_held (gesture, GDK_SHIFT_MASK));
}

/* GTK merges the motions of one frame, which would make a quick curve a few straight lines. */
static void
drag_through_history (PleatCanvas *self, Point now, GtkGesture *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  Point on_surface;
  guint count = 0;

  if (!event || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY ||
      !gdk_event_get_position (event, &on_surface.x, &on_surface.y))
    return;

  g_autofree GdkTimeCoord *history = gdk_event_get_history (event, &count);

  for (guint i = 0; i < count; i++)
    if (history[i].flags & GDK_AXIS_FLAG_X && history[i].flags & GDK_AXIS_FLAG_Y)
      drag_to (self,
               (Point){ now.x + history[i].axes[GDK_AXIS_X] - on_surface.x,
                        now.y + history[i].axes[GDK_AXIS_Y] - on_surface.y },
               gesture);
}

static void
on_press_move (PleatCanvas *self, double dx, double dy, GtkGesture *gesture)
{
  const Point now = point_along (self->press_start, (Point){ dx, dy }, 1);

  self->control_is_down = is_held (gesture, GDK_CONTROL_MASK);
  if (self->press == PRESS_HELD && hypot (dx, dy) > drag_threshold)
    self->press = self->delegate->drag ? PRESS_DRAGGING : PRESS_PANNING;
  if (self->press == PRESS_PANNING)
    canvas_pan (self, point_along (now, self->press_last, -1));
  if (self->press == PRESS_DRAGGING && self->delegate->drags_every_point)
    drag_through_history (self, now, gesture);
  if (self->press == PRESS_DRAGGING)
    drag_to (self, now, gesture);
  self->press_last = now;
}

static void
end_press (PleatCanvas *self, gboolean cancelled)
{
  const Press press = self->press;

  self->press = PRESS_NONE;
  if (press == PRESS_DRAGGING)
    self->delegate->drop (self->data, cancelled);
}

static void
on_release (PleatCanvas *self, double dx, double dy, GtkGesture *gesture)
{
  if (self->press == PRESS_HELD)
    self->delegate->click (self->data,
                           camera_to_content (canvas_get_camera (self), self->press_start),
                           self->press_is_secondary || is_held (gesture, GDK_SHIFT_MASK));
  end_press (self, FALSE);
}

void
canvas_cancel_press (PleatCanvas *self)
{
  end_press (self, TRUE);
}

static gboolean
on_scroll (PleatCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  const double pixels =
      gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? wheel_pan : 1;
  const Box content =
      camera_box_to_view (canvas_get_camera (self), self->delegate->get_bounds (self->data));
  const gboolean only_fits_upright =
      box_height (content) <
      gtk_widget_get_height (GTK_WIDGET (self)) * self->delegate->fill.height;

  if (is_held (controller, GDK_CONTROL_MASK))
    canvas_zoom_about (self, pow (wheel_zoom, -dy * pixels / wheel_pan), self->pointer);
  else if (only_fits_upright || is_held (controller, GDK_SHIFT_MASK))
    canvas_pan (self, (Point){ -(dx + dy) * pixels, 0 });
  else
    canvas_pan (self, (Point){ -dx * pixels, -dy * pixels });
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (PleatCanvas *self)
{
  self->last_pinch = 1;
  end_press (self, TRUE);
}

static void
on_pinch (PleatCanvas *self, double scale, GtkGesture *gesture)
{
  Point centre = self->pointer;

  gtk_gesture_get_bounding_box_center (gesture, &centre.x, &centre.y);
  canvas_zoom_about (self, scale / self->last_pinch, centre);
  self->last_pinch = scale;
}

/* The first key only shows the cursor where it is. A view without a cursor pans instead. */
static gboolean
step_cursor (PleatCanvas *self, Point by)
{
  if (!self->delegate->step_cursor) {
    canvas_pan (self, (Point){ -by.x * wheel_pan, -by.y * wheel_pan });
    return GDK_EVENT_STOP;
  }
  self->cursor = self->delegate->step_cursor (
      self->data, self->cursor, self->aim_source == AIM_SOURCE_KEYS ? by : (Point){ 0, 0 });
  pleat_canvas_reveal (self, self->cursor);
  set_aim_source (self, AIM_SOURCE_KEYS);
  return GDK_EVENT_STOP;
}

static gboolean
click_at_aim (PleatCanvas *self, gboolean alternate)
{
  Point point;

  if (!pleat_canvas_get_aim (self, &point, NULL))
    return step_cursor (self, (Point){ 0, 0 });
  self->delegate->click (self->data, point, alternate);
  return GDK_EVENT_STOP;
}

static gboolean
cancel (PleatCanvas *self)
{
  const gboolean had_something = self->press != PRESS_NONE || self->aim_source == AIM_SOURCE_KEYS;

  end_press (self, TRUE);
  pleat_canvas_hide_cursor (self);
  return had_something;
}

static void
note_modifier (PleatCanvas *self, guint key, gboolean is_down)
{
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    self->shift_is_down = is_down;
  else if (key == GDK_KEY_Control_L || key == GDK_KEY_Control_R)
    self->control_is_down = is_down;
  else
    return;
  set_aim_source (self, self->aim_source);
}

static gboolean
on_key_pressed (PleatCanvas *self, guint key, guint code, GdkModifierType state)
{
  const double stride = state & GDK_CONTROL_MASK ? 10 : 1;

  self->control_is_down = (state & GDK_CONTROL_MASK) != 0;
  note_modifier (self, key, TRUE);
  if (state & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;
  if (self->press == PRESS_NONE || key != GDK_KEY_Escape)
    if (self->delegate->press_key && self->delegate->press_key (self->data, key))
      return GDK_EVENT_STOP;
  switch (key) {
  case GDK_KEY_Left:
    return step_cursor (self, (Point){ -stride, 0 });
  case GDK_KEY_Right:
    return step_cursor (self, (Point){ stride, 0 });
  case GDK_KEY_Up:
    return step_cursor (self, (Point){ 0, -stride });
  case GDK_KEY_Down:
    return step_cursor (self, (Point){ 0, stride });
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
    return click_at_aim (self, (state & GDK_SHIFT_MASK) != 0);
  case GDK_KEY_Escape:
    return cancel (self);
  default:
    return GDK_EVENT_PROPAGATE;
  }
}

static void
on_key_released (PleatCanvas *self, guint key)
{
  note_modifier (self, key, FALSE);
}

static gpointer
attach (PleatCanvas *self, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

void
canvas_add_controllers (PleatCanvas *self)
{
  GtkGestureSingle *press = attach (self, gtk_gesture_drag_new ());

  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_gesture_single_set_button (press, 0);
  g_object_connect (press, "swapped-signal::drag-begin", on_press, self,
                    "swapped-signal::drag-update", on_press_move, self, "swapped-signal::drag-end",
                    on_release, self, "swapped-signal::cancel", canvas_cancel_press, self, NULL);
  g_object_connect (attach (self, gtk_event_controller_motion_new ()), "swapped-signal::enter",
                    on_motion, self, "swapped-signal::motion", on_motion, self,
                    "swapped-signal::leave", on_pointer_leave, self, NULL);
  g_object_connect (attach (self, gtk_gesture_zoom_new ()), "swapped-signal::begin", on_pinch_begin,
                    self, "swapped-signal::scale-changed", on_pinch, self, NULL);
  g_object_connect (attach (self, gtk_event_controller_key_new ()), "swapped-signal::key-pressed",
                    on_key_pressed, self, "swapped-signal::key-released", on_key_released, self,
                    NULL);
  g_signal_connect_swapped (
      attach (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)),
      "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (attach (self, gtk_event_controller_focus_new ()), "leave",
                            G_CALLBACK (pleat_canvas_hide_cursor), self);
}
