#include "target-paint.h"

#include "pen.h"
#include "sheet/motion.h"
#include "sheet/sheet-paint.h"

#include <stdlib.h>

static const double sign_arm = 0.6; /* of a hole's radius */

Box
target_get_bounds (PleatTarget target)
{
  return box_of_size ((Size){ .width = target.columns, .height = target.rows });
}

/* Gives the centre of one of the cells, and takes that cell out. False once there are none. */
static gboolean
take_cell (guint64 *cells, Point *centre)
{
  for (int row = 0; row < PLEAT_MAX_TARGET_SIZE; row++)
    for (int column = 0; column < PLEAT_MAX_TARGET_SIZE; column++)
      if (*cells & PLEAT_TARGET_HOLE (row, column)) {
        *cells ^= PLEAT_TARGET_HOLE (row, column);
        *centre = (Point){ column + 0.5, row + 0.5 };
        return TRUE;
      }
  return FALSE;
}

static void
trace_hole (const Stage *stage, Point centre)
{
  pen_trace_disc (stage->cr, camera_to_view (stage->camera, centre),
                  PLEAT_HOLE_RADIUS * stage->camera.scale);
}

static void
trace_holes (const Stage *stage, guint64 cells)
{
  for (Point centre; take_cell (&cells, &centre);)
    trace_hole (stage, centre);
}

static void
trace_edge (const Stage *stage, PleatTarget target)
{
  pen_trace_box (stage->cr, stage_place_box (stage, target_get_bounds (target)));
}

static void
trace_grid (const Stage *stage, PleatTarget target)
{
  for (int row = 1; row < target.rows; row++)
    pen_trace_line (stage->cr, stage_place (stage, (Point){ 0, row }),
                    stage_place (stage, (Point){ target.columns, row }));
  for (int column = 1; column < target.columns; column++)
    pen_trace_line (stage->cr, stage_place (stage, (Point){ column, 0 }),
                    stage_place (stage, (Point){ column, target.rows }));
}

/* Uses up the path. */
static void
stroke_dashed (const Stage *stage, Colour colour, double width)
{
  pen_stroke_dashed (stage->cr, colour, width, 3 * width, 2 * width);
}

void
target_paint (const Stage *stage, PleatTarget target)
{
  const FaceColours front = stage->palette->faces[PLEAT_FRONT];

  trace_edge (stage, target);
  pen_fill_and_stroke (stage->cr, front.paper, front.edge, stage->palette->edge_width);
  trace_grid (stage, target);
  pen_stroke (stage->cr, colour_mixed (front.paper, front.edge, 0.35), 1);
  trace_holes (stage, target.holes);
  pen_fill (stage->cr, stage->palette->card_ink);
}

void
target_paint_cut_out (const Stage *stage, PleatTarget target)
{
  trace_grid (stage, target);
  pen_stroke (stage->cr, stage->palette->faint_ink, 0.6);
  trace_holes (stage, target.holes);
  pen_stroke (stage->cr, stage->palette->ink, 1.4);
  trace_edge (stage, target);
  stroke_dashed (stage, stage->palette->ink, 1.6);
}

void
target_paint_through (const Stage *stage, PleatTarget target, const PleatPaper *paper)
{
  PleatSpot desk;

  /* They are one path, so rings that lie together are no darker than one. */
  for (Point centre; take_cell (&target.holes, &centre);)
    if (pleat_paper_locate (paper, spot_of_point (centre), &desk))
      trace_hole (stage, point_of_spot (desk));
  pen_fill_and_stroke (stage->cr, colour_faded (stage->palette->card_ink, 0.12),
                       stage->palette->card_ink, 1.5);
}

/* A line through a hole's centre, which runs this way. */
static void
trace_bar (const Stage *stage, Point centre, Point way)
{
  const double arm = sign_arm * PLEAT_HOLE_RADIUS / hypot (way.x, way.y);

  pen_trace_line (stage->cr, camera_to_view (stage->camera, point_along (centre, way, -arm)),
                  camera_to_view (stage->camera, point_along (centre, way, arm)));
}

static double
get_sign_width (const Stage *stage)
{
  return MAX (2, stage->camera.scale / 28);
}

static gboolean
wants_hole (PleatTarget target, Point flat)
{
  return pleat_target_has_hole (target, (PleatPoint){ .x = (int) round (flat.x * PLEAT_UNIT),
                                                      .y = (int) round (flat.y * PLEAT_UNIT) });
}

void
target_paint_faults (const Stage *stage, PleatTarget target, const PleatPaper *paper)
{
  guint64 missing = target.holes;
  PleatSpot *holes = NULL;

  require_ok (pleat_paper_list_holes (paper, &holes));
  for (size_t i = 0; i < pleat_paper_count_holes (paper); i++) {
    const Point centre = point_of_spot (holes[i]);

    if (wants_hole (target, centre)) {
      missing &= ~PLEAT_TARGET_HOLE ((int) centre.y, (int) centre.x);
      continue;
    }
    trace_hole (stage, centre);
    trace_bar (stage, centre, (Point){ 1, 1 });
    trace_bar (stage, centre, (Point){ 1, -1 });
  }
  free (holes);
  pen_stroke (stage->cr, stage->palette->mountain, get_sign_width (stage));
  trace_holes (stage, missing);
  stroke_dashed (stage, stage->palette->valley, get_sign_width (stage));
}

void
target_paint_repairs (const Stage *stage, PleatTarget target, guint64 cells)
{
  for (Point centre; take_cell (&cells, &centre);) {
    const gboolean is_hole = wants_hole (target, centre);

    trace_bar (stage, centre, (Point){ 1, 0 });
    if (!is_hole) {
      trace_bar (stage, centre, (Point){ 0, 1 });
      trace_hole (stage, centre);
    }
    pen_stroke (stage->cr,
                is_hole ? stage->palette->faces[PLEAT_FRONT].paper : stage->palette->valley,
                get_sign_width (stage));
  }
}

void
answer_paint_move (const Stage *stage, const PleatModel *answer, size_t index, Box room)
{
  g_autoptr (SheetScene) scene = sheet_scene_new_from_model (answer, index);
  g_autoptr (Motion) motion = motion_new (scene, pleat_model_get_move (answer, index), NULL);
  const Box bounds = sheet_scene_get_bounds (scene);
  const double first_side = MAX (pleat_model_get_rows (answer), pleat_model_get_columns (answer));
  /* Halfway between one scale for all and the paper filling its room: it is seen to shrink, but
   * stays large enough to follow. */
  const double side = sqrt (first_side * MAX (box_width (bounds), box_height (bounds)));
  Stage picture = *stage;

  picture.omits_marks = TRUE;
  picture.camera =
      camera_fit (box_around (box_centre (bounds), (Size){ side, side }), room, INFINITY);
  sheet_paint (&picture, scene);
  /* A fold's line runs on past the paper, and would cross its neighbours. */
  cairo_save (stage->cr);
  pen_trace_box (stage->cr, box_grown (room, 3));
  cairo_clip (stage->cr);
  motion_paint_signs (&picture, motion);
  cairo_restore (stage->cr);
}
