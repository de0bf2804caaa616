#include "signs.h"

#include "pen.h"
#include "text.h"

static const Colour ink = { .red = 0.08, .green = 0.08, .blue = 0.08, .alpha = 1 };
static const Colour white = { .red = 1, .green = 1, .blue = 1, .alpha = 1 };
static const double line_width = 1.5;
static const double hatch_pitch = 4.5;
static const double least_radius_for_angle = 20;

/* Until the matching cairo_restore, (0, 0) is at the origin, and (1, 0) is `way` from there. */
static void
enter_frame (cairo_t *cr, Point origin, Point way)
{
  cairo_save (cr);
  cairo_transform (
      cr,
      &(cairo_matrix_t){
          .xx = way.x, .yx = way.y, .xy = -way.y, .yy = way.x, .x0 = origin.x, .y0 = origin.y });
}

static void
stroke_round (cairo_t *cr, Colour colour, double width)
{
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  pen_set_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);
  cairo_restore (cr);
}

static void
finish_line (cairo_t *cr, double width)
{
  stroke_round (cr, ink, width);
  cairo_new_path (cr);
}

static void
finish_shape (cairo_t *cr, Colour fill)
{
  pen_set_colour (cr, fill);
  cairo_fill_preserve (cr);
  finish_line (cr, 1.2);
}

/* The barbs' widths are in lengths of the head. */
static void
draw_head (cairo_t *cr, Point neck, Point tip, double left, double right, Colour fill)
{
  enter_frame (cr, neck, point_along (tip, neck, -1));
  pen_trace_polygon (cr,
                     &(Polygon){ .count = 3, .corners = { { 1, 0 }, { 0, right }, { 0, -left } } });
  cairo_restore (cr);
  finish_shape (cr, fill);
}

/* Adds the shaft, and returns where the head starts. */
static Point
trace_shaft (cairo_t *cr, Point from, Point to, double arch, double head)
{
  const Point left = { to.y - from.y, from.x - to.x };
  const Point crest = point_along (point_lerp (from, to, 0.5), left, arch);
  const Point neck = point_lerp (to, crest, MIN (head / point_distance (to, crest), 0.9));

  cairo_new_sub_path (cr);
  pen_trace_bend (cr, from, crest, neck);
  return neck;
}

void
sign_draw_arrow (cairo_t *cr, ArrowKind kind, Point from, Point to, double arch)
{
  const double head = CLAMP (point_distance (from, to) / 4, 7, 11);
  Point neck;

  if (point_distance (from, to) < 1)
    return;
  switch (kind) {
  case ARROW_OVER:
    neck = trace_shaft (cr, from, to, arch, head);
    finish_line (cr, line_width);
    draw_head (cr, neck, to, 0.36, 0.36, ink);
    break;
  case ARROW_BEHIND:
    neck = trace_shaft (cr, from, to, arch, 1.25 * head);
    finish_line (cr, line_width);
    draw_head (cr, neck, to, arch > 0 ? 0.55 : 0, arch > 0 ? 0 : 0.55, white);
    break;
  case ARROW_THERE_AND_BACK:
    trace_shaft (cr, from, to, arch / 3, 0);
    neck = trace_shaft (cr, to, from, -1.3 * arch, head);
    finish_line (cr, line_width);
    draw_head (cr, neck, from, 0.4, 0.4, white);
    break;
  case ARROW_OPEN:
    neck = trace_shaft (cr, from, to, arch, 1.2 * head);
    stroke_round (cr, ink, 5.6);
    stroke_round (cr, white, 3.2);
    cairo_new_path (cr);
    draw_head (cr, neck, to, 0.55, 0.55, white);
    break;
  }
}

void
sign_draw_fold_line (const Stage *stage, PleatCrease crease, Point from, Point to)
{
  /* A light ground keeps it clear on paper of its own colour, and over an edge. */
  pen_trace_line (stage->cr, from, to);
  pen_stroke (stage->cr, colour_faded (white, 0.7), 3);
  pen_trace_line (stage->cr, from, to);
  pen_stroke_crease (stage, crease, 1.7);
}

void
sign_draw_dot (cairo_t *cr, Point centre)
{
  pen_trace_disc (cr, centre, 3.8);
  pen_fill_and_stroke (cr, ink, white, 1);
}

