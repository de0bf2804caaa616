#include "curve.h"

#include "pen.h"

/* In view units. */
static const double least_stride = 5;  /* on a screen, corners closer than this are merged */
static const double least_rounded = 7; /* and those closer than this are left sharp */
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

  *curve = (Curve){ creases + 2, g_new0 (Point, creases + 2), { 0 } };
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
  const Point first = point_lerp (before, corner, 2.0 / 3);
  const Point second = point_lerp (after, corner, 2.0 / 3);

  cairo_line_to (stage->cr, start.x, start.y);
  cairo_line_to (stage->cr, before.x, before.y);
  cairo_curve_to (stage->cr, first.x, first.y, second.x, second.y, after.x, after.y);
}

static void
trace_panels (const Stage *stage, const Curve *curve, guint first, guint end, double stride)
{
  const Box near_view = box_grown (stage->view, 2 * MAX (stage->camera.scale, stride));
  Point last = { INFINITY, INFINITY };

  for (guint corner = first; corner <= end; corner++) {
    const Point at = locate (stage, curve, corner);

    if (!box_holds (near_view, at)) {
      cairo_new_sub_path (stage->cr);
    } else if (!stage_is_screen (stage) || stage->camera.scale >= least_rounded) {
      if (corner < end)
        trace_rounded_panel (stage, curve, corner);
    } else if (corner == end || fabs (at.x - last.x) + fabs (at.y - last.y) >= stride) {
      cairo_line_to (stage->cr, at.x, at.y);
      last = at;
    }
  }
}

void
curve_paint (const Stage *stage, const Curve *curve)
{
  const Colour *sides = stage->palette->sides;
  const guint panels = curve->count - 1;
  const guint batch = (panels + shades - 1) / shades;
  const gboolean is_merged = stage_is_screen (stage) && stage->camera.scale < least_stride / 2;
  const double stride = is_merged ? 2.5 * least_stride : 0;

  cairo_save (stage->cr);
  cairo_set_line_join (stage->cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_set_line_cap (stage->cr, CAIRO_LINE_CAP_ROUND);
  for (guint first = 0; first < panels; first += batch) {
    trace_panels (stage, curve, first, MIN (first + batch, panels), stride);
    pen_stroke (stage->cr,
                colour_mixed (sides[PLEAT_FRONT], sides[PLEAT_BACK], (double) first / panels),
                is_merged ? least_stride : CLAMP (stage->camera.scale * 0.3, 0.3, thickest_line));
  }
  cairo_restore (stage->cr);
}
