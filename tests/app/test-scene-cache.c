#include "fixtures.h"
#include "sheet/scene-cache.h"
#include "storage.h"

enum {
  STEP_COUNT = 100
};

/* Every turn leaves the paper at an angle of its own. */
static PleatItem *
make_turns (double degrees, int changed_step)
{
  PleatModel *model = NULL;

  assert_ok (pleat_model_new (3, 8, &model));
  for (int step = 0; step < STEP_COUNT; step++) {
    g_autoptr (PleatMove) turn = NULL;

    assert_ok (pleat_move_new_turn (step == changed_step ? 40 : degrees, &turn));
    assert_ok (pleat_model_append (model, turn));
  }
  return pleat_item_new (PART_SHEETS, model);
}

static void
assert_shows_backwards (SceneCache *cache, PleatItem *item)
{
  for (guint step = STEP_COUNT + 1; step-- > 0;) {
    g_autoptr (PleatPaper) expected = NULL;
    const PleatPaper *shown = sheet_scene_get_paper (scene_cache_get_scene (cache, step));

    assert_ok (pleat_model_follow (pleat_item_get_model (item), step, &expected));
    g_assert_cmpfloat (pleat_paper_get_pose (shown, 0).across.y, ==,
                       pleat_paper_get_pose (expected, 0).across.y);
  }
}

static void
test_checkpoints_follow_the_model (void)
{
  static const int changed_steps[] = { -1, 64, 63, 32, 0 };
  SceneCache *cache = scene_cache_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (changed_steps); i++) {
    g_autoptr (PleatItem) item = make_turns (0.7, changed_steps[i]);

    scene_cache_load (cache, item);
    assert_shows_backwards (cache, item);
    scene_cache_open (cache, STEP_COUNT);
    assert_shows_backwards (cache, item);
  }
  scene_cache_free (cache);
}

static PleatItem *
read_plan (const char *text)
{
  g_autoptr (GPtrArray) items =
      input_read_part (&(Input){ .text = text, .length = strlen (text) }, PART_SHEETS, NULL);

  g_assert_nonnull (items);
  return g_object_ref (items->pdata[0]);
}

/* The pixels of an 8 × 8 sheet that paper covers. */
static int
measure_frame (SceneCache *cache, double position)
{
  enum {
    SIDE = 160
  };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  const Stage stage = { .cr = cairo_create (surface),
                        .palette = palette_for (THEME_PRINT),
                        .camera = { .scale = SIDE / 8.0 },
                        .view = { 0, 0, SIDE, SIDE },
                        .medium = MEDIUM_SCREEN };
  int covered = 0;

  scene_cache_paint (cache, &stage, position, 0);
  cairo_surface_flush (surface);
  for (int i = 0; i < SIDE * SIDE; i++)
    covered +=
        ((const guint32 *) (gconstpointer) cairo_image_surface_get_data (surface))[i] >> 24 == 0xff;
  cairo_destroy (stage.cr);
  cairo_surface_destroy (surface);
  return covered;
}

/* The step before each cut loses the spot that it held, or the frame that it was measured from. */
static void
test_cut_paper_unfolds (void)
{
  static const char *const plans[] = {
    "8 8\n2\nOVER 0 0 TO 8 0\nCUT 7 1 7 9 9 9 9 -1 7 -1\n",
    "8 8\n2\nRO 4\nCUT 1 1 1 9 -1 9 -1 -1 1 -1\n",
    "8 8\n2\nTURN 45\nCUT 3 1 3 9 9 9 9 -1 3 -1\n",
    "8 8\n3\nOVER 0 0 TO 0 8\nOVER 0 0 ALONG 0 3 8 3\nCUT 1 5 1 9 -1 9 -1 -1 1 -1\n",
    "8 8\n3\nOVER 0 0 TO 0 8\nINSIDE 0 4 ALONG 4 4 0 8\nCUT 3.5 4.2 3.5 3 5 3 5 4.2\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (plans); i++) {
    g_autoptr (PleatItem) item = read_plan (plans[i]);
    const guint count = (guint) pleat_model_count_moves (pleat_item_get_model (item));
    SceneCache *cache = scene_cache_new ();

    scene_cache_load (cache, item);
    scene_cache_open (cache, count);

    const int before = measure_frame (cache, count - 2);
    const int after = measure_frame (cache, count - 1);

    g_assert_cmpint (before, !=, after);
    g_assert_cmpfloat_with_epsilon (measure_frame (cache, count - 1.99), before, 0.02 * before);
    g_assert_cmpfloat_with_epsilon (measure_frame (cache, count - 1.01), after, 0.02 * after);
    scene_cache_free (cache);
  }
}

/* It has 4,096 facets after 12 steps, which is too many to fold at once. */
static const char thick_plan[] = "64 64\n13\nRO 32\nBO 32\nRO 16\nBO 16\nRO 8\nBO 8\n"
                                 "RO 4\nBO 4\nRO 2\nBO 2\nRO 1\nBO 1\nP 1 1\n";

static void
count_call (gpointer calls)
{
  ++*(int *) calls;
}

static size_t
count_facets (SceneCache *cache, guint step_count)
{
  return pleat_paper_count_facets (
      sheet_scene_get_paper (scene_cache_get_scene (cache, step_count)));
}

static void
assert_label (const SceneCache *cache, guint step, const char *expected)
{
  g_autofree char *label = scene_cache_label_step (cache, step);

  g_assert_cmpstr (label, ==, expected);
}

