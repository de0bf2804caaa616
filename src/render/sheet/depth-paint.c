#include "depth-paint.h"

#include "pen.h"

static const Point lip_offset = { 1, 2 };
static const guint most_lips = 4;

/* In view units, away from the light. */
static const Point shadow_way = { 0.55, 0.83 };
static const double narrow_lip = 1.8;
static const guint most_sides_swept = 24;

/* Two faint passes make a soft edge. */
#define MOST_SHADOW_PASSES 2

typedef struct {
  int passes;
  double reaches[MOST_SHADOW_PASSES];
  double opacity;
} Shadow;

static const Shadow narrow_shadow = { .passes = 2, .reaches = { 2.5, 6 }, .opacity = 0.32 };
static const Shadow hard_shadow = { .passes = 1, .reaches = { 4 }, .opacity = 0.5 };
static const Shadow ground_shadow = { .passes = 2, .reaches = { 5, 10 }, .opacity = 0.2 };

/* A lip is the edge of a hidden layer, peeping out below the one that covers it. One hidden layer
 * gives one lip, two or three give two, four to seven give three, and so on. */
void
depth_paint_soft (const Lens *lens, const Patch *patch, const Outline *outline, FaceColours colours)
{
  const Stage *stage = lens->stage;
  const guint lips = MIN (g_bit_storage (patch->hidden) - (patch->hidden == 0), most_lips);
  const double size = CLAMP (stage->camera.scale / 60, 0.5, 1);

  for (guint lip = lips + 1; lip-- > 0;) {
    Polygon layer = { .count = MIN (outline->count, POLYGON_MAX_CORNERS) };

    for (guint i = 0; i < layer.count; i++)
      layer.corners[i] =
          stage_snap (stage, point_along (outline->corners[i].at, lip_offset, lip * size * 1.5));
    if (lip == lips && lens->angle == 0)
      pen_cast_shadow (stage, &layer, size * (4 + MIN (2 * log2 (patch->height), 8)));
    if (lip > 0) {
      pen_trace_polygon (stage->cr, &layer);
      pen_fill_and_stroke (stage->cr, colour_darkened (colours.paper, 0.05), colours.edge, 1);
    }
  }
}

/* A thumbnail gets smaller shadows, like everything else in it. */
static double
measure_lift (const Stage *stage)
{
  return CLAMP (MIN (box_width (stage->view), box_height (stage->view)) / 500, 0.35, 1);
}

/* An edge's shadow is the band that it covers when it is moved `reach` away from the light. For an
 * edge that faces the light that band would lie under the paper, so it gets a band on its outside
 * instead, `halo` times as wide. */
static void
trace_swept_edges (cairo_t *cr, const Outline *outline, double reach, double halo)
{
  const gboolean is_clockwise = outline_measure_area (outline) > 0;

  for (guint i = 0; i < outline->count; i++) {
    const Point from = outline->corners[i].at;
    const Point to = outline_get_end (outline, i);

    if (outline->corners[i].rim != PLEAT_RIM_EDGE || point_distance (from, to) < 0.5)
      continue;

    const Line side = line_through (from, to);
    const Point outwards = point_along ((Point){ 0, 0 }, side.normal, is_clockwise ? 1 : -1);
    const double depth = reach * MAX (point_dot (outwards, shadow_way), halo);
    const Point way = point_dot (outwards, shadow_way) > 0.5 ? shadow_way : outwards;
    const double length = depth / point_dot (way, outwards);
    const Point first = is_clockwise ? from : to;
    const Point second = is_clockwise ? to : from;
    const Polygon swept = { .count = 4,
                            .corners = { first, point_along (first, way, length),
                                         point_along (second, way, length), second } };

    if (depth > 0)
      pen_trace_polygon (cr, &swept);
  }
}

/* A curve has too many sides to sweep each, so its whole outline is moved along the light. */
static void
trace_shade (cairo_t *cr, const Outline *outline, double reach, double halo)
{
  if (outline->count <= most_sides_swept) {
    trace_swept_edges (cr, outline, reach, halo);
    return;
  }
  cairo_save (cr);
  cairo_translate (cr, shadow_way.x * reach, shadow_way.y * reach);
  outline_trace (cr, outline);
  cairo_restore (cr);
}

void
depth_paint_narrow (const Lens *lens, const Patch *patch, const Outline *outline,
                    FaceColours colours, gboolean is_hard)
{
  const Stage *stage = lens->stage;
  const Shadow *kind = is_hard ? &hard_shadow : &narrow_shadow;
  const Colour shadow = colour_faded (stage->palette->shadow, kind->opacity);
  const double lift = measure_lift (stage);

  cairo_save (stage->cr);
  cairo_set_antialias (stage->cr, CAIRO_ANTIALIAS_FAST);
  for (int pass = 0; pass < kind->passes && shadow.alpha > 0 && !stage->is_hurried; pass++) {
    trace_shade (stage->cr, outline, lift * kind->reaches[pass], 0.4);
    pen_fill (stage->cr, shadow);
  }
  cairo_restore (stage->cr);
  if (patch->hidden > 0) {
    trace_shade (stage->cr, outline, lift * narrow_lip, 0);
    pen_fill (stage->cr, colour_mixed (colours.paper, colours.edge, 0.5));
  }
}

/* Only the desk is under this shadow, so its colours are mixed beforehand. Cairo fills several
 * times faster with a colour that is not see-through. */
void
depth_paint_ground (const Lens *lens, const GArray *outlines)
{
  const Palette *palette = lens->stage->palette;
  const double opacity = palette->shadow.alpha * ground_shadow.opacity;
  Colour shadow = palette->shadow;
  Colour colour = palette->desk;
  cairo_t *cr = lens->stage->cr;

  shadow.alpha = 1;
  for (int pass = ground_shadow.passes;
       opacity > 0 && pass-- > (lens->stage->is_hurried ? 1 : 0);) {
    const double reach = measure_lift (lens->stage) * ground_shadow.reaches[pass];

    cairo_save (cr);
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
    cairo_translate (cr, shadow_way.x * reach, shadow_way.y * reach);
    for (guint i = 0; i < outlines->len; i++)
      outline_trace (cr, &g_array_index (outlines, Outline, i));
    colour = colour_mixed (colour, shadow, opacity);
    pen_fill (cr, colour);
    cairo_restore (cr);
  }
}
