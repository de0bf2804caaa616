/* Chooses how a move is shown, and shows punches and turns. */
#include "motion-private.h"

#include "pen.h"
#include "sheet-paint.h"
#include "stack-paint.h"
#include "text.h"

static const double badge_clearance = 16;
static const double turn_sign_size = 0.16; /* of the paper's longer side */

static void
lay_out_paper (Motion *motion)
{
  sheet_scene_get_stack (motion->scene, PLEAT_FROM_ABOVE);
}

static void
paint_punch_head (const Stage *stage, const Motion *motion, double radius, double opacity)
{
  const Colour colour = stage->palette->accent;

  pen_trace_disc (stage->cr, camera_to_view (stage->camera, motion->point),
                  radius * stage->camera.scale);
  pen_fill_and_stroke (stage->cr, colour_faded (colour, opacity), colour, 2);
}

static void
punch_paint (const Stage *stage, Motion *motion, double progress, double first_angle)
{
  sheet_paint (stage, motion->scene);
  paint_punch_head (stage, motion, PLEAT_HOLE_RADIUS * lerp (1.8, 1, ease (progress)), progress);
}

/* Only the part on the paper is filled, so a half hole looks like one. */
static void
punch_paint_signs (const Stage *stage, Motion *motion)
{
  const Stack *stack = sheet_scene_get_stack (motion->scene, PLEAT_FROM_ABOVE);

  cairo_save (stage->cr);
  for (guint i = 0; i < stack_count_patches (stack); i++)
    outline_trace_on (stage, &stack_get_patch (stack, i)->outline);
  cairo_clip (stage->cr);
  pen_trace_disc (stage->cr, camera_to_view (stage->camera, motion->point),
                  PLEAT_HOLE_RADIUS * stage->camera.scale);
  pen_fill (stage->cr, palette_for (THEME_PRINT)->hole);
  cairo_restore (stage->cr);
}

static void
punch_paint_preview (const Stage *stage, Motion *motion, const char *name)
{
  Point above = camera_to_view (stage->camera, motion->point);

  above.y -= PLEAT_HOLE_RADIUS * stage->camera.scale + badge_clearance;
  paint_punch_head (stage, motion, PLEAT_HOLE_RADIUS, 0.25);
  text_draw_badge (stage, name, above, stage->palette->accent);
}

static void
turn_paint (const Stage *stage, Motion *motion, double progress, double first_angle)
{
  const Lens lens =
      lens_turned (&(Lens){ .stage = stage }, motion->point, motion->radians * ease (progress));
  const Stack *stack = sheet_scene_get_stack (motion->scene, PLEAT_FROM_ABOVE);

  stack_paint_ground (&lens, stack);
  stack_paint (&lens, stack);
}

static void
turn_paint_signs (const Stage *stage, Motion *motion)
{
  const Box paper = camera_box_to_view (stage->camera, sheet_scene_get_bounds (motion->scene));

  pen_draw_turn (stage->cr, box_centre (paper),
                 turn_sign_size * MAX (box_width (paper), box_height (paper)), motion->radians,
                 stage->palette->valley);
}

static void
turn_paint_preview (const Stage *stage, Motion *motion, const char *name)
{
  turn_paint_signs (stage, motion);
}

static const MotionClass fold_class = { .lay_out = fold_lay_out,
                                        .paint = fold_paint,
                                        .paint_signs = fold_paint_signs,
                                        .paint_preview = fold_paint_preview };
static const MotionClass punch_class = { .lay_out = lay_out_paper,
                                         .paint = punch_paint,
                                         .paint_signs = punch_paint_signs,
                                         .paint_preview = punch_paint_preview };
static const MotionClass turn_class = { .lay_out = lay_out_paper,
                                        .paint = turn_paint,
                                        .paint_signs = turn_paint_signs,
                                        .paint_preview = turn_paint_preview };
static const MotionClass cut_class = { .lay_out = cut_lay_out,
                                       .paint = cut_paint,
                                       .paint_signs = cut_paint_signs,
                                       .paint_preview = cut_paint_preview };

