/* Shows and says what a fold has snapped to. */
#include "snap.h"

#include "pen.h"

#include <glib/gi18n.h>

static const double ring_radius = 9;

char *
snap_describe (const Snap *snap)
{
  /* Of the line, anticlockwise from level as in school. */
  const double radians = atan2 (snap->hinge.normal.x, snap->hinge.normal.y);
  const double degrees = fmod (round (radians * 1800 / G_PI) + 3600, 1800) / 10;

  switch (snap->kind) {
  case SNAP_ALONG_CREASE:
    return g_strdup (_ ("Along the line"));
  case SNAP_TO_CORNER:
    return g_strdup (_ ("Point to point"));
  case SNAP_EDGE_TO_EDGE:
    return g_strdup (_ ("Edge to line"));
  case SNAP_TO_MIDDLE:
    return g_strdup (_ ("To the middle of the line"));
  case SNAP_TO_GRID:
    return g_strdup (_ ("To the grid"));
  case SNAP_THROUGH_POINTS:
    return g_strdup (_ ("Through two points"));
  case SNAP_TO_EDGE_AT_ANGLE:
    return g_strdup_printf (_ ("To the line, at %g°"), degrees);
  case SNAP_ANGLE_THROUGH_POINT:
    return g_strdup_printf (_ ("Through the point, at %g°"), degrees);
  case SNAP_TO_EDGE:
    return g_strdup (_ ("To the line"));
  case SNAP_THROUGH_POINT:
    return g_strdup (_ ("Through the point"));
  case SNAP_ANGLE:
    return g_strdup_printf (_ ("At %g°"), degrees);
  case SNAP_NONE:
    break;
  }
  return NULL;
}

/* White beneath the colour keeps it clear on any paper. */
static void
stroke_as_guide (const Stage *stage)
{
  pen_set_colour (stage->cr, colour_faded (colour_of_rgb (0xffffff), 0.85));
  cairo_set_line_width (stage->cr, 5);
  cairo_stroke_preserve (stage->cr);
  pen_stroke (stage->cr, palette_for (THEME_LIGHT)->hint, 2.5);
}

void
snap_paint (const Stage *stage, const Snap *snap)
{
  const Point landing = camera_to_view (stage->camera, snap->landing);

  cairo_save (stage->cr);
  cairo_set_line_cap (stage->cr, CAIRO_LINE_CAP_ROUND);
  for (guint i = 0; i < snap->segment_count; i++)
    pen_trace_line (stage->cr, camera_to_view (stage->camera, snap->segments[i].from),
                    camera_to_view (stage->camera, snap->segments[i].to));
  for (guint i = 0; i < snap->point_count; i++)
    pen_trace_disc (stage->cr, camera_to_view (stage->camera, snap->points[i]), ring_radius);
  stroke_as_guide (stage);
  pen_trace_disc (stage->cr, landing, ring_radius / 2);
  pen_fill_and_stroke (stage->cr, stage->palette->accent, stage->palette->on_accent, 1.5);
  cairo_restore (stage->cr);
}
