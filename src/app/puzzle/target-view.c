#include "target-view.h"

#include "pen.h"
#include "punch-labels.h"
#include "punch/target-paint.h"

#include <glib/gi18n.h>

static Box
get_bounds (gpointer view)
{
  return target_get_bounds (((const TargetView *) view)->target);
}

/* The bit of the cell at a point, or 0 off the sheet. */
static guint64
find_cell (const TargetView *view, Point point)
{
  if (point.x < 0 || point.y < 0 || point.x >= view->target.columns || point.y >= view->target.rows)
    return 0;
  return PLEAT_TARGET_HOLE ((int) point.y, (int) point.x);
}

static void
paint (gpointer data, const Stage *stage)
{
  const TargetView *view = data;
  Point aim;

  target_paint (stage, view->target);
  target_paint_repairs (stage, view->target, view->repairs);
  if (!pleat_canvas_get_aim (view->canvas, &aim, NULL) || !find_cell (view, aim))
    return;

  const Box cell = box_around ((Point){ floor (aim.x) + 0.5, floor (aim.y) + 0.5 }, (Size){ 1, 1 });

  pen_trace_rounded_box (stage->cr, box_grown (camera_box_to_view (stage->camera, cell), -3), 4);
  pen_stroke (stage->cr, stage->palette->accent, 2);
}

static void
set_holes (TargetView *view, guint64 holes)
{
  if (holes == view->target.holes)
    return;
  view->target.holes = holes;
  view->changed (view->page);
}

static void
click (gpointer data, Point point, gboolean alternate)
{
  TargetView *view = data;

  set_holes (view, view->target.holes ^ find_cell (view, point));
}

/* A drag that starts on a hole rubs holes out. */
static void
drag (gpointer data, Point start, Point point, gboolean alternate)
{
  TargetView *view = data;
  const guint64 cells = find_cell (view, start) | find_cell (view, point);

  if (!view->is_dragging)
    view->holes_before = view->target.holes;
  view->is_dragging = TRUE;
  set_holes (view, view->holes_before & find_cell (view, start) ? view->target.holes & ~cells
                                                                : view->target.holes | cells);
}

static void
drop (gpointer data, gboolean cancelled)
{
  TargetView *view = data;

  if (cancelled && view->is_dragging)
    set_holes (view, view->holes_before);
  view->is_dragging = FALSE;
}

static Point
step_cursor (gpointer data, Point cursor, Point by)
{
  const TargetView *view = data;

  return (Point){ CLAMP (floor (cursor.x + by.x), 0, view->target.columns - 1) + 0.5,
                  CLAMP (floor (cursor.y + by.y), 0, view->target.rows - 1) + 0.5 };
}

static char *
describe_cursor (const TargetView *view)
{
  Point aim;

  if (!pleat_canvas_is_aimed_by_keys (view->canvas) ||
      !pleat_canvas_get_aim (view->canvas, &aim, NULL))
    return label_for_target (view->target);

  const guint64 cell = find_cell (view, aim);
  g_autofree char *place = g_strdup_printf (
      view->target.holes & cell ? _ ("Row %d, column %d: a hole") : _ ("Row %d, column %d: paper"),
      (int) aim.y + 1, (int) aim.x + 1);

  return g_strjoin (". ", place, view->repairs & cell ? _ ("Changing it makes it possible.") : NULL,
                    NULL);
}

static void
aim (gpointer view)
{
  target_view_refresh (view);
}

void
target_view_refresh (TargetView *view)
{
  g_autofree char *description = describe_cursor (view);

  pleat_canvas_describe (view->canvas, description);
  gtk_widget_queue_draw (GTK_WIDGET (view->canvas));
}

void
target_view_attach (TargetView *view)
{
  static const CanvasDelegate delegate = { .largest_scale = 100,
                                           .fill = { 0.8, 0.86 },
                                           .get_bounds = get_bounds,
                                           .paint = paint,
                                           .click = click,
                                           .drag = drag,
                                           .drop = drop,
                                           .aim = aim,
                                           .step_cursor = step_cursor,
                                           .drags_every_point = TRUE };

  pleat_canvas_set_delegate (view->canvas, &delegate, view);
}
