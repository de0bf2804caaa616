/* Strokes and shapes that several painters use. Points are in the view. */
#pragma once

#include "stage.h"

void pen_set_colour (cairo_t *cr, Colour colour);

/* These add to the path. */
void pen_trace_line (cairo_t *cr, Point from, Point to);
void pen_trace_bend (cairo_t *cr, Point from, Point control, Point to); /* a quadratic curve */
void pen_trace_polygon (cairo_t *cr, const Polygon *polygon);
void pen_trace_box (cairo_t *cr, Box box);
void pen_trace_rounded_box (cairo_t *cr, Box box, double radius);
void pen_trace_disc (cairo_t *cr, Point centre, double radius);

/* These use up the path. */
void pen_fill (cairo_t *cr, Colour colour);
void pen_stroke (cairo_t *cr, Colour colour, double width);
void pen_stroke_dashed (cairo_t *cr, Colour colour, double width, double dash, double gap);
void pen_fill_and_stroke (cairo_t *cr, Colour fill, Colour stroke, double width);

/* Fills the path with slanting lines, `pitch` apart along a level line, and uses it up. */
void pen_hatch (cairo_t *cr, Colour colour, double width, double pitch);

/* Lengths that are drawn and left out in turn. */
typedef struct {
  int count;
  double lengths[4];
} Dashes;

/* Dashed for a valley and dash-dotted for a mountain, so that colour is not the only cue. */
Dashes pen_get_crease_dashes (PleatCrease crease, double width);
void pen_stroke_crease (const Stage *stage, PleatCrease crease, double width);

/* A soft shadow around a shape that is `lift` view units above what is beneath it. */
void pen_cast_shadow (const Stage *stage, const Polygon *outline, double lift);

/* An arched arrow, as in origami diagrams. One that goes behind the paper is dashed and hollow. */
void pen_draw_arrow (cairo_t *cr, Point from, Point to, Colour colour, gboolean goes_behind);

/* Two arrows that chase each other on a light disc: clockwise, unless the angle is negative. */
void pen_draw_turn (cairo_t *cr, Point centre, double radius, double angle, Colour colour);
