#include "crowd-paint.h"

#include "cell-paint.h"
#include "crease-paint.h"
#include "hole-paint.h"
#include "mask.h"
#include "pen.h"
#include "underlay.h"

static const guint few_patches = 24;
static const guint many_patches = 400;

/* Between those numbers, it is the patches' sizes that decide. They are measured against a square
 * around the whole stack, so that zooming does not change how the paper looks. A blade of a fan has
 * two sides as long as that square's, so 75 blades are a crowd. */
static const double most_length = 150;
static const double most_creases = 5000;

/* Each patch of a slanted grid is ruled all over, even where others cover it. */
static const guint few_ruled_patches = 8;
static const double most_ruled_length = 60;
static const double most_ruled_area = 1;

/* Cairo is slow to clip a grid to lace. */
static const guint most_ruled_corners = 3000;

static const guint most_outlines_for_cairo = 24;
/* In view units. */
static const double line_room = 2;    /* around the outlines */
static const double sliver_width = 1; /* on average */
static const double least_gap = 0.01; /* between two corners that are not one */

static Segment
get_side (const Outline *outline, guint corner)
{
  return (Segment){ outline->corners[corner].at, outline_get_end (outline, corner) };
}

gboolean
crowd_suits (const Stage *stage, const Stack *stack)
{
  const guint count = stack_count_patches (stack);
  const gboolean is_ruled = !stack->look.is_plain && !stack->is_cut && stack->is_intricate;
  Box bounds = BOX_EMPTY;
  double length = 0;
  double area = 0;

  if (!stage_is_screen (stage))
    return FALSE;
  if (!stack->look.is_plain && stack_count_corners (stack) > most_ruled_corners)
    return TRUE;
  if (count <= (is_ruled ? few_ruled_patches : few_patches))
    return FALSE;
  if (count > many_patches)
    return TRUE;
  for (guint i = 0; i < count; i++) {
    const Outline *outline = &stack_get_patch (stack, i)->outline;

    area += fabs (outline_measure_area (outline));
    for (guint j = 0; j < outline->count; j++) {
      const Segment side = get_side (outline, j);

      bounds = box_including (bounds, side.from);
      length += point_distance (side.from, side.to);
    }
  }

  const double size = MAX (box_width (bounds), box_height (bounds));
  double load = length / size / most_length + stack->creases->len / most_creases;

  if (is_ruled)
    load += length / size / most_ruled_length + area / (size * size) / most_ruled_area;
  return load > 1;
}

static Box
find_room (const GArray *outlines)
{
  Box room = BOX_EMPTY;

  for (guint i = 0; i < outlines->len; i++) {
    const Outline *outline = &g_array_index (outlines, Outline, i);

    for (guint j = 0; j < outline->count; j++)
      room = box_including (room, outline->corners[j].at);
  }
  return box_grown (room, line_room);
}

static void
stroke_creases (Underlay *underlay, const GArray *all)
{
  for (guint i = all->len; i-- > 0;) {
    const CreaseLines *lines = &g_array_index (all, CreaseLines, i);

    for (guint j = 0; j < lines->segments->len; j++)
      underlay_stroke (underlay, g_array_index (lines->segments, Segment, j), lines->colour,
                       lines->width);
  }
}

static gboolean
coincide (Point a, Point b)
{
  return fabs (a.x - b.x) + fabs (a.y - b.y) < least_gap;
}

/* The two layers that meet at a fold both have it as a side, and it is stroked only once. */
static gboolean
has_side (const Outline *outline, Segment side)
{
  for (guint i = 0; outline && i < MIN (outline->count, POLYGON_MAX_CORNERS); i++) {
    const Segment own = get_side (outline, i);

    if ((coincide (own.from, side.from) && coincide (own.to, side.to)) ||
        (coincide (own.from, side.to) && coincide (own.to, side.from)))
      return TRUE;
  }
  return FALSE;
}

/* Whether it is so narrow that the strokes along its sides hide all of it. */
static gboolean
is_sliver (const Outline *outline)
{
  const Box bounds = outline_get_bounds (outline);

  return fabs (outline_measure_area (outline)) <
         sliver_width * hypot (box_width (bounds), box_height (bounds));
}

