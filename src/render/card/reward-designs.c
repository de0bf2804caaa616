/* The numbers here are the drawings' own coordinates, and mean nothing outside them. */
#include "reward-designs.h"

#include "pen.h"

#include <glib/gi18n.h>

enum {
  WHITE = 0xffffff,
  NIGHT = 0x2b2f55,
  RED = 0xef4b4b,
  ORANGE = 0xff9d2e,
  YELLOW = 0xffd83d,
  BLUE = 0x4aa3e8,
  PALE_BLUE = 0xc9e9fb,
  PINK = 0xff9db5,
};

static const double line = 0.045;

/* Fills the path, with a darker line around it. */
static void
finish (cairo_t *cr, Colour colour)
{
  pen_fill_and_stroke (cr, colour, colour_mixed (colour, colour_of_rgb (NIGHT), 0.45), line);
}

static void
dot (cairo_t *cr, double x, double y, double radius, guint32 rgb)
{
  pen_trace_disc (cr, (Point){ x, y }, radius);
  pen_fill (cr, colour_of_rgb (rgb));
}

static void
trace_oval (cairo_t *cr, Point centre, Size radii, double turn)
{
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_rotate (cr, turn);
  cairo_scale (cr, radii.width, radii.height);
  pen_trace_disc (cr, (Point){ 0, 0 }, 1);
  cairo_restore (cr);
}

static void
trace_star (cairo_t *cr, Point centre, double radius, double waist, int points)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * points; i++) {
    const double reach = i % 2 ? radius * waist : radius;

    cairo_line_to (cr, centre.x + reach * sin (G_PI * i / points),
                   centre.y - reach * cos (G_PI * i / points));
  }
  cairo_close_path (cr);
}

static void
paint_smile (cairo_t *cr, Point centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0.15 * G_PI, 0.85 * G_PI);
  pen_stroke (cr, colour_of_rgb (NIGHT), line);
}

static void
paint_face (cairo_t *cr, Point centre, double size)
{
  for (int side = -1; side <= 1; side += 2) {
    dot (cr, centre.x + side * 0.62 * size, centre.y + 0.22 * size, 0.17 * size, PINK);
    dot (cr, centre.x + side * 0.36 * size, centre.y - 0.2 * size, 0.12 * size, NIGHT);
  }
  paint_smile (cr, (Point){ centre.x, centre.y + 0.1 * size }, 0.38 * size);
}

static void
paint_star (cairo_t *cr, Colour colour)
{
  trace_star (cr, (Point){ 0, 0 }, 1.04, 0.6, 5);
  finish (cr, colour);
}

static void
paint_flame (cairo_t *cr, double width, double tip, guint32 rgb)
{
  cairo_move_to (cr, -width, 0.5);
  cairo_curve_to (cr, -1.5 * width, 0.75, -0.3 * width, 0.85, 0, tip);
  cairo_curve_to (cr, 0.3 * width, 0.85, 1.5 * width, 0.75, width, 0.5);
  pen_fill (cr, colour_of_rgb (rgb));
}

static void
trace_hull (cairo_t *cr)
{
  cairo_move_to (cr, 0, -1.05);
  cairo_curve_to (cr, 0.5, -0.65, 0.48, 0.1, 0.26, 0.52);
  cairo_line_to (cr, -0.26, 0.52);
  cairo_curve_to (cr, -0.48, 0.1, -0.5, -0.65, 0, -1.05);
  cairo_close_path (cr);
}

static void
paint_rocket (cairo_t *cr)
{
  trace_star (cr, (Point){ -0.62, -0.6 }, 0.22, 0.35, 4);
  trace_star (cr, (Point){ 0.74, 0.62 }, 0.16, 0.35, 4);
  finish (cr, colour_of_rgb (YELLOW));
  cairo_rotate (cr, 0.55);
  paint_flame (cr, 0.2, 1.12, ORANGE);
  paint_flame (cr, 0.1, 0.92, YELLOW);
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to (cr, side * 0.34, 0);
    cairo_curve_to (cr, side * 0.64, 0.18, side * 0.66, 0.45, side * 0.6, 0.7);
    cairo_line_to (cr, side * 0.24, 0.45);
    finish (cr, colour_of_rgb (RED));
  }
  trace_hull (cr);
  pen_fill (cr, colour_of_rgb (WHITE));
  cairo_save (cr);
  trace_hull (cr);
  cairo_clip (cr);
  dot (cr, 0, -1.3, 0.68, RED);
  cairo_restore (cr);
  trace_hull (cr);
  pen_stroke (cr, colour_of_rgb (NIGHT), line);
  pen_trace_disc (cr, (Point){ 0, -0.2 }, 0.2);
  pen_fill_and_stroke (cr, colour_of_rgb (PALE_BLUE), colour_of_rgb (BLUE), 2 * line);
  dot (cr, 0, 0.18, 0.04, NIGHT);
  dot (cr, 0, 0.33, 0.04, NIGHT);
}

static void
paint_flower (cairo_t *cr, Colour colour)
{
  const int petals = 7;

  for (int i = 0; i < petals; i++) {
    pen_trace_disc (cr, point_turned ((Point){ 0, -0.66 }, (Point){ 0, 0 }, 2 * G_PI * i / petals),
                    0.3);
    finish (cr, colour);
  }
}

