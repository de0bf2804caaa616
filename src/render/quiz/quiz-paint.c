#include "quiz-paint.h"

#include "pen.h"
#include "sheet/motion.h"
#include "sheet/sheet-paint.h"

static const double diagram_pitch = PLEAT_QUIZ_SIZE + 0.7;
static const Box square = { 0, 0, PLEAT_QUIZ_SIZE, PLEAT_QUIZ_SIZE };

static size_t
count_folds (const PleatPlan *plan)
{
  size_t count = 0;

  while (pleat_plan_get_step (plan, count).kind == PLEAT_STEP_FOLD)
    count++;
  return count;
}

Box
question_get_bounds (const PleatPlan *plan)
{
  return (Box){ 0, 0, (double) count_folds (plan) * diagram_pitch + PLEAT_QUIZ_SIZE,
                PLEAT_QUIZ_SIZE };
}

static void
trace_square (const Stage *stage)
{
  const Point first = stage_place (stage, (Point){ square.left, square.top });
  const Point last = stage_place (stage, (Point){ square.right, square.bottom });

  pen_trace_box (stage->cr, (Box){ first.x, first.y, last.x, last.y });
}

static void
paint_first_outline (const Stage *stage)
{
  const double dots[] = { 2, 2 };

  cairo_set_dash (stage->cr, dots, G_N_ELEMENTS (dots), 0);
  trace_square (stage);
  pen_stroke (stage->cr, stage->palette->faint_ink, 1);
  cairo_set_dash (stage->cr, NULL, 0, 0);
}

void
question_paint (const Stage *stage, const PleatPlan *plan)
{
  const size_t folds = count_folds (plan);
  PleatModel *model = NULL;

  require_ok (pleat_model_new_from_plan (plan, &model));
  for (size_t done = 0; done <= folds; done++) {
    g_autoptr (SheetScene) scene = sheet_scene_new_from_model (model, done);
    Stage diagram = *stage;

    diagram.is_plain = TRUE;
    diagram.camera.origin =
        camera_to_view (stage->camera, (Point){ (double) done * diagram_pitch, 0 });
    paint_first_outline (&diagram);
    sheet_paint (&diagram, scene);
    for (size_t step = done; step < (done < folds ? done + 1 : pleat_plan_count_steps (plan));
         step++) {
      g_autoptr (Motion) motion = motion_new (scene, pleat_model_get_move (model, step), NULL);

      motion_paint_signs (&diagram, motion);
    }
  }
  pleat_model_free (model);
}

void
choice_paint (const Stage *stage, PleatHoles holes)
{
  const FaceColours front = stage->palette->faces[PLEAT_FRONT];

  trace_square (stage);
  pen_fill_and_stroke (stage->cr, front.paper, front.edge, stage->palette->edge_width);
  for (int row = 0; row < PLEAT_QUIZ_SIZE; row++)
    for (int column = 0; column < PLEAT_QUIZ_SIZE; column++) {
      pen_trace_disc (stage->cr, camera_to_view (stage->camera, (Point){ column + 0.5, row + 0.5 }),
                      PLEAT_HOLE_RADIUS * stage->camera.scale);
      if (holes >> (row * PLEAT_QUIZ_SIZE + column) & 1)
        pen_fill (stage->cr, palette_for (THEME_PRINT)->hole);
      else
        pen_stroke (stage->cr, colour_mixed (front.paper, front.edge, 0.35), 0.8);
    }
}

const char *
choice_get_letter (int choice)
{
  static const char *const letters[PLEAT_QUIZ_CHOICES] = { "A", "B", "C", "D", "E" };

  return letters[choice];
}
