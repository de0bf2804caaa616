#include "card-marks.h"

#include "card-paint.h"
#include "pen.h"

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
  const double dashes[] = { 5, 3 };

  pen_trace_box (stage->cr, locate_area (stage, layout, area));
  cairo_set_dash (stage->cr, dashes, G_N_ELEMENTS (dashes), 0);
  pen_fill_and_stroke (stage->cr, colour_faded (stage->palette->accent, 0.2),
                       stage->palette->accent, 2);
  cairo_set_dash (stage->cr, NULL, 0, 0);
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

  run.bottom = round (run.bottom);
  run.top = run.bottom - thickness;
  run.left += thickness;
  run.right -= thickness;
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
