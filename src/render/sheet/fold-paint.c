/* Paints a fold in the making. The flap is painted through a lens that tilts it about the hinge. In
 * a reverse fold, the flaps of the lower and the upper half swing opposite ways. */
#include "motion-private.h"

#include "crowd-paint.h"
#include "stack-paint.h"

static const double eye_distance = 3.2;         /* in lengths of the frame's longer side */
static const double far_eye_distance = 1e6;     /* from which there is no perspective */
static const Point light_slant = { 0.2, 0.14 }; /* how far a shadow falls for each unit of height */
static const int shadow_lamps = 6;
static const double lamp_spacing = 0.09;
static const guint most_patches_with_soft_shadow = 16;
static const guint most_slanted_patches_with_all_lamps = 6;
static const guint most_corners_with_soft_shadow = 300;
static const double least_lift_for_shadow = 0.1;
static const double lift_for_full_shadow = 0.25;
static const double carried_tint = 0.15;
static const double crease_angle = G_PI * 0.97;

GArray *
motion_project_flap (const Stage *stage, Motion *motion, double angle, double softness)
{
  const Line hinge = motion->hinge;
  GArray *parts = outlines_new ();

  for (Half half = BELOW_SPLIT; half <= ABOVE_SPLIT; half++) {
    const Stack *stack = motion_get_moving (motion, half, PLEAT_FROM_ABOVE);

    for (guint i = 0; stack && i < stack_count_patches (stack); i++) {
      Outline part = outline_clip (&stack_get_patch (stack, i)->outline, hinge);

      for (guint j = 0; j < part.count; j++) {
        const double reach = line_distance (hinge, part.corners[j].at);
        const Point below =
            point_along (part.corners[j].at, hinge.normal, reach * (cos (angle) - 1));

        part.corners[j].at = stage_place (
            stage, point_along (below, light_slant, reach * sin (angle) * (1 + softness)));
      }
      if (part.count > 0)
        g_array_append_val (parts, part);
      else
        outline_clear (&part);
    }
  }
  return parts;
}

/* Widens the span of positions along the hinge to take in the place where a side crosses it. */
static void
include_crossing (const Motion *motion, Point from, Point to, Point along, double span[2])
{
  const double here = line_distance (motion->hinge, from);
  const double there = line_distance (motion->hinge, to);
  const gboolean starts_on_it = fabs (here) <= PLEAT_TOLERANCE;

  if (starts_on_it || here * there < 0) {
    const double position =
        point_dot (along, starts_on_it ? from : point_lerp (from, to, here / (here - there)));

    span[0] = MIN (span[0], position);
    span[1] = MAX (span[1], position);
  }
}

void
motion_find_chord (Motion *motion, Point ends[2])
{
  const Point normal = motion->hinge.normal;
  const double way = fabs (normal.x) < 1e-9 ? -copysign (1, normal.y) : copysign (1, normal.x);
  const Point along = { -normal.y * way, normal.x * way };
  const Point foot = point_along ((Point){ 0, 0 }, normal, motion->hinge.offset);
  const Polygon frame = polygon_of_box (sheet_scene_get_frame (motion->scene));
  double span[2] = { INFINITY, -INFINITY };

  for (Half half = BELOW_SPLIT; motion->is_free && half <= ABOVE_SPLIT; half++) {
    const Stack *stack = motion_get_moving (motion, half, PLEAT_FROM_ABOVE);

    for (guint i = 0; stack && i < stack_count_patches (stack); i++) {
      const Outline *outline = &stack_get_patch (stack, i)->outline;

      for (guint j = 0; j < outline->count; j++)
        include_crossing (motion, outline->corners[j].at, outline_get_end (outline, j), along,
                          span);
    }
  }
  if (span[0] > span[1])
    for (guint i = 0; i < frame.count; i++)
      include_crossing (motion, frame.corners[i], frame.corners[(i + 1) % frame.count], along,
                        span);
  if (span[0] > span[1])
    span[0] = span[1] = point_dot (along, polygon_centre (&frame));
  ends[0] = point_along (foot, along, span[0] - 1e-6);
  ends[1] = point_along (foot, along, span[1] + 1e-6);
}

/* Each lamp fills the whole flap again. */
static int
count_lamps (const Stack *flap)
{
  const guint patches = stack_count_patches (flap);

  if (patches > most_patches_with_soft_shadow ||
      stack_count_corners (flap) > most_corners_with_soft_shadow)
    return 1;
  return stack_has_grid_patches (flap) || patches <= most_slanted_patches_with_all_lamps
             ? shadow_lamps
             : shadow_lamps / 2;
}

