#include "card-paint.h"

#include "pen.h"

static const double least_cell_for_guides = 5;

static void
paint_stock (const Stage *stage, const CardLayout *layout)
{
  const FaceColours colours = stage->palette->faces[PLEAT_FRONT];
  Polygon outline = layout->outline;

  for (guint i = 0; i < outline.count; i++)
    outline.corners[i] = stage_place (stage, outline.corners[i]);
  pen_cast_shadow (stage, &outline, 7);
  pen_trace_polygon (stage->cr, &outline);
  pen_fill_and_stroke (stage->cr, colours.paper, colours.edge, stage->palette->edge_width);
}

static Point
locate_cell_corner (const Stage *stage, const CardLayout *layout, int row, int column)
{
  const Point centre = card_layout_locate (layout, (Place){ row, column });

  return stage_place (
      stage, (Point){ centre.x - layout->pitch.width / 2, centre.y - layout->pitch.height / 2 });
}

static void
paint_guides (const Stage *stage, const CardLayout *layout)
{
  const int rows = pleat_card_get_rows (layout->card);
  const int columns = pleat_card_get_columns (layout->card);

  if (layout->pitch.width * stage->camera.scale < least_cell_for_guides)
    return;
  for (int row = 0; row <= rows; row++)
    pen_trace_line (stage->cr, locate_cell_corner (stage, layout, row, row == 0),
                    locate_cell_corner (stage, layout, row, columns));
  for (int column = 0; column <= columns; column++)
    pen_trace_line (stage->cr, locate_cell_corner (stage, layout, column == 0, column),
                    locate_cell_corner (stage, layout, rows, column));
  pen_stroke (stage->cr, colour_faded (stage->palette->card_ink, 0.4), 1);
}

void
card_paint (const Stage *stage, const CardLayout *layout)
{
  paint_stock (stage, layout);
  paint_guides (stage, layout);
  for (int row = 0; row < pleat_card_get_rows (layout->card); row++)
    for (int column = 0; column < pleat_card_get_columns (layout->card); column++)
      if (pleat_card_has_hole (layout->card, row, column)) {
        pen_trace_disc (
            stage->cr,
            camera_to_view (stage->camera, card_layout_locate (layout, (Place){ row, column })),
            layout->hole.width / 2 * stage->camera.scale);
        pen_fill_and_stroke (stage->cr, stage->palette->hole, stage->palette->card_ink, 1);
      }
}

void
card_paint_ring (const Stage *stage, const CardLayout *layout, Place place)
{
  const Box cell = camera_box_to_view (
      stage->camera, box_around (card_layout_locate (layout, place), layout->pitch));

  pen_trace_rounded_box (stage->cr, cell, MIN (box_width (cell) / 4, 6));
  pen_fill_and_stroke (stage->cr, colour_faded (stage->palette->accent, 0.12),
                       stage->palette->accent, 2);
}
