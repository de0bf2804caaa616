#include "facet-paint.h"

#include "cell-paint.h"
#include "pen.h"

/* What a screen can paint in one frame. */
static const guint most_facets_with_depth = 64;
static const guint most_dashed_creases = 1500;
static const double most_creases = 30000;
static const double least_pixels_for_a_crease = 8;

static const guint creases_in_a_stroke = 1024; /* cairo slows down on longer paths */
static const double tilt_shading = 0.22;
static const Point lip_offset = { 1, 2 };
static const guint most_lips = 4;

/* How the creases in view are painted. */
typedef struct {
  gboolean are_dashed;
  double share; /* of them all, up to 1 */
} CreaseStyle;

static Polygon
lens_clip (const Lens *lens, const Facet *facet)
{
  return lens->keep ? polygon_clip (&facet->outline, *lens->keep) : facet->outline;
}

static void
trace_hole (const Lens *lens, Point centre)
{
  const double handle = HOLE_RADIUS * 0.5523; /* makes a cubic curve a quarter circle */
  Point out = { 1, 0 };
  const Point start = lens_project (lens, point_along (centre, out, HOLE_RADIUS));

  cairo_move_to (lens->stage->cr, start.x, start.y);
  for (int quarter = 0; quarter < 4; quarter++) {
    const Point next = { -out.y, out.x };
    const Point end = point_along (centre, next, HOLE_RADIUS);
    const Point a =
        lens_project (lens, point_along (point_along (centre, out, HOLE_RADIUS), next, handle));
    const Point b = lens_project (lens, point_along (end, out, handle));
    const Point c = lens_project (lens, end);

    cairo_curve_to (lens->stage->cr, a.x, a.y, b.x, b.y, c.x, c.y);
    out = next;
  }
  cairo_close_path (lens->stage->cr);
}

/* Holes half a cell apart overlap, which one even-odd path would fill in again. So they go in four
 * batches, each a whole cell apart. */
static int
batch_of (PleatPoint hole)
{
  return hole.x / PLEAT_HALF_UNIT % 2 + hole.y / PLEAT_HALF_UNIT % 2 * 2;
}

static gboolean
trace_holes (const Lens *lens, const Stack *stack, const Facet *facet, int batch)
{
  gboolean any = FALSE;

  for (guint i = 0; i < facet->hole_count; i++) {
    const PleatPoint hole = g_array_index (stack->holes, PleatPoint, facet->first_hole + i);

    if (batch < 0 || batch_of (hole) == batch) {
      trace_hole (lens, point_in_cells (hole));
      any = TRUE;
    }
  }
  return any;
}

static void
clip_out_holes (const Lens *lens, const Stack *stack, const Facet *facet)
{
  cairo_t *cr = lens->stage->cr;

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  for (int batch = 0; batch < 4; batch++)
    if (trace_holes (lens, stack, facet, batch)) {
      pen_trace_box (cr, lens->stage->view);
      cairo_clip (cr);
    }
}

static gboolean
is_in_view (const Lens *lens, const Crease *crease)
{
  const Box span = box_including (box_including (BOX_EMPTY, lens_project (lens, crease->from)),
                                  lens_project (lens, crease->to));

  return box_meets (span, lens->stage->view);
}

/* Where a screen has too many creases, an even share stands for them all until it is zoomed in. */
static CreaseStyle
choose_crease_style (const Lens *lens, const Stack *stack)
{
  const Box view = lens->stage->view;
  const double most =
      MIN (most_creases, box_width (view) * box_height (view) / least_pixels_for_a_crease);
  guint count = 0;

  if (!stage_is_screen (lens->stage))
    return (CreaseStyle){ .are_dashed = TRUE, .share = 1 };
  for (guint i = 0; i < stack->creases->len; i++)
    count += is_in_view (lens, &g_array_index (stack->creases, Crease, i));
  return (CreaseStyle){ .are_dashed = count <= most_dashed_creases,
                        .share = MIN (most / MAX (count, 1), 1) };
}

/* Multiples of the golden ratio spread evenly, and never fall into step with a regular pattern. */
static gboolean
is_in_share (guint index, double share)
{
  const double multiple = index * 0.6180339887498949;

  return multiple - floor (multiple) < share;
}

static void
stroke_creases (const Stage *stage, PleatCrease kind, CreaseStyle style)
{
  const double scale = stage->camera.scale;
  /* On paper, even a crease one cell long has room for a whole dash and dot. */
  const double thinnest = stage_is_screen (stage) ? 1 : MIN (scale / 14, 1);

  if (style.are_dashed)
    pen_stroke_crease (stage, kind, CLAMP (scale / 40, thinnest, 2));
  else
    pen_stroke (stage->cr, kind == PLEAT_VALLEY ? stage->palette->valley : stage->palette->mountain,
                CLAMP (scale / 8, 0.5, 1));
}

static void
paint_creases (const Lens *lens, const Stack *stack, const Facet *facet, CreaseStyle style)
{
  for (PleatCrease kind = PLEAT_VALLEY; kind <= PLEAT_MOUNTAIN; kind++) {
    guint traced = 0;

    for (guint i = facet->first_crease; i < facet->first_crease + facet->crease_count; i++) {
      const Crease *crease = &g_array_index (stack->creases, Crease, i);

      if (crease->kind != kind || !is_in_share (i, style.share) || !is_in_view (lens, crease))
        continue;
      pen_trace_line (lens->stage->cr, lens_project_sharply (lens, crease->from),
                      lens_project_sharply (lens, crease->to));
      if (++traced % creases_in_a_stroke == 0)
        stroke_creases (lens->stage, kind, style);
    }
    if (traced % creases_in_a_stroke != 0)
      stroke_creases (lens->stage, kind, style);
  }
}

/* The edges of hidden layers peep out below the one that covers them. */
static void
paint_depth (const Lens *lens, const Facet *facet, const Polygon *outline, FaceColours colours)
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

static void
paint_facet (const Lens *lens, const Stack *stack, const Facet *facet, CreaseStyle creases)
{
  const Stage *stage = lens->stage;
  cairo_t *cr = stage->cr;
  const Polygon part = lens_clip (lens, facet);
  const double shade = tilt_shading * fabs (sin (lens->angle));
  FaceColours colours = stage->palette->faces[facet->face];
  Polygon outline = part;

  for (guint i = 0; i < part.count; i++)
    outline.corners[i] = lens_project_sharply (lens, part.corners[i]);
  if (part.count == 0 || !box_meets (polygon_bounds (&outline), stage->view))
    return;
  colours.paper = colour_darkened (colours.paper, shade);

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  clip_out_holes (lens, stack, facet);
  if (!stage->is_plain &&
      (!stage_is_screen (stage) || stack->facets->len <= most_facets_with_depth))
    paint_depth (lens, facet, &outline, colours);
  pen_trace_polygon (cr, &outline);
  pen_fill_and_stroke (cr, colours.paper, colours.edge, stage->palette->edge_width);

  pen_trace_polygon (cr, &outline);
  cairo_clip (cr);
  cells_paint (lens, facet, polygon_bounds (&part), colour_darkened (colours.mark, shade));
  paint_creases (lens, stack, facet, creases);
  if (trace_holes (lens, stack, facet, -1))
    pen_stroke (cr, colours.edge, 2.5 * stage->palette->edge_width);
  cairo_restore (cr);
}

void
stack_paint (const Lens *lens, const Stack *stack)
{
  const CreaseStyle creases = choose_crease_style (lens, stack);

  for (guint i = 0; i < stack->facets->len; i++)
    paint_facet (lens, stack, stack_get_facet (stack, i), creases);
}
