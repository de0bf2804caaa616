/* Plain SVG shapes, for programs that read a drawing as data. Cairo turns every shape into a path
 * and writes colours in a way that some of them do not read. */
#pragma once

#include "geometry.h"

/* The style of a line that a cutting machine is to cut. */
#define SVG_CUT_STYLE "fill:none;stroke:#000000;stroke-width:0.1"

typedef struct {
  const char *colour;
  double width;
  gsize dash_count; /* 0 for a solid line */
  double dashes[4]; /* dashes and gaps by turns, in line widths */
} SvgPen;

/* The size is in millimetres. */
GString *svg_begin (Size size, double units_per_mm);
char *svg_end (GString *svg);

/* The attributes of a line drawn with the pen, which thousands of lines may share. */
char *svg_print_pen (const SvgPen *pen);

void svg_add_line (GString *svg, Point from, Point to, const char *printed_pen);
void svg_add_circle (GString *svg, Point centre, double radius, const char *style);
void svg_add_box (GString *svg, Box box, const char *style);
void svg_add_polygon (GString *svg, const Polygon *polygon, const char *style);

/* A closed path is begun, led on by lines and by short anticlockwise arcs, and closed. */
void svg_begin_path (GString *svg, Point start);
void svg_path_line_to (GString *svg, Point end);
void svg_path_arc_to (GString *svg, Point end, double radius);
void svg_close_path (GString *svg, const char *style);

void svg_begin_group (GString *svg, const char *id);
void svg_end_group (GString *svg);