/* Several faint shadows from lamps side by side blur towards the flap's far end, as a real one
 * does. */
static void
paint_flap_shadow (const Stage *stage, Motion *motion, double angle)
{
  const int lamps = count_lamps (motion_get_moving (motion, ABOVE_SPLIT, PLEAT_FROM_ABOVE));
  /* It fades as the flap comes down, or it would show through a hole until the very last frame. */
  const double opacity = 0.5 * MIN (sin (angle) / lift_for_full_shadow, 1);

  /* On plain paper, the shadows of its edges are enough for a flap that is almost down. */
  if (sin (angle) < least_lift_for_shadow && sheet_scene_get_look (motion->scene).is_plain)
    return;
  cairo_save (stage->cr);
  if (stage_is_screen (stage))
    cairo_set_antialias (stage->cr, CAIRO_ANTIALIAS_FAST);
  for (int lamp = 0; lamp < lamps; lamp++) {
    g_autoptr (GArray) shadow =
        motion_project_flap (stage, motion, angle, lamp_spacing * lamp * shadow_lamps / lamps);

    crowd_fill_outlines (stage, shadow, colour_faded (stage->palette->shadow, opacity / lamps));
  }
  cairo_restore (stage->cr);
}

/* A negative angle is away from the eye. With the eye right above the hinge, the flap is edge-on
 * exactly halfway. The halves of a reverse fold swing opposite ways, and perspective would pull
 * them apart along their spine. */
static void
paint_moving (const Stage *stage, Motion *motion, Half half, double angle)
{
  const Box bounds = sheet_scene_get_frame (motion->scene);
  const double distance = motion_has_half (motion, BELOW_SPLIT) ? far_eye_distance : eye_distance;
  Point chord[2];

  motion_find_chord (motion, chord);

  const Lens lens = { .stage = stage,
                      .keep = &motion->hinge,
                      .hinge = motion->hinge,
                      .angle = angle,
                      .cosine = cos (angle),
                      .sine = sin (angle),
                      .tint = motion->is_carried ? carried_tint : 0,
                      .eye = point_lerp (chord[0], chord[1], 0.5),
                      .eye_height = distance * MAX (box_width (bounds), box_height (bounds)) };

  stack_paint (&lens,
               motion_get_moving (motion, half,
                                  fabs (angle) < G_PI_2 ? PLEAT_FROM_ABOVE : PLEAT_FROM_BELOW));
}

void
motion_paint_lifted (const Stage *stage, Motion *motion, double angle)
{
  const Line still_side = line_reversed (motion->hinge);
  const Lens still = { .stage = stage, .keep = &still_side };
  const Stack *lower = motion_get_rest (motion, BELOW_SPLIT);
  const Stack *upper = motion_get_rest (motion, ABOVE_SPLIT);

  stack_paint_ground (&still, lower ? lower : upper);
  switch (motion->verb) {
  case PLEAT_VERB_OVER:
  case PLEAT_VERB_CREASE:
    stack_paint (&still, upper);
    paint_flap_shadow (stage, motion, angle);
    paint_moving (stage, motion, ABOVE_SPLIT, angle);
    break;
  case PLEAT_VERB_UNDER:
    paint_moving (stage, motion, ABOVE_SPLIT, -angle);
    stack_paint (&still, upper);
    break;
  case PLEAT_VERB_INSIDE:
    stack_paint (&still, lower);
    paint_moving (stage, motion, BELOW_SPLIT, angle);
    paint_moving (stage, motion, ABOVE_SPLIT, -angle);
    stack_paint (&still, upper);
    break;
  case PLEAT_VERB_OUTSIDE:
    paint_moving (stage, motion, BELOW_SPLIT, -angle);
    stack_paint (&still, lower);
    stack_paint (&still, upper);
    paint_moving (stage, motion, ABOVE_SPLIT, angle);
    break;
  }
}

/* A crease goes over and comes back. One that was carried by hand has only to come back. */
void
fold_paint (const Stage *stage, Motion *motion, double progress, double first_angle)
{
  double angle = lerp (first_angle, G_PI, ease (progress));

  if (motion->verb == PLEAT_VERB_CREASE)
    angle = first_angle > 0 ? lerp (first_angle, 0, ease (progress))
                            : crease_angle * ease (2 * progress);
  motion_paint_lifted (stage, motion, angle);
}
