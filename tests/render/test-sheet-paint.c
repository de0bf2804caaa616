#include "fixtures.h"
#include "pictures.h"
#include "sheet-model.h"
#include "sheet/motion.h"
#include "sheet/sheet-paint.h"
#include "sheet/sheet-pick.h"

static const Size view = { 1000, 1000 };
static const Camera camera = { .scale = 80, .origin = { 200, 200 } };

static Colour
paper (PleatFace face)
{
  return palette_for (THEME_LIGHT)->faces[face].paper;
}

static gboolean
is_warm (Colour colour)
{
  return colour.red > colour.blue + 0.1;
}

static gboolean
is_cool (Colour colour)
{
  return colour.blue > colour.red + 0.1;
}

static void
assert_picture_matches_text (const Stage *stage, Point corner, const char *text)
{
  g_auto (GStrv) rows = g_strsplit (text, "\n", -1);

  for (int row = 0; rows[row]; row++)
    for (int column = 0; rows[row][column]; column++) {
      const Colour colour =
          stage_get_colour (stage, (Point){ corner.x + column + 0.72, corner.y + row + 0.72 });

      g_assert_true (rows[row][column] == '*' ? is_warm (colour) : is_cool (colour));
    }
}

static void
test_faces_match_the_model (void)
{
  for (guint32 seed = 0; seed < 40; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (SheetModel) model = sheet_model_new (7, 8);
    g_autoptr (GString) text = g_string_new ("7 8\n3\n");

    for (int i = 0; i < 3; i++) {
      g_autofree char *step = sheet_model_take_random_step (model, random, MODEL_WHOLE_EDGE_FOLDS);

      g_string_append_printf (text, "%s\n", step);
    }

    g_autoptr (SheetScene) scene = scene_of (text->str);
    const Box frame = sheet_scene_get_frame (scene);
    const Point corner = { frame.left, frame.top };
    const Camera on_frame = { .scale = camera.scale,
                              .origin = point_along (camera.origin, corner, -camera.scale) };
    g_auto (Stage) front = test_stage_new (view, on_frame);
    g_auto (Stage) back = test_stage_new (view, on_frame);
    g_autofree char *top = sheet_model_print_top (model);

    sheet_model_turn_over (model);

    g_autofree char *underside = sheet_model_print_top (model);

    sheet_paint (&front, scene);
    sheet_paint_back (&back, scene);
    assert_picture_matches_text (&front, corner, top);
    assert_picture_matches_text (&back, corner, underside);
  }
}

static void
test_holes_show_what_is_beneath (void)
{
  g_autoptr (SheetScene) scene = scene_of ("2 4\n4\nP 1 4\nP 2 1\nP 2 1.5\nRO 1");
  g_auto (Stage) stage = test_stage_new (view, camera);

  sheet_paint (&stage, scene);
  assert_colour (&stage, 2.7, 0.5, paper (PLEAT_FRONT));
  assert_colour (&stage, 2.7, 1.5, paper (PLEAT_BACK));
  assert_colour (&stage, 0.75, 1.5, stage.palette->desk); /* where two holes overlap */
}

static void
paint_halfway (const Stage *stage, PleatDirection direction, double progress)
{
  g_autoptr (SheetScene) scene = scene_of ("4 6\n0");
  PleatMove *fold = NULL;

  assert_ok (pleat_move_new_step (
      (PleatStep){
          .kind = PLEAT_STEP_FOLD,
          .fold = { .side = PLEAT_RIGHT, .direction = direction, .distance = 2 * PLEAT_UNIT } },
      &fold));

  g_autoptr (Motion) motion = motion_new (scene, fold, NULL);

  motion_paint (stage, motion, progress, 0);
  pleat_move_free (fold);
}

static void
test_swing (void)
{
  g_auto (Stage) early = test_stage_new (view, camera);
  g_auto (Stage) late = test_stage_new (view, camera);
  g_auto (Stage) under = test_stage_new (view, camera);

  paint_halfway (&early, PLEAT_OVER, 0.4);
  g_assert_true (is_warm (stage_get_colour (&early, (Point){ 4.8, 1.2 })));
  g_assert_true (
      is_warm (stage_get_colour (&early, (Point){ 4.9, -0.05 }))); /* nearer, so taller */
  g_assert_false (is_warm (stage_get_colour (&early, (Point){ 5.8, 1.2 })));

  paint_halfway (&late, PLEAT_OVER, 0.6);
  g_assert_true (is_cool (stage_get_colour (&late, (Point){ 3.2, 1.2 })));

  paint_halfway (&under, PLEAT_UNDER, 0.6);
  assert_colour (&under, 3.2, 1.2, paper (PLEAT_FRONT));
}

static void
assert_step (PleatStep step, const char *expected)
{
  char name[PLEAT_STEP_TEXT_SIZE];

  pleat_step_print (step, name);
  g_assert_cmpstr (name, ==, expected);
}

static void
assert_picks (SheetScene *scene, Point point, Tool tool, const char *expected)
{
  PleatStep step;

  g_assert_true (sheet_pick_step (scene, point, tool, &step));
  assert_step (step, expected);
}

static void
assert_carries (SheetScene *scene, Point grab, Point point, const char *expected)
{
  Carry carry;

  g_assert_true (sheet_pick_carry (scene, grab, point, 0.2, (Tool){ .grain = PLEAT_UNIT }, &carry));
  assert_step ((PleatStep){ .kind = PLEAT_STEP_FOLD, .fold = carry.fold }, expected);
}

static void
test_picking (void)
{
  g_autoptr (SheetScene) scene = scene_of ("4 6\n0");
  const Tool over = { .aim = AIM_EDGE, .direction = PLEAT_OVER, .grain = PLEAT_UNIT };
  PleatStep step;

  assert_picks (scene, (Point){ 5.2, 1.5 }, over, "RO 1");
  assert_picks (scene, (Point){ 4.8, 1.5 }, over, "LO 5");
  assert_picks (scene, (Point){ 2.5, 3.1 },
                (Tool){ .aim = AIM_EDGE, .direction = PLEAT_UNDER, .grain = PLEAT_UNIT }, "BU 1");
  assert_picks (scene, (Point){ 0.45, 1.25 },
                (Tool){ .aim = AIM_EDGE, .direction = PLEAT_OVER, .grain = PLEAT_HALF_UNIT },
                "LO 0.5");
  assert_picks (scene, (Point){ 0.7, 1.2 },
                (Tool){ .aim = AIM_CORNER, .direction = PLEAT_OVER, .grain = PLEAT_UNIT }, "TLO 2");
  assert_picks (scene, (Point){ 2.7, 1.2 },
                (Tool){ .aim = AIM_PUNCH, .direction = PLEAT_OVER, .grain = PLEAT_UNIT }, "P 2 3");
  g_assert_false (sheet_pick_step (scene, (Point){ 6.1, 1 }, over, &step));

  assert_carries (scene, (Point){ 6.1, 2 }, (Point){ 2.2, 2.4 }, "RO 2");
  assert_carries (scene, (Point){ 0, 0 }, (Point){ 3, 2.8 }, "TLO 3");
  assert_carries (scene, (Point){ 3, 0.5 }, (Point){ 3, 3.5 }, "TO 2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sheet-paint/faces-match-the-model", test_faces_match_the_model);
  g_test_add_func ("/sheet-paint/holes-show-what-is-beneath", test_holes_show_what_is_beneath);
  g_test_add_func ("/sheet-paint/swing", test_swing);
  g_test_add_func ("/sheet-paint/picking", test_picking);
  return g_test_run ();
}
