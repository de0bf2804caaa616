#include "waste-paint.h"

#include "line-drawing.h"
#include "pen.h"

static const guint most_scissors = 4;
static const int probes_on_a_side = 64;
static const double scissors_size = 24;

static Point
get_corner (const GArray *cut, guint index)
{
  return point_of_spot (g_array_index (cut, PleatSpot, index % cut->len));
}

static void
draw_scissors (const Stage *stage, Point tip, Point from, Point to)
{
  const double length = point_distance (from, to);

  sign_draw_scissors (stage->cr, camera_to_view (stage->camera, tip),
                      (Point){ (to.x - from.x) * scissors_size / length,
                               (to.y - from.y) * scissors_size / length });
}

/* The scissors stand where the cut comes onto the paper, or at the start of one that never leaves
 * it. */
static void
paint_scissors (const Stage *stage, const Stack *stack, const GArray *cut)
{
  gboolean was_on_paper = TRUE;

  for (guint i = 0; i <= cut->len; i++) {
    const Point from = get_corner (cut, i);
    const Point to = get_corner (cut, i + 1);

    for (int probe = 1; probe <= probes_on_a_side; probe++) {
      const Point point = point_lerp (from, to, (double) probe / probes_on_a_side);
      const gboolean is_on = stack_holds (stack, point);

      if (is_on && !was_on_paper) {
        draw_scissors (stage, point, from, to);
        return;
      }
      was_on_paper = is_on;
    }
  }
  draw_scissors (stage, get_corner (cut, 0), get_corner (cut, 0), get_corner (cut, 1));
}

static void
trace_cut (const Stage *stage, const GArray *cut)
{
  cairo_new_sub_path (stage->cr);
  for (guint i = 0; i < cut->len; i++) {
    const Point corner = camera_to_view (stage->camera, get_corner (cut, i));

    cairo_line_to (stage->cr, corner.x, corner.y);
  }
  cairo_close_path (stage->cr);
}

/* All the paper is hatched, and what stays is painted over that. So loose pieces are waste too. */
static void
paint_paper_with_waste (const Stage *stage, SheetScene *before, SheetScene *after)
{
  line_drawing_trace (stage, before);
  pen_stroke (stage->cr, stage->palette->faint_ink, 2);
  line_drawing_trace (stage, before);
  sign_fill_waste (stage->cr);
  line_drawing_paint (stage, after, DRAWING_TEMPLATE);
}

void
waste_paint (const Stage *stage, const Panel *panel, SheetScene *before, SheetScene *after)
{
  if (panel->cuts->len > 0)
    paint_paper_with_waste (stage, before, after);
  else
    line_drawing_paint (stage, before, DRAWING_STEP);

  /* Only what is on the paper is drawn, so half a hole looks like one. */
  cairo_save (stage->cr);
  line_drawing_trace (stage, before);
  cairo_clip (stage->cr);
  for (guint i = 0; i < panel->cuts->len; i++) {
    trace_cut (stage, panel->cuts->pdata[i]);
    sign_stroke_cut (stage->cr);
  }
  for (guint i = 0; i < panel->punches->len; i++)
    pen_trace_disc (stage->cr,
                    camera_to_view (stage->camera, g_array_index (panel->punches, Point, i)),
                    PLEAT_HOLE_RADIUS * stage->camera.scale);
  pen_fill (stage->cr, stage->palette->ink);
  cairo_restore (stage->cr);

  for (guint i = 0; i < MIN (panel->cuts->len, most_scissors); i++)
    paint_scissors (stage, sheet_scene_get_stack (before, PLEAT_FROM_ABOVE), panel->cuts->pdata[i]);
}
