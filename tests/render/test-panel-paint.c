/* A window paints well-creased paper as panels. It must look as it does patch by patch. */
#include "fixtures.h"
#include "pictures.h"
#include "sheet/crease-paint.h"
#include "sheet/landmarks.h"
#include "sheet/motion.h"
#include "sheet/sheet-paint.h"

enum {
  SQUARES = 21, /* each way, of one cell each */
  BLOCK = 12,   /* pixels, whose colours are averaged */
};

static const Size view = { 600, 600 };
static const Camera camera = { .scale = 24, .origin = { 48, 48 } };

/* One state, made both ways. */
typedef struct {
  SheetScene *of_patches, *of_panels;
} Twins;

static void
twins_clear (Twins *twins)
{
  sheet_scene_unref (twins->of_patches);
  sheet_scene_unref (twins->of_panels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Twins, twins_clear)

static PleatModel *
crease_and_fold (const char *const *steps)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%d %d\n%u\n", SQUARES, SQUARES,
                   2 * (SQUARES - 1) + g_strv_length ((char **) steps));
  for (int i = 1; i < SQUARES; i++)
    g_string_append_printf (text, "CREASE 0 0 ALONG %d 0 %d 9\nCREASE 0 0 ALONG 0 %d 9 %d\n", i, i,
                            i, i);
  for (; *steps; steps++)
    g_string_append_printf (text, "%s\n", *steps);
  return model_of (text->str);
}

static Twins
follow (const PleatModel *model, size_t count)
{
  return (Twins){ .of_patches = sheet_scene_new_from_model (model, count),
                  .of_panels = sheet_scene_new_for_window (model, count) };
}

/* Without a move, the paper lies still. */
static Stage
paint (SheetScene *scene, const PleatMove *move, double progress)
{
  static Palette palette;
  Stage stage = test_stage_new (view, camera);
  g_autoptr (Motion) motion = move ? motion_new (scene, move, NULL) : NULL;

  palette = *stage.palette;
  palette.shadow.alpha = 0;
  stage.palette = &palette;
  if (motion)
    motion_paint (&stage, motion, progress, 0);
  else
    sheet_paint (&stage, scene);
  return stage;
}

static double
measure_difference (const Stage *a, const Stage *b, int left, int top)
{
  Colour sum = { 0 };

  for (int y = top; y < top + BLOCK; y++)
    for (int x = left; x < left + BLOCK; x++) {
      const Colour first = picture_get_colour (cairo_get_target (a->cr), (Point){ x, y });
      const Colour second = picture_get_colour (cairo_get_target (b->cr), (Point){ x, y });

      sum.red += first.red - second.red;
      sum.green += first.green - second.green;
      sum.blue += first.blue - second.blue;
    }
  return (fabs (sum.red) + fabs (sum.green) + fabs (sum.blue)) / (BLOCK * BLOCK);
}

/* Lines may differ a little in their shade, but no paper may come or go. */
static void
assert_look_alike (Twins twins, const PleatMove *move, double progress)
{
  g_auto (Stage) by_patches = paint (twins.of_patches, move, progress);
  g_auto (Stage) by_panels = paint (twins.of_panels, move, progress);

  for (int top = 0; top < view.height; top += BLOCK)
    for (int left = 0; left < view.width; left += BLOCK)
      g_assert_cmpfloat (measure_difference (&by_patches, &by_panels, left, top), <, 0.3);
}

static const char *const plans[][5] = {
  { "P 3 3", "OVER 0 0 ALONG 5 0 5 9", "UNDER 21 21 ALONG 21 6.5 9.2 21" },
  { "OVER 0 0 TO 21 21", "INSIDE 21 0 ALONG 12 9 21 9", "TURN 20" },
  { "P 4 4", "OVER 21 0 TO 0 0", "OUTSIDE 10.5 0 ALONG 0 16 10.5 10.5" },
  { "CUT 9 12 9 -1 12 -1 12 12", "OVER 0 0 ALONG 0 5.5 9 5.5", "CREASE 21 0 ALONG 12 4.5 21 3" },
};

