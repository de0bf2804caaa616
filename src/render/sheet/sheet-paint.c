#include "sheet-paint.h"

#include "facet-paint.h"
#include "pen.h"
#include "text.h"

static const double eye_distance = 3.2;         /* in lengths of the frame's longer side */
static const Point light_slant = { 0.2, 0.14 }; /* how far a shadow falls for each unit of height */
static const int shadow_lamps = 6;
static const double lamp_spacing = 0.09;
static const double line_overshoot = 14;
static const double badge_clearance = 32;
static const guint most_ghost_outlines = 16;
static const guint most_places_lit = 2000;

typedef struct {
  Point ends[2]; /* the first is the upper, or else the left */
} Chord;

/* Where a line crosses the frame. */
static Chord
find_chord (Box frame, Line line)
{
  const Point centre = box_centre (frame);
  const Point foot = point_along (centre, line.normal, -line_distance (line, centre));
  const gboolean is_level = fabs (line.normal.x) < 0.1;
  const Point along =
      is_level ? (Point){ 1, 0 }
               : (Point){ -line.normal.y * copysign (1, line.normal.x), fabs (line.normal.x) };
  double first = -INFINITY;
  double last = INFINITY;

  if (!is_level) {
    first = (frame.top - foot.y) / along.y;
    last = (frame.bottom - foot.y) / along.y;
  }
  if (fabs (along.x) > 0.1) {
    const double at_left = (frame.left - foot.x) / along.x;
    const double at_right = (frame.right - foot.x) / along.x;

    first = MAX (first, MIN (at_left, at_right));
    last = MIN (last, MAX (at_left, at_right));
  }
  return (
      Chord){ { point_along (foot, along, first - 1e-6), point_along (foot, along, last + 1e-6) } };
}

void
sheet_paint (const Stage *stage, SheetScene *scene)
{
  stack_paint (&(Lens){ .stage = stage }, sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE));
}

void
sheet_paint_back (const Stage *stage, SheetScene *scene)
{
  const Lens turned = { .stage = stage,
                        .hinge = { { 1, 0 }, box_centre (sheet_scene_get_frame (scene)).x },
                        .is_mirror = TRUE };

  stack_paint (&turned, sheet_scene_get_stack (scene, PLEAT_FROM_BELOW));
}

/* Adds the flap to the path, as the shadow that it casts when raised by `angle`. At 0 that is the
 * flap itself, and at π its landing place. */
static void
trace_flap (const Stage *stage, const Stack *stack, Line hinge, double angle, double softness)
{
  for (guint i = 0; i < stack->facets->len; i++) {
    Polygon part = polygon_clip (&stack_get_facet (stack, i)->outline, hinge);

    for (guint j = 0; j < part.count; j++) {
      const double reach = line_distance (hinge, part.corners[j]);
      const Point below = point_along (part.corners[j], hinge.normal, reach * (cos (angle) - 1));

      part.corners[j] = stage_place (
          stage, point_along (below, light_slant, reach * sin (angle) * (1 + softness)));
    }
    pen_trace_polygon (stage->cr, &part);
  }
}

/* Several faint shadows from lamps side by side blur towards the flap's far end, as a real one
 * does. */
static void
paint_flap_shadow (const Stage *stage, const Stack *stack, Swing swing)
{
  const int lamps = stack->facets->len <= most_ghost_outlines ? shadow_lamps : 1;

  for (int lamp = 0; lamp < lamps; lamp++) {
    trace_flap (stage, stack, swing.hinge, swing.angle, lamp_spacing * lamp);
    pen_fill (stage->cr, colour_faded (stage->palette->shadow, 0.5 / lamps));
  }
}

