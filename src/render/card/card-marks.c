#include "card-marks.h"

#include "card-paint.h"
#include "pen.h"
#include "text.h"

static Box
locate_area (const Stage *stage, const CardLayout *layout, PleatCardArea area)
{
  return camera_box_to_view (stage->camera, card_layout_locate_area (layout, area));
}

void
card_paint_ring (const Stage *stage, const CardLayout *layout, Place place)
{
  const Box cell = locate_area (
      stage, layout,
      (PleatCardArea){ .row = place.row, .column = place.column, .rows = 1, .columns = 1 });

  pen_trace_rounded_box (stage->cr, cell, MIN (box_width (cell) / 4, 6));
  pen_stroke (stage->cr, stage->palette->accent, 2);
}

void
card_paint_selection (const Stage *stage, const CardLayout *layout, PleatCardArea area)
{
  pen_trace_box (stage->cr, locate_area (stage, layout, area));
  pen_set_colour (stage->cr, colour_faded (stage->palette->accent, 0.2));
  cairo_fill_preserve (stage->cr);
  pen_stroke_dashed (stage->cr, stage->palette->accent, 2, 5, 3);
}

Colour
colour_of_float (void)
{
  return colour_of_rgb (0xf05a0a);
}

static void
underline (const Stage *stage, const CardLayout *layout, int row, int column, int length)
{
  Box run = locate_area (
      stage, layout, (PleatCardArea){ .row = row, .column = column, .rows = 1, .columns = length });
  const double thickness = CLAMP (round (box_height (run) / 8), 1, 4);

  /* On whole pixels, where boxes are sharp and quick to fill. */
  run.bottom = round (run.bottom);
  run.top = run.bottom - thickness;
  run.left = round (run.left) + thickness;
  run.right = round (run.right) - thickness;
  if (length > 0 && box_meets (run, stage->view))
    pen_trace_box (stage->cr, run);
}

void
card_paint_floats (const Stage *stage, const CardLayout *layout, int longest)
{
  if (card_is_too_small_for_detail (stage, layout))
    return;
  for (int row = 0; row < layout->rows; row++) {
    PleatFloat floats[PLEAT_MAX_CARD_SIZE];
    const int count = pleat_card_find_floats (layout->card, row, longest, floats);

    for (int i = 0; i < count; i++) {
      const int before_side = MIN (floats[i].length, layout->columns - floats[i].column);

      underline (stage, layout, row, floats[i].column, before_side);
      underline (stage, layout, row, 0, floats[i].length - before_side);
    }
  }
  pen_fill (stage->cr, colour_of_float ());
}

static Box
locate_column (const Stage *stage, const CardLayout *layout, int column)
{
  const Point centre = { card_layout_locate (layout, (Place){ .column = column }).x,
                         layout->size.height / 2 };

  return camera_box_to_view (
      stage->camera, box_around (centre, (Size){ layout->pitch.width, layout->size.height }));
}

void
card_paint_column (const Stage *stage, const CardLayout *layout, int column, Colour colour)
{
  pen_trace_box (stage->cr, locate_column (stage, layout, column));
  pen_fill (stage->cr, colour_faded (colour, 0.28));
}

void
card_paint_cursor (const Stage *stage, const CardLayout *layout, int column, gboolean inserts,
                   Colour colour)
{
  const double badge_above = 24;
  const Box band = locate_column (stage, layout, column);
  const gboolean is_line = inserts || column == layout->columns;
  const double x = is_line ? round (band.left) : box_centre (band).x;
  g_autofree char *number = g_strdup_printf ("%d", MIN (column + 1, layout->columns));

  if (!is_line)
    card_paint_column (stage, layout, column, colour);
  pen_trace_line (stage->cr, (Point){ x, band.top - badge_above },
                  (Point){ x, is_line ? band.bottom : band.top });
  pen_stroke (stage->cr, colour, 2);
  text_draw_badge (stage, number, (Point){ x, band.top - badge_above }, colour);
}

void
card_paint_tab_stop (const Stage *stage, const CardLayout *layout, int column)
{
  const double half = 3.5;
  const Box band = locate_column (stage, layout, column);
  const Point tip = { box_centre (band).x, band.top - 3 };

  pen_trace_polygon (stage->cr, &(Polygon){ .count = 3,
                                            .corners = { { tip.x - half, tip.y - 1.6 * half },
                                                         { tip.x + half, tip.y - 1.6 * half },
                                                         tip } });
  pen_fill (stage->cr, stage->palette->faint_ink);
}