static void
test_every_step_looks_alike (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (plans); i++) {
    PleatModel *model = crease_and_fold (plans[i]);
    const size_t count = pleat_model_count_moves (model);
    g_auto (Twins) folded = follow (model, count);

    assert_look_alike (folded, NULL, 0);
    for (size_t step = count - 3; step < count; step++) {
      g_auto (Twins) twins = follow (model, step);
      g_auto (Twins) reopened = { sheet_scene_new_reopened (twins.of_patches, folded.of_patches),
                                  sheet_scene_new_reopened (twins.of_panels, folded.of_panels) };

      g_assert_cmpuint (
          stack_count_patches (sheet_scene_get_stack (twins.of_panels, PLEAT_FROM_ABOVE)), <, 9);
      assert_look_alike (twins, pleat_model_get_move (model, step), 0.3);
      assert_look_alike (twins, pleat_model_get_move (model, step), 0.8);
      assert_look_alike (reopened, NULL, 0);
    }
    pleat_model_free (model);
  }
}

/* The slot is open at the top, and lies between two creases. */
static void
test_creases_end_at_the_rim (void)
{
  PleatModel *model = crease_and_fold ((const char *const[]){ "CUT 9 12 9 -1 11 -1 11 12", NULL });
  g_auto (Twins) twins = follow (model, pleat_model_count_moves (model));
  const Stack *stack = sheet_scene_get_stack (twins.of_panels, PLEAT_FROM_ABOVE);
  double length = 0;

  for (guint i = 0; i < stack->creases->len; i++) {
    const Crease *crease = stack->creases->pdata[i];

    length += point_distance (crease->from, crease->to);
  }
  /* The slot takes 12 from each of three upright creases, and 2 from each of 12 level ones. */
  g_assert_cmpfloat_with_epsilon (length, 2 * (SQUARES - 1) * SQUARES - 3 * 12 - 12 * 2, 1e-3);
  pleat_model_free (model);
}

/* The box round a long diagonal holds the view, however far the diagonal itself is from it. */
static void
test_all_creases_show_from_close_by (void)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (int i = 1; i <= SQUARES; i++)
    g_ptr_array_add (steps, g_strdup_printf ("CREASE 0 0 ALONG %d 0 0 %d", i, i));

  PleatModel *model = crease_and_fold ((const char *const *) steps->pdata);
  g_auto (Twins) twins = follow (model, pleat_model_count_moves (model));
  g_auto (Stage) stage =
      test_stage_new (view, (Camera){ .scale = 4000, .origin = { -4000, -4000 } });
  const CreaseStyle style = creases_choose_style (
      &(Lens){ .stage = &stage }, sheet_scene_get_stack (twins.of_panels, PLEAT_FROM_ABOVE));

  g_assert_cmpfloat (style.share, ==, 1);
  g_assert_true (style.are_dashed);
  pleat_model_free (model);
}

static gboolean
has_corner (const Landmarks *landmarks, Point point)
{
  for (guint i = 0; i < landmarks->points->len; i++) {
    const Landmark *landmark = &g_array_index (landmarks->points, Landmark, i);

    if (landmark->kind == LANDMARK_CORNER && point_is_near (landmark->at, point, 1e-6))
      return TRUE;
  }
  return FALSE;
}

static void
test_corners_and_crossings_are_landmarks (void)
{
  PleatModel *model = crease_and_fold ((const char *const[]){ NULL });
  g_auto (Twins) twins = follow (model, pleat_model_count_moves (model));
  g_auto (Landmarks) landmarks = landmarks_find (twins.of_panels);
  guint crossings = 0;

  for (int corner = 0; corner < 4; corner++)
    g_assert_true (
        has_corner (&landmarks, (Point){ corner % 2 * SQUARES, corner < 2 ? 0 : SQUARES }));
  for (int y = 1; y < SQUARES; y++)
    for (int x = 1; x < SQUARES; x++)
      crossings += has_corner (&landmarks, (Point){ x, y });
  /* Only the top 200 patches offer their corners. */
  g_assert_cmpuint (crossings, >, 150);
  pleat_model_free (model);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/panel-paint/every-step-looks-alike", test_every_step_looks_alike);
  g_test_add_func ("/panel-paint/creases-end-at-the-rim", test_creases_end_at_the_rim);
  g_test_add_func ("/panel-paint/corners-and-crossings-are-landmarks",
                   test_corners_and_crossings_are_landmarks);
  g_test_add_func ("/panel-paint/all-creases-show-from-close-by",
                   test_all_creases_show_from_close_by);
  return g_test_run ();
}
