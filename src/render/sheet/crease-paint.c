#include "crease-paint.h"

#include "pen.h"
#include "pixels.h"

/* What a screen can paint in one frame. */
static const guint most_dashed_creases = 1500;
static const double most_creases = 30000;
static const double least_pixels_for_a_crease = 8;

/* In view units. Cairo takes ever longer over dashes that crowd each other, so beyond this length
 * of creases in all they go straight into pixels. Paper that moves is painted anew for every frame,
 * and gets less. */
static const double most_length_for_cairo = 20000;
static const double most_moving_length_for_cairo = 6000;

/* Beyond this they lie so close that nobody could see the dashes. */
static const double most_dashed_length = 150000;

static const guint most_creases_measured = 3000;
static const guint creases_in_a_stroke = 1024; /* cairo slows down on longer paths */

/* Lists an even share of the patch's creases. The fractional parts of the multiples of the golden
 * ratio spread evenly from 0 to 1, and never fall into step with a regular pattern. They are worked
 * out in 32 binary places. */
static const Crease **
pick_share (const Stack *stack, const Patch *patch, double share, guint *count)
{
  const Crease **picked = g_new (const Crease *, patch->crease_count);
  const guint32 highest = (guint32) (share * G_MAXUINT32);
  guint found = 0;

  for (guint32 i = patch->first_crease; i < patch->first_crease + patch->crease_count; i++) {
    picked[found] = stack->creases->pdata[i];
    found += i * 0x9e3779b9U <= highest;
  }
  *count = found;
  return picked;
}

/* The part of a segment on the side that the line's normal points to. It must have one. */
static Segment
trim (Line keep, Segment segment)
{
  const double here = line_distance (keep, segment.from);
  const double there = line_distance (keep, segment.to);

  if (here < 0 || there < 0)
    *(here < 0 ? &segment.from : &segment.to) =
        point_lerp (segment.from, segment.to, here / (here - there));
  return segment;
}

/* Along the axis that it runs nearer to, which is how many pixels it takes. It is negative if none
 * of the segment is in view. */
static double
measure_in_view (Segment segment, Box view)
{
  const Line sides[] = { { .normal = { 1, 0 }, .offset = view.left },
                         { .normal = { 0, 1 }, .offset = view.top },
                         { .normal = { -1, 0 }, .offset = -view.right },
                         { .normal = { 0, -1 }, .offset = -view.bottom } };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++) {
    if (line_distance (sides[i], segment.from) < 0 && line_distance (sides[i], segment.to) < 0)
      return -1;
    segment = trim (sides[i], segment);
  }
  return MAX (fabs (segment.to.x - segment.from.x), fabs (segment.to.y - segment.from.y));
}

static Segment
place_crease (const Patch *patch, const Crease *crease)
{
  return (Segment){ patch_place (patch, crease->from), patch_place (patch, crease->to) };
}

/* The creases in view: their number, and the length of what shows of them. */
typedef struct {
  double count, length;
} Tally;

/* Where there are very many, a sample is measured. */
static Tally
tally_creases (const Lens *lens, const Stack *stack)
{
  const double share = MIN ((double) most_creases_measured / MAX (stack->creases->len, 1), 1);
  Tally tally = { 0 };

  for (guint index = 0; index < stack_count_patches (stack); index++) {
    const Patch *patch = stack_get_patch (stack, index);
    guint count = 0;
    g_autofree const Crease **picked = pick_share (stack, patch, share, &count);

    for (guint i = 0; i < count; i++) {
      const Segment crease = place_crease (patch, picked[i]);
      const double length = measure_in_view (
          (Segment){ lens_project (lens, crease.from), lens_project (lens, crease.to) },
          lens->stage->view);

      if (length >= 0) {
        tally.count += 1 / share;
        tally.length += length / share;
      }
    }
  }
  return tally;
}

/* Where a screen has too many creases, or enough to ink all of it, an even share stands for them
 * all until it is zoomed in. */
