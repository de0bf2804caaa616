#include "curve.h"

#include "pen.h"
#include "pixels.h"

/* In view units. A screen draws panels that are shorter than `least_rounded` as a fine line with
 * sharp corners, and leaves out the corners that are within `least_stride` of the one before. */
static const double least_rounded = 7;
static const double least_stride = 1.5;
static const double fine_line = 2;
static const double thickest_line = 7;

static const double rounding = 0.22; /* of a panel; it parts corners that would touch */
static const guint shades = 64;      /* from one end to the other */

Curve *
curve_new (const PleatStrip *strip, double degrees)
{
  const guint creases = (guint) pleat_strip_count_creases (strip);
  const double turn = (FLAT_DEGREES - degrees) / FLAT_DEGREES * G_PI;
  const Point step = { cos (turn), sin (turn) };
  Curve *curve = g_new (Curve, 1);
  double turns = 0;
  double mean_turns = 0;

  for (guint i = 0; i < creases; i++) {
    turns += pleat_strip_get_crease (strip, i) == PLEAT_VALLEY ? -1 : 1;
    mean_turns += turns / (creases + 1);
  }

  /* Starting against the mean heading keeps the shape from spinning as the angle changes. */
  Point heading = { cos (round (mean_turns) * turn), -sin (round (mean_turns) * turn) };

  *curve = (Curve){ .count = creases + 2, .corners = g_new0 (Point, creases + 2) };
  for (guint i = 0; i <= creases; i++) {
    const double sine =
        i < creases && pleat_strip_get_crease (strip, i) == PLEAT_VALLEY ? -step.y : step.y;

    curve->corners[i + 1] = point_along (curve->corners[i], heading, 1);
    curve->bounds = box_including (curve->bounds, curve->corners[i + 1]);
    heading =
        (Point){ heading.x * step.x - heading.y * sine, heading.x * sine + heading.y * step.x };
  }
  curve->bounds = box_grown (curve->bounds, rounding);
  return curve;
}

void
curve_free (Curve *curve)
{
  g_free (curve->corners);
  g_free (curve);
}

static Point
locate (const Stage *stage, const Curve *curve, guint corner)
{
  return camera_to_view (stage->camera, curve->corners[MIN (corner, curve->count - 1)]);
}

/* A panel, and the bend at its far end. */
static void
trace_rounded_panel (const Stage *stage, const Curve *curve, guint panel)
{
  const Point corner = locate (stage, curve, panel + 1);
  const Point start = point_lerp (locate (stage, curve, panel), corner, panel > 0 ? rounding : 0);
  const Point before = point_lerp (corner, locate (stage, curve, panel), rounding);
  const Point after = point_lerp (corner, locate (stage, curve, panel + 2), rounding);

  cairo_line_to (stage->cr, start.x, start.y);
  pen_trace_bend (stage->cr, before, corner, after);
}

static void
paint_rounded (const Stage *stage, const Curve *curve, guint first, guint end, Colour colour)
{
  const Box near_view = box_grown (stage->view, 2 * stage->camera.scale);

  for (guint panel = first; panel < end; panel++)
    if (box_holds (near_view, locate (stage, curve, panel)))
      trace_rounded_panel (stage, curve, panel);
    else
      cairo_new_sub_path (stage->cr);
  pen_stroke (stage->cr, colour, CLAMP (stage->camera.scale * 0.3, 0.3, thickest_line));
}

static void
paint_fine (const Stage *stage, const Curve *curve, guint first, guint end, Colour colour)
{
  const Box near_view = box_grown (stage->view, 2 * least_rounded);
  g_autoptr (GArray) segments =
      g_array_set_size (g_array_new (FALSE, FALSE, sizeof (Segment)), end - first);
  Point last = locate (stage, curve, first);
  guint count = 0;

  for (guint corner = first + 1; corner <= end; corner++) {
    const Point at = locate (stage, curve, corner);

    if (corner < end && point_is_near (at, last, least_stride))
      continue;
    if (box_holds (near_view, at))
      g_array_index (segments, Segment, count++) = (Segment){ last, at };
    last = at;
  }
  pixels_stroke_segments (stage, g_array_set_size (segments, count), colour, fine_line);
}

void
curve_paint (const Stage *stage, const Curve *curve)
{
  const Colour *sides = stage->palette->sides;
  const guint panels = curve->count - 1;
  const guint batch = (panels + shades - 1) / shades;
  const gboolean is_fine = stage_is_screen (stage) && stage->camera.scale < least_rounded;

  cairo_save (stage->cr);
  cairo_set_line_join (stage->cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_set_line_cap (stage->cr, CAIRO_LINE_CAP_ROUND);
  for (guint first = 0; first < panels; first += batch) {
    const guint end = MIN (first + batch, panels);
    const Colour colour =
        colour_mixed (sides[PLEAT_FRONT], sides[PLEAT_BACK], (double) first / panels);

    if (is_fine)
      paint_fine (stage, curve, first, end, colour);
    else
      paint_rounded (stage, curve, first, end, colour);
  }
  cairo_restore (stage->cr);
}
