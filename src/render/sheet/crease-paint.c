#include "crease-paint.h"

#include "pen.h"

/* What a screen can paint in one frame. */
static const guint most_dashed_creases = 1500;
static const double most_creases = 30000;
static const double least_pixels_for_a_crease = 8;

static const guint creases_in_a_stroke = 1024; /* cairo slows down on longer paths */

static gboolean
is_in_view (const Lens *lens, const Crease *crease)
{
  const Box span = box_including (box_including (BOX_EMPTY, lens_project (lens, crease->from)),
                                  lens_project (lens, crease->to));

  return box_meets (span, lens->stage->view);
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
  /* A fold in the air has every frame painted anew. */
  if (lens->keep && stack->creases->len > most_dashed_creases)
    return (CreaseStyle){ .share = (double) most_dashed_creases / stack->creases->len };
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
stroke_creases (const Stage *stage, const Stack *stack, PleatEdgeKind kind, CreaseStyle style)
{
  const Palette *palette = stage->palette;
  const double scale = stack->look.is_plain
                           ? MIN (box_width (stage->view), box_height (stage->view)) / 8
                           : stage->camera.scale;
  /* On paper, even a crease one cell long has room for a whole dash and dot. */
  const double thinnest = stage_is_screen (stage) ? 1 : MIN (scale / 14, 1);
  const double width = CLAMP (scale / 40, thinnest, 2);

  if (kind == PLEAT_EDGE_FLAT) {
    pen_stroke (stage->cr, colour_faded (colour_of_rgb (0), 0.4), width / 2);
    return;
  }
  /* Plain paper may have just the colour of a crease. */
  if (stack->look.is_plain && style.are_dashed) {
    pen_set_colour (stage->cr, colour_faded (colour_of_rgb (0xffffff), 0.75));
    cairo_set_line_width (stage->cr, 2 * width);
    cairo_stroke_preserve (stage->cr);
  }
  if (style.are_dashed)
    pen_stroke_crease (stage, kind == PLEAT_EDGE_VALLEY ? PLEAT_VALLEY : PLEAT_MOUNTAIN, width);
  else
    pen_stroke (stage->cr, kind == PLEAT_EDGE_VALLEY ? palette->valley : palette->mountain,
                CLAMP (scale / 8, 0.5, 1));
}

void
creases_paint (const Lens *lens, const Stack *stack, const Facet *facet, CreaseStyle style)
{
  for (PleatEdgeKind kind = PLEAT_EDGE_VALLEY; kind <= PLEAT_EDGE_FLAT; kind++) {
    guint traced = 0;

    for (guint i = facet->first_crease; i < facet->first_crease + facet->crease_count; i++) {
      const Crease *crease = &g_array_index (stack->creases, Crease, i);

      if (crease->kind != kind || !is_in_share (i, style.share) || !is_in_view (lens, crease))
        continue;
      pen_trace_line (lens->stage->cr, lens_project_sharply (lens, crease->from),
                      lens_project_sharply (lens, crease->to));
      if (++traced % creases_in_a_stroke == 0)
        stroke_creases (lens->stage, stack, kind, style);
    }
    if (traced % creases_in_a_stroke != 0)
      stroke_creases (lens->stage, stack, kind, style);
  }
}
