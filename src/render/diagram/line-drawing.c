#include "line-drawing.h"

#include "layer-spread.h"
#include "pen.h"
#include "sheet/hole-paint.h"
#include "signs.h"

/* How light the two faces are in grey. */
static const double pale_lightness = 0.96;
static const double toned_lightness = 0.72;

/* In the view. */
static const double edge_width = 0.95;
static const double spread = 12;
static const double crease_gap = 10;
static const double least_grid_pitch = 4;

static const Colour edge_colour = { .red = 0.13, .green = 0.12, .blue = 0.12, .alpha = 1 };

typedef struct {
  const Stage *stage;
  const Stack *stack;
  DrawingStyle style;
  Colour colours[2]; /* by PleatFace */
} LineDrawing;

static Colour
bring_to_lightness (Colour colour, double wanted)
{
  const double lightness = colour_get_lightness (colour);

  if (lightness > wanted)
    return colour_darkened (colour, 1 - wanted / lightness);
  return colour_mixed (colour, colour_of_rgb (0xffffff), (wanted - lightness) / (1 - lightness));
}

static Colour
get_true_colour (const Stage *stage, const SheetScene *scene, PleatFace face)
{
  const PaperLook look = sheet_scene_get_look (scene);

  return look.is_plain ? look.colours[face] : stage->palette->faces[face].paper;
}

PleatFace
line_drawing_find_pale_face (const Stage *stage, const SheetScene *scene)
{
  return colour_get_lightness (get_true_colour (stage, scene, PLEAT_FRONT)) >=
                 colour_get_lightness (get_true_colour (stage, scene, PLEAT_BACK))
             ? PLEAT_FRONT
             : PLEAT_BACK;
}

static Colour
choose_colour (const Stage *stage, const SheetScene *scene, PleatFace face, DrawingStyle style)
{
  const Colour colour = get_true_colour (stage, scene, face);

  if (style == DRAWING_PORTRAIT)
    return colour;
  if (face != line_drawing_find_pale_face (stage, scene))
    return bring_to_lightness (colour, toned_lightness);
  return colour_get_lightness (colour) < pale_lightness
             ? bring_to_lightness (colour, pale_lightness)
             : colour;
}

/* Adds either the edges or all the other sides to the path. */
static void
trace_sides (cairo_t *cr, const Outline *outline, gboolean edges)
{
  for (guint i = 0; i < outline->count; i++)
    if ((outline->corners[i].rim == PLEAT_RIM_EDGE) == edges)
      pen_trace_line (cr, outline->corners[i].at, outline_get_end (outline, i));
}

/* A crease stops short of an edge, so that it cannot be taken for one. */
static void
paint_creases (cairo_t *cr, const Outline *outline)
{
  for (guint i = 0; i < outline->count; i++) {
    const Corner *before = &outline->corners[i];
    const Corner *start = &outline->corners[before->next];
    const Corner *end = &outline->corners[start->next];

    if (start->rim != PLEAT_RIM_CREASE)
      continue;

    const double gap = MIN (crease_gap / point_distance (start->at, end->at), 0.3);

    pen_trace_line (cr, point_lerp (start->at, end->at, before->rim == PLEAT_RIM_EDGE ? gap : 0),
                    point_lerp (end->at, start->at, end->rim == PLEAT_RIM_EDGE ? gap : 0));
  }
  sign_stroke_old_crease (cr);
}

/* In cells. Where those are small, a wide spread would pass for another row of them. */
static double
measure_spread (const Stage *stage)
{
  return MIN (spread / stage->camera.scale, 0.4);
}

static Point
place_flat (const Stage *stage, const Patch *patch, double x, double y)
{
  return camera_to_view (stage->camera, patch_place (patch, (Point){ x, y }));
}

static void
paint_grid (const Stage *stage, const Patch *patch, Colour paper)
{
  const Box flat = patch_get_flat_bounds (patch);
  /* Spread layers reach a little past the lines along their edges. */
  const Box inner = box_grown (flat, -measure_spread (stage));

  cairo_save (stage->cr);
  outline_trace_on (stage, &patch->outline);
  cairo_clip (stage->cr);
  for (int x = (int) ceil (inner.left); x < inner.right; x++)
    pen_trace_line (stage->cr, place_flat (stage, patch, x, flat.top),
                    place_flat (stage, patch, x, flat.bottom));
  for (int y = (int) ceil (inner.top); y < inner.bottom; y++)
    pen_trace_line (stage->cr, place_flat (stage, patch, flat.left, y),
                    place_flat (stage, patch, flat.right, y));
  pen_stroke (stage->cr, colour_darkened (paper, 0.2), 0.6);
  cairo_restore (stage->cr);
}

static void
paint_patch (const LineDrawing *self, const Patch *patch)
{
  const Stage *stage = self->stage;
  const Lens lens = { .stage = stage };
  const Colour paper = self->colours[patch->face];
  g_auto (Outline) outline = outline_copy (&patch->outline);
  cairo_t *cr = stage->cr;

  for (guint i = 0; i < outline.count; i++)
    outline.corners[i].at = camera_to_view (stage->camera, outline.corners[i].at);
  cairo_save (cr);
  holes_begin (&lens, self->stack, patch, &outline);
  outline_trace (cr, &outline);
  pen_fill (cr, paper);
  /* This hides the hairline between two fills. */
  trace_sides (cr, &outline, FALSE);
  pen_stroke (cr, paper, 0.8);
  if (!self->stack->look.is_plain && stage->camera.scale >= least_grid_pitch)
    paint_grid (stage, patch, paper);
  if (self->style != DRAWING_PORTRAIT)
    paint_creases (cr, &outline);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  trace_sides (cr, &outline, TRUE);
  pen_stroke (cr, edge_colour, edge_width);
  if (patch->hole_count > 0) {
    outline_trace (cr, &outline);
    cairo_clip (cr);
  }
  holes_end (&lens, self->stack, patch, &outline, edge_colour);
}

void
line_drawing_paint (const Stage *stage, SheetScene *scene, DrawingStyle style)
{
  g_auto (Stack) spread_out =
      style == DRAWING_STEP ? stack_spread (scene, measure_spread (stage)) : (Stack){ 0 };
  const LineDrawing self = {
    .stage = stage,
    .stack = spread_out.patches ? &spread_out : sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE),
    .style = style,
    .colours = { choose_colour (stage, scene, PLEAT_FRONT, style),
                 choose_colour (stage, scene, PLEAT_BACK, style) },
  };

  cairo_save (stage->cr);
  cairo_set_line_join (stage->cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < stack_count_patches (self.stack); i++)
    paint_patch (&self, stack_get_patch (self.stack, i));
  cairo_restore (stage->cr);
}

void
line_drawing_trace (const Stage *stage, SheetScene *scene)
{
  const Stack *stack = sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE);

  for (guint i = 0; i < stack_count_patches (stack); i++)
    outline_trace_on (stage, &stack_get_patch (stack, i)->outline);
}
