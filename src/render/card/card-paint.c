#include "card-paint.h"

#include "card-face.h"
#include "pen.h"
#include "pixels.h"

/* In view units. */
static const double least_row_with_shapes = 1.5;
static const double least_hole_with_depth = 24;
static const double outline_width = 0.8;

Colour
card_get_colour (const PleatCard *card)
{
  static const guint32 colours[] = {
    [PLEAT_COLOUR_MANILA] = 0xfbecc8, [PLEAT_COLOUR_WHITE] = 0xffffff,
    [PLEAT_COLOUR_PINK] = 0xfad4dc,   [PLEAT_COLOUR_YELLOW] = 0xfff3a3,
    [PLEAT_COLOUR_GREEN] = 0xd3efcd,  [PLEAT_COLOUR_BLUE] = 0xcfe6fa,
  };

  return colour_of_rgb (colours[pleat_card_get_setting (card, PLEAT_CARD_COLOUR)]);
}

static Polygon
place_outline (const Stage *stage, const CardLayout *layout)
{
  Polygon outline = layout->outline;

  for (guint i = 0; i < outline.count; i++)
    outline.corners[i] = stage_place (stage, outline.corners[i]);
  return outline;
}

static void
trace_hole (const Stage *stage, const CardLayout *layout, Box hole)
{
  if (layout->design->holes_are_round)
    pen_trace_disc (stage->cr, box_centre (hole), box_width (hole) / 2);
  else
    pen_trace_box (stage->cr, hole);
}

static gboolean
holes_show_depth (const Stage *stage, const CardLayout *layout)
{
  return layout->hole.width * stage->camera.scale >= least_hole_with_depth;
}

/* A small patch of light desk would be lost on light card, so small holes are dark. */
static Colour
colour_of_small_hole (const Stage *stage)
{
  return colour_darkened (stage->palette->hole, 0.72);
}

static void
paint_small_round_holes (const Stage *stage, const GArray *holes)
{
  g_autoptr (GArray) discs = g_array_sized_new (FALSE, FALSE, sizeof (Disc), holes->len);
  Box bounds = BOX_EMPTY;

  for (guint i = 0; i < holes->len; i++) {
    const Box hole = camera_box_to_view (stage->camera, g_array_index (holes, Box, i));
    const Disc disc = disc_around (box_centre (hole), box_width (hole) / 2);

    if (box_meets (hole, stage->view)) {
      g_array_append_val (discs, disc);
      bounds = box_union (bounds, hole);
    }
  }
  pen_set_colour (stage->cr, colour_of_small_hole (stage));
  pixels_paint_discs (stage, box_grown (bounds, 1), discs, 1);
}

/* The desk shows through, and the card's upper edge shades it. */
static void
paint_hole_on_desk (const Stage *stage, const CardLayout *layout, Box hole)
{
  const Palette *palette = stage->palette;
  const double depth = MIN (box_width (hole) / 8, 5);

  trace_hole (stage, layout, hole);
  if (!holes_show_depth (stage, layout)) {
    pen_fill (stage->cr, colour_of_small_hole (stage));
    return;
  }
  pen_fill_and_stroke (stage->cr, colour_darkened (palette->hole, 0.3),
                       colour_mixed (palette->card_ink, palette->hole, 0.2), 1.5);
  trace_hole (stage, layout,
              box_moved (box_grown (hole, -depth / 2 - 0.75), (Point){ 0, depth / 2 }));
  pen_fill (stage->cr, colour_darkened (palette->hole, 0.05));
}

/* Each hole is filled by itself, which is quicker in cairo than one path. */
static void
paint_holes (const Stage *stage, const CardLayout *layout, const GArray *holes, gboolean outlines)
{
  if (stage_is_screen (stage) && layout->design->holes_are_round &&
      !holes_show_depth (stage, layout)) {
    paint_small_round_holes (stage, holes);
    return;
  }
  for (guint i = 0; i < holes->len; i++) {
    const Box hole = camera_box_to_view (stage->camera, g_array_index (holes, Box, i));

    if (!box_meets (hole, stage->view))
      continue;
    if (stage_is_screen (stage)) {
      paint_hole_on_desk (stage, layout, hole);
    } else if (outlines) {
      trace_hole (stage, layout, box_grown (hole, -outline_width / 2));
      pen_fill_and_stroke (stage->cr, stage->palette->desk, stage->palette->hole, outline_width);
    } else {
      trace_hole (stage, layout, hole);
      pen_fill (stage->cr, stage->palette->hole);
    }
  }
}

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
card_paint_as_pixels (cairo_t *cr, const PleatCard *card, int first_row, Box box, Colour ink)
{
  cairo_surface_t *mask = make_mask (card, first_row);
  cairo_pattern_t *holes = cairo_pattern_create_for_surface (mask);
  const double scale = box_height (box) / cairo_image_surface_get_height (mask);

  cairo_pattern_set_filter (holes,
                            scale >= 2 || scale == 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  cairo_save (cr);
  cairo_translate (cr, box.left, box.top);
  cairo_scale (cr, box_width (box) / pleat_card_get_columns (card), scale);
  pen_set_colour (cr, ink);
  cairo_mask (cr, holes);
  cairo_restore (cr);
  cairo_pattern_destroy (holes);
  cairo_surface_destroy (mask);
}

gboolean
card_is_too_small_for_detail (const Stage *stage, const CardLayout *layout)
{
  return stage_is_screen (stage) &&
         layout->pitch.height * stage->camera.scale < least_row_with_shapes;
}

void
card_paint_blank (const Stage *stage, const CardLayout *layout, gboolean outlines)
{
  const Polygon outline = place_outline (stage, layout);
  const Colour colour =
      colour_darkened (card_get_colour (layout->card), stage->palette->card_shade);

  pen_cast_shadow (stage, &outline, 7);
  pen_trace_polygon (stage->cr, &outline);
  pen_fill_and_stroke (stage->cr, colour,
                       layout->is_torn_off ? colour
                                           : colour_mixed (colour, stage->palette->card_ink, 0.55),
                       stage->palette->edge_width);
  card_face_paint_guides (stage, layout);
  if (card_is_too_small_for_detail (stage, layout))
    return;

  g_autoptr (GArray) holes = card_layout_list_fixed_holes (layout);

  paint_holes (stage, layout, holes, outlines);
}

void
card_paint_own (const Stage *stage, const CardLayout *layout, gboolean outlines)
{
  card_face_paint_words (stage, layout);
  if (card_is_too_small_for_detail (stage, layout)) {
    card_paint_as_pixels (
        stage->cr, layout->card, 0,
        camera_box_to_view (stage->camera,
                            card_layout_locate_area (layout, pleat_card_get_area (layout->card))),
        colour_faded (stage->palette->card_ink, 0.7));
    return;
  }

  g_autoptr (GArray) holes = card_layout_list_punched_holes (layout);

  paint_holes (stage, layout, holes, outlines);
}

void
card_paint (const Stage *stage, const CardLayout *layout)
{
  card_paint_blank (stage, layout, FALSE);
  card_paint_own (stage, layout, FALSE);
}
