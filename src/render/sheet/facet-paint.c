#include "facet-paint.h"

#include "pen.h"

/* In view units for each cell: finer detail than this could not be read. */
static const double least_scale_for_marks = 17;
static const double least_scale_for_grid = 5;
static const guint most_facets_with_depth = 64;
static const guint most_crease_checks = 20000;
static const guint most_dashed_creases = 1500;

static const double mark_radius = 0.13;
static const double tilt_shading = 0.22;
static const Point lip_offset = { 1, 2 };
static const guint most_lips = 4;

typedef struct {
  Point from, to;
} Stroke;

static const Stroke asterisk[] = { { { 0, -1 }, { 0, 1 } },
                                   { { -0.87, -0.5 }, { 0.87, 0.5 } },
                                   { { -0.87, 0.5 }, { 0.87, -0.5 } } };
static const Stroke hash[] = { { { -0.4, -1 }, { -0.4, 1 } },
                               { { 0.4, -1 }, { 0.4, 1 } },
                               { { -1, -0.4 }, { 1, -0.4 } },
                               { { -1, 0.4 }, { 1, 0.4 } } };

/* From content to the view, in perspective. */
static Point
lens_project (const Lens *lens, Point point)
{
  if (lens->angle == 0)
    return camera_to_view (lens->stage->camera,
                           lens->is_mirror ? line_mirror (lens->hinge, point) : point);

  const double reach = line_distance (lens->hinge, point);
  const Point below = point_along (point, lens->hinge.normal, reach * (cos (lens->angle) - 1));
  const double nearness = lens->eye_height / (lens->eye_height - reach * sin (lens->angle));

  return camera_to_view (lens->stage->camera, point_lerp (lens->eye, below, nearness));
}

static Point
project_sharply (const Lens *lens, Point point)
{
  return lens->angle == 0 ? stage_snap (lens->stage, lens_project (lens, point))
                          : lens_project (lens, point);
}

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

/* The cells' lines keep their spacing through every fold, but may be shifted by half a cell. */
static Point
find_grid_origin (const Facet *facet, Box area)
{
  const Point origin = point_in_cells (facet->placement.origin);

  return (Point){ origin.x + floor (area.left - origin.x), origin.y + floor (area.top - origin.y) };
}

static void
trace_grid (const Lens *lens, Box area, Point origin)
{
  for (int column = 1; origin.x + column < area.right; column++)
    pen_trace_line (lens->stage->cr, project_sharply (lens, (Point){ origin.x + column, area.top }),
                    project_sharply (lens, (Point){ origin.x + column, area.bottom }));
  for (int row = 1; origin.y + row < area.bottom; row++)
    pen_trace_line (lens->stage->cr, project_sharply (lens, (Point){ area.left, origin.y + row }),
                    project_sharply (lens, (Point){ area.right, origin.y + row }));
}

static void
trace_marks (const Lens *lens, PleatFace face, Box area, Point origin)
{
  const Stroke *strokes = face == PLEAT_FRONT ? asterisk : hash;
  const gsize count = face == PLEAT_FRONT ? G_N_ELEMENTS (asterisk) : G_N_ELEMENTS (hash);

  for (int row = 0; origin.y + row < area.bottom; row++)
    for (int column = 0; origin.x + column < area.right; column++) {
      const Point centre = { origin.x + column + 0.5, origin.y + row + 0.5 };

      for (gsize i = 0; i < count; i++)
        pen_trace_line (lens->stage->cr,
                        lens_project (lens, point_along (centre, strokes[i].from, mark_radius)),
                        lens_project (lens, point_along (centre, strokes[i].to, mark_radius)));
    }
}

