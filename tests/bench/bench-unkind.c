/* Times the frames of the unkindest sheets. Their steps are played through the window's own cache,
 * so a step's layout is all that the window does before its first frame, in whichever thread.
 * An argument picks the sheets whose names contain it. */
#include "fixtures.h"
#include "frames.h"
#include "pictures.h"
#include "reverse-frames.h"
#include "sheet/motion.h"
#include "sheet/move-labels.h"
#include "sheet/scene-cache.h"
#include "sheet/sheet-paint.h"
#include "sheet/sheet-pick.h"
#include "timing.h"
#include "unkind-sheets.h"

#include <stdio.h>

enum {
  STEPS_TIMED = 40, /* the last ones, which are enough to pass a checkpoint of the cache */
  PLAYS = 5,
  FRAME_STRIDE = 5, /* only every fifth frame of those steps is painted */
};

static const Size thumbnail = { 135, 96 };

typedef struct {
  Screen screen;
  Stage thumbnail;
  SceneCache *cache;
  guint step_count;
  guint step, goal; /* the step that is played, and the state that the playhead is heading for */
  SheetScene *folded, *opened;
} Bench;

static void
ignore (gpointer data)
{
}

/* Small paper is laid out only when it is painted, so both views are asked for. */
static void
prepare (const Bench *bench, double position, guint goal)
{
  while (!scene_cache_prepare (bench->cache, position, goal, ignore, NULL))
    g_main_context_iteration (NULL, TRUE);
  for (PleatVantage vantage = PLEAT_FROM_ABOVE; vantage <= PLEAT_FROM_BELOW; vantage++)
    sheet_scene_get_stack (scene_cache_get_scene (bench->cache, goal), vantage);
}

static void
lay_out_step (gpointer data, int run)
{
  const Bench *bench = data;

  prepare (bench, bench->step + 0.5, bench->goal);
}

static void
paint_step (gpointer data, int frame)
{
  Bench *bench = data;
  const double position = bench->step + get_progress (frame * FRAME_STRIDE);

  scene_cache_paint (
      bench->cache,
      screen_begin_sheet (&bench->screen, scene_cache_get_bounds (bench->cache, position)),
      position, 0);
}

/* By the step, counted from the first that is timed. */
typedef struct {
  double layouts[STEPS_TIMED][PLAYS];
  double frames[STEPS_TIMED][PLAYS];
} Times;

/* Unfold passes over punches, cuts and creases, as the playhead does. */
static void
play (Bench *bench, gboolean unfolds, Times *times, int round)
{
  const guint count = MIN (bench->step_count, STEPS_TIMED);
  guint played = 0;

  for (guint step = unfolds ? bench->step_count - 1 : bench->step_count - count;
       step < bench->step_count && played < count; step = unfolds ? step - 1 : step + 1) {
    if (scene_cache_skips (bench->cache, step))
      continue;
    bench->step = step;
    bench->goal = step + !unfolds;
    times->layouts[played][round] = time_median (lay_out_step, bench, 1);
    times->frames[played++][round] = time_median (paint_step, bench, FRAMES / FRAME_STRIDE + 1);
  }
}

static Cost
find_slowest (Times *times)
{
  Cost slowest = { 0 };

  for (guint i = 0; i < STEPS_TIMED; i++) {
    const Cost cost = { .frame = find_median (times->frames[i], PLAYS),
                        .layout = find_median (times->layouts[i], PLAYS) };

    if (cost.frame + cost.layout > slowest.frame + slowest.layout)
      slowest = cost;
  }
  return slowest;
}

/* Plays the last steps forwards and unfolds them, several times over. It leaves the cache open. */
static void
report_steps (Bench *bench)
{
  const guint first = bench->step_count - MIN (bench->step_count, STEPS_TIMED);
  Times forwards = { 0 };
  Times backwards = { 0 };

  for (int round = 0; round < PLAYS; round++) {
    scene_cache_close (bench->cache);
    prepare (bench, first, first);
    play (bench, FALSE, &forwards, round);
    scene_cache_open (bench->cache, bench->step_count);
    prepare (bench, bench->step_count, bench->step_count);
    play (bench, TRUE, &backwards, round);
  }
  print_cost ("  its slowest step", find_slowest (&forwards), bench->screen.budget_at_limits);
  print_cost ("  the slowest step of Unfold", find_slowest (&backwards),
              bench->screen.budget_at_limits);
}

