#include "thumbnail.h"

#include "card-paint.h"
#include "pen.h"

static const double margin = 2;

/* One pixel for each place, since even a few thousand shapes would slow a list down. */
static cairo_surface_t *
make_mask (const PleatCard *card, int first_row)
{
  cairo_surface_t *mask = cairo_image_surface_create (
      CAIRO_FORMAT_A8, pleat_card_get_columns (card), pleat_card_get_rows (card) - first_row);
  unsigned char *line = cairo_image_surface_get_data (mask);

  for (int row = first_row; row < pleat_card_get_rows (card); row++) {
    for (int column = 0; column < pleat_card_get_columns (card); column++)
      line[column] = pleat_card_has_hole (card, row, column) ? G_MAXUINT8 : 0;
    line += cairo_image_surface_get_stride (mask);
  }
  cairo_surface_mark_dirty (mask);
  return mask;
}

void
card_paint_thumbnail (cairo_t *cr, const PleatCard *card, Size size)
{
  const int columns = pleat_card_get_columns (card);
  const int rows = pleat_card_can (card, PLEAT_CAN_KNIT) ? MIN (pleat_card_get_rows (card), columns)
                                                         : pleat_card_get_rows (card);
  const Box places = box_of_size ((Size){ .width = columns, .height = rows });
  const Camera camera = camera_fit (places, box_grown (box_of_size (size), -margin), INFINITY);
  const Colour ink = palette_for (THEME_LIGHT)->card_ink;
  cairo_surface_t *mask = make_mask (card, pleat_card_get_rows (card) - rows);
  cairo_pattern_t *holes = cairo_pattern_create_for_surface (mask);

  pen_trace_rounded_box (cr, box_grown (box_of_size (size), -0.5), margin);
  pen_fill_and_stroke (cr, card_get_colour (card), colour_faded (ink, 0.4), 1);
  cairo_pattern_set_filter (holes, camera.scale >= 2 || camera.scale == 1 ? CAIRO_FILTER_NEAREST
                                                                          : CAIRO_FILTER_GOOD);
  cairo_translate (cr, camera.origin.x, camera.origin.y);
  cairo_scale (cr, camera.scale, camera.scale);
  pen_set_colour (cr, ink);
  cairo_mask (cr, holes);
  cairo_pattern_destroy (holes);
  cairo_surface_destroy (mask);
}
