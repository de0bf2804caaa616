#include "depth-paint.h"

#include "pen.h"

static const Point lip_offset = { 1, 2 };
static const guint most_lips = 4;

/* In view units, away from the light. */
static const Point shadow_way = { 0.55, 0.83 };
static const double narrow_lip = 1.8;

/* Two faint passes make a soft edge. */
typedef struct {
  double reaches[2];
  double opacity;
} Shadow;

static const Shadow narrow_shadow = { .reaches = { 2.5, 6 }, .opacity = 0.32 };
static const Shadow ground_shadow = { .reaches = { 5, 10 }, .opacity = 0.2 };

/* The edges of hidden layers peep out below the one that covers them. */
void
depth_paint_soft (const Lens *lens, const Facet *facet, const Polygon *outline, FaceColours colours)
{
  const Stage *stage = lens->stage;
  const guint lips = MIN (g_bit_storage (facet->hidden) - (facet->hidden == 0), most_lips);
  const double size = CLAMP (stage->camera.scale / 60, 0.5, 1);

  for (guint lip = lips + 1; lip-- > 0;) {
    Polygon layer = *outline;

    for (guint i = 0; i < layer.count; i++)
      layer.corners[i] =
          stage_snap (stage, point_along (layer.corners[i], lip_offset, lip * size * 1.5));
    if (lip == lips && lens->angle == 0)
      pen_cast_shadow (stage, &layer, size * (4 + MIN (2 * log2 (facet->height), 8)));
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

/* Sweeps each edge along the light. One that faces the light sweeps under its own facet, so it is
 * given a thin shadow of its own, outwards. */
static void
trace_swept_edges (cairo_t *cr, const Outline *outline, double reach, double halo)
{
  const Polygon *polygon = &outline->polygon;
  const Point centre = polygon_centre (polygon);

  for (guint i = 0; i < polygon->count; i++) {
    const Point from = polygon->corners[i];
    const Point to = polygon->corners[(i + 1) % polygon->count];

    if (outline->sides[i] != SIDE_EDGE || point_distance (from, to) < 0.5)
      continue;

    const Line side = line_through (from, to);
    const gboolean is_clockwise = line_distance (side, centre) < 0;
    const Point outwards = point_along ((Point){ 0, 0 }, side.normal, is_clockwise ? 1 : -1);
    const double depth = reach * MAX (point_dot (outwards, shadow_way), halo);
    const Point way = point_dot (outwards, shadow_way) > 0.5 ? shadow_way : outwards;
    const double length = depth / point_dot (way, outwards);
    const Point first = is_clockwise ? from : to;
    const Point second = is_clockwise ? to : from;
    const Polygon swept = {
      4, { first, point_along (first, way, length), point_along (second, way, length), second }
    };

    if (depth > 0)
      pen_trace_polygon (cr, &swept);
  }
}

/* See-through fills are what a frame spends most on. While a fold is under way, a screen makes do
 * with one pass, between the two and as dark as both. Returns the number of passes. */
static int
adapt_shadow (const Lens *lens, Shadow *shadow)
{
  const double lift = measure_lift (lens->stage);
  const gboolean is_hurried = stage_is_screen (lens->stage) && lens->keep;

  if (is_hurried) {
    shadow->reaches[0] = lerp (shadow->reaches[0], shadow->reaches[1], 0.5);
    shadow->opacity *= 1.7;
  }
  shadow->reaches[0] *= lift;
  shadow->reaches[1] *= lift;
  if (lens->stage->palette->shadow.alpha == 0)
    return 0;
  return is_hurried ? 1 : 2;
}

static void
fill_shadow (const Stage *stage, Shadow shadow)
{
  cairo_set_antialias (stage->cr, CAIRO_ANTIALIAS_FAST);
  pen_fill (stage->cr, colour_faded (stage->palette->shadow, shadow.opacity));
  cairo_set_antialias (stage->cr, CAIRO_ANTIALIAS_DEFAULT);
}

void
depth_paint_narrow (const Lens *lens, const Facet *facet, const Outline *outline,
                    FaceColours colours)
{
  const Stage *stage = lens->stage;
  Shadow shadow = narrow_shadow;

  for (int pass = adapt_shadow (lens, &shadow); pass-- > 0;) {
    trace_swept_edges (stage->cr, outline, shadow.reaches[pass], 0.4);
    fill_shadow (stage, shadow);
  }
  if (facet->hidden > 0) {
    trace_swept_edges (stage->cr, outline, measure_lift (stage) * narrow_lip, 0);
    pen_fill (stage->cr, colour_mixed (colours.paper, colours.edge, 0.5));
  }
}

void
depth_paint_ground (const Lens *lens, const GArray *outlines)
{
  cairo_t *cr = lens->stage->cr;
  Shadow shadow = ground_shadow;

  for (int pass = adapt_shadow (lens, &shadow); pass-- > 0;) {
    cairo_save (cr);
    cairo_translate (cr, shadow_way.x * shadow.reaches[pass], shadow_way.y * shadow.reaches[pass]);
    for (guint i = 0; i < outlines->len; i++)
      pen_trace_polygon (cr, &g_array_index (outlines, Outline, i).polygon);
    fill_shadow (lens->stage, shadow);
    cairo_restore (cr);
  }
}
