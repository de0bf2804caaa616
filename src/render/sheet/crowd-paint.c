#include "crowd-paint.h"

#include "cell-paint.h"
#include "crease-paint.h"
#include "hole-paint.h"
#include "mask.h"
#include "pen.h"
#include "underlay.h"

/* Between these numbers of patches, it is the length of their outlines that decides. That is
 * measured in sizes of the whole stack, so that zooming does not change how the paper looks. A
 * blade of a fan has two sides as long as the fan, so 75 blades are a crowd. */
static const guint few_patches = 24;
static const guint many_patches = 400;
static const double most_length = 150;

/* Cairo is slow to clip a fine grid to a slanted side. With this many cells across the stack, such
 * a side takes twice as long. */
static const double cells_that_double_cost = 40;

static const double line_room = 2; /* in view units, around the outlines */

static Segment
get_side (const Outline *outline, guint corner)
{
  return (Segment){ outline->corners[corner].at, outline_get_end (outline, corner) };
}

gboolean
crowd_suits (const Stage *stage, const Stack *stack)
{
  const guint count = stack_count_patches (stack);
  Box bounds = BOX_EMPTY;
  double length = 0;
  double slanted_length = 0;

  if (!stage_is_screen (stage) || count <= few_patches)
    return FALSE;
  if (count > many_patches)
    return TRUE;
  for (guint i = 0; i < count; i++) {
    const Outline *outline = &stack_get_patch (stack, i)->outline;

    for (guint j = 0; j < outline->count; j++) {
      const Segment side = get_side (outline, j);
      const Box span = box_of_segment (side);

      bounds = box_including (bounds, side.from);
      length += point_distance (side.from, side.to);
      if (MIN (box_width (span), box_height (span)) > PLEAT_TOLERANCE)
        slanted_length += point_distance (side.from, side.to);
    }
  }

  const double size = MAX (box_width (bounds), box_height (bounds));

  if (!stack->look.is_plain)
    length += slanted_length * size / cells_that_double_cost;
  return length > most_length * size;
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

/* What comes first lies on top, so the sides come before the paper. */
static void
paint_surface (Underlay *underlay, const Lens *lens, const Stack *stack, const Patch *patch,
               const Outline *outline, FaceColours colours)
{
  const gboolean has_cells = !stack->look.is_plain && cells_show (lens);
  const CellPattern cells = has_cells ? cells_get_pattern (lens, patch) : (CellPattern){ 0 };
  const InkPattern pattern = { .colour = colours.mark,
                               .measure_ink = cells_measure_ink,
                               .data = &cells };

  for (guint i = 0; i < outline->count; i++) {
    const PleatRim rim = outline->corners[i].rim;

    underlay_stroke (underlay, get_side (outline, i), rim_get_colour (rim, colours),
                     rim == PLEAT_RIM_EDGE ? lens->stage->palette->edge_width : 1);
  }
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
    paint_surface (underlay, lens, stack, patch, outline, colours[patch->face]);
    if (patch->hole_count > 0)
      underlay_end_holes (underlay);
  }
  underlay_finish (underlay);
}

static gboolean
need_mask (const Stage *stage, const GArray *outlines)
{
  return stage_is_screen (stage) && outlines->len > few_patches &&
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
    for (guint j = 0; j < outline->count; j++)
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
