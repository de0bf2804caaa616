/* Cut and punched paper, pixel by pixel against where the library says that there is paper. */
#include "commands.h"
#include "fixtures.h"
#include "pen.h"
#include "pictures.h"
#include "sheet/motion.h"
#include "sheet/sheet-paint.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

enum {
  SQUARE = 8
};

static const Size view = { 400, 400 };
static const double margin = 2.5; /* in pixels, within which an edge may colour the paper */

static Stage
make_stage (Medium medium, double scale, Point middle)
{
  static Palette palette;
  Stage stage = test_stage_new (
      view, (Camera){ .scale = scale,
                      .origin = point_along (box_centre (box_of_size (view)), middle, -scale) });

  palette = *stage.palette;
  palette.shadow.alpha = 0;
  stage.palette = &palette;
  stage.medium = medium;
  return stage;
}

/* Folded in eight, with punches of every shape, some of them across a fold. */
static SheetScene *
make_doily (int punches)
{
  SheetScene *scene = scene_of ("8 8\n3\nOVER 8 0 TO 0 0\nOVER 0 8 TO 0 0\nOVER ALL 0 4 TO 4 0");

  for (int i = 0; i < punches; i++) {
    const int row = i / 3;
    const PleatSpot centre = { 3.9 - 0.85 * (i % 3), 0.45 + 0.8 * row };
    PleatSpot corners[PLEAT_MAX_CUT_CORNERS];
    const size_t count =
        pleat_punch_trace (i % (PLEAT_PUNCH_MOON + 1), centre, 0.55, 20 * i, corners);
    SheetScene *before = scene;
    PleatMove *cut = NULL;

    assert_ok (pleat_paper_express_cut (sheet_scene_get_paper (before), corners, count, &cut));
    scene = sheet_scene_new_after (before, cut);
    sheet_scene_unref (before);
    pleat_move_free (cut);
  }
  return scene;
}

static gboolean
has_paper (const SheetScene *scene, Point point)
{
  g_autoptr (GArray) places = sheet_scene_probe (scene, point);

  return places->len > 0;
}

/* Every pixel that is clear of the edge is plain paper or plain desk, so no seam shows. */
static void
assert_seamless (SheetScene *scene, Medium medium, double scale, Point middle)
{
  g_auto (Stage) stage = make_stage (medium, scale, middle);
  const Stack *stack = sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE);
  const Patch *patch = stack_get_patch (stack, 0);
  const Colour paper = palette_colour_paper (stage.palette, stack->look.colours[patch->face]).paper;
  guint counts[2] = { 0, 0 };

  g_assert_cmpuint (stack_count_patches (stack), ==, 1);
  sheet_paint (&stage, scene);
  for (int y = 1; y < view.height; y += 41)
    for (int x = 0; x < view.width; x++) {
      const Point point = camera_to_content (stage.camera, (Point){ x + 0.5, y + 0.5 });

      if (fabs (outline_measure_depth (&patch->outline, point)) * scale < margin)
        continue;

      const gboolean is_paper = has_paper (scene, point);
      const Colour expected = is_paper ? paper : stage.palette->desk;
      const Colour found = stage_get_colour (&stage, point);

      g_assert_cmpfloat (fabs (found.red - expected.red) + fabs (found.blue - expected.blue), <,
                         0.01);
      counts[is_paper]++;
    }
  g_assert_cmpuint (MIN (counts[0], counts[1]), >, 100);
}

/* The second has so many corners that a screen paints it as lace. */
static void
test_no_seams (void)
{
  for (int punches = 2; punches <= 8; punches += 6) {
    g_autoptr (SheetScene) folded = make_doily (punches);
    g_autoptr (SheetScene) opened = sheet_scene_new_result (folded, NULL, NULL);

    for (Medium medium = MEDIUM_PAPER; medium <= MEDIUM_SCREEN; medium++) {
      assert_seamless (opened, medium, 45, (Point){ 4, 4 });
      assert_seamless (opened, medium, 2000, (Point){ 3.65, 0.5 });
    }
  }
}

static void
test_layers_of_one_shape_hide_each_other (void)
{
  g_autoptr (SheetScene) folded = make_doily (8);

  assert_seamless (folded, MEDIUM_PAPER, 90, (Point){ 2, 2 });
  g_assert_cmpuint (stack_get_patch (sheet_scene_get_stack (folded, PLEAT_FROM_ABOVE), 0)->hidden,
                    ==, 7);
}

/* The view from below takes a shortcut only if that from above has been laid out. */
static void
test_back_of_one_shape (void)
{
  g_autoptr (SheetScene) folded = make_doily (8);
  g_autoptr (SheetScene) twin = sheet_scene_copy (folded);

  g_assert_true (sheet_scene_get_stack (folded, PLEAT_FROM_ABOVE)->is_one_shape);

  const Stack *quick = sheet_scene_get_stack (folded, PLEAT_FROM_BELOW);
  const Stack *surveyed = sheet_scene_get_stack (twin, PLEAT_FROM_BELOW);

  g_assert_cmpuint (stack_count_patches (quick), ==, stack_count_patches (surveyed));
  g_assert_cmpuint (stack_count_corners (quick), ==, stack_count_corners (surveyed));
  g_assert_cmpint (stack_get_patch (quick, 0)->face, ==, stack_get_patch (surveyed, 0)->face);
  g_assert_cmpuint (stack_get_patch (quick, 0)->hidden, ==, stack_get_patch (surveyed, 0)->hidden);
}

