#include "stack-paint.h"

#include "cell-paint.h"
#include "crease-paint.h"
#include "crowd-paint.h"
#include "crowd.h"
#include "depth-paint.h"
#include "hole-paint.h"
#include "pen.h"

/* How many patches a screen can give each kind of shadow in one frame. */
static const guint most_with_soft_depth = 64;
static const guint most_with_narrow_depth = 24;
static const guint most_folding_with_narrow_depth = 10;

static const double tilt_shading = 0.22;

typedef enum {
  DEPTH_NONE,
  DEPTH_SOFT,
  DEPTH_NARROW,
  DEPTH_HARD, /* narrow too, in half the time */
} Depth;

/* What all the patches of a stack have in common. */
typedef struct {
  const Lens *lens;
  const Stack *stack;
  FaceColours colours[2];
  CreaseStyle creases;
  Depth depth;
} Painting;

static Outline
project (const Painting *self, const Outline *part)
{
  Outline outline = outline_copy (part);

  stack_project (self->stack, self->lens, &outline);
  return outline;
}

static gboolean
trace_sides (cairo_t *cr, const Outline *outline, PleatRim rim)
{
  gboolean any = FALSE;

  for (guint i = 0; i < outline->count; i++) {
    const Corner *corner = &outline->corners[i];
    const Point end = outline_get_end (outline, i);

    if (corner->rim != rim)
      continue;
    if (i == 0 || corner[-1].rim != rim || corner[-1].next != i)
      cairo_move_to (cr, corner->at.x, corner->at.y);
    cairo_line_to (cr, end.x, end.y);
    any = TRUE;
  }
  return any;
}

/* Seams and creases are stroked in full colour, which hides the hairline between two fills. */
static void
paint_surface (const Stage *stage, const Outline *outline, FaceColours colours)
{
  cairo_t *cr = stage->cr;
  guint edges = 0;

  for (guint i = 0; i < outline->count; i++)
    edges += outline->corners[i].rim == PLEAT_RIM_EDGE;
  outline_trace (cr, outline);
  if (edges == outline->count) {
    pen_fill_and_stroke (cr, colours.paper, colours.edge, stage->palette->edge_width);
    return;
  }
  pen_fill (cr, colours.paper);
  if (trace_sides (cr, outline, PLEAT_RIM_SEAM))
    pen_stroke (cr, colours.paper, 1);
  if (trace_sides (cr, outline, PLEAT_RIM_CREASE))
    pen_stroke (cr, rim_get_colour (PLEAT_RIM_CREASE, colours), 1);
  if (trace_sides (cr, outline, PLEAT_RIM_EDGE))
    pen_stroke (cr, colours.edge, stage->palette->edge_width);
}

static void
paint_paper (const Painting *self, const Patch *patch, const Outline *outline)
{
  const FaceColours colours = self->colours[patch->face];

  if (self->depth == DEPTH_SOFT)
    depth_paint_soft (self->lens, patch, outline, colours);
  if (self->depth >= DEPTH_NARROW)
    depth_paint_narrow (self->lens, patch, outline, colours, self->depth == DEPTH_HARD);
  paint_surface (self->lens->stage, outline, colours);
}

static void
paint_patch (const Painting *self, const Patch *patch)
{
  const Lens *lens = self->lens;
  const Stage *stage = lens->stage;
  g_auto (Outline) part = patch_clip (patch, lens->keep);
  g_auto (Outline) outline = project (self, &part);
  const FaceColours colours = self->colours[patch->face];
  const gboolean has_grid = !self->stack->look.is_plain;
  cairo_t *cr = stage->cr;

  if (part.count == 0 || !box_meets (outline_get_bounds (&outline), stage->view))
    return;
  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (stage->is_hurried)
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  holes_begin (lens, self->stack, patch, &outline);
  paint_paper (self, patch, &outline);

  if (has_grid || patch->crease_count > 0 || patch->hole_count > 0) {
    outline_trace (cr, &outline);
    cairo_clip (cr);
  }
  if (has_grid)
    cells_paint (lens, patch, &part, colours.mark);
  creases_paint (lens, self->stack, patch, self->creases);
  holes_end (lens, self->stack, patch, &outline, colours.edge);
}

static FaceColours
choose_colours (const Lens *lens, const Stack *stack, PleatFace face)
{
  const Palette *palette = lens->stage->palette;
  const double shade = tilt_shading * fabs (lens->sine);
  FaceColours colours = stack->look.is_plain
                            ? palette_colour_paper (palette, stack->look.colours[face])
                            : palette->faces[face];

  /* A small diagram or a pattern is there for its lines, which a strong colour would drown. */
  if (stack->look.is_plain && lens->stage->omits_marks)
    colours.paper = colour_mixed (colours.paper, colour_of_rgb (0xffffff), 0.8);
  colours.paper = colour_mixed (colours.paper, palette->accent, lens->tint);
  colours.paper = colour_darkened (colours.paper, shade);
  colours.mark = colour_darkened (colours.mark, shade);
  return colours;
}

static Depth
choose_depth (const Lens *lens, const Stack *stack)
{
  const guint load = stage_is_screen (lens->stage) ? stack_count_patches (stack) : 0;

  if (lens->stage->omits_marks)
    return DEPTH_NONE;
  if (stack_has_grid_patches (stack))
    return load > most_with_soft_depth ? DEPTH_NONE : DEPTH_SOFT;
  return load > (lens->keep ? most_folding_with_narrow_depth : most_with_narrow_depth)
             ? DEPTH_HARD
             : DEPTH_NARROW;
}

void
stack_paint_ground (const Lens *lens, const Stack *stack)
{
  const Painting self = { .lens = lens, .stack = stack };

  if (choose_depth (lens, stack) < DEPTH_NARROW || crowd_suits (lens->stage, stack))
    return;

  g_autoptr (GArray) outlines = outlines_new ();

  for (guint i = 0; i < stack_count_patches (stack); i++) {
    const Patch *patch = stack_get_patch (stack, i);
    g_auto (Outline) part = patch_clip (patch, lens->keep);

    /* A shadow would show through a hole as a grey disc. */
    if (patch->hole_count == 0)
      g_array_append_vals (outlines, (const Outline[]){ project (&self, &part) }, 1);
  }
  depth_paint_ground (lens, outlines);
}

void
stack_paint (const Lens *lens, const Stack *stack)
{
  Painting self = { .lens = lens,
                    .stack = stack,
                    .colours = { choose_colours (lens, stack, PLEAT_FRONT),
                                 choose_colours (lens, stack, PLEAT_BACK) } };

  if (crowd_suits (lens->stage, stack)) {
    crowd_paint (lens, stack, self.colours);
    return;
  }
  self.creases = creases_choose_style (lens, stack);
  self.depth = choose_depth (lens, stack);
  for (guint i = 0; i < stack_count_patches (stack); i++)
    paint_patch (&self, stack_get_patch (stack, i));
}
