#include "fixtures.h"
#include "pictures.h"
#include "strip-families.h"
#include "strip/profile-paint.h"
#include "strip/ribbon.h"

static const Size view = { 700, 700 };

static Stage
paint_pose (const Profile *before, const Profile *after, double progress)
{
  const StripPose pose = strip_pose_between (before, after, progress);
  const Stage stage = test_stage_new (
      view, camera_fit (strip_pose_get_bounds (&pose), box_grown (box_of_size (view), -60), 600));

  strip_pose_paint (&stage, &pose);
  return stage;
}

static gboolean
is_paper (const Stage *stage, Point pixel)
{
  return !colours_match (picture_get_colour (cairo_get_target (stage->cr), pixel),
                         stage->palette->desk);
}

static int
count_layers_at (const Stage *stage, int x)
{
  int layers = 0;

  for (int y = 1; y < view.height; y++)
    layers += is_paper (stage, (Point){ x, y }) && !is_paper (stage, (Point){ x, y - 1 });
  return layers;
}

/* If the paper crossed or touched itself it would enclose some desk, which a flood would miss. */
static void
assert_encloses_nothing (const Stage *stage)
{
  const int width = (int) view.width;
  const int count = width * (int) view.height;
  g_autofree gboolean *reached = g_new0 (gboolean, count);
  g_autofree int *queue = g_new0 (int, count);
  int desk = 0;
  int queued = 1;

  for (int i = 0; i < count; i++) {
    const int row = i / width;

    reached[i] = is_paper (stage, (Point){ i % width, row });
    desk += !reached[i];
  }
  reached[0] = TRUE;
  for (int head = 0; head < queued; head++) {
    const int neighbours[] = { queue[head] - 1, queue[head] + 1, queue[head] - width,
                               queue[head] + width };

    for (gsize i = 0; i < G_N_ELEMENTS (neighbours); i++)
      if (neighbours[i] >= 0 && neighbours[i] < count && !reached[neighbours[i]]) {
        reached[neighbours[i]] = TRUE;
        queue[queued++] = neighbours[i];
      }
  }
  g_assert_cmpint (queued, ==, desk);
}

static void
assert_layers_stay_apart (const char *letters)
{
  PleatStrip *strip = solved_strip_of (letters);
  const size_t folds = pleat_strip_count_folds (strip);

  for (size_t done = 1; done <= folds; done++) {
    g_autoptr (Profile) profile = profile_new (strip, done);
    g_auto (Stage) stage = paint_pose (profile, NULL, 0);

    assert_encloses_nothing (&stage);
    if (done == folds)
      g_assert_cmpint (count_layers_at (&stage, (int) view.width / 2), ==, 10);
  }
  pleat_strip_free (strip);
}

static void
test_layers_stay_apart (void)
{
  assert_layers_stay_apart ("DUUDUDUDD"); /* two turns face each other */
  assert_layers_stay_apart ("DUUDUUUUU"); /* a tip faces a turn */
  for (guint32 seed = 0; seed < 12; seed++) {
    g_autofree char *letters = strip_family_make (&strip_families[0], 9, seed);

    assert_layers_stay_apart (letters);
  }
}

/* Halfway, the flap stands upright: above the strip at a valley, and below at a mountain. */
static void
test_flap_swings_by_its_letter (void)
{
  for (int up = -1; up <= 1; up += 2) {
    PleatStrip *strip = solved_strip_of (up < 0 ? "U" : "D");
    g_autoptr (Profile) before = profile_new (strip, 0);
    g_autoptr (Profile) after = profile_new (strip, 1);
    g_auto (Stage) stage = paint_pose (before, after, 0.5);

    g_assert_true (is_paper (&stage, camera_to_view (stage.camera, (Point){ 0.5, 0 })));
    g_assert_true (
        is_paper (&stage, camera_to_view (stage.camera, (Point){ 1 + after->gap / 2, 0.6 * up })));
    pleat_strip_free (strip);
  }
}

static void
test_ribbon (void)
{
  PleatStrip *strip = strip_of ("UD");
  g_auto (Stage) stage =
      test_stage_new ((Size){ 400, 200 }, (Camera){ .scale = 80, .origin = { 80, 0 } });
  const Colour valley_or_paper[] = { stage.palette->valley, stage.palette->mountain };

  ribbon_paint (&stage,
                &(Ribbon){ .strip = strip, .span = { .first = 0, .count = 2 }, .next = NO_CREASE });
  assert_colour (&stage, 0.5, 1.25, stage.palette->faces[PLEAT_FRONT].paper);
  assert_colour (&stage, 1, 79.0 / 80, valley_or_paper[0]);
  assert_colour (&stage, 2, 79.0 / 80, valley_or_paper[1]);
  g_assert_cmpuint (span_pick_crease ((PleatSpan){ .first = 0, .count = 2 }, 1.6), ==, 1);
  g_assert_cmpuint (span_pick_crease ((PleatSpan){ .first = 0, .count = 2 }, 3.1), ==, NO_CREASE);
  pleat_strip_free (strip);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/strip-paint/layers-stay-apart", test_layers_stay_apart);
  g_test_add_func ("/strip-paint/flap-swings-by-its-letter", test_flap_swings_by_its_letter);
  g_test_add_func ("/strip-paint/ribbon", test_ribbon);
  return g_test_run ();
}
