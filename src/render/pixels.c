#include "pixels.h"

#include "mask.h"
#include "pen.h"

/* What cairo takes to stroke a segment, and each unit of its length, in the time that one pixel of
 * a mask takes to paint. */
static const double cost_of_segment = 1000;
static const double cost_of_length = 50;

void
pixels_paint_discs (const Stage *stage, Box box, const GArray *discs, double size)
{
  if (discs->len == 0)
    return;

  const Mask mask = mask_new (stage, box);

  for (guint i = 0; i < discs->len; i++)
    mask_add_disc (mask, g_array_index (discs, Disc, i), size);
  mask_finish (stage, mask);
}

void
pixels_stroke_segments (const Stage *stage, const GArray *segments, Colour colour, double width)
{
  const Segment *all = (const Segment *) segments->data;
  Box box = BOX_EMPTY;
  double cost = 0;

  if (segments->len == 0)
    return;
  for (guint i = 0; i < segments->len; i++) {
    const Box span = box_of_segment (all[i]);

    box = box_including (box_including (box, all[i].from), all[i].to);
    cost += cost_of_segment + cost_of_length * MAX (box_width (span), box_height (span));
  }
  box = box_intersection (box_grown (box, width), stage->view);
  if (cost < box_width (box) * box_height (box)) {
    for (guint i = 0; i < segments->len; i++)
      pen_trace_line (stage->cr, all[i].from, all[i].to);
    pen_stroke (stage->cr, colour, width);
    return;
  }

  const Mask mask = mask_new (stage, box);

  for (guint i = 0; i < segments->len; i++)
    mask_add_segment (mask, all[i], width);
  pen_set_colour (stage->cr, colour);
  mask_finish (stage, mask);
}

void
pixels_stroke_path (const Stage *stage, Colour colour, double width)
{
  cairo_path_t *path = cairo_copy_path_flat (stage->cr);
  g_autoptr (GArray) segments = g_array_new (FALSE, FALSE, sizeof (Segment));
  Segment segment = { 0 };

  for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
    g_assert (path->data[i].header.type != CAIRO_PATH_CLOSE_PATH);
    segment = (Segment){ segment.to, { path->data[i + 1].point.x, path->data[i + 1].point.y } };
    if (path->data[i].header.type == CAIRO_PATH_LINE_TO)
      g_array_append_val (segments, segment);
  }
  cairo_path_destroy (path);
  cairo_new_path (stage->cr);
  pixels_stroke_segments (stage, segments, colour, width);
}
