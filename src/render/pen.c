#include "pen.h"

static const double shadow_spread = 2.6; /* ring width for each unit of lift */
static const double shadow_drop = 0.3;   /* of a ring's width */
static const int shadow_rings = 5;
static const double arrow_arch = 0.35; /* of its length */

void
pen_set_colour (cairo_t *cr, Colour colour)
{
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, colour.alpha);
}

void
pen_trace_line (cairo_t *cr, Point from, Point to)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
}

void
pen_trace_bend (cairo_t *cr, Point from, Point control, Point to)
{
  const Point first = point_lerp (from, control, 2.0 / 3);
  const Point second = point_lerp (to, control, 2.0 / 3);

  cairo_line_to (cr, from.x, from.y);
  cairo_curve_to (cr, first.x, first.y, second.x, second.y, to.x, to.y);
}

void
pen_trace_polygon (cairo_t *cr, const Polygon *polygon)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < polygon->count; i++)
    cairo_line_to (cr, polygon->corners[i].x, polygon->corners[i].y);
  cairo_close_path (cr);
}

void
pen_trace_box (cairo_t *cr, Box box)
{
  cairo_rectangle (cr, box.left, box.top, box_width (box), box_height (box));
}

void
pen_trace_rounded_box (cairo_t *cr, Box box, double radius)
{
  const Box centres = box_grown (box, -radius);

  cairo_new_sub_path (cr);
  cairo_arc (cr, centres.right, centres.top, radius, -G_PI_2, 0);
  cairo_arc (cr, centres.right, centres.bottom, radius, 0, G_PI_2);
  cairo_arc (cr, centres.left, centres.bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, centres.left, centres.top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
pen_trace_disc (cairo_t *cr, Point centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
pen_fill (cairo_t *cr, Colour colour)
{
  pen_set_colour (cr, colour);
  cairo_fill (cr);
}

void
pen_stroke (cairo_t *cr, Colour colour, double width)
{
  pen_set_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
pen_stroke_dashed (cairo_t *cr, Colour colour, double width, double dash, double gap)
{
  const double dashes[] = { dash, gap };

  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  pen_stroke (cr, colour, width);
  cairo_set_dash (cr, NULL, 0, 0);
}

void
pen_fill_and_stroke (cairo_t *cr, Colour fill, Colour stroke, double width)
{
  pen_set_colour (cr, fill);
  cairo_fill_preserve (cr);
  pen_stroke (cr, stroke, width);
}

void
pen_hatch (cairo_t *cr, Colour colour, double width, double pitch)
{
  Box box;

  cairo_path_extents (cr, &box.left, &box.top, &box.right, &box.bottom);
  cairo_save (cr);
  cairo_clip (cr);
  /* Along each line x + y is a multiple of the pitch, so that the hatching of two shapes agrees. */
  for (int i = (int) ((box.left + box.top) / pitch); i * pitch < box.right + box.bottom; i++)
    pen_trace_line (cr, (Point){ i * pitch - box.top, box.top },
                    (Point){ i * pitch - box.bottom, box.bottom });
  pen_stroke (cr, colour, width);
  cairo_restore (cr);
}

Dashes
pen_get_crease_dashes (PleatCrease crease, double width)
{
  const double beat = MAX (width, 1.5 * MIN (width, 1)); /* a hairline gets shorter dashes */

  if (crease == PLEAT_VALLEY)
    return (Dashes){ .count = 2, .lengths = { 3.5 * beat, 2 * beat } };
  return (Dashes){ .count = 4, .lengths = { 5.5 * beat, 1.5 * beat, beat, 1.5 * beat } };
}

void
pen_stroke_crease (const Stage *stage, PleatCrease crease, double width)
{
  const Dashes dashes = pen_get_crease_dashes (crease, width);

  cairo_save (stage->cr);
  cairo_set_line_cap (stage->cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (stage->cr, dashes.lengths, dashes.count, 0);
  pen_stroke (stage->cr, crease == PLEAT_VALLEY ? stage->palette->valley : stage->palette->mountain,
              width);
  cairo_restore (stage->cr);
}

void
pen_cast_shadow (const Stage *stage, const Polygon *outline, double lift)
{
  cairo_t *cr = stage->cr;

  if (stage->palette->shadow.alpha == 0)
    return;
  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_tolerance (cr, 0.5);
  for (int ring = 1; ring <= shadow_rings; ring++) {
    const double width = lift * shadow_spread * ring / shadow_rings;

    cairo_translate (cr, 0, lift * shadow_spread * shadow_drop / shadow_rings);
    pen_trace_polygon (cr, outline);
    pen_stroke (
        cr,
        colour_faded (stage->palette->shadow, (1.25 - (double) ring / shadow_rings) / shadow_rings),
        width);
  }
  cairo_restore (cr);
}

void
pen_draw_arrow (cairo_t *cr, Point from, Point to, Colour colour, gboolean goes_behind)
{
  const double length = point_distance (from, to);
  const double head = CLAMP (length / 5, 6, 13);
  /* It arches upwards, or to the right if it is upright. */
  const double upward = to.x - from.x > 1e-6 || (to.x - from.x > -1e-6 && to.y > from.y) ? 1 : -1;
  const Point arch = { (to.y - from.y) * upward, (from.x - to.x) * upward };
  const Point crest = point_along (point_lerp (from, to, 0.5), arch, arrow_arch);
  const Point neck = point_lerp (to, crest, head / point_distance (to, crest));
  const Point wing = { (to.y - neck.y) * 0.45, (neck.x - to.x) * 0.45 };
  const Polygon tip = {
    .count = 3, .corners = { to, point_along (neck, wing, 1), point_along (neck, wing, -1) }
  };
  const double dashes[] = { head / 3, head / 3 };

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  pen_trace_polygon (cr, &tip);
  pen_fill_and_stroke (cr, goes_behind ? colour_of_rgb (0xffffff) : colour, colour, head / 8);
  cairo_set_dash (cr, dashes, goes_behind ? G_N_ELEMENTS (dashes) : 0, 0);
  pen_trace_bend (cr, from, crest, neck);
  pen_stroke (cr, colour, head / 6);
  cairo_restore (cr);
}

void
pen_draw_turn (cairo_t *cr, Point centre, double radius, double angle, Colour colour)
{
  const double way = angle < 0 ? -1 : 1;
  const Point top = { centre.x, centre.y - radius };

  pen_trace_disc (cr, centre, radius * 1.45);
  pen_fill (cr, colour_faded (colour_of_rgb (0xffffff), 0.85));
  for (int half = 0; half < 2; half++) {
    const double start = G_PI * half - way * G_PI / 3;
    const double end = start + way * G_PI * 2 / 3;
    const Point neck = point_turned (top, centre, end);
    const Polygon tip = { .count = 3,
                          .corners = { point_turned (top, centre, end + way * 0.5),
                                       point_lerp (centre, neck, 0.75),
                                       point_lerp (centre, neck, 1.25) } };

    cairo_new_sub_path (cr);
    cairo_arc (cr, centre.x, centre.y, radius, MIN (start, end) - G_PI_2,
               MAX (start, end) - G_PI_2);
    pen_stroke (cr, colour, radius / 10);
    pen_trace_polygon (cr, &tip);
    pen_fill (cr, colour);
  }
}