/* The thumbnail of the opened sheet is made anew for each state. That lists the state's creases,
 * which then serve for all of Unfold too. */
static void
paint_new_thumbnail (gpointer data, int run)
{
  Bench *bench = data;
  g_autoptr (SheetScene) folded = sheet_scene_copy (bench->folded);
  g_autoptr (SheetScene) opened = sheet_scene_new_opened (folded);

  bench->thumbnail.camera =
      camera_fit (sheet_scene_get_bounds (opened), bench->thumbnail.view, INFINITY);
  sheet_paint (&bench->thumbnail, opened);
}

static void
lay_out_opened (gpointer data, int run)
{
  Bench *bench = data;

  g_clear_pointer (&bench->opened, sheet_scene_unref);
  bench->opened = sheet_scene_new_opened (bench->folded);
  sheet_scene_get_stack (bench->opened, PLEAT_FROM_ABOVE);
}

/* The camera moves, as in a zoom, so that no kept picture can serve. */
static void
paint_opened (gpointer data, int frame)
{
  Bench *bench = data;
  const double fill = lerp (0.75, 0.85, get_progress (frame));

  sheet_paint (screen_begin_frame (&bench->screen, sheet_scene_get_bounds (bench->opened),
                                   (Size){ fill, fill }, INFINITY),
               bench->opened);
}

/* The pointer moves over the folded sheet. That shows the fold which a click would make, and the
 * thumbnail of the opened sheet lights the places under the pointer. */
static void
paint_pointing (gpointer data, int frame)
{
  Bench *bench = data;
  const Box bounds = sheet_scene_get_bounds (bench->folded);
  const Point aim = point_along (box_centre (bounds), (Point){ 0.2, 0.01 }, get_progress (frame));
  const Stage *stage = screen_begin_sheet (&bench->screen, bounds);
  const Tool tool = { .aim = AIM_CORNER, .direction = PLEAT_OVER, .grain = PLEAT_HALF_UNIT };
  g_autoptr (GArray) places = sheet_scene_probe (bench->folded, aim);
  g_autoptr (PleatMove) fold = NULL;
  PleatStatus refusal = PLEAT_OK;
  PleatStep step;

  sheet_paint (stage, bench->folded);
  if (sheet_pick_step (bench->folded, aim, tool, &step)) {
    assert_ok (pleat_move_new_step (step, &fold));

    g_autoptr (Motion) motion = motion_new (bench->folded, fold, &refusal);
    g_autofree char *label = label_for_move (sheet_scene_get_paper (bench->folded), fold);

    if (motion)
      motion_paint_preview (stage, motion, label);
  }
  bench->thumbnail.camera =
      camera_fit (sheet_scene_get_bounds (bench->opened), bench->thumbnail.view, INFINITY);
  sheet_paint (&bench->thumbnail, bench->opened);
  sheet_paint_places (&bench->thumbnail, places);
}

static void
take_hold (gpointer data, int run)
{
  Drag *drag = data;
  SheetScene *sheet = drag->scene;
  g_auto (Landmarks) landmarks = landmarks_find (sheet);
  const Point corner = g_array_index (landmarks.points, Landmark, 0).at;

  g_assert_true (grip_find (sheet, &landmarks, corner, 0.01, PLEAT_FROM_ABOVE, 0, &drag->grip));
  drag->pointer = point_lerp (corner, box_centre (sheet_scene_get_bounds (sheet)), 0.5);
  g_clear_pointer (&drag->snapper, snapper_free);
  drag->snapper = snapper_new (sheet, &drag->grip);
}