static void
test_one_arm_folds (void)
{
  const char *text = "8 8\n2\nCUT 3 4 3 -1 5 -1 5 4\nOVER 0 0 ALONG 0 2 8 2";
  PleatModel *model = model_of (text);
  g_autoptr (SheetScene) before = sheet_scene_new_from_model (model, 1);
  g_autoptr (Motion) motion = motion_new (before, pleat_model_get_move (model, 1), NULL);
  g_auto (Stage) stage = make_stage (MEDIUM_SCREEN, 40, (Point){ 4, 4 });

  motion_paint (&stage, motion, 0.999, 0);
  assert_colour (&stage, 1.5, 1, stage.palette->desk);
  assert_colour (&stage, 4, 3, stage.palette->desk);
  g_assert_false (colours_match (stage_get_colour (&stage, (Point){ 1.5, 3 }),
                                 stage_get_colour (&stage, (Point){ 4, 7 })));
  for (int tenths = 2; tenths < 78; tenths++)
    assert_colour (&stage, 6.5, tenths / 10.0, stage_get_colour (&stage, (Point){ 4, 7 }));
  pleat_model_free (model);
}

/* The second frame makes the kept picture, and the third only copies it. */
static void
test_many_holes (void)
{
  g_autoptr (SheetScene) folded =
      scene_of ("16 16\n9\nRO 8\nRO 4\nRO 2\nRO 1\nBO 8\nBO 4\nBO 2\nBO 1\nP 1 1");
  g_autoptr (SheetScene) opened = sheet_scene_new_result (folded, NULL, NULL);

  for (int frame = 0; frame < 8; frame++) {
    g_auto (Stage) stage =
        make_stage (frame < 7 ? MEDIUM_SCREEN : MEDIUM_PAPER, frame < 3 ? 24 : 22, (Point){ 8, 8 });

    stage.pixel_density = frame < 5 ? 1 : 2;
    sheet_paint (&stage, opened);
    for (int row = 0; row < 16; row++)
      for (int column = 0; column < 16; column++) {
        assert_colour (&stage, column + 0.68, row + 0.5, stage.palette->desk);
        assert_colour (&stage, column + 0.84, row + 0.84, stage.palette->faces[PLEAT_FRONT].paper);
      }
  }
}

static void
paint_file (cairo_surface_t *surface, Stage stage, SheetScene *scene)
{
  stage.cr = cairo_create (surface);
  pen_set_colour (stage.cr, stage.palette->desk);
  cairo_paint (stage.cr);
  sheet_paint (&stage, scene);
  cairo_destroy (stage.cr);
  cairo_surface_destroy (surface);
}

/* Viewers move thin lines onto whole pixels, so theirs are made finer, and squares are compared. */
static double
measure_square (Picture *picture, int left, int top)
{
  const int zoom = (int) (picture_get_size (picture).width / view.width);
  double sum = 0;

  for (int y = zoom * top; y < zoom * (top + SQUARE); y++)
    for (int x = zoom * left; x < zoom * (left + SQUARE); x++)
      sum += picture_get_colour (picture, (Point){ x, y }).green;
  return sum / pow (zoom * SQUARE, 2);
}

static void
assert_looks_like (const Stage *stage, const char *scratch_name)
{
  g_autoptr (Picture) picture = picture_from_png (scratch_name);

  for (int y = 0; y < view.height; y += SQUARE)
    for (int x = 0; x < view.width; x += SQUARE)
      g_assert_cmpfloat_with_epsilon (measure_square (picture, x, y),
                                      measure_square (cairo_get_target (stage->cr), x, y), 0.025);
}

/* Holes, their rims and the paper's marks all rely on clips, which each format writes its own way.
 */
static void
test_files_match_pixels (void)
{
  g_autoptr (SheetScene) scene = scene_of ("4 4\n4\nTLO 2\nP 3 3\nP 3 3.5\nP 1.5 1.5");
  g_auto (Stage) stage = make_stage (MEDIUM_PAPER, 90, (Point){ 2, 2 });

  sheet_paint (&stage, scene);
  paint_file (cairo_pdf_surface_create (scratch_path ("sheet.pdf"), view.width, view.height), stage,
              scene);
  paint_file (cairo_svg_surface_create (scratch_path ("sheet.svg"), view.width, view.height), stage,
              scene);
  assert_output (
      "pdftocairo -png -singlefile -r 288 sheet.pdf pdf && rsvg-convert -w 400 -h 400 sheet.svg >svg.png",
      "", "");
  assert_looks_like (&stage, "pdf.png");
  assert_looks_like (&stage, "svg.png");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cut-paint/no-seams", test_no_seams);
  g_test_add_func ("/cut-paint/layers-of-one-shape-hide-each-other",
                   test_layers_of_one_shape_hide_each_other);
  g_test_add_func ("/cut-paint/one-arm-folds", test_one_arm_folds);
  g_test_add_func ("/cut-paint/many-holes", test_many_holes);
  g_test_add_func ("/cut-paint/files-match-pixels", test_files_match_pixels);
  g_test_add_func ("/cut-paint/back-of-one-shape", test_back_of_one_shape);
  return g_test_run ();
}