static void
test_thick_paper_is_left_to_a_job (void)
{
  g_autoptr (PleatItem) item = read_plan (thick_plan);
  SceneCache *cache = scene_cache_new ();
  int calls = 0;

  scene_cache_load (cache, item);
  g_assert_true (scene_cache_prepare (cache, 3, 3, count_call, &calls));
  g_assert_false (scene_cache_prepare (cache, 12, 13, count_call, &calls));
  g_assert_cmpuint (count_facets (cache, 13), ==, 8);
  assert_label (cache, 11, "BO 1");
  while (scene_cache_is_waiting (cache))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (calls, ==, 1);
  g_assert_true (scene_cache_prepare (cache, 12.5, 13, count_call, &calls));
  g_assert_cmpuint (count_facets (cache, 13), ==, 4096);
  assert_label (cache, 11, "Bottom over 1");
  scene_cache_free (cache);
}

static void
test_a_newer_wish_ends_the_wait (void)
{
  g_autoptr (PleatItem) item = read_plan (thick_plan);
  SceneCache *cache = scene_cache_new ();
  PleatJobQueue *jobs = scene_cache_get_jobs (cache);
  int calls = 0;

  g_object_add_weak_pointer (G_OBJECT (jobs), (gpointer *) &jobs);
  scene_cache_load (cache, item);
  g_assert_false (scene_cache_prepare (cache, 13, 13, count_call, &calls));
  g_assert_cmpuint (scene_cache_find_kept_state (cache, 13), ==, 0);
  g_assert_true (scene_cache_prepare (cache, 2, 2, count_call, &calls));
  g_assert_cmpuint (count_facets (cache, 2), ==, 4);
  scene_cache_free (cache);
  while (jobs)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (calls, ==, 0);
}

static void
wait_for (SceneCache *cache, double position, guint step_count)
{
  int calls = 0;

  while (!scene_cache_prepare (cache, position, step_count, count_call, &calls))
    g_main_context_iteration (NULL, TRUE);
}

static void
assert_state (SceneCache *cache, const PleatModel *model, guint step_count)
{
  g_autoptr (PleatPaper) expected = NULL;
  const PleatPaper *shown = sheet_scene_get_paper (scene_cache_get_scene (cache, step_count));

  assert_ok (pleat_model_follow (model, step_count, &expected));
  g_assert_cmpfloat (pleat_paper_get_pose (shown, 0).across.y, ==,
                     pleat_paper_get_pose (expected, 0).across.y);
}

/* Its 512 facets make each step a job, and those that go back run the trail's errands. */
static void
test_thick_paper_plays_both_ways (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "32 16\n%d\nBO 16\nRO 8\nBO 8\nRO 4\nBO 4\nRO 2\nBO 2\nRO 1\nBO 1\n",
                   STEP_COUNT);
  for (int step = 9; step < STEP_COUNT; step++)
    g_string_append (text, "TURN 0.7\n");

  g_autoptr (PleatItem) item = read_plan (text->str);
  SceneCache *cache = scene_cache_new ();

  scene_cache_load (cache, item);
  for (guint step = 0; step < STEP_COUNT; step++) {
    wait_for (cache, step, step);

    const SheetScene *on_show = scene_cache_get_scene (cache, step);

    wait_for (cache, step + 0.5, step + 1);
    g_assert_true (scene_cache_get_scene (cache, step) == on_show);
    assert_state (cache, pleat_item_get_model (item), step + 1);
  }
  scene_cache_open (cache, STEP_COUNT);
  for (guint step = STEP_COUNT; step-- > 0;) {
    wait_for (cache, step + 0.5, step);
    assert_state (cache, pleat_item_get_model (item), step);
    assert_state (cache, pleat_item_get_model (item), step + 1);
  }
  scene_cache_free (cache);
}

static void
test_unfolding_shows_only_the_folds (void)
{
  static const gboolean is_skipped[] = { TRUE, FALSE, TRUE, FALSE, TRUE };
  g_autoptr (PleatItem) item =
      read_plan ("8 8\n5\nCREASE 0 0 TO 8 8\nRO 4\nP 2 2\nOVER 0 8 TO 0 6\nCUT 1 3 2 3 2 4\n");
  SceneCache *cache = scene_cache_new ();

  scene_cache_load (cache, item);
  g_assert_false (scene_cache_skips (cache, 0));
  scene_cache_open (cache, G_N_ELEMENTS (is_skipped));
  for (guint step = G_N_ELEMENTS (is_skipped); step-- > 0;) {
    const int after = measure_frame (cache, step + 1);

    g_assert_cmpint (scene_cache_skips (cache, step), ==, is_skipped[step]);
    g_assert_cmpint (measure_frame (cache, step) == after, ==, is_skipped[step]);
  }
  scene_cache_free (cache);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scene-cache/checkpoints-follow-the-model", test_checkpoints_follow_the_model);
  g_test_add_func ("/scene-cache/cut-paper-unfolds", test_cut_paper_unfolds);
  g_test_add_func ("/scene-cache/thick-paper-is-left-to-a-job", test_thick_paper_is_left_to_a_job);
  g_test_add_func ("/scene-cache/a-newer-wish-ends-the-wait", test_a_newer_wish_ends_the_wait);
  g_test_add_func ("/scene-cache/thick-paper-plays-both-ways", test_thick_paper_plays_both_ways);
  g_test_add_func ("/scene-cache/unfolding-shows-only-the-folds",
                   test_unfolding_shows_only_the_folds);
  return g_test_run ();
}
