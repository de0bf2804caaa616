/* Moves in the making, frame by frame. */
#include "fixtures.h"
#include "pictures.h"
#include "sheet/motion.h"
#include "sheet/move-labels.h"
#include "sheet/sheet-paint.h"

static const Size view = { 480, 480 };
static const Camera camera = { .scale = 24, .origin = { 140, 140 } };

static PleatModel *
load_model (const char *name)
{
  g_autofree char *text = NULL;
  PleatModel *model = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "free", "models", name, NULL), &text, NULL, NULL));

  PleatReader *reader = reader_of (text);

  assert_ok (pleat_reader_next_model (reader, &model));
  pleat_reader_free (reader);
  return model;
}

static PleatMove *
read_move (const SheetScene *scene, const char *text)
{
  PleatReader *reader = reader_of (text);
  PleatMove *move = NULL;

  assert_ok (pleat_reader_read_move (reader, sheet_scene_get_paper (scene), &move));
  pleat_reader_free (reader);
  return move;
}

static Stage
stage_without_shadows (void)
{
  static Palette palette;
  Stage stage = test_stage_new (view, camera);

  palette = *stage.palette;
  palette.shadow.alpha = 0;
  stage.palette = &palette;
  return stage;
}

/* Lines may fall a pixel apart, so a place differs only if the picture does all around it. */
static gboolean
differs_around (const Stage *a, const Stage *b, int x, int y)
{
  for (int down = -1; down <= 1; down++)
    for (int across = -1; across <= 1; across++) {
      const Point pixel = { x + 2 * across, y + 2 * down };

      if (colours_match (picture_get_colour (cairo_get_target (a->cr), pixel),
                         picture_get_colour (cairo_get_target (b->cr), pixel)))
        return FALSE;
    }
  return TRUE;
}

static guint
count_differences (SheetScene *scene, Motion *motion, double progress)
{
  g_auto (Stage) still = stage_without_shadows ();
  g_auto (Stage) frame = stage_without_shadows ();
  guint count = 0;

  sheet_paint (&still, scene);
  motion_paint (&frame, motion, progress, 0);
  for (int y = 2; y < view.height - 2; y += 3)
    for (int x = 2; x < view.width - 2; x += 3)
      count += differs_around (&still, &frame, x, y);
  return count;
}

static void
assert_joins_its_states (SheetScene *before, const PleatMove *move)
{
  g_autoptr (SheetScene) after = sheet_scene_new_after (before, move);
  g_autoptr (Motion) motion = motion_new (before, move, NULL);

  g_assert_cmpuint (count_differences (before, motion, 0.001), ==, 0);
  g_assert_cmpuint (count_differences (after, motion, 0.999), ==, 0);
}

static void
test_models_play_without_a_jump (void)
{
  static const char *const names[] = { "cup.txt", "dart.txt", "reverse-folds.txt", "crane.txt",
                                       "snowflake.txt" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    PleatModel *model = load_model (names[i]);

    for (size_t step = 0; step < pleat_model_count_moves (model); step++) {
      g_autoptr (SheetScene) before = sheet_scene_new_from_model (model, step);

      g_test_message ("%s, step %zu", names[i], step + 1);
      assert_joins_its_states (before, pleat_model_get_move (model, step));
    }
    pleat_model_free (model);
  }
}

static void
test_every_kind_moves_and_has_words (void)
{
  static const char *const cases[][2] = {
    { "OVER 0 0 TO 4 4", "Bottom right: Fold over" },
    { "UNDER ALL 8 0 TO 4 4", "Top right: Fold under, all layers" },
    { "INSIDE 8 0 TO 8 6", "Top right: Inside reverse fold" },
    { "OUTSIDE 0 8 ALONG 2 6 6 8", "Bottom left: Outside reverse fold" },
    { "CREASE 8 0 TO 8 8", "Top right: Crease and open" },
    { "OVER 0 0 ALONG 8 0 0 8", "Bottom right: Open the fold" },
    { "OVER 8 8 ALONG 8 0 0 8", "Turn over" },
    { "TURN -30", "Turn 30° to the left" },
    { "RO 2", "Right over 2" },
  };
  g_autoptr (SheetScene) triangle = scene_of ("8 8\n1\nOVER 0 0 TO 8 8");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    PleatMove *move = read_move (triangle, cases[i][0]);
    g_autoptr (Motion) motion = motion_new (triangle, move, NULL);
    g_autofree char *words = label_for_move (sheet_scene_get_paper (triangle), move);

    g_assert_cmpstr (words, ==, cases[i][1]);
    assert_joins_its_states (triangle, move);
    g_assert_cmpuint (count_differences (triangle, motion, 0.45), >, 20);
    pleat_move_free (move);
  }
}

