#include "hole-paint.h"

#include "pen.h"
#include "pixels.h"

static const guint few_holes = 16;
static const guint rims_in_a_stroke = 256; /* cairo slows down on longer paths */

static const double rim_width = 1.25; /* of the palette's edge */
static const double shadow_room = 32; /* in view units, round the patch */

static void
trace_hole (const Lens *lens, Point centre)
{
  const double handle = PLEAT_HOLE_RADIUS * 0.5523; /* makes a cubic curve a quarter circle */
  Point out = { 1, 0 };
  const Point start = lens_project (lens, point_along (centre, out, PLEAT_HOLE_RADIUS));

  cairo_move_to (lens->stage->cr, start.x, start.y);
  for (int quarter = 0; quarter < 4; quarter++) {
    const Point next = { -out.y, out.x };
    const Point end = point_along (centre, next, PLEAT_HOLE_RADIUS);
    const Point a = lens_project (
        lens, point_along (point_along (centre, out, PLEAT_HOLE_RADIUS), next, handle));
    const Point b = lens_project (lens, point_along (end, out, handle));
    const Point c = lens_project (lens, end);

    cairo_curve_to (lens->stage->cr, a.x, a.y, b.x, b.y, c.x, c.y);
    out = next;
  }
  cairo_close_path (lens->stage->cr);
}

static const Hole *
get_hole (const Stack *stack, const Patch *patch, guint index)
{
  return &g_array_index (stack->holes, Hole, patch->first_hole + index);
}

static Disc
project_hole (const Lens *lens, Point centre)
{
  const Point at = lens_project (lens, centre);
  const Point right = lens_project (lens, (Point){ centre.x + PLEAT_HOLE_RADIUS, centre.y });
  const Point below = lens_project (lens, (Point){ centre.x, centre.y + PLEAT_HOLE_RADIUS });

  return (Disc){ .centre = at,
                 .across = point_along (right, at, -1),
                 .down = point_along (below, at, -1) };
}

/* The clip is the view, traced the other way round from the holes so that they are left out. The
 * even-odd rule would be simpler, but cairo 1.16 writes it into an SVG where viewers do not look
 * for it. */
static void
clip_out_holes (const Lens *lens, const Stack *stack, const Patch *patch)
{
  cairo_t *cr = lens->stage->cr;
  const Box view = lens->stage->view;

  for (guint i = 0; i < patch->hole_count; i++) {
    const Hole *hole = get_hole (stack, patch, i);

    trace_hole (lens, hole->centre);
    if (i + 1 < patch->hole_count && hole[1].batch == hole->batch)
      continue;

    const Disc disc = project_hole (lens, hole->centre);

    if (point_cross (disc.across, disc.down) > 0)
      pen_trace_box (cr, (Box){ view.right, view.top, view.left, view.bottom });
    else
      pen_trace_box (cr, view);
    cairo_clip (cr);
  }
}

/* Leaves out those that are on the other side of a fold. */
static GArray *
project_holes (const Lens *lens, const Stack *stack, const Patch *patch)
{
  GArray *discs = g_array_sized_new (FALSE, FALSE, sizeof (Disc), patch->hole_count);

  for (guint i = 0; i < patch->hole_count; i++) {
    const Point centre = get_hole (stack, patch, i)->centre;

    if (lens->keep && !patch->stays && line_distance (*lens->keep, centre) < -PLEAT_HOLE_RADIUS)
      continue;

    const Disc disc = project_hole (lens, centre);

    g_array_append_val (discs, disc);
  }
  return discs;
}

static Box
get_room (const Outline *outline)
{
  const Box room = box_grown (outline_get_bounds (outline), shadow_room);

  return (Box){ floor (room.left), floor (room.top), ceil (room.right), ceil (room.bottom) };
}

static void
stroke_rims (const Lens *lens, const Stack *stack, const Patch *patch, Colour colour)
{
  for (guint i = 0; i < patch->hole_count; i++) {
    trace_hole (lens, get_hole (stack, patch, i)->centre);
    if (i + 1 == patch->hole_count || (i + 1) % rims_in_a_stroke == 0)
      pen_stroke (lens->stage->cr, colour, 2 * rim_width * lens->stage->palette->edge_width);
  }
}

/* Cairo works a clip out anew for everything that is painted through it. So a patch with many holes
 * is painted whole into a group, and the holes are taken out of that once. */
void
holes_begin (const Lens *lens, const Stack *stack, const Patch *patch, const Outline *outline)
{
  cairo_t *cr = lens->stage->cr;

  if (patch->hole_count <= few_holes) {
    clip_out_holes (lens, stack, patch);
    return;
  }
  pen_trace_box (cr, get_room (outline));
  cairo_clip (cr);
  cairo_push_group (cr);
  cairo_save (cr);
}

/* A hole's radius with its rim, in radii without. */
static double
measure_rim_size (const Stage *stage)
{
  const double width = rim_width * stage->palette->edge_width;

  return 1 + MIN (width / (PLEAT_HOLE_RADIUS * stage->camera.scale), 0.25);
}

void
holes_begin_under (Underlay *underlay, const Lens *lens, const Stack *stack, const Patch *patch,
                   Colour rim)
{
  g_autoptr (GArray) discs = project_holes (lens, stack, patch);

  underlay_begin_holes (underlay, discs, rim, measure_rim_size (lens->stage));
}

static void
punch_pixels (const Lens *lens, const Stack *stack, const Patch *patch, Box room, Colour rim)
{
  const Stage *stage = lens->stage;
  g_autoptr (GArray) discs = project_holes (lens, stack, patch);

  pen_set_colour (stage->cr, rim);
  pixels_paint_discs (stage, room, discs, measure_rim_size (stage));
  cairo_restore (stage->cr);
  cairo_set_operator (stage->cr, CAIRO_OPERATOR_DEST_OUT);
  cairo_set_source_rgb (stage->cr, 0, 0, 0);
  pixels_paint_discs (stage, room, discs, 1);
}

/* The rims rely on the patch's own clip to keep them on the paper. */
void
holes_end (const Lens *lens, const Stack *stack, const Patch *patch, const Outline *outline,
           Colour rim)
{
  cairo_t *cr = lens->stage->cr;

  if (patch->hole_count <= few_holes) {
    stroke_rims (lens, stack, patch, rim);
  } else if (stage_is_screen (lens->stage)) {
    punch_pixels (lens, stack, patch, get_room (outline), rim);
    cairo_pop_group_to_source (cr);
    cairo_paint (cr);
  } else {
    stroke_rims (lens, stack, patch, rim);
    cairo_restore (cr);
    cairo_pop_group_to_source (cr);
    clip_out_holes (lens, stack, patch);
    cairo_paint (cr);
  }
  cairo_restore (cr);
}
