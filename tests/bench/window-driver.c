#include "window-driver.h"

#include "timing.h"
#include "widgets/canvas-private.h"

#include <time.h>

enum {
  QUIET_MS = 60,     /* without work, after which the window counts as settled */
  DRAG_STEP_MS = 300 /* at most, between two points of a drag */
};

static double turn_start, longest_turn;

void
driver_start_turn (void)
{
  turn_start = read_thread_clock ();
}

static void
end_turn (void)
{
  longest_turn = MAX (longest_turn, read_thread_clock () - turn_start);
  driver_start_turn ();
}

double
driver_take_longest_turn (void)
{
  const double longest = longest_turn;

  longest_turn = 0;
  return longest;
}

static double
read_other_threads_clock (void)
{
  return (double) clock () * 1e3 / CLOCKS_PER_SEC - read_thread_clock ();
}

void
driver_settle (int milliseconds)
{
  const gint64 deadline = g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND;
  double others = read_other_threads_clock ();

  end_turn ();
  for (int quiet = 0; quiet < QUIET_MS && g_get_monotonic_time () < deadline; quiet++) {
    const gboolean did_work = g_main_context_iteration (NULL, FALSE);

    end_turn ();
    if (!did_work)
      g_usleep (G_TIME_SPAN_MILLISECOND);
    if (did_work || read_other_threads_clock () > others + 0.5) {
      others = read_other_threads_clock ();
      quiet = 0;
    }
  }
}

static GtkWidget *
find (GtkWidget *widget, const char *id, GType type)
{
  if (id ? g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), id) == 0
         : G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child)) {
    GtkWidget *found = find (child, id, type);

    if (found)
      return found;
  }
  return NULL;
}

gpointer
driver_find (gpointer root, const char *id)
{
  return find (root, id, G_TYPE_INVALID);
}

gpointer
driver_find_type (gpointer root, GType type)
{
  return find (root, NULL, type);
}

GtkWindow *
driver_find_dialog (GtkWindow *window)
{
  g_autoptr (GList) all = gtk_window_list_toplevels ();

  for (const GList *each = all; each; each = each->next)
    if (gtk_window_get_transient_for (each->data) == window && gtk_widget_get_visible (each->data))
      return each->data;
  return NULL;
}

static Point
locate (PleatCanvas *canvas, Point at)
{
  const Box bounds = canvas->delegate->get_bounds (canvas->data);

  return (Point){ lerp (bounds.left, bounds.right, at.x), lerp (bounds.top, bounds.bottom, at.y) };
}

void
driver_point (PleatCanvas *canvas, Point at)
{
  canvas->pointer = camera_to_view (canvas_get_camera (canvas), locate (canvas, at));
  canvas->aim_source = AIM_SOURCE_POINTER;
  gtk_widget_queue_draw (GTK_WIDGET (canvas));
  if (canvas->delegate->aim)
    canvas->delegate->aim (canvas->data);
  driver_settle (DRAG_STEP_MS);
}

void
driver_click (PleatCanvas *canvas, Point at)
{
  driver_point (canvas, at);
  canvas->delegate->click (canvas->data, locate (canvas, at), FALSE);
}

void
driver_drag (PleatCanvas *canvas, const Point *path, gsize count)
{
  const Point start = locate (canvas, path[0]);

  driver_point (canvas, path[0]);
  for (gsize i = 1; i < count; i++) {
    canvas->delegate->drag (canvas->data, start, locate (canvas, path[i]), FALSE);
    driver_point (canvas, path[i]);
  }
  canvas->delegate->drop (canvas->data, FALSE);
}