/* What comes first lies on top, so the sides come before the paper. `above` may be NULL. */
static void
paint_surface (Underlay *underlay, const Lens *lens, const Stack *stack, const Patch *patch,
               const Outline *outline, const Outline *above, FaceColours colours)
{
  const gboolean has_cells = !stack->look.is_plain && cells_show (lens);
  const CellPattern cells = has_cells ? cells_get_pattern (lens, patch) : (CellPattern){ 0 };
  const InkPattern pattern = { .colour = colours.mark,
                               .measure_ink = cells_measure_ink,
                               .data = &cells };

  for (guint i = 0; i < outline->count; i++) {
    const PleatRim rim = outline->corners[i].rim;

    if (!has_side (above, get_side (outline, i)))
      underlay_stroke (underlay, get_side (outline, i), rim_get_colour (rim, colours),
                       rim == PLEAT_RIM_EDGE ? lens->stage->palette->edge_width : 1);
  }
  if (!is_sliver (outline))
    underlay_fill (underlay, outline, colours.paper, has_cells ? &pattern : NULL);
}

void
crowd_paint (const Lens *lens, const Stack *stack, const FaceColours colours[2])
{
  const CreaseStyle style = creases_choose_style (lens, stack);
  g_autoptr (GArray) outlines = outlines_new ();

  for (guint i = 0; i < stack_count_patches (stack); i++) {
    Outline outline = patch_clip (stack_get_patch (stack, i), lens->keep);

    stack_project (stack, lens, &outline);
    g_array_append_val (outlines, outline);
  }

  const Box room = find_room (outlines);

  if (!box_meets (room, lens->stage->view))
    return;

  Underlay *underlay = underlay_new (lens->stage, room);

  for (guint i = outlines->len; i-- > 0;) {
    const Patch *patch = stack_get_patch (stack, i);
    const Outline *outline = &g_array_index (outlines, Outline, i);

    if (!box_meets (outline_get_bounds (outline), lens->stage->view))
      continue;
    if (patch->hole_count > 0)
      holes_begin_under (underlay, lens, stack, patch, colours[patch->face].edge);
    if (patch->crease_count > 0) {
      g_autoptr (GArray) creases = creases_list_lines (lens, stack, patch, style);

      stroke_creases (underlay, creases);
    }
    paint_surface (underlay, lens, stack, patch, outline,
                   i + 1 < outlines->len ? outline + 1 : NULL, colours[patch->face]);
    if (patch->hole_count > 0)
      underlay_end_holes (underlay);
  }
  underlay_finish (underlay);
}

static gboolean
need_mask (const Stage *stage, const GArray *outlines)
{
  return stage_is_screen (stage) && outlines->len > most_outlines_for_cairo &&
         box_meets (find_room (outlines), stage->view);
}

static void
trace_outlines (cairo_t *cr, const GArray *outlines)
{
  for (guint i = 0; i < outlines->len; i++)
    outline_trace (cr, &g_array_index (outlines, Outline, i));
}

void
crowd_fill_outlines (const Stage *stage, const GArray *outlines, Colour colour)
{
  if (!need_mask (stage, outlines)) {
    trace_outlines (stage->cr, outlines);
    pen_fill (stage->cr, colour);
    return;
  }

  Underlay *underlay = underlay_new (stage, find_room (outlines));

  for (guint i = 0; i < outlines->len; i++) {
    const Outline *outline = &g_array_index (outlines, Outline, i);

    underlay_fill (underlay, outline, colour_of_rgb (0), NULL);
    for (guint j = 0; outlines->len <= many_patches && j < outline->count; j++)
      underlay_stroke (underlay, get_side (outline, j), colour_of_rgb (0), 1);
  }
  pen_set_colour (stage->cr, colour);
  underlay_finish_as_mask (underlay);
}

void
crowd_stroke_outlines (const Stage *stage, const GArray *outlines, Colour colour, double width)
{
  if (!need_mask (stage, outlines)) {
    trace_outlines (stage->cr, outlines);
    pen_stroke (stage->cr, colour, width);
    return;
  }

  const Mask mask = mask_new (stage, find_room (outlines));

  for (guint i = 0; i < outlines->len; i++) {
    const Outline *outline = &g_array_index (outlines, Outline, i);

    for (guint j = 0; j < outline->count; j++)
      mask_add_segment (mask, get_side (outline, j), width);
  }
  pen_set_colour (stage->cr, colour);
  mask_finish (stage, mask);
}
