#include "lace-paint.h"

#include "pen.h"

static const guint least_corners = 600;
static const double shadow_opacity = 0.4;

/* In whole units, so that the mask need not be resampled. */
static const Point shadow_offset = { 3, 4 };
static const Point edge_offsets[] = { { 0, -1 }, { -1, 0 }, { 1, 1 } };

gboolean
lace_suits (const Stage *stage, const Outline *outline)
{
  if (!stage_is_screen (stage) || outline->count < least_corners)
    return FALSE;
  for (guint i = 0; i < outline->count; i++)
    if (outline->corners[i].rim != PLEAT_RIM_EDGE)
      return FALSE;
  return TRUE;
}

void
lace_paint (const Stage *stage, const Outline *outline, FaceColours colours)
{
  cairo_surface_t *shape = stage_new_image (stage, outline_get_bounds (outline), CAIRO_FORMAT_A8);
  cairo_t *cr = cairo_create (shape);

  cairo_set_antialias (cr, cairo_get_antialias (stage->cr));
  outline_trace (cr, outline);
  cairo_fill (cr);
  cairo_destroy (cr);

  pen_set_colour (stage->cr, colour_faded (stage->palette->shadow, shadow_opacity));
  if (!stage->omits_marks)
    cairo_mask_surface (stage->cr, shape, shadow_offset.x, shadow_offset.y);
  pen_set_colour (stage->cr, colours.edge);
  for (gsize i = 0; i < G_N_ELEMENTS (edge_offsets); i++)
    cairo_mask_surface (stage->cr, shape, edge_offsets[i].x, edge_offsets[i].y);
  pen_set_colour (stage->cr, colours.paper);
  cairo_mask_surface (stage->cr, shape, 0, 0);
  cairo_surface_destroy (shape);
}