static void
paint_bee (cairo_t *cr)
{
  const Point body = { -0.2, 0.25 };
  const Size radii = { 0.66, 0.46 };
  const Point head = { 0.5, 0.1 };

  trace_oval (cr, (Point){ -0.48, -0.45 }, (Size){ 0.24, 0.42 }, -0.5);
  finish (cr, colour_of_rgb (PALE_BLUE));
  trace_oval (cr, (Point){ -0.08, -0.52 }, (Size){ 0.24, 0.44 }, 0.15);
  finish (cr, colour_of_rgb (PALE_BLUE));
  pen_trace_polygon (
      cr, &(Polygon){ .count = 3, .corners = { { -1.02, 0.3 }, { -0.8, 0.17 }, { -0.8, 0.39 } } });
  pen_fill (cr, colour_of_rgb (NIGHT));
  trace_oval (cr, body, radii, 0);
  finish (cr, colour_of_rgb (YELLOW));
  cairo_save (cr);
  trace_oval (cr, body, radii, 0);
  cairo_clip (cr);
  for (int stripe = 0; stripe < 2; stripe++) {
    cairo_new_sub_path (cr);
    cairo_arc (cr, 0.38 + 0.38 * stripe, body.y, 0.92, 0.7 * G_PI, 1.3 * G_PI);
  }
  pen_stroke (cr, colour_of_rgb (NIGHT), 0.17);
  cairo_restore (cr);
  for (int side = -1; side <= 1; side += 2) {
    const Point tip = { head.x + 0.08 + side * 0.22, -0.58 };

    pen_trace_line (cr, head, tip);
    pen_stroke (cr, colour_of_rgb (NIGHT), line);
    dot (cr, tip.x, tip.y, 0.07, NIGHT);
  }
  pen_trace_disc (cr, head, 0.43);
  finish (cr, colour_of_rgb (YELLOW));
  paint_face (cr, head, 0.43);
}

static void
paint_fish (cairo_t *cr, Colour colour)
{
  const Colour fins = colour_mixed (colour, colour_of_rgb (WHITE), 0.4);

  cairo_move_to (cr, -0.55, 0);
  cairo_line_to (cr, -1.04, -0.48);
  cairo_curve_to (cr, -0.9, -0.15, -0.9, 0.15, -1.04, 0.48);
  cairo_close_path (cr);
  finish (cr, fins);
  trace_oval (cr, (Point){ -0.05, -0.68 }, (Size){ 0.36, 0.2 }, 0.25);
  trace_oval (cr, (Point){ -0.05, 0.68 }, (Size){ 0.26, 0.16 }, -0.4);
  finish (cr, fins);
  trace_oval (cr, (Point){ 0.14, 0 }, (Size){ 0.86, 0.66 }, 0);
  finish (cr, colour);
  dot (cr, 0.7, -0.17, 0.13, WHITE);
  dot (cr, 0.73, -0.17, 0.075, NIGHT);
  paint_smile (cr, (Point){ 0.8, 0.05 }, 0.13);
}

static void
paint_whale (cairo_t *cr)
{
  for (int side = -1; side <= 1; side++)
    trace_oval (cr, (Point){ 0.3 + 0.26 * side, -0.74 + 0.12 * abs (side) }, (Size){ 0.075, 0.19 },
                0.85 * side);
  finish (cr, colour_of_rgb (PALE_BLUE));
  cairo_move_to (cr, 0.3, -0.4);
  cairo_curve_to (cr, 0.8, -0.4, 1, -0.05, 1, 0.25);
  cairo_curve_to (cr, 1, 0.65, 0.6, 0.75, 0.15, 0.75);
  cairo_curve_to (cr, -0.4, 0.75, -0.78, 0.4, -0.78, -0.14);
  cairo_curve_to (cr, -0.98, -0.2, -1.05, -0.4, -1.02, -0.55);
  cairo_curve_to (cr, -0.85, -0.55, -0.75, -0.48, -0.69, -0.38);
  cairo_curve_to (cr, -0.62, -0.5, -0.5, -0.56, -0.36, -0.55);
  cairo_curve_to (cr, -0.35, -0.35, -0.45, -0.2, -0.6, -0.14);
  cairo_curve_to (cr, -0.58, 0.15, -0.38, 0.15, -0.3, 0);
  cairo_curve_to (cr, -0.18, -0.25, 0, -0.4, 0.3, -0.4);
  finish (cr, colour_of_rgb (BLUE));
  trace_oval (cr, (Point){ -0.08, 0.62 }, (Size){ 0.26, 0.12 }, -0.75);
  finish (cr, colour_of_rgb (BLUE));
  paint_face (cr, (Point){ 0.46, 0.17 }, 0.5);
}

const RewardDesign *
reward_design_get (PleatRewardDesign design)
{
  static const RewardDesign designs[] = {
    [PLEAT_DESIGN_STARS] = { .title = N_ ("Stars"),
                             .paint_spot = paint_star,
                             .paint_mascot = paint_rocket,
                             .ink = 0x3d3492 },
    [PLEAT_DESIGN_GARDEN] = { .title = N_ ("Garden"),
                              .paint_spot = paint_flower,
                              .paint_mascot = paint_bee,
                              .ink = 0x25692f },
    [PLEAT_DESIGN_SEA] = { .title = N_ ("Sea"),
                           .paint_spot = paint_fish,
                           .paint_mascot = paint_whale,
                           .ink = 0x14598f },
    [PLEAT_DESIGN_PLAIN] = { .title = N_ ("Plain"), .ink = 0x33302a },
  };

  return &designs[design];
}
