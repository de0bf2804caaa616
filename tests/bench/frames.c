#include "frames.h"

#include "item.h"
#include "pen.h"
#include "pictures.h"
#include "sheet/motion.h"
#include "sheet/move-labels.h"
#include "sheet/sheet-paint.h"
#include "timing.h"

#include <stdio.h>

static const Size view = { 1280, 800 };
static const Size sheet_fill = { 0.66, 0.7 };
static const double least_budget_at_limits = 16;
static const double rectangles_in_budget = 1.3; /* times what 10,000 rectangles take */
static const double carry_angle = G_PI * 0.975;

const Stage *
screen_begin_frame (Screen *screen, Box bounds, Size fill, double largest)
{
  Stage *stage = &screen->stage;

  stage->camera =
      camera_fit (bounds,
                  box_around (box_centre (stage->view),
                              (Size){ view.width * fill.width, view.height * fill.height }),
                  largest);
  pen_set_colour (stage->cr, stage->palette->desk);
  cairo_paint (stage->cr);
  return stage;
}

const Stage *
screen_begin_sheet (Screen *screen, Box bounds)
{
  return screen_begin_frame (screen, bounds, sheet_fill, 120);
}

static void
paint_rectangles (gpointer screen, int frame)
{
  const Stage *stage = screen_begin_frame (screen, box_of_size (view), (Size){ 1, 1 }, 1);

  for (int i = 0; i < 10000; i++) {
    const int row = i / 125;

    cairo_rectangle (stage->cr, i % 125 * 10.2 + 0.3, row * 9.9 + 0.3, 7, 7);
    pen_fill (stage->cr, stage->palette->faces[i % 2].paper);
  }
}

Screen
screen_open (const char *heading)
{
  Screen screen = { .stage = test_stage_new (view, (Camera){ .scale = 1 }) };
  const double rectangles = time_median (paint_rectangles, &screen, FRAMES);

  screen.budget_at_limits = MAX (least_budget_at_limits, rectangles_in_budget * rectangles);
  setvbuf (stdout, NULL, _IOLBF, 0);
  printf ("%s at %.0f x %.0f, with their layout: median ms\n", heading, view.width, view.height);
  printf ("  %-44s %6.2f\n", "10,000 small rectangles", rectangles);
  return screen;
}

double
get_progress (int frame)
{
  return (frame + 0.5) / FRAMES;
}

void
print_cost (const char *name, Cost cost, double limit)
{
  const double sum = cost.frame + cost.layout;

  printf ("  %-44s %6.2f of %2.0f  %-6s", name, sum, limit, verdict (sum <= limit));
  if (cost.layout > 0)
    printf ("  (%.2f a frame, %.2f of layout)", cost.frame, cost.layout);
  putchar ('\n');
}

void
drag_paint (gpointer data, int run)
{
  Drag *drag = data;
  SheetScene *sheet = drag->scene;
  Stage stage =
      *screen_begin_frame (drag->screen, sheet_scene_get_bounds (sheet), sheet_fill, INFINITY);
  g_autoptr (PleatMove) fold = NULL;
  PleatStatus refusal = PLEAT_OK;
  Snap snap;

  stage.is_hurried = TRUE;
  if (snapper_snap (drag->snapper, drag->pointer, 1 / stage.camera.scale, &snap))
    snap_make_move (sheet, &drag->grip, &snap, drag->verb, PLEAT_ONE_FLAP, &fold);

  g_autoptr (Motion) motion = fold ? motion_new (sheet, fold, &refusal) : NULL;

  drag->is_fold = motion != NULL;
  if (!motion) {
    sheet_paint (&stage, sheet);
    grip_paint (&stage, sheet, &drag->grip);
    return;
  }

  g_autofree char *words =
      label_for_free_fold (sheet_scene_get_paper (sheet), fold, motion_get_effect (motion));

  motion_paint_carried (&stage, motion, carry_angle);
  snap_paint (&stage, &snap);
  motion_paint_landing (&stage, motion, words);
}
