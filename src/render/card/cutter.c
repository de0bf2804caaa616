#include "cutter.h"

#include "export/svg.h"

static const char cut_style[] = "fill:none;stroke:#000000;stroke-width:0.1";

/* Takes the array over. */
static void
write_holes (GString *svg, const CardLayout *layout, GArray *holes)
{
  for (guint i = 0; i < holes->len; i++) {
    const Box hole = g_array_index (holes, Box, i);

    if (layout->design->holes_are_round)
      svg_add_circle (svg, box_centre (hole), box_width (hole) / 2, cut_style);
    else
      svg_add_box (svg, hole, cut_style);
  }
  g_array_unref (holes);
}

char *
card_write_cutter_svg (const CardLayout *layout)
{
  GString *svg = svg_begin (layout->size, 1);

  /* Cutters follow the file's order, and a card that has been cut free moves. */
  write_holes (svg, layout, card_layout_list_fixed_holes (layout));
  write_holes (svg, layout, card_layout_list_punched_holes (layout));
  svg_add_polygon (svg, &layout->outline, cut_style);
  return svg_end (svg);
}
