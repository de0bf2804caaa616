/* Times a frame while the scissors move over a snowflake, with the opened result beside it. */
#include "fixtures.h"
#include "item.h"
#include "pen.h"
#include "pictures.h"
#include "sheet/sheet-paint.h"
#include "timing.h"

#include <stdio.h>

enum {
  FRAMES = 31,
  STROKE_POINTS = 120,
  EARLIER_CUTS = 20,
};

static const double budget = 16;
static const Size half_view = { 640, 800 };

static const char six_points[] = "8 8\n4\n"
                                 "OVER 4 8 TO 4 0\n"
                                 "OVER ALL 8 4 ALONG 4 4 6.309401077 8\n"
                                 "UNDER ALL 0 4 ALONG 4 4 1.690598923 0\n"
                                 "OVER ALL 6.665063509 3.616025404 ALONG 4 4 8 1.690598924";

typedef struct {
  Stage main, side;
  SheetScene *scene;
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
  Bench bench = { .main = test_stage_new (half_view, (Camera){ .scale = 1 }),
                  .side = test_stage_new (half_view, (Camera){ .scale = 1 }),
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

int
main (void)
{
  printf ("Cutting, in two views of %.0f x %.0f: median ms\n", half_view.width, half_view.height);
  report_cutting ();
  return 0;
}