void
sheet_paint_swing (const Stage *stage, SheetScene *scene, Swing swing)
{
  const Box frame = sheet_scene_get_frame (scene);
  const Chord chord = find_chord (frame, swing.hinge);
  const Line still_side = line_reversed (swing.hinge);
  const gboolean over = swing.direction == PLEAT_OVER;
  const Stack *top = sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE);
  const Stack *flap_face =
      swing.angle < G_PI_2 ? top : sheet_scene_get_stack (scene, PLEAT_FROM_BELOW);
  /* With the eye right above the hinge, the flap is edge-on exactly halfway. */
  const Lens flap = { stage,
                      &swing.hinge,
                      swing.hinge,
                      over ? swing.angle : -swing.angle,
                      point_lerp (chord.ends[0], chord.ends[1], 0.5),
                      eye_distance * MAX (box_width (frame), box_height (frame)) };

  if (!over)
    stack_paint (&flap, flap_face);
  stack_paint (&(Lens){ .stage = stage, .keep = &still_side }, top);
  if (over) {
    paint_flap_shadow (stage, top, swing);
    stack_paint (&flap, flap_face);
  }
}

static void
paint_punch (const Stage *stage, PleatPoint punch, double radius, double opacity)
{
  const Colour colour = stage->palette->accent;

  pen_trace_disc (stage->cr, camera_to_view (stage->camera, point_in_cells (punch)),
                  radius * stage->camera.scale);
  pen_fill_and_stroke (stage->cr, colour_faded (colour, opacity), colour, 2);
}

void
sheet_paint_step (const Stage *stage, SheetScene *before, PleatStep step, double progress,
                  double first_angle)
{
  if (step.kind == PLEAT_STEP_FOLD) {
    sheet_paint_swing (stage, before,
                       (Swing){ sheet_scene_get_fold_line (before, step.fold), step.fold.direction,
                                lerp (first_angle, G_PI, ease (progress)) });
    return;
  }
  sheet_paint (stage, before);
  paint_punch (stage, step.punch, HOLE_RADIUS * lerp (1.8, 1, ease (progress)), progress);
}

static Colour
fold_colour (const Stage *stage, PleatFold fold)
{
  return fold.direction == PLEAT_OVER ? stage->palette->valley : stage->palette->mountain;
}

/* The point `beyond` view units past one end of the fold's line. */
static Point
locate_line_end (const Stage *stage, SheetScene *scene, PleatFold fold, int end, double beyond)
{
  const Chord chord =
      find_chord (sheet_scene_get_frame (scene), sheet_scene_get_fold_line (scene, fold));
  const double length = point_distance (chord.ends[0], chord.ends[1]) * stage->camera.scale;

  return camera_to_view (stage->camera,
                         point_lerp (chord.ends[end], chord.ends[1 - end], -beyond / length));
}

static void
paint_fold_line (const Stage *stage, SheetScene *scene, PleatFold fold, double overshoot)
{
  const Point from = locate_line_end (stage, scene, fold, 0, overshoot);
  const Point to = locate_line_end (stage, scene, fold, 1, overshoot);

  /* A light ground keeps it clear on a dark desk. */
  pen_trace_line (stage->cr, (Point){ round (from.x), round (from.y) },
                  (Point){ round (to.x), round (to.y) });
  pen_stroke (stage->cr, colour_faded (colour_of_rgb (0xffffff), 0.6), 3);
  pen_trace_line (stage->cr, (Point){ round (from.x), round (from.y) },
                  (Point){ round (to.x), round (to.y) });
  pen_stroke_crease (stage, fold.direction == PLEAT_OVER ? PLEAT_VALLEY : PLEAT_MOUNTAIN, 2);
}

static void
paint_arrow (const Stage *stage, SheetScene *scene, PleatFold fold)
{
  const Line hinge = sheet_scene_get_fold_line (scene, fold);
  const Stack *stack = sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE);
  Point tail = { 0, 0 };
  double largest = 0;

  for (guint i = 0; i < stack->facets->len; i++) {
    const Polygon part = polygon_clip (&stack_get_facet (stack, i)->outline, hinge);
    const Box bounds = polygon_bounds (&part);

    if (part.count > 0 && box_width (bounds) * box_height (bounds) > largest) {
      largest = box_width (bounds) * box_height (bounds);
      tail = polygon_centre (&part);
    }
  }
  if (largest > 0)
    pen_draw_arrow (stage->cr, camera_to_view (stage->camera, tail),
                    camera_to_view (stage->camera, line_mirror (hinge, tail)),
                    fold_colour (stage, fold), fold.direction == PLEAT_UNDER);
}

