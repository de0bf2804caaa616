#include "canvas-private.h"

#include "pen.h"

#include <adwaita.h>

static const double least_zoom = 0.5;
static const double closest_look = 4;     /* times the delegate's largest scale */
static const double widest_content = 4e6; /* pixels; cairo's coordinates end at twice this */
static const double reveal_margin = 48;

G_DEFINE_FINAL_TYPE (PleatCanvas, pleat_canvas, GTK_TYPE_WIDGET)

static Box
get_view (PleatCanvas *self)
{
  return (Box){ 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                gtk_widget_get_height (GTK_WIDGET (self)) };
}

static Box
get_room (PleatCanvas *self)
{
  Box view = get_view (self);

  view.bottom -= self->delegate->foot;

  Box room =
      box_around (box_centre (view), (Size){ box_width (view) * self->delegate->fill.width,
                                             box_height (view) * self->delegate->fill.height });
  const double clearance = MIN (self->delegate->clearance, box_height (view) / 3);

  room.top = MAX (room.top, clearance);
  room.bottom = MIN (room.bottom, get_view (self).bottom - clearance);
  return room;
}

Camera
canvas_get_camera (PleatCanvas *self)
{
  const Box bounds = self->delegate->get_bounds (self->data);
  const Box room = get_room (self);
  const double scale = camera_fit (bounds, room, self->delegate->largest_scale).scale * self->zoom;
  const Point middle = { lerp (bounds.left, bounds.right, self->focus.x),
                         lerp (bounds.top, bounds.bottom, self->focus.y) };

  return (Camera){ .scale = scale, .origin = point_along (box_centre (room), middle, -scale) };
}

/* Content that fits stays in the middle, and larger content cannot be panned past its edges. */
static double
limit_focus (double focus, double content, double room)
{
  const double half = MIN (room / content, 1) / 2;

  return content > room ? CLAMP (focus, half, 1 - half) : 0.5;
}

void
canvas_pan (PleatCanvas *self, Point by)
{
  const Box content =
      camera_box_to_view (canvas_get_camera (self), self->delegate->get_bounds (self->data));
  const Box room = get_room (self);

  self->focus.x = limit_focus (self->focus.x - by.x / box_width (content), box_width (content),
                               box_width (room));
  self->focus.y = limit_focus (self->focus.y - by.y / box_height (content), box_height (content),
                               box_height (room));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
canvas_zoom_about (PleatCanvas *self, double factor, Point anchor)
{
  const Camera before = canvas_get_camera (self);
  const double closest = MIN (closest_look * self->delegate->largest_scale,
                              widest_content / box_width (self->delegate->get_bounds (self->data)));

  self->zoom = MAX (self->zoom * MIN (factor, closest / before.scale), least_zoom);

  const Point drifted =
      camera_to_view (canvas_get_camera (self), camera_to_content (before, anchor));

  canvas_pan (self, point_along (anchor, drifted, -1));
}

void
pleat_canvas_reveal (PleatCanvas *self, Point point)
{
  const Point at = camera_to_view (canvas_get_camera (self), point);
  const Box inner = box_grown (get_view (self), -reveal_margin);

  canvas_pan (self, (Point){ CLAMP (at.x, inner.left, inner.right) - at.x,
                             CLAMP (at.y, inner.top, inner.bottom) - at.y });
}

static Theme
get_theme (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  if (adw_style_manager_get_high_contrast (style))
    return adw_style_manager_get_dark (style) ? THEME_DARK_CONTRAST : THEME_LIGHT_CONTRAST;
  return adw_style_manager_get_dark (style) ? THEME_DARK : THEME_LIGHT;
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PleatCanvas *self = PLEAT_CANVAS (widget);
  const Box view = get_view (self);

  if (!self->delegate)
    return;

  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) view.right, (float) view.bottom));
  const Stage stage = { .cr = cr,
                        .palette = palette_for (get_theme ()),
                        .camera = canvas_get_camera (self),
                        .view = view,
                        .medium = MEDIUM_SCREEN,
                        .pixel_density = gtk_widget_get_scale_factor (widget) };

  pen_set_colour (cr, stage.palette->desk);
  cairo_paint (cr);
  self->delegate->paint (self->data, &stage);
  if (self->zoom > 1 && self->delegate->foot > 0) {
    /* Zoomed content would run under the hint. */
    pen_trace_box (cr, (Box){ 0, view.bottom - 2 * self->delegate->foot, view.right, view.bottom });
    pen_fill (cr, colour_faded (stage.palette->desk, 0.92));
  }
  cairo_destroy (cr);
}

static void
pleat_canvas_class_init (PleatCanvasClass *class)
{
  GTK_WIDGET_CLASS (class)->snapshot = snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "canvas");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
pleat_canvas_init (PleatCanvas *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  self->zoom = 1;
  self->focus = (Point){ 0.5, 0.5 };
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect_object (style, "notify", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

void
pleat_canvas_set_delegate (PleatCanvas *self, const CanvasDelegate *delegate, gpointer data)
{
  if (self->delegate)
    canvas_cancel_press (self);
  else if (delegate->click)
    canvas_add_controllers (self);
  self->delegate = delegate;
  self->data = data;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
pleat_canvas_get_aim (PleatCanvas *self, Point *point, gboolean *alternate)
{
  if (self->aim_source == AIM_SOURCE_KEYS && self->delegate->step_cursor)
    *point = self->delegate->step_cursor (self->data, self->cursor, (Point){ 0, 0 });
  else
    *point = camera_to_content (canvas_get_camera (self), self->pointer);
  if (alternate)
    *alternate = self->shift_is_down;
  return self->aim_source != AIM_SOURCE_NONE;
}

double
pleat_canvas_get_pixel (PleatCanvas *self)
{
  return 1 / canvas_get_camera (self).scale;
}

void
pleat_canvas_zoom (PleatCanvas *self, double factor)
{
  if (factor > 0) {
    canvas_zoom_about (self, factor, box_centre (get_room (self)));
    return;
  }
  self->zoom = 1;
  self->focus = (Point){ 0.5, 0.5 };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
pleat_canvas_describe (PleatCanvas *self, const char *description)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

gboolean
pleat_canvas_is_aimed_by_keys (PleatCanvas *self)
{
  return self->aim_source == AIM_SOURCE_KEYS;
}

gboolean
pleat_canvas_is_control_down (PleatCanvas *self)
{
  return self->control_is_down;
}

void
pleat_canvas_set_cursor (PleatCanvas *self, Point point)
{
  self->cursor = point;
}