void
sign_draw_ring (cairo_t *cr, Point centre)
{
  pen_trace_disc (cr, centre, 4.5);
  stroke_round (cr, white, 3);
  finish_line (cr, 1.3);
}

void
sign_draw_push (cairo_t *cr, Point tip, Point way)
{
  static const Polygon arrow = { .count = 8,
                                 .corners = { { 0, 0 },
                                              { -0.45, 0.36 },
                                              { -0.45, 0.15 },
                                              { -1, 0.24 },
                                              { -0.84, 0 },
                                              { -1, -0.24 },
                                              { -0.45, -0.15 },
                                              { -0.45, -0.36 } } };

  enter_frame (cr, tip, way);
  pen_trace_polygon (cr, &arrow);
  cairo_restore (cr);
  finish_shape (cr, white);
}

void
sign_draw_scissors (cairo_t *cr, Point tip, Point way)
{
  for (int side = -1; side <= 1; side += 2) {
    const Polygon blade = { .count = 4,
                            .corners = { { 0, 0.2 * side },
                                         { -0.5, 0.045 * side },
                                         { -0.74, -0.12 * side },
                                         { -0.45, -0.04 * side } } };

    enter_frame (cr, tip, way);
    pen_trace_polygon (cr, &blade);
    cairo_restore (cr);
    finish_shape (cr, ink);
    enter_frame (cr, tip, way);
    pen_trace_disc (cr, (Point){ -0.86, -0.19 * side }, 0.135);
    cairo_restore (cr);
    finish_line (cr, line_width);
  }
}

void
sign_draw_turn_over (cairo_t *cr, Point centre, Point way)
{
  const Point down = { -way.y, way.x };

  enter_frame (cr, centre, way);
  cairo_move_to (cr, -0.5, 0.04);
  cairo_curve_to (cr, -0.25, 0.26, 0.15, 0.18, 0.15, -0.06);
  cairo_curve_to (cr, 0.15, -0.27, -0.15, -0.27, -0.15, -0.06);
  cairo_curve_to (cr, -0.15, 0.14, 0.14, 0.22, 0.35, 0.13);
  cairo_restore (cr);
  finish_line (cr, MAX (line_width, hypot (way.x, way.y) / 40));
  draw_head (cr, point_along (point_along (centre, way, 0.35), down, 0.13),
             point_along (point_along (centre, way, 0.52), down, 0.05), 0.36, 0.36, ink);
}

void
sign_draw_closer (cairo_t *cr, Point centre, Point way)
{
  enter_frame (cr, centre, way);
  cairo_move_to (cr, -0.5, 0.14);
  cairo_curve_to (cr, -0.3, -0.04, -0.1, -0.12, 0.18, -0.13);
  cairo_line_to (cr, 0.18, -0.26);
  cairo_line_to (cr, 0.5, 0);
  cairo_line_to (cr, 0.18, 0.26);
  cairo_line_to (cr, 0.18, 0.13);
  cairo_curve_to (cr, -0.05, 0.06, -0.3, 0.06, -0.5, 0.14);
  cairo_close_path (cr);
  cairo_restore (cr);
  finish_shape (cr, white);
}

void
sign_draw_turn (cairo_t *cr, Point centre, double radius, double degrees)
{
  g_autofree char *angle = g_strdup_printf ("%.4g°", fabs (degrees));

  pen_draw_turn (cr, centre, radius, degrees, ink);
  if (radius >= least_radius_for_angle)
    text_draw (cr, angle, centre,
               (TextStyle){ .size = radius / 2,
                            .colour = ink,
                            .bold = TRUE,
                            .width = 1.4 * radius,
                            .height = 0.8 * radius });
}

void
sign_stroke_x_ray (cairo_t *cr)
{
  const double dots[] = { 0, 3.4 };

  cairo_save (cr);
  cairo_set_dash (cr, dots, G_N_ELEMENTS (dots), 0);
  finish_line (cr, 1.4);
  cairo_restore (cr);
}

void
sign_stroke_old_crease (cairo_t *cr)
{
  pen_stroke (cr, colour_of_rgb (0x404040), 0.5);
}

void
sign_stroke_cut (cairo_t *cr)
{
  finish_line (cr, 2.8);
}

void
sign_fill_waste (cairo_t *cr)
{
  pen_set_colour (cr, white);
  cairo_fill_preserve (cr);
  pen_hatch (cr, colour_of_rgb (0x505050), 0.7, hatch_pitch);
}
