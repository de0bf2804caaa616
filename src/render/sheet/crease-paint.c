#include "crease-paint.h"

#include "pen.h"
#include "pixels.h"

/* What a screen can paint in one frame. */
static const guint most_dashed_creases = 1500;
static const double most_creases = 30000;
static const double least_pixels_for_a_crease = 8;

static const guint creases_in_a_stroke = 1024; /* cairo slows down on longer paths */

static gboolean
is_in_view (const Lens *lens, const Crease *crease)
{
  const Segment seen = { lens_project (lens, crease->from), lens_project (lens, crease->to) };

  return box_meets (box_of_segment (seen), lens->stage->view);
}

/* Where a screen has too many creases, an even share stands for them all until it is zoomed in. */
CreaseStyle
creases_choose_style (const Lens *lens, const Stack *stack)
{
  const Box view = lens->stage->view;
  const double most =
      MIN (most_creases, box_width (view) * box_height (view) / least_pixels_for_a_crease);
  guint count = 0;

  if (!stage_is_screen (lens->stage))
    return (CreaseStyle){ .are_dashed = TRUE, .share = 1 };
  /* A fold is painted anew for every frame, so no time is spent on counting. */
  if (lens->keep && stack->creases->len > most_dashed_creases)
    return (CreaseStyle){ .share = MIN (most / stack->creases->len, 1) };
  for (guint i = 0; i < stack->creases->len; i++)
    count += is_in_view (lens, &g_array_index (stack->creases, Crease, i));
  return (CreaseStyle){ .are_dashed = count <= most_dashed_creases,
                        .share = MIN (most / MAX (count, 1), 1) };
}

/* The fractional parts of the multiples of the golden ratio spread evenly from 0 to 1, and never
 * fall into step with a regular pattern. They are worked out in 32 binary places. */
static gboolean
is_in_share (guint32 index, double share)
{
  const guint32 fraction = index * 0x9e3779b9U;

  return fraction <= share * G_MAXUINT32;
}

static gboolean
is_folded_away (const Lens *lens, const Patch *patch, const Crease *crease)
{
  return lens->keep && !patch->stays && line_distance (*lens->keep, crease->from) < 0 &&
         line_distance (*lens->keep, crease->to) < 0;
}

/* The patch's creases of one kind that are to be painted, as an array of Segment in the view. */
static GArray *
project_creases (const Lens *lens, const Stack *stack, const Patch *patch, PleatEdgeKind kind,
                 double share)
{
  GArray *segments =
      g_array_set_size (g_array_new (FALSE, FALSE, sizeof (Segment)), patch->crease_count);
  guint count = 0;

  for (guint i = patch->first_crease; i < patch->first_crease + patch->crease_count; i++) {
    const Crease *crease = &g_array_index (stack->creases, Crease, i);

    if (!is_in_share (i, share) || crease->kind != kind || is_folded_away (lens, patch, crease))
      continue;

    const Segment seen = { lens_project_sharply (lens, crease->from),
                           lens_project_sharply (lens, crease->to) };

    if (box_meets (box_of_segment (seen), lens->stage->view))
      g_array_index (segments, Segment, count++) = seen;
  }
  return g_array_set_size (segments, count);
}

/* The length in the view that the lines' widths follow. Plain paper has no cells to go by. */
static double
measure_cell (const Stage *stage, const Stack *stack)
{
  return stack->look.is_plain ? MIN (box_width (stage->view), box_height (stage->view)) / 8
                              : stage->camera.scale;
}

static double
choose_width (const Stage *stage, double cell)
{
  /* On paper, even a crease one cell long has room for a whole dash and dot. */
  const double thinnest = stage_is_screen (stage) ? 1 : MIN (cell / 14, 1);

  return CLAMP (cell / 40, thinnest, 2);
}

static Colour
colour_of_flat_crease (void)
{
  return colour_faded (colour_of_rgb (0), 0.4);
}

static void
paint_dashed (const Stage *stage, const Stack *stack, const GArray *segments, PleatEdgeKind kind)
{
  const double width = choose_width (stage, measure_cell (stage, stack));

  for (guint i = 0; i < segments->len; i++) {
    const Segment *segment = &g_array_index (segments, Segment, i);

    pen_trace_line (stage->cr, segment->from, segment->to);
    if ((i + 1) % creases_in_a_stroke != 0 && i + 1 < segments->len)
      continue;
    if (kind == PLEAT_EDGE_FLAT) {
      pen_stroke (stage->cr, colour_of_flat_crease (), width / 2);
      continue;
    }
    /* Plain paper may have just the colour of a crease, so a white line goes underneath. */
    if (stack->look.is_plain) {
      pen_set_colour (stage->cr, colour_faded (colour_of_rgb (0xffffff), 0.75));
      cairo_set_line_width (stage->cr, 2 * width);
      cairo_stroke_preserve (stage->cr);
    }
    pen_stroke_crease (stage, kind == PLEAT_EDGE_VALLEY ? PLEAT_VALLEY : PLEAT_MOUNTAIN, width);
  }
}

static void
paint_solid (const Stage *stage, const Stack *stack, const GArray *segments, PleatEdgeKind kind)
{
  const Palette *palette = stage->palette;
  const double cell = measure_cell (stage, stack);

  if (kind == PLEAT_EDGE_FLAT)
    pixels_stroke_segments (stage, segments, colour_of_flat_crease (),
                            choose_width (stage, cell) / 2);
  else
    pixels_stroke_segments (stage, segments,
                            kind == PLEAT_EDGE_VALLEY ? palette->valley : palette->mountain,
                            CLAMP (cell / 8, 0.5, 1));
}

void
creases_paint (const Lens *lens, const Stack *stack, const Patch *patch, CreaseStyle style)
{
  if (patch->crease_count == 0)
    return;
  for (PleatEdgeKind kind = PLEAT_EDGE_VALLEY; kind <= PLEAT_EDGE_FLAT; kind++) {
    g_autoptr (GArray) segments = project_creases (lens, stack, patch, kind, style.share);

    if (style.are_dashed)
      paint_dashed (lens->stage, stack, segments, kind);
    else
      paint_solid (lens->stage, stack, segments, kind);
  }
}
