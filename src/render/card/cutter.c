#include "cutter.h"

#include "cut-order.h"
#include "export/svg.h"
#include "pen.h"

/* In millimetres. */
static const Size pilot_hole = { .width = 1, .height = 1 };
static const double line_width = 0.2;

/* The Box of each, in the order of cutting. */
static GArray *
list_holes (const CardLayout *layout, const PageSetup *setup)
{
  GArray *holes = card_layout_list_punched_holes (layout);

  if (!setup->pattern_only) {
    g_autoptr (GArray) fixed = card_layout_list_fixed_holes (layout);

    g_array_append_vals (holes, fixed->data, fixed->len);
  }
  for (guint i = 0; setup->pilot_holes && i < holes->len; i++) {
    Box *hole = &g_array_index (holes, Box, i);

    *hole = box_around (box_centre (*hole), pilot_hole);
  }
  sort_holes_for_blade (holes, layout->centres);
  return holes;
}

static gboolean
holes_are_round (const CardLayout *layout, const PageSetup *setup)
{
  return layout->design->holes_are_round || setup->pilot_holes;
}

char *
cutter_write_svg (const CardLayout *layout, const PageSetup *setup)
{
  g_autoptr (GArray) holes = list_holes (layout, setup);
  GString *svg = svg_begin (layout->size, 1);

  for (guint i = 0; i < holes->len; i++) {
    const Box hole = g_array_index (holes, Box, i);

    if (holes_are_round (layout, setup))
      svg_add_circle (svg, box_centre (hole), box_width (hole) / 2, SVG_CUT_STYLE);
    else
      svg_add_box (svg, hole, SVG_CUT_STYLE);
  }
  /* Cutters follow the file's order, and a card that has been cut free moves. */
  if (!setup->pattern_only)
    svg_add_polygon (svg, &layout->outline, SVG_CUT_STYLE);
  return svg_end (svg);
}

void
cutter_paint (cairo_t *cr, const CardLayout *layout, const PageSetup *setup)
{
  const Palette *palette = palette_for (THEME_PRINT);
  g_autoptr (GArray) holes = list_holes (layout, setup);

  for (guint i = 0; i < holes->len; i++) {
    /* The line lies inside the hole, so that its outer edge has the true size. */
    const Box hole = box_grown (g_array_index (holes, Box, i), -line_width / 2);

    if (holes_are_round (layout, setup))
      pen_trace_disc (cr, box_centre (hole), box_width (hole) / 2);
    else
      pen_trace_box (cr, hole);
    pen_stroke (cr, palette->hole, line_width);
  }
  if (!setup->pattern_only) {
    pen_trace_polygon (cr, &layout->outline);
    pen_stroke (cr, palette->ink, line_width);
  }
}
