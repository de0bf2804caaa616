/* Frames while cutting, and frames of paper that is full of holes. */
#include "fixtures.h"
#include "item.h"
#include "pen.h"
#include "pictures.h"
#include "sheet/motion.h"
#include "sheet/sheet-paint.h"
#include "timing.h"

#include <stdio.h>

enum {
  FRAMES = 31,
  STROKE_POINTS = 120,
  EARLIER_CUTS = 20,
};

static const double budget = 16;
static const Size view = { 1280, 800 };
static const Size half_view = { 640, 800 };
static const Size thumbnail = { 135, 96 };

static const char six_points[] = "8 8\n4\n"
                                 "OVER 4 8 TO 4 0\n"
                                 "OVER ALL 8 4 ALONG 4 4 6.309401077 8\n"
                                 "UNDER ALL 0 4 ALONG 4 4 1.690598923 0\n"
                                 "OVER ALL 6.665063509 3.616025404 ALONG 4 4 8 1.690598924";

/* One punch through ten thousand layers. */
static const char many_holes[] = "100 100\n15\nRO 50\nRO 25\nRO 12\nRO 6\nRO 3\nRO 2\nRO 1\n"
                                 "BO 50\nBO 25\nBO 12\nBO 6\nBO 3\nBO 2\nBO 1\nP 1 1";

typedef struct {
  Stage main, side;
  SheetScene *scene, *opened;
  Motion *motion;
  PleatSpot stroke[STROKE_POINTS];
  int cuts_shown;
} Bench;

static const Stage *
begin_frame (Stage *stage, const SheetScene *scene)
{
  const Size room = { box_width (stage->view) * 0.8, box_height (stage->view) * 0.8 };

  stage->camera = camera_fit (sheet_scene_get_bounds (scene),
                              box_around (box_centre (stage->view), room), INFINITY);
  pen_set_colour (stage->cr, stage->palette->desk);
  cairo_paint (stage->cr);
  return stage;
}

/* A wavy loop as a pointer would report it: on whole pixels. */
static void
draw_stroke (GRand *random, const SheetScene *scene, double scale, PleatSpot *stroke)
{
  const Box bounds = sheet_scene_get_bounds (scene);
  const Point centre = { g_rand_double_range (random, bounds.left, bounds.right),
                         g_rand_double_range (random, bounds.top, bounds.bottom) };
  const double radius = g_rand_double_range (random, 18, 36) / scale;
  const int lobes = g_rand_int_range (random, 2, 5);

  for (int i = 0; i < STROKE_POINTS; i++) {
    const double angle = 2 * G_PI * i / STROKE_POINTS;
    const Point at = point_turned (
        (Point){ centre.x + radius * (1 + 0.35 * sin (lobes * angle)), centre.y }, centre, angle);

    stroke[i] = (PleatSpot){ round (at.x * scale) / scale, round (at.y * scale) / scale };
  }
}

/* Only strokes that add to the pattern count, not those that miss it or lop a part of it off. */
static PleatMove *
find_next_cut (GRand *random, Bench *bench)
{
  const PleatPaper *paper = sheet_scene_get_paper (bench->scene);
  const double scale = begin_frame (&bench->main, bench->scene)->camera.scale;

  for (;;) {
    g_autoptr (PleatMove) cut = NULL;
    g_autoptr (PleatPaper) trial = NULL;

    draw_stroke (random, bench->scene, scale, bench->stroke);
    assert_ok (pleat_paper_copy (paper, &trial));
    if (pleat_paper_express_stroke (paper, bench->stroke, STROKE_POINTS, 1 / scale, &cut) ==
            PLEAT_OK &&
        pleat_paper_make_move (trial, cut) == PLEAT_OK &&
        pleat_paper_count_facets (trial) > pleat_paper_count_facets (paper) + 100)
      return g_steal_pointer (&cut);
  }
}

/* All that the window does when the scissors have moved on. */
static void
paint_cutting (gpointer data, int frame)
{
  Bench *bench = data;
  const size_t count = STROKE_POINTS - FRAMES + frame;
  const Stage *stage = begin_frame (&bench->main, bench->scene);
  g_autoptr (PleatMove) cut = NULL;
  PleatStatus refusal = PLEAT_OK;

  sheet_paint (stage, bench->scene);
  for (size_t i = 0; i < count; i++) {
    const Point at = camera_to_view (stage->camera, point_of_spot (bench->stroke[i]));

    cairo_line_to (stage->cr, at.x, at.y);
  }
  pen_stroke (stage->cr, stage->palette->accent, 2);
  pleat_paper_express_stroke (sheet_scene_get_paper (bench->scene), bench->stroke, count,
                              1 / stage->camera.scale, &cut);

  g_autoptr (SheetScene) result = cut ? sheet_scene_new_result (bench->scene, cut, &refusal) : NULL;

  if (result)
    sheet_paint (begin_frame (&bench->side, result), result);
  bench->cuts_shown += result != NULL;
}

