/* What is drawn over the paper to tell of a fold: its line, its arrow, its flap and its name. */
#include "motion-private.h"

#include "crowd-paint.h"
#include "pen.h"
#include "text.h"

static const double line_overshoot = 14;
static const double badge_clearance = 32;
static const guint most_ghost_outlines = 16;
static const guint most_ghost_corners = 200;

/* An inside reverse fold is a mountain on the layer that shows, and an outside one a valley. */
static PleatCrease
get_crease (const Motion *motion)
{
  switch (motion->verb) {
  case PLEAT_VERB_UNDER:
  case PLEAT_VERB_INSIDE:
    return PLEAT_MOUNTAIN;
  case PLEAT_VERB_OVER:
  case PLEAT_VERB_OUTSIDE:
  case PLEAT_VERB_CREASE:
    break;
  }
  return PLEAT_VALLEY;
}

static Colour
get_colour (const Stage *stage, const Motion *motion)
{
  return get_crease (motion) == PLEAT_VALLEY ? stage->palette->valley : stage->palette->mountain;
}

/* The point `beyond` view units past one end of the fold's line. */
static Point
locate_line_end (const Stage *stage, Motion *motion, int end, double beyond)
{
  Point ends[2];

  motion_find_chord (motion, ends);

  const double length = point_distance (ends[0], ends[1]) * stage->camera.scale;

  return camera_to_view (stage->camera, point_lerp (ends[end], ends[1 - end], -beyond / length));
}

static void
paint_line (const Stage *stage, Motion *motion, double overshoot)
{
  Point ends[2];

  for (int end = 0; end < 2; end++) {
    ends[end] = locate_line_end (stage, motion, end, overshoot);
    if (!motion->is_free)
      ends[end] = (Point){ round (ends[end].x), round (ends[end].y) };
  }
  /* A light ground keeps it clear on a dark desk, and on paper of its own colour. */
  pen_trace_line (stage->cr, ends[0], ends[1]);
  pen_stroke (stage->cr, colour_faded (colour_of_rgb (0xffffff), motion->is_free ? 0.9 : 0.6),
              motion->is_free ? 3.5 : 3);
  pen_trace_line (stage->cr, ends[0], ends[1]);
  pen_stroke_crease (stage, get_crease (motion), 2);
}

/* The spot that a free fold holds, or for a grid fold the middle of the largest part that moves. */
static gboolean
find_arrow_tail (Motion *motion, Point *tail)
{
  const Stack *stack = sheet_scene_get_stack (motion->scene, PLEAT_FROM_ABOVE);
  double largest = 0;

  *tail = motion->point;
  for (guint i = 0; !motion->is_free && i < stack_count_patches (stack); i++) {
    g_auto (Outline) part = outline_clip (&stack_get_patch (stack, i)->outline, motion->hinge);
    const Box bounds = outline_get_bounds (&part);

    if (part.count > 0 && box_width (bounds) * box_height (bounds) > largest) {
      largest = box_width (bounds) * box_height (bounds);
      *tail = outline_get_centre (&part);
    }
  }
  return motion->is_free || largest > 0;
}

static void
paint_arrow (const Stage *stage, Motion *motion)
{
  Point tail;

  if (!find_arrow_tail (motion, &tail))
    return;

  const Point from = camera_to_view (stage->camera, tail);
  const Point to = camera_to_view (stage->camera, line_mirror (motion->hinge, tail));
  /* Red and blue may be lost on plain paper. */
  const Colour colour = sheet_scene_get_look (motion->scene).is_plain ? colour_of_rgb (0x1c1c1c)
                                                                      : get_colour (stage, motion);

  pen_draw_arrow (stage->cr, from, to, colour, get_crease (motion) == PLEAT_MOUNTAIN);
  if (motion->verb == PLEAT_VERB_CREASE)
    pen_draw_arrow (stage->cr, to, from, colour, FALSE);
}

void
fold_paint_signs (const Stage *stage, Motion *motion)
{
  paint_line (stage, motion,
              motion->is_free ? line_overshoot / 2 : MIN (line_overshoot, stage->camera.scale / 4));
  paint_arrow (stage, motion);
}

void
motion_paint_landing (const Stage *stage, Motion *motion, const char *name)
{
  paint_line (stage, motion, line_overshoot);
  text_draw_badge (stage, name, locate_line_end (stage, motion, 0, badge_clearance),
                   get_colour (stage, motion));
}

static guint
count_corners (const GArray *outlines)
{
  guint count = 0;

  for (guint i = 0; i < outlines->len; i++)
    count += g_array_index (outlines, Outline, i).count;
  return count;
}

static void
paint_ghost (const Stage *stage, Motion *motion)
{
  const Colour fill = stage->palette->ghost;
  const Colour colour = get_crease (motion) == PLEAT_VALLEY ? stage->palette->desk_valley
                                                            : stage->palette->desk_mountain;
  const double dots[] = { 2, 3 };
  g_autoptr (GArray) ghost = motion_project_flap (stage, motion, G_PI, 0);

  cairo_save (stage->cr);
  cairo_set_dash (stage->cr, dots, G_N_ELEMENTS (dots), 0);
  crowd_fill_outlines (stage, ghost, fill);
  if (ghost->len <= most_ghost_outlines && count_corners (ghost) <= most_ghost_corners)
    crowd_stroke_outlines (stage, ghost, colour, 1);
  cairo_restore (stage->cr);
}

/* A flap that is carried over shows by itself where it will lie. One that ends up hidden is
 * outlined there. */
void
motion_paint_carried (const Stage *stage, Motion *motion, double angle)
{
  motion->is_carried = TRUE;
  motion_paint_lifted (stage, motion, angle);
  if (get_crease (motion) == PLEAT_VALLEY)
    return;
  cairo_save (stage->cr);
  cairo_set_antialias (stage->cr, CAIRO_ANTIALIAS_FAST);
  paint_ghost (stage, motion);
  cairo_restore (stage->cr);
}

void
fold_paint_preview (const Stage *stage, Motion *motion, const char *name)
{
  g_autoptr (GArray) flap = motion_project_flap (stage, motion, 0, 0);

  /* Colour burn deepens either face's own colour, where a see-through tint would muddy one. */
  cairo_save (stage->cr);
  cairo_set_operator (stage->cr, CAIRO_OPERATOR_COLOR_BURN);
  crowd_fill_outlines (stage, flap, colour_of_rgb (0xa0a0a0));
  cairo_restore (stage->cr);

  paint_ghost (stage, motion);
  motion_paint_landing (stage, motion, name);
  paint_arrow (stage, motion);
}