static void
paint_pattern (const Lens *lens, const Facet *facet, Box area, Colour colour)
{
  const Stage *stage = lens->stage;
  const double scale = stage->camera.scale;

  if (lens->angle == 0 && !lens->is_mirror) {
    const Box visible = stage_visible_content (stage);

    area = (Box){ MAX (area.left, visible.left), MAX (area.top, visible.top),
                  MIN (area.right, visible.right), MIN (area.bottom, visible.bottom) };
  }

  const Point origin = find_grid_origin (facet, area);

  if (scale >= (lens->angle == 0 ? least_scale_for_grid : least_scale_for_marks)) {
    trace_grid (lens, area, origin);
    pen_stroke (stage->cr, colour_faded (colour, 0.3), 1);
  }
  if (scale >= least_scale_for_marks && !stage->is_plain) {
    trace_marks (lens, facet->face, area, origin);
    pen_stroke (stage->cr, colour, CLAMP (scale / 48, 1, 2.5));
  }
}

static gboolean
runs_inside (const Facet *facet, Point from, Point to)
{
  const Point middle = point_lerp (from, to, 0.5);
  const Point across = { from.y - to.y, to.x - from.x };

  return polygon_holds (&facet->outline, point_along (middle, across, 1e-4)) &&
         polygon_holds (&facet->outline, point_along (middle, across, -1e-4));
}

/* A valley on the front is a mountain on the back. */
static void
paint_creases (const Lens *lens, const GArray *creases, const Facet *facet)
{
  const Stage *stage = lens->stage;

  for (PleatCrease kind = PLEAT_VALLEY; kind <= PLEAT_MOUNTAIN; kind++) {
    for (guint i = 0; i < creases->len; i++) {
      const Crease *crease = &g_array_index (creases, Crease, i);
      const Point from = place_flat_point (facet->placement, crease->from);
      const Point to = place_flat_point (facet->placement, crease->to);

      if ((crease->kind == kind) == (facet->face == PLEAT_FRONT) && runs_inside (facet, from, to))
        pen_trace_line (stage->cr, project_sharply (lens, from), project_sharply (lens, to));
    }
    if (creases->len <= most_dashed_creases)
      pen_stroke_crease (stage, kind, CLAMP (stage->camera.scale / 40, 1, 2));
    else
      pen_stroke (stage->cr,
                  kind == PLEAT_VALLEY ? stage->palette->valley : stage->palette->mountain,
                  MIN (stage->camera.scale / 8, 1));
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
paint_facet (const Lens *lens, const Stack *stack, const Facet *facet)
{
  const Stage *stage = lens->stage;
  cairo_t *cr = stage->cr;
  const Polygon part = lens_clip (lens, facet);
  const double shade = tilt_shading * fabs (sin (lens->angle));
  FaceColours colours = stage->palette->faces[facet->face];
  Polygon outline = part;

  for (guint i = 0; i < part.count; i++)
    outline.corners[i] = project_sharply (lens, part.corners[i]);
  if (part.count == 0 || !box_meets (polygon_bounds (&outline), stage->view))
    return;
  colours.paper = colour_darkened (colours.paper, shade);

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  clip_out_holes (lens, stack, facet);
  if (stack->facets->len <= most_facets_with_depth && !stage->is_plain)
    paint_depth (lens, facet, &outline, colours);
  pen_trace_polygon (cr, &outline);
  pen_fill_and_stroke (cr, colours.paper, colours.edge, stage->palette->edge_width);

  pen_trace_polygon (cr, &outline);
  cairo_clip (cr);
  paint_pattern (lens, facet, polygon_bounds (&part), colour_darkened (colours.mark, shade));
  if (stack->creases && (gsize) stack->creases->len * stack->facets->len <= most_crease_checks)
    paint_creases (lens, stack->creases, facet);
  if (trace_holes (lens, stack, facet, -1))
    pen_stroke (cr, colours.edge, 2.5 * stage->palette->edge_width);
  cairo_restore (cr);
}

void
stack_paint (const Lens *lens, const Stack *stack)
{
  for (guint i = 0; i < stack->facets->len; i++)
    paint_facet (lens, stack, stack_get_facet (stack, i));
}