CreaseStyle
creases_choose_style (const Lens *lens, const Stack *stack)
{
  const Box view = lens->stage->view;
  const double area = box_width (view) * box_height (view);
  const double most = MIN (most_creases, area / least_pixels_for_a_crease);

  if (!stage_is_screen (lens->stage))
    return (CreaseStyle){ .are_dashed = TRUE, .share = 1 };

  /* A flap with many is measured as it lay, so that none come or go while it swings. */
  const gboolean is_held_still = lens->keep && stack->creases->len > most_dashed_creases;
  const Tally tally = tally_creases (is_held_still ? &(Lens){ .stage = lens->stage } : lens, stack);

  return (CreaseStyle){
    .are_dashed =
        !is_held_still && tally.count <= most_dashed_creases && tally.length <= most_dashed_length,
    .go_into_pixels =
        tally.length > (lens->keep ? most_moving_length_for_cairo : most_length_for_cairo),
    .share = MIN (MIN (most / MAX (tally.count, 1), area / MAX (tally.length, 1)), 1),
  };
}

/* A valley on the front is a mountain on the back. */
static PleatEdgeKind
as_seen_from (PleatEdgeKind kind, PleatFace face)
{
  if (face == PLEAT_FRONT || kind == PLEAT_EDGE_FLAT)
    return kind;
  return kind == PLEAT_EDGE_VALLEY ? PLEAT_EDGE_MOUNTAIN : PLEAT_EDGE_VALLEY;
}

static gboolean
is_folded_away (const Lens *lens, const Patch *patch, Segment crease)
{
  return lens->keep && !patch->stays && line_distance (*lens->keep, crease.from) < 0 &&
         line_distance (*lens->keep, crease.to) < 0;
}

/* Arrays of Segment, by PleatEdgeKind. There is none for the border. */
typedef struct {
  GArray *of_kind[PLEAT_EDGE_FLAT + 1];
} SortedCreases;

static void
sorted_creases_clear (SortedCreases *self)
{
  for (PleatEdgeKind kind = PLEAT_EDGE_VALLEY; kind <= PLEAT_EDGE_FLAT; kind++)
    g_array_unref (self->of_kind[kind]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SortedCreases, sorted_creases_clear)

/* The patch's creases that are to be painted, in the view. They are trimmed at the fold for a
 * painter that has no clip to do so. */
static SortedCreases
project_creases (const Lens *lens, const Stack *stack, const Patch *patch, double share,
                 gboolean are_trimmed)
{
  guint count = 0;
  g_autofree const Crease **picked = pick_share (stack, patch, share, &count);
  SortedCreases sorted = { 0 };

  for (PleatEdgeKind kind = PLEAT_EDGE_VALLEY; kind <= PLEAT_EDGE_FLAT; kind++)
    sorted.of_kind[kind] = g_array_sized_new (FALSE, FALSE, sizeof (Segment), count);
  for (guint i = 0; i < count; i++) {
    const Crease *crease = picked[i];
    Segment part = place_crease (patch, crease);

    if (is_folded_away (lens, patch, part))
      continue;
    if (are_trimmed && lens->keep && !patch->stays)
      part = trim (*lens->keep, part);

    const Segment seen = { lens_project_sharply (lens, part.from),
                           lens_project_sharply (lens, part.to) };

    if (box_meets (box_of_segment (seen), lens->stage->view))
      g_array_append_val (sorted.of_kind[as_seen_from (crease->kind, patch->face)], seen);
  }
  return sorted;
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

/* On paper that is not being opened, it is as faint as a crease between two patches. */
static Colour
colour_of_flat_crease (const Stack *stack)
{
  return colour_faded (colour_of_rgb (0), stack->is_opened ? 0.4 : 0.18);
}

static double
width_of_flat_crease (const Stack *stack, double crease_width)
{
  return stack->is_opened ? crease_width / 2 : 1;
}

/* Plain paper may have just the colour of a crease, so a white line goes underneath. */
static Colour
colour_of_backing (void)
{
  return colour_faded (colour_of_rgb (0xffffff), 0.75);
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
      pen_stroke (stage->cr, colour_of_flat_crease (stack), width_of_flat_crease (stack, width));
      continue;
    }
    if (stack->look.is_plain) {
      pen_set_colour (stage->cr, colour_of_backing ());
      cairo_set_line_width (stage->cr, 2 * width);
      cairo_stroke_preserve (stage->cr);
    }
    pen_stroke_crease (stage, kind == PLEAT_EDGE_VALLEY ? PLEAT_VALLEY : PLEAT_MOUNTAIN, width);
  }
}

