#include "svg.h"

/* Appends the pattern with each `@` replaced by the next number, the same in any locale. Adding
 * 0.0 turns a negative zero into a plain one. */
static void
append_numbers (GString *text, const char *pattern, const double *numbers)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  for (; *pattern; pattern++)
    if (*pattern == '@')
      g_string_append (text, g_ascii_formatd (digits, sizeof digits, "%.10g",
                                              round (*numbers++ * 1e4) / 1e4 + 0.0));
    else
      g_string_append_c (text, *pattern);
}

GString *
svg_begin (Size size, double units_per_mm)
{
  GString *svg = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");

  append_numbers (
      svg,
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"@mm\" height=\"@mm\" viewBox=\"0 0 @ @\">\n",
      (const double[]){ size.width, size.height, size.width * units_per_mm,
                        size.height * units_per_mm });
  return svg;
}

char *
svg_end (GString *svg)
{
  return g_string_free (g_string_append (svg, "</svg>\n"), FALSE);
}

static void
add_shape (GString *svg, const char *pattern, const double *numbers, const char *style)
{
  append_numbers (svg, pattern, numbers);
  g_string_append_printf (svg, " style=\"%s\"/>\n", style);
}

/* Origami programs look for the colour in each line's own style, and not in a group's. */
char *
svg_print_pen (const SvgPen *pen)
{
  GString *text = g_string_new (NULL);

  append_numbers (text, " stroke-width=\"@\"", &pen->width);
  for (gsize i = 0; i < pen->dash_count; i++)
    append_numbers (text, i == 0 ? " stroke-dasharray=\"@" : " @",
                    (const double[]){ pen->dashes[i] * pen->width });
  g_string_append_printf (text, "%s style=\"stroke:%s\"", pen->dash_count > 0 ? "\"" : "",
                          pen->colour);
  return g_string_free (text, FALSE);
}

void
svg_add_line (GString *svg, Point from, Point to, const char *printed_pen)
{
  append_numbers (svg, "<line x1=\"@\" y1=\"@\" x2=\"@\" y2=\"@\"",
                  (const double[]){ from.x, from.y, to.x, to.y });
  g_string_append (svg, printed_pen);
  g_string_append (svg, "/>\n");
}

void
svg_add_circle (GString *svg, Point centre, double radius, const char *style)
{
  add_shape (svg, "<circle cx=\"@\" cy=\"@\" r=\"@\"",
             (const double[]){ centre.x, centre.y, radius }, style);
}

void
svg_add_box (GString *svg, Box box, const char *style)
{
  add_shape (svg, "<rect x=\"@\" y=\"@\" width=\"@\" height=\"@\"",
             (const double[]){ box.left, box.top, box_width (box), box_height (box) }, style);
}

void
svg_add_polygon (GString *svg, const Polygon *polygon, const char *style)
{
  g_string_append (svg, "<polygon points=\"");
  for (guint i = 0; i < polygon->count; i++)
    append_numbers (svg, i > 0 ? " @,@" : "@,@",
                    (const double[]){ polygon->corners[i].x, polygon->corners[i].y });
  add_shape (svg, "\"", NULL, style);
}

void
svg_begin_path (GString *svg, Point start)
{
  append_numbers (svg, "<path d=\"M @ @", (const double[]){ start.x, start.y });
}

void
svg_path_line_to (GString *svg, Point end)
{
  append_numbers (svg, " L @ @", (const double[]){ end.x, end.y });
}

void
svg_path_arc_to (GString *svg, Point end, double radius)
{
  append_numbers (svg, " A @ @ 0 0 0 @ @", (const double[]){ radius, radius, end.x, end.y });
}

void
svg_close_path (GString *svg, const char *style)
{
  add_shape (svg, " Z\"", NULL, style);
}

void
svg_begin_group (GString *svg, const char *id)
{
  g_string_append_printf (svg, "<g id=\"%s\">\n", id);
}

void
svg_end_group (GString *svg)
{
  g_string_append (svg, "</g>\n");
}