static void
report_cutting (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  Bench bench = { .main = test_stage_new (half_view, (Camera){ 1 }),
                  .side = test_stage_new (half_view, (Camera){ 1 }),
                  .scene = scene_of (six_points) };
  size_t corners = 0;

  bench.side.is_hurried = TRUE;
  for (int i = 0; i < EARLIER_CUTS; i++) {
    g_autoptr (PleatMove) cut = find_next_cut (random, &bench);
    g_autoptr (SheetScene) before = bench.scene;

    bench.scene = sheet_scene_new_after (before, cut);
    corners += pleat_move_count_spots (cut);
  }
  pleat_move_free (find_next_cut (random, &bench));

  const double frame = time_median (paint_cutting, &bench, FRAMES);

  printf ("  %-44s %6.2f of %2.0f  %-6s  (%zu corners, %zu facets)\n",
          "cutting a snowflake that has twenty cuts", frame, budget,
          verdict (bench.cuts_shown == FRAMES && frame <= budget), corners,
          pleat_paper_count_facets (sheet_scene_get_paper (bench.scene)));
  sheet_scene_unref (bench.scene);
  test_stage_clear (&bench.main);
  test_stage_clear (&bench.side);
}

/* The pointer is over the pile, so the opened sheet lights the places under it. */
static void
paint_pointing (gpointer data, int frame)
{
  Bench *bench = data;
  const Point aim = point_along (box_centre (sheet_scene_get_bounds (bench->scene)),
                                 (Point){ 0.4, 0.01 }, (double) frame / FRAMES);
  g_autoptr (GArray) places = sheet_scene_probe (bench->scene, aim);

  sheet_paint (begin_frame (&bench->main, bench->scene), bench->scene);
  sheet_paint (begin_frame (&bench->side, bench->opened), bench->opened);
  sheet_paint_places (&bench->side, places);
}

static void
paint_unfolding (gpointer data, int frame)
{
  Bench *bench = data;

  motion_paint (begin_frame (&bench->main, bench->opened), bench->motion, (frame + 0.5) / FRAMES,
                0);
}

typedef struct {
  Bench *bench;
  const PleatModel *model;
  size_t step;
} Unfolding;

/* The first frames from either side, which lay the step out. */
static void
begin_unfolding (gpointer data, int run)
{
  const Unfolding *self = data;
  Bench *bench = self->bench;

  g_clear_pointer (&bench->motion, motion_free);
  sheet_scene_unref (bench->opened);
  bench->opened =
      sheet_scene_open (sheet_scene_new_from_model (self->model, self->step), bench->scene);
  bench->motion = motion_new (bench->opened, pleat_model_get_move (self->model, self->step), NULL);
  paint_unfolding (bench, FRAMES - 1);
}

static void
report_many_holes (void)
{
  g_autoptr (PleatModel) model = model_of (many_holes);
  Bench bench = { .main = test_stage_new (view, (Camera){ 1 }),
                  .side = test_stage_new (thumbnail, (Camera){ 1 }),
                  .scene = scene_of (many_holes) };
  double slowest_frame = 0;
  double slowest_start = 0;

  bench.side.is_plain = TRUE;
  bench.opened = sheet_scene_new_opened (model, bench.scene);

  const double pointing = time_median (paint_pointing, &bench, FRAMES);

  printf ("  %-44s %6.2f of %2.0f  %s\n", "10,000 holes: the pointer moves", pointing, budget,
          verdict (pointing <= budget));
  for (size_t step = pleat_model_count_moves (model) - 1; step-- > 0;) {
    slowest_start =
        fmax (slowest_start, time_median (begin_unfolding, &(Unfolding){ &bench, model, step }, 1));
    slowest_frame = fmax (slowest_frame, time_median (paint_unfolding, &bench, FRAMES));
  }
  printf ("  %-44s %6.2f               (%.2f for a step's first frame)\n",
          "10,000 holes: the slowest step of Unfold", slowest_frame, slowest_start);
  motion_free (bench.motion);
  sheet_scene_unref (bench.opened);
  sheet_scene_unref (bench.scene);
  test_stage_clear (&bench.main);
  test_stage_clear (&bench.side);
}

int
main (void)
{
  setvbuf (stdout, NULL, _IOLBF, 0);
  printf ("Cuts and holes at %.0f x %.0f: median ms\n", view.width, view.height);
  report_cutting ();
  report_many_holes ();
  return 0;
}