/* Adds the dashes of a line to an array of Segment, but for those far out of the view. */
static void
add_dashes (GArray *pieces, Segment line, Dashes dashes, Box view)
{
  const double length = point_distance (line.from, line.to);
  const double reach = hypot (box_width (view), box_height (view)) / 2;
  const double nearest =
      point_distance (line.from, nearest_on_segment (box_centre (view), line.from, line.to));
  const double end = MIN (nearest + reach, length);
  double period = 0;

  for (int i = 0; i < dashes.count; i++)
    period += dashes.lengths[i];

  double at = period * floor (MAX (nearest - reach, 0) / period);

  for (int i = 0; at < end; i = (i + 2) % dashes.count) {
    const Segment dash = { point_lerp (line.from, line.to, at / length),
                           point_lerp (line.from, line.to,
                                       MIN ((at + dashes.lengths[i]) / length, 1)) };

    g_array_append_val (pieces, dash);
    at += dashes.lengths[i] + dashes.lengths[i + 1];
  }
}

static void
add_lines (GArray *all, GArray *segments, Colour colour, double width)
{
  const CreaseLines lines = { .segments = g_array_ref (segments),
                              .colour = colour,
                              .width = width };

  g_array_append_val (all, lines);
}

static void
add_lines_of_kind (GArray *all, const Stage *stage, const Stack *stack, GArray *segments,
                   PleatEdgeKind kind, CreaseStyle style)
{
  const double cell = measure_cell (stage, stack);
  const double width = choose_width (stage, cell);
  const gboolean is_valley = kind == PLEAT_EDGE_VALLEY;
  const Colour colour = is_valley ? stage->palette->valley : stage->palette->mountain;

  if (kind == PLEAT_EDGE_FLAT) {
    add_lines (all, segments, colour_of_flat_crease (stack), width_of_flat_crease (stack, width));
    return;
  }
  if (!style.are_dashed) {
    add_lines (all, segments, colour, CLAMP (cell / 8, 0.5, 1));
    return;
  }

  const Dashes dashes = pen_get_crease_dashes (is_valley ? PLEAT_VALLEY : PLEAT_MOUNTAIN, width);
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (Segment));

  for (guint i = 0; i < segments->len; i++)
    add_dashes (pieces, g_array_index (segments, Segment, i), dashes, stage->view);
  if (stack->look.is_plain)
    add_lines (all, segments, colour_of_backing (), 2 * width);
  add_lines (all, pieces, colour, width);
}

static void
clear_lines (gpointer lines)
{
  g_array_unref (((CreaseLines *) lines)->segments);
}

static GArray *
list_lines (const Lens *lens, const Stack *stack, const Patch *patch, CreaseStyle style,
            gboolean are_trimmed)
{
  g_auto (SortedCreases) sorted = project_creases (lens, stack, patch, style.share, are_trimmed);
  GArray *all = g_array_new (FALSE, FALSE, sizeof (CreaseLines));

  g_array_set_clear_func (all, clear_lines);
  for (PleatEdgeKind kind = PLEAT_EDGE_VALLEY; kind <= PLEAT_EDGE_FLAT; kind++)
    add_lines_of_kind (all, lens->stage, stack, sorted.of_kind[kind], kind, style);
  return all;
}

GArray *
creases_list_lines (const Lens *lens, const Stack *stack, const Patch *patch, CreaseStyle style)
{
  return list_lines (lens, stack, patch, style, TRUE);
}

static void
paint_as_pixels (const Lens *lens, const Stack *stack, const Patch *patch, CreaseStyle style)
{
  g_autoptr (GArray) all = list_lines (lens, stack, patch, style, FALSE);

  for (guint i = 0; i < all->len; i++) {
    const CreaseLines *lines = &g_array_index (all, CreaseLines, i);

    pixels_stroke_segments (lens->stage, lines->segments, lines->colour, lines->width);
  }
}

void
creases_paint (const Lens *lens, const Stack *stack, const Patch *patch, CreaseStyle style)
{
  if (patch->crease_count == 0)
    return;
  if (!style.are_dashed || style.go_into_pixels) {
    paint_as_pixels (lens, stack, patch, style);
    return;
  }

  g_auto (SortedCreases) sorted = project_creases (lens, stack, patch, style.share, FALSE);

  for (PleatEdgeKind kind = PLEAT_EDGE_VALLEY; kind <= PLEAT_EDGE_FLAT; kind++)
    paint_dashed (lens->stage, stack, sorted.of_kind[kind], kind);
}
