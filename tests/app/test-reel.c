#include "fixtures.h"
#include "sheet/sheet-reel.h"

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
assert_shows_backwards (SheetReel *reel, PleatItem *item)
{
  for (guint step = STEP_COUNT + 1; step-- > 0;) {
    g_autoptr (PleatPaper) expected = NULL;
    const PleatPaper *shown = sheet_scene_get_paper (sheet_reel_get_scene (reel, step));

    assert_ok (pleat_model_follow (pleat_item_get_model (item), step, &expected));
    g_assert_cmpfloat (pleat_paper_get_pose (shown, 0).across.y, ==,
                       pleat_paper_get_pose (expected, 0).across.y);
  }
}

static void
test_checkpoints_follow_the_model (void)
{
  static const int changed_steps[] = { -1, 64, 63, 32, 0 };
  SheetReel *reel = sheet_reel_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (changed_steps); i++) {
    g_autoptr (PleatItem) item = make_turns (0.7, changed_steps[i]);

    sheet_reel_load (reel, item);
    assert_shows_backwards (reel, item);
    sheet_reel_open (reel, STEP_COUNT);
    assert_shows_backwards (reel, item);
  }
  sheet_reel_free (reel);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reel/checkpoints-follow-the-model", test_checkpoints_follow_the_model);
  return g_test_run ();
}
