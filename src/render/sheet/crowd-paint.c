#include "crowd-paint.h"

#include "cell-paint.h"
#include "crease-paint.h"
#include "crowd.h"
#include "hole-paint.h"
#include "mask.h"
#include "pen.h"
#include "underlay.h"

/* Cut paper casts its own shape as a shadow. That is moved by whole units, so that it need not be
 * resampled. */
static const Point shadow_offset = { 3, 4 };
static const double shadow_opacity = 0.4;

static const guint most_outlines_for_cairo = 16;
static const guint most_smooth_outlines = 400;

/* In view units. */
static const double line_room = 2;    /* around the outlines */
static const double sliver_width = 1; /* on average */
static const double least_gap = 0.01; /* between two corners that are not one */

static Segment
get_side (const Outline *outline, guint corner)
{
  return (Segment){ outline->corners[corner].at, outline_get_end (outline, corner) };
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

/* One patch's outline in the view, and those of its neighbours in the stack, which may be NULL. */
typedef struct {
  const Outline *own, *above, *below;
} Sandwich;

/* What comes first lies on top, so the sides come before the paper. Among slivers, as in a fan, the
 * sides run together, and nobody could see whether one is smooth. */
static void
paint_surface (Underlay *underlay, const Lens *lens, const Stack *stack, const Patch *patch,
               Sandwich outlines, FaceColours colours)
{
  const Outline *outline = outlines.own;
  const gboolean is_narrow = is_sliver (outline);
  const gboolean is_rough = is_narrow && outlines.above && outlines.below &&
                            is_sliver (outlines.above) && is_sliver (outlines.below);

  for (guint i = 0; i < outline->count; i++) {
    const PleatRim rim = outline->corners[i].rim;

    if (!has_side (outlines.above, get_side (outline, i)))
      (is_rough ? underlay_stroke_roughly
                : underlay_stroke) (underlay, get_side (outline, i), rim_get_colour (rim, colours),
                                    rim == PLEAT_RIM_EDGE ? lens->stage->palette->edge_width : 1);
  }
  if (is_narrow)
    return;

  const gboolean has_cells = !stack->look.is_plain && cells_show (lens);
  const CellPattern cells = has_cells ? cells_get_pattern (lens, patch) : (CellPattern){ 0 };
  const InkPattern pattern = { .colour = colours.mark,
                               .measure_ink = cells_measure_ink,
                               .data = &cells };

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
    paint_surface (underlay, lens, stack, patch,
                   (Sandwich){ .own = outline,
                               .above = i + 1 < outlines->len ? outline + 1 : NULL,
                               .below = i > 0 ? outline - 1 : NULL },
                   colours[patch->face]);
    if (patch->hole_count > 0)
      underlay_end_holes (underlay);
  }
  if (stack->is_cut && lens->angle == 0 && !lens->stage->omits_marks && !lens->stage->is_hurried)
    underlay_cast_shadow (underlay, shadow_offset,
                          colour_faded (lens->stage->palette->shadow, shadow_opacity));
  underlay_finish (underlay);
}

static gboolean
need_mask (const Stage *stage, const GArray *outlines)
{
  gboolean is_slow = outlines->len > most_outlines_for_cairo;

  for (guint i = 0; !is_slow && i < outlines->len; i++)
    is_slow = outline_is_lace (&g_array_index (outlines, Outline, i));
  return stage_is_screen (stage) && is_slow && box_meets (find_room (outlines), stage->view);
}

static void
trace_outlines (cairo_t *cr, const GArray *outlines)
{
  for (guint i = 0; i < outlines->len; i++)
    outline_trace (cr, &g_array_index (outlines, Outline, i));
}

static void
cover_smoothly (Underlay *underlay, const Outline *outline)
{
  underlay_fill (underlay, outline, colour_of_rgb (0), NULL);
  for (guint i = 0; i < outline->count; i++)
    underlay_stroke (underlay, get_side (outline, i), colour_of_rgb (0), 1);
}

/* `previous` has been covered already, or is NULL. */
static void
cover_roughly (Underlay *underlay, const Outline *outline, const Outline *previous)
{
  if (!is_sliver (outline)) {
    underlay_fill (underlay, outline, colour_of_rgb (0), NULL);
    return;
  }
  for (guint i = 0; i < outline->count; i++)
    if (!has_side (previous, get_side (outline, i)))
      underlay_stroke_roughly (underlay, get_side (outline, i), colour_of_rgb (0), 1);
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

    if (outlines->len <= most_smooth_outlines)
      cover_smoothly (underlay, outline);
    else
      cover_roughly (underlay, outline, i > 0 ? outline - 1 : NULL);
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
