#include "thumbnail.h"

#include "card-paint.h"
#include "pen.h"

static const double margin = 2;

void
card_paint_thumbnail (cairo_t *cr, const PleatCard *card, Size size)
{
  const int columns = pleat_card_get_columns (card);
  const int rows = pleat_card_can (card, PLEAT_CAN_KNIT) ? MIN (pleat_card_get_rows (card), columns)
                                                         : pleat_card_get_rows (card);
  const Box places = box_of_size ((Size){ .width = columns, .height = rows });
  const Camera camera = camera_fit (places, box_grown (box_of_size (size), -margin), INFINITY);
  const Colour ink = palette_for (THEME_LIGHT)->card_ink;

  pen_trace_rounded_box (cr, box_grown (box_of_size (size), -0.5), margin);
  pen_fill_and_stroke (cr, card_get_colour (card), colour_faded (ink, 0.4), 1);
  card_paint_as_pixels (cr, card, pleat_card_get_rows (card) - rows,
                        camera_box_to_view (camera, places), ink);
}
