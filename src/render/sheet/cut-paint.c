/* A cut being made: the blade goes round the outline, and then what is loose falls away. */
#include "motion-private.h"

#include "pen.h"
#include "sheet-paint.h"

static const double cutting_time = 0.45; /* of the whole step */
static const double fall = 0.25;         /* of the view's height */

static Point
locate_corner (const Stage *stage, const Motion *motion, guint index)
{
  const GArray *outline = motion->outline;

  return camera_to_view (stage->camera,
                         point_of_spot (g_array_index (outline, PleatSpot, index % outline->len)));
}

void
cut_trace_outline (const Stage *stage, const Motion *motion, double part)
{
  double length = 0;

  for (guint i = 0; i < motion->outline->len; i++)
    length +=
        point_distance (locate_corner (stage, motion, i), locate_corner (stage, motion, i + 1));
  length *= part;
  cairo_new_sub_path (stage->cr);
  for (guint i = 0; i < motion->outline->len && length > 0; i++) {
    const Point from = locate_corner (stage, motion, i);
    const Point to = locate_corner (stage, motion, i + 1);
    const Point end = point_lerp (from, to, MIN (length / point_distance (from, to), 1));

    if (i == 0)
      cairo_move_to (stage->cr, from.x, from.y);
    cairo_line_to (stage->cr, end.x, end.y);
    length -= point_distance (from, to);
  }
}

SheetScene *
motion_get_cut_scene (Motion *cut)
{
  if (!cut->after)
    sheet_scene_cut_apart (cut->scene, cut->cut, &cut->after, &cut->offcut);
  return cut->after;
}

void
cut_lay_out (Motion *motion)
{
  sheet_scene_get_stack (motion->scene, PLEAT_FROM_ABOVE);
  sheet_scene_get_stack (motion_get_cut_scene (motion), PLEAT_FROM_ABOVE);
  sheet_scene_get_stack (motion->offcut, PLEAT_FROM_ABOVE);
}

/* A cut that was made by hand has had its line drawn already. */
void
cut_paint (const Stage *stage, Motion *motion, double progress, double first_angle)
{
  const double start = first_angle > 0 ? 0 : cutting_time;
  const double fallen = (progress - start) / (1 - start);
  Stage falling = *stage;

  if (fallen < 0) {
    sheet_paint (stage, motion->scene);
    cut_trace_outline (stage, motion, progress / cutting_time);
    pen_stroke (stage->cr, stage->palette->accent, 2);
    return;
  }
  sheet_paint (stage, motion_get_cut_scene (motion));
  falling.camera.origin.y += fall * box_height (stage->view) * fallen * fallen;
  cairo_push_group (stage->cr);
  sheet_paint_in_the_air (&falling, motion->offcut);
  cairo_pop_group_to_source (stage->cr);
  cairo_paint_with_alpha (stage->cr, 1 - ease (fallen));
}

void
cut_paint_signs (const Stage *stage, Motion *motion)
{
  cut_trace_outline (stage, motion, 1);
  pen_stroke (stage->cr, stage->palette->ink, 2.5);
}

void
cut_paint_preview (const Stage *stage, Motion *motion, const char *name)
{
  cut_paint_signs (stage, motion);
}