/* Only the part on the paper is filled, so a half hole looks like one. */
static void
paint_hole_sign (const Stage *stage, SheetScene *scene, PleatPoint punch)
{
  const Line everything = { { 1, 0 }, -G_MAXINT };

  cairo_save (stage->cr);
  trace_flap (stage, sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE), everything, 0, 0);
  cairo_clip (stage->cr);
  pen_trace_disc (stage->cr, camera_to_view (stage->camera, point_in_cells (punch)),
                  HOLE_RADIUS * stage->camera.scale);
  pen_fill (stage->cr, palette_for (THEME_PRINT)->hole);
  cairo_restore (stage->cr);
}

void
sheet_paint_signs (const Stage *stage, SheetScene *scene, PleatStep step)
{
  if (step.kind == PLEAT_STEP_PUNCH) {
    paint_hole_sign (stage, scene, step.punch);
    return;
  }
  paint_fold_line (stage, scene, step.fold, MIN (line_overshoot, stage->camera.scale / 4));
  paint_arrow (stage, scene, step.fold);
}

void
sheet_paint_places (const Stage *stage, const GArray *places)
{
  const double radius = CLAMP (stage->camera.scale / 4, 1.5, 6);

  for (guint i = 0; i < MIN (places->len, most_places_lit); i++) {
    pen_trace_disc (stage->cr, camera_to_view (stage->camera, g_array_index (places, Point, i)),
                    radius);
    pen_fill_and_stroke (stage->cr, stage->palette->accent, stage->palette->on_accent, radius / 4);
  }
}

static void
paint_name (const Stage *stage, PleatStep step, Point centre, Colour colour)
{
  char name[PLEAT_STEP_TEXT_SIZE];

  pleat_step_print (step, name);
  text_draw_badge (stage, name, centre, colour);
}

void
sheet_paint_landing (const Stage *stage, SheetScene *scene, PleatFold fold)
{
  paint_fold_line (stage, scene, fold, line_overshoot);
  paint_name (stage, (PleatStep){ PLEAT_STEP_FOLD, fold },
              locate_line_end (stage, scene, fold, 0, badge_clearance), fold_colour (stage, fold));
}

static void
paint_fold_preview (const Stage *stage, SheetScene *scene, PleatFold fold)
{
  const Line hinge = sheet_scene_get_fold_line (scene, fold);
  const Stack *stack = sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE);
  const Colour colour =
      fold.direction == PLEAT_OVER ? stage->palette->desk_valley : stage->palette->desk_mountain;
  const gboolean outlined = stack->facets->len <= most_ghost_outlines;
  const double dots[] = { 2, 3 };

  /* Burning deepens either face's own colour, where a veil would muddy one of them. */
  cairo_save (stage->cr);
  cairo_set_operator (stage->cr, CAIRO_OPERATOR_COLOR_BURN);
  trace_flap (stage, stack, hinge, 0, 0);
  pen_fill (stage->cr, colour_of_rgb (0xa0a0a0));
  cairo_restore (stage->cr);

  cairo_save (stage->cr);
  cairo_set_dash (stage->cr, dots, G_N_ELEMENTS (dots), 0);
  trace_flap (stage, stack, hinge, G_PI, 0);
  pen_fill_and_stroke (stage->cr, stage->palette->ghost, colour_faded (colour, outlined), 1);
  cairo_restore (stage->cr);

  sheet_paint_landing (stage, scene, fold);
  paint_arrow (stage, scene, fold);
}

void
sheet_paint_preview (const Stage *stage, SheetScene *scene, PleatStep step)
{
  if (step.kind == PLEAT_STEP_FOLD) {
    paint_fold_preview (stage, scene, step.fold);
    return;
  }

  const Point centre = camera_to_view (stage->camera, point_in_cells (step.punch));

  paint_punch (stage, step.punch, HOLE_RADIUS, 0.25);
  paint_name (
      stage, step,
      (Point){ centre.x, centre.y - HOLE_RADIUS * stage->camera.scale - badge_clearance / 2 },
      stage->palette->accent);
}
