#include "fixtures.h"
#include "pictures.h"
#include "sheet-model.h"
#include "sheet/crease-paint.h"
#include "sheet/crowd-paint.h"
#include "sheet/crowd.h"
#include "sheet/motion.h"
#include "sheet/sheet-paint.h"
#include "sheet/sheet-pick.h"
#include "sheet/stack-paint.h"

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

/* The pixels that are plainly of another colour. */
static guint
count_differences (const Stage *a, const Stage *b)
{
  guint count = 0;

  for (int y = 0; y < view.height; y++)
    for (int x = 0; x < view.width; x++) {
      const Colour first = picture_get_colour (cairo_get_target (a->cr), (Point){ x, y });
      const Colour second = picture_get_colour (cairo_get_target (b->cr), (Point){ x, y });

      count += fabs (first.red - second.red) + fabs (first.green - second.green) +
                   fabs (first.blue - second.blue) >
               0.2;
    }
  return count;
}

/* Each layer shows, so none has the edges of hidden ones drawn below it. */
static void
assert_crowd_matches_cairo (Lens lens)
{
  PleatModel *model =
      model_of ("6 6\n4\nP 2 2\nP 5 5\nOVER 6 6 ALONG 6 1 2 6\nOVER 0 0 ALONG 2 0 0 1");

  pleat_model_set_plain (model, false);

  g_autoptr (SheetScene) scene = sheet_scene_new_from_model (model, 4);
  const Stack *stack = sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE);
  Palette shadowless = *palette_for (THEME_LIGHT);
  g_auto (Stage) by_cairo = test_stage_new (view, camera);
  g_auto (Stage) by_pixels = test_stage_new (view, camera);

  pleat_model_free (model);
  shadowless.shadow.alpha = 0;
  by_cairo.palette = by_pixels.palette = &shadowless;
  g_assert_false (crowd_suits (&by_cairo, stack));
  lens.stage = &by_cairo;
  stack_paint (&lens, stack);
  g_assert_cmpuint (count_differences (&by_cairo, &by_pixels), >, 10000);
  lens.stage = &by_pixels;
  crowd_paint (&lens, stack, shadowless.faces);
  g_assert_cmpuint (count_differences (&by_cairo, &by_pixels), <, 400);
}

static void
test_crowd_matches_cairo (void)
{
  const Line hinge = { .normal = { 1, 0 }, .offset = 3 };

  assert_crowd_matches_cairo ((Lens){ 0 });
  assert_crowd_matches_cairo ((Lens){ .hinge = hinge, .is_mirror = TRUE });
  assert_crowd_matches_cairo (lens_turned (&(Lens){ 0 }, (Point){ 3, 3 }, 0.4));
  assert_crowd_matches_cairo ((Lens){ .keep = &hinge,
                                      .hinge = hinge,
                                      .angle = 0.2,
                                      .cosine = cos (0.2),
                                      .sine = sin (0.2),
                                      .eye = { 3, 3 },
                                      .eye_height = 20 });
}

/* The view is so close that the creases start far outside it. */
static void
test_dashes_in_pixels_match_cairo (void)
{
  const Camera close = { .scale = 400, .origin = { -1100, -1100 } };
  g_autoptr (SheetScene) folded = scene_of ("8 8\n2\nRO 4\nOVER 0 0 ALONG 0 7 4 3");
  g_autoptr (SheetScene) scene = sheet_scene_new_opened (folded);
  const Stack *stack = sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE);
  g_auto (Stage) by_cairo = test_stage_new (view, close);
  g_auto (Stage) by_pixels = test_stage_new (view, close);

  creases_paint (&(Lens){ .stage = &by_cairo }, stack, stack_get_patch (stack, 0),
                 (CreaseStyle){ .are_dashed = TRUE, .share = 1 });

  const guint inked = count_differences (&by_cairo, &by_pixels);

  creases_paint (&(Lens){ .stage = &by_pixels }, stack, stack_get_patch (stack, 0),
                 (CreaseStyle){ .are_dashed = TRUE, .go_into_pixels = TRUE, .share = 1 });
  g_assert_cmpuint (count_differences (&by_cairo, &by_pixels), <, inked / 10);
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
  g_test_add_func ("/sheet-paint/crowd-matches-cairo", test_crowd_matches_cairo);
  g_test_add_func ("/sheet-paint/dashes-in-pixels-match-cairo", test_dashes_in_pixels_match_cairo);
  g_test_add_func ("/sheet-paint/picking", test_picking);
  return g_test_run ();
}