static PleatStatus
set_up_fold (Motion *motion, const PleatMove *move)
{
  const PleatPaper *paper = sheet_scene_get_paper (motion->scene);
  const PleatStatus status = pleat_flap_new (paper, move, &motion->flap);
  PleatSpot held;

  if (status != PLEAT_OK)
    return status;
  motion->class = &fold_class;
  motion->verb = pleat_move_get_verb (move);
  motion->effect = pleat_flap_get_effect (motion->flap);
  motion->hinge = line_of_hinge (pleat_flap_get_hinge (motion->flap));
  motion->is_free = pleat_move_count_spots (move) > 0 &&
                    pleat_paper_locate (paper, pleat_move_get_spot (move, 0), &held);
  if (motion->is_free)
    motion->point = point_of_spot (held);
  if (pleat_flap_takes_all (motion->flap) && pleat_flap_get_split (motion->flap) == 0)
    g_clear_pointer (&motion->flap, pleat_flap_free);
  return PLEAT_OK;
}

static PleatStatus
set_up_cut (Motion *motion, const PleatMove *move)
{
  const guint count = (guint) pleat_move_count_spots (move);

  motion->class = &cut_class;
  motion->outline = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (PleatSpot)), count);
  require_ok (pleat_move_copy (move, &motion->cut));
  return pleat_paper_place_cut (sheet_scene_get_paper (motion->scene), move,
                                (PleatSpot *) motion->outline->data);
}

static PleatStatus
set_up (Motion *motion, const PleatMove *move)
{
  PleatStep step;

  switch (pleat_move_get_kind (move)) {
  case PLEAT_MOVE_GRID_FOLD:
  case PLEAT_MOVE_FREE_FOLD:
    return set_up_fold (motion, move);
  case PLEAT_MOVE_PUNCH:
    pleat_move_get_step (move, &step);
    motion->class = &punch_class;
    motion->point = point_of_spot (
        pleat_paper_get_grid_point (sheet_scene_get_paper (motion->scene), step.punch));
    return PLEAT_OK;
  case PLEAT_MOVE_TURN:
    motion->class = &turn_class;
    motion->point = box_centre (sheet_scene_get_frame (motion->scene));
    motion->radians = fmod (pleat_move_get_degrees (move), 360) * G_PI / 180;
    return PLEAT_OK;
  case PLEAT_MOVE_CUT:
    return set_up_cut (motion, move);
  }
  return PLEAT_ERROR_ARGUMENT;
}

Motion *
motion_new (SheetScene *before, const PleatMove *move, PleatStatus *refusal)
{
  g_autoptr (Motion) motion = g_new0 (Motion, 1);

  motion->scene = sheet_scene_ref (before);

  const PleatStatus status = set_up (motion, move);

  if (refusal)
    *refusal = status;
  else
    require_ok (status);
  return status == PLEAT_OK ? g_steal_pointer (&motion) : NULL;
}

Motion *
motion_new_of_all_layers (SheetScene *before, Line hinge, PleatDirection direction)
{
  const Motion motion = { .class = &fold_class,
                          .scene = sheet_scene_ref (before),
                          .verb = direction == PLEAT_OVER ? PLEAT_VERB_OVER : PLEAT_VERB_UNDER,
                          .hinge = hinge };

  return g_memdup2 (&motion, sizeof motion);
}

PleatEffect
motion_get_effect (const Motion *fold)
{
  return fold->effect;
}

void
motion_lay_out (Motion *motion)
{
  motion->class->lay_out (motion);
}

void
motion_set_pivot (Motion *turn, Point pivot)
{
  turn->point = pivot;
}

void
motion_free (Motion *motion)
{
  for (Half half = BELOW_SPLIT; half <= ABOVE_SPLIT; half++) {
    stack_clear (&motion->rest[half]);
    stack_clear (&motion->moving[half][PLEAT_FROM_ABOVE]);
    stack_clear (&motion->moving[half][PLEAT_FROM_BELOW]);
  }
  pleat_flap_free (motion->flap);
  pleat_move_free (motion->cut);
  g_clear_pointer (&motion->outline, g_array_unref);
  g_clear_pointer (&motion->after, sheet_scene_unref);
  g_clear_pointer (&motion->offcut, sheet_scene_unref);
  sheet_scene_unref (motion->scene);
  g_free (motion);
}

void
motion_paint (const Stage *stage, Motion *motion, double progress, double first_angle)
{
  motion->class->paint (stage, motion, progress, first_angle);
}

void
motion_paint_signs (const Stage *stage, Motion *motion)
{
  motion->class->paint_signs (stage, motion);
}

void
motion_paint_preview (const Stage *stage, Motion *motion, const char *name)
{
  motion->class->paint_preview (stage, motion, name);
}