static void
report_folded (Bench *bench)
{
  const double limit = bench->screen.budget_at_limits;
  const double layout = time_median (lay_out_opened, bench, PLAYS);
  Drag drag = { .screen = &bench->screen, .scene = bench->folded, .verb = PLEAT_VERB_OVER };

  print_cost ("  the opened sheet",
              (Cost){ .frame = time_median (paint_opened, bench, FRAMES), .layout = layout },
              limit);
  print_cost ("  pointing", (Cost){ .frame = time_median (paint_pointing, bench, FRAMES) }, limit);
  print_cost ("  taking hold of a corner", (Cost){ .frame = time_median (take_hold, &drag, PLAYS) },
              limit);
  print_cost ("  carrying it to a free fold",
              (Cost){ .frame = time_median (drag_paint, &drag, PLAYS) }, limit);
  snapper_free (drag.snapper);
}

static void
report_sheet (const char *name, Bench *bench, const PleatModel *model, bool is_plain)
{
  PleatModel *copy = NULL;

  assert_ok (pleat_model_copy (model, pleat_model_count_moves (model), &copy));
  pleat_model_set_plain (copy, is_plain);

  g_autoptr (PleatItem) item = pleat_item_new (PART_SHEETS, copy);

  bench->step_count = (guint) pleat_model_count_moves (model);
  bench->cache = scene_cache_new ();
  scene_cache_load (bench->cache, item);
  printf ("  %s, on %s paper\n", name, is_plain ? "plain" : "grid");
  report_steps (bench);
  bench->folded = scene_cache_get_folded (bench->cache);
  print_cost ("  a new thumbnail of it, opened",
              (Cost){ .frame = time_median (paint_new_thumbnail, bench, PLAYS) },
              bench->screen.budget_at_limits);
  report_folded (bench);
  scene_cache_free (bench->cache);
}

static PleatModel *
spread_fan (void)
{
  return unkind_fan (0.5);
}

static const struct {
  const char *name;
  PleatModel *(*make) (void);
} sheets[] = {
  { .name = "80,000 facets", .make = unkind_smallest_pile },
  { .name = "that pile turned over, to 1,000 steps", .make = unkind_many_facets },
  { .name = "20,000 creases", .make = unkind_many_creases },
  { .name = "10,000 holes from one punch", .make = unkind_many_holes },
  { .name = "1,000 punches", .make = unkind_many_punches },
  { .name = "a spread fan of 1,000 folds", .make = spread_fan },
  { .name = "a crumpled sheet", .make = unkind_crumpled },
  { .name = "a wrapped pile", .make = unkind_wrapped_pile },
  { .name = "a roll of 990 folds", .make = unkind_roll },
  { .name = "a creased gate fold", .make = unkind_creased_gate },
  { .name = "creased paper flapped, to 1,000 steps", .make = unkind_creased_and_flapped },
  { .name = "pleats that are spread both ways", .make = unkind_spread_pleats },
  { .name = "a spiral cut in 16 layers", .make = unkind_spiral_in_16_layers },
  { .name = "lace of 1,000 shaped punches", .make = unkind_lace },
};

int
main (int argc, char **argv)
{
  Bench bench = { .screen = screen_open ("Frames of unkind sheets"),
                  .thumbnail = test_stage_new (thumbnail, (Camera){ .scale = 1 }) };

  bench.thumbnail.omits_marks = TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (sheets); i++) {
    if (argc > 1 && !strstr (sheets[i].name, argv[1]))
      continue;

    PleatModel *model = sheets[i].make ();

    report_sheet (sheets[i].name, &bench, model, false);
    report_sheet (sheets[i].name, &bench, model, true);
    pleat_model_free (model);
  }
  if (argc < 2 || strstr ("reverse folds", argv[1]))
    report_reverse_folds (&bench.screen);
  g_clear_pointer (&bench.opened, sheet_scene_unref);
  test_stage_clear (&bench.thumbnail);
  test_stage_clear (&bench.screen.stage);
  return 0;
}