/* The corner of the lower layer lies beyond the line too, and is uncovered where it was. */
static void
test_only_the_flap_moves (void)
{
  g_autoptr (SheetScene) before = scene_of ("8 8\n1\nOVER 0 0 TO 8 8");
  g_autoptr (SheetScene) flat = scene_of ("8 8\n1\nTURN 0");
  PleatMove *move = read_move (before, "OVER 0 0 TO 4 4");
  g_autoptr (Motion) motion = motion_new (before, move, NULL);
  g_auto (Stage) reference = stage_without_shadows ();

  sheet_paint (&reference, flat);
  for (int tenths = 5; tenths <= 10; tenths++) {
    g_auto (Stage) stage = stage_without_shadows ();

    motion_paint (&stage, motion, tenths / 10.0, 0);
    assert_colour (&stage, 7.5, 7.5, stage_get_colour (&reference, (Point){ 7.5, 7.5 }));
  }
  pleat_move_free (move);
}

static void
test_facet_with_many_corners_has_no_seam (void)
{
  const int sides = 20;
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (Stage) stage = stage_without_shadows ();

  /* Folding a little behind all round leaves the middle a polygon of that many sides. */
  g_string_printf (text, "8 8\n%d\n", sides);
  for (int i = 0; i < sides; i++) {
    const Point way = { cos (2 * G_PI * i / sides), sin (2 * G_PI * i / sides) };
    const Point foot = point_along ((Point){ 4, 4 }, way, 3.5);
    const Point held = point_along (foot, way, 0.02);

    g_string_append_printf (text, "UNDER ALL %f %f ALONG %f %f %f %f\n", held.x, held.y, foot.x,
                            foot.y, foot.x - way.y / 4, foot.y + way.x / 4);
  }

  g_autoptr (SheetScene) scene = scene_of (text->str);
  const PleatPaper *paper = sheet_scene_get_paper (scene);

  g_assert_cmpuint (pleat_paper_get_corners (paper, pleat_paper_count_facets (paper) - 1, NULL, 0),
                    >=, sides);
  sheet_paint (&stage, scene);
  for (int i = 0; i < 720; i++) {
    const Point point = point_turned ((Point){ 4, 1 }, (Point){ 4, 4 }, G_PI * i / 360);

    assert_colour (&stage, point.x, point.y, stage_get_colour (&stage, (Point){ 4, 4 }));
  }
}

static void
test_hole_clears_as_its_flap_lands (void)
{
  g_autoptr (SheetScene) before = scene_of ("4 6\n1\nP 1 1");
  PleatMove *fold = read_move (before, "LO 2");
  g_autoptr (Motion) motion = motion_new (before, fold, NULL);
  g_auto (Stage) stage = test_stage_new (view, (Camera){ .scale = 70, .origin = { 20, 20 } });

  motion_paint (&stage, motion, 0.995, 0);
  assert_colour (&stage, 3.7, 0.5, stage.palette->faces[PLEAT_FRONT].paper);
  pleat_move_free (fold);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/motion/models-play-without-a-jump", test_models_play_without_a_jump);
  g_test_add_func ("/motion/every-kind-moves-and-has-words", test_every_kind_moves_and_has_words);
  g_test_add_func ("/motion/only-the-flap-moves", test_only_the_flap_moves);
  g_test_add_func ("/motion/facet-with-many-corners-has-no-seam",
                   test_facet_with_many_corners_has_no_seam);
  g_test_add_func ("/motion/hole-clears-as-its-flap-lands", test_hole_clears_as_its_flap_lands);
  return g_test_run ();
}
