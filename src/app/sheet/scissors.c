#include "scissors.h"

#include "pen.h"
#include "sheet/stack.h"

/* In pixels. */
static const double closing_reach = 10;
static const double ending_reach = 5;
static const double freehand_roughness = 0.8;
static const double corner_roughness = 0.1;
static const double corner_radius = 3.5;

void
scissors_init (Scissors *scissors)
{
  *scissors = (Scissors){ .points = g_array_new (FALSE, FALSE, sizeof (PleatSpot)) };
}

void
scissors_clear (Scissors *scissors)
{
  g_clear_pointer (&scissors->points, g_array_unref);
}

static Point
get_point (const Scissors *scissors, guint index)
{
  return point_of_spot (g_array_index (scissors->points, PleatSpot, index));
}

gboolean
scissors_have_begun (const Scissors *scissors)
{
  return scissors->points->len > 0;
}

void
scissors_add (Scissors *scissors, Point point)
{
  const PleatSpot spot = spot_of_point (point);

  g_array_append_val (scissors->points, spot);
}

void
scissors_take_back (Scissors *scissors)
{
  if (scissors_have_begun (scissors) && !scissors->is_freehand)
    g_array_set_size (scissors->points, scissors->points->len - 1);
}

void
scissors_start_again (Scissors *scissors)
{
  g_array_set_size (scissors->points, 0);
  scissors->is_freehand = FALSE;
}

Snip
scissors_read_click (const Scissors *scissors, Point point, double pixel)
{
  const guint count = scissors->points->len;

  if (count == 0 || scissors->is_freehand)
    return SNIP_CORNER;
  if (count >= 3 && point_distance (point, get_point (scissors, 0)) <= closing_reach * pixel)
    return SNIP_CLOSE;
  if (point_distance (point, get_point (scissors, count - 1)) <= ending_reach * pixel)
    return SNIP_END;
  return SNIP_CORNER;
}

PleatStatus
scissors_express (const Scissors *scissors, const PleatPaper *paper, const Point *aim, double pixel,
                  PleatMove **cut)
{
  const Snip snip = aim ? scissors_read_click (scissors, *aim, pixel) : SNIP_END;
  const double roughness = scissors->is_freehand ? freehand_roughness : corner_roughness;
  g_autoptr (GArray) points = g_array_copy (scissors->points);

  if (snip == SNIP_CLOSE)
    return pleat_paper_express_cut (paper, &g_array_index (points, PleatSpot, 0), points->len, cut);
  if (snip == SNIP_CORNER && !scissors->is_freehand)
    scissors_add (&(Scissors){ .points = points }, *aim);
  return pleat_paper_express_stroke (paper, &g_array_index (points, PleatSpot, 0), points->len,
                                     roughness * pixel, cut);
}

void
scissors_stroke (const Stage *stage)
{
  cairo_save (stage->cr);
  cairo_set_line_join (stage->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (stage->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (stage->cr, 4);
  pen_set_colour (stage->cr, colour_faded (stage->palette->on_accent, 0.8));
  cairo_stroke_preserve (stage->cr);
  pen_stroke (stage->cr, stage->palette->accent, 2);
  cairo_restore (stage->cr);
}

static void
extend_path (const Stage *stage, Point point)
{
  const Point at = camera_to_view (stage->camera, point);

  cairo_line_to (stage->cr, at.x, at.y);
}

/* The first corner is a ring, which fills when a click there would close the line. */
static void
paint_corners (const Scissors *scissors, const Stage *stage, gboolean closes)
{
  const Palette *palette = stage->palette;

  for (guint i = 1; i < scissors->points->len; i++) {
    pen_trace_disc (stage->cr, camera_to_view (stage->camera, get_point (scissors, i)),
                    corner_radius);
    pen_fill_and_stroke (stage->cr, palette->accent, palette->on_accent, 1.5);
  }
  pen_trace_disc (stage->cr, camera_to_view (stage->camera, get_point (scissors, 0)),
                  closes ? closing_reach - 2 : corner_radius + 2);
  pen_fill_and_stroke (stage->cr, closes ? palette->accent : palette->on_accent,
                       closes ? palette->on_accent : palette->accent, 2);
}

void
scissors_paint (const Scissors *scissors, const Stage *stage, const Point *aim)
{
  const Snip snip = aim ? scissors_read_click (scissors, *aim, 1 / stage->camera.scale) : SNIP_END;

  if (!scissors_have_begun (scissors))
    return;
  cairo_new_path (stage->cr);
  for (guint i = 0; i < scissors->points->len; i++)
    extend_path (stage, get_point (scissors, i));
  if (snip == SNIP_CLOSE)
    cairo_close_path (stage->cr);
  else if (snip == SNIP_CORNER && !scissors->is_freehand)
    extend_path (stage, *aim);
  scissors_stroke (stage);
  if (!scissors->is_freehand)
    paint_corners (scissors, stage, snip == SNIP_CLOSE);
}
