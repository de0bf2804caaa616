#include "fixtures.h"
#include "pictures.h"
#include "sheet/snap.h"

#define SQUARE "8 8\n1\nTURN 0"
#define TRIANGLE "8 8\n1\nOVER 8 8 TO 0 0"

static const double pixel = 1.0 / 55;

static Grip
grip_at (SheetScene *scene, Point point, PleatVantage vantage, guint layer)
{
  g_auto (Landmarks) landmarks = landmarks_find (scene);
  Grip grip;

  g_assert_true (grip_find (scene, &landmarks, point, 20 * pixel, vantage, layer, &grip));
  return grip;
}

static void
assert_near (Point point, Point expected)
{
  g_assert_cmpfloat_with_epsilon (point.x, expected.x, 1e-6);
  g_assert_cmpfloat_with_epsilon (point.y, expected.y, 1e-6);
}

static void
test_layers_at_a_corner (void)
{
  g_autoptr (SheetScene) scene = scene_of (TRIANGLE);
  const Point near_corner = { -0.1, 0.2 };

  assert_near (point_of_spot (grip_at (scene, near_corner, PLEAT_FROM_ABOVE, 0).flat),
               (Point){ 8, 8 });
  assert_near (point_of_spot (grip_at (scene, near_corner, PLEAT_FROM_ABOVE, 9).flat),
               (Point){ 0, 0 });
  assert_near (point_of_spot (grip_at (scene, near_corner, PLEAT_FROM_BELOW, 0).flat),
               (Point){ 0, 0 });
  g_assert_cmpuint (grip_at (scene, near_corner, PLEAT_FROM_ABOVE, 0).layer_count, ==, 2);
  /* Both layers have the same spot at the end of their fold. */
  g_assert_cmpuint (grip_at (scene, (Point){ 8, 0 }, PLEAT_FROM_ABOVE, 0).layer_count, ==, 1);
}

static void
test_tips_side_by_side (void)
{
  g_autoptr (SheetScene) scene = scene_of ("8 8\n2\nOVER 0 0 TO 4 4\nOVER 8 0 TO 4 4");
  g_autoptr (SheetScene) triangle = scene_of (TRIANGLE);
  Grip grip = grip_at (scene, (Point){ 4, 4 }, PLEAT_FROM_ABOVE, 0);

  g_assert_true (grip_choose_side (scene, PLEAT_FROM_ABOVE, (Point){ 1, 2 }, &grip));
  assert_near (point_of_spot (grip.flat), (Point){ 0, 0 });
  /* The paper beneath the two tips lies that way, but is not on top. */
  g_assert_true (grip_choose_side (scene, PLEAT_FROM_ABOVE, (Point){ 5, 7 }, &grip));
  assert_near (point_of_spot (grip.flat), (Point){ 8, 0 });

  grip = grip_at (triangle, (Point){ 0, 0 }, PLEAT_FROM_ABOVE, 0);
  g_assert_false (grip_choose_side (triangle, PLEAT_FROM_ABOVE, (Point){ 1, 5 }, &grip));
}

/* Each landing place is worked out by hand, and the pointer misses it in every direction. */
static void
test_unsteady_hand_makes_exact_folds (void)
{
  const double kite = 8 / G_SQRT2;
  const struct {
    const char *plan;
    Point held, landing;
    SnapKind kind;
  } cases[] = {
    { SQUARE, { 0, 0 }, { 8, 8 }, SNAP_TO_CORNER },
    { SQUARE, { 0, 0 }, { 8, 4 }, SNAP_TO_MIDDLE },
    { SQUARE, { 8, 0 }, { kite, kite }, SNAP_ANGLE_THROUGH_POINT },
    { "8 8\n1\nCREASE 8 0 TO 0 8", { 8, 0 }, { kite, kite }, SNAP_EDGE_TO_EDGE },
    { "8 8\n1\nOVER 0 0 TO 3 3", { 3, 3 }, { 0, 0 }, SNAP_ALONG_CREASE },
    { TRIANGLE, { 8, 0 }, { 0, 8 * (G_SQRT2 - 1) }, SNAP_TO_EDGE_AT_ANGLE },
    { "8 8\n2\nOVER 0 0 TO 1 1\nOVER 8 8 TO 6 6",
      { 8, 0 },
      { 176.0 / 85, 588.0 / 85 },
      SNAP_THROUGH_POINTS },
    { "8 8\n0", { 0, 0 }, { 5, 2 }, SNAP_TO_GRID },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (SheetScene) scene = scene_of (cases[i].plan);
    const Grip grip = grip_at (scene, cases[i].held, PLEAT_FROM_ABOVE, 0);
    g_autoptr (Snapper) snapper = snapper_new (scene, &grip);

    g_test_message ("case %zu", i);
    for (int way = 0; way < 8; way++) {
      const Point miss = { cos (G_PI_4 * way), sin (G_PI_4 * way) };
      PleatMove *move = NULL;
      PleatSpot landed;
      Snap snap;

      g_assert_true (
          snapper_snap (snapper, point_along (cases[i].landing, miss, 6 * pixel), pixel, &snap));
      g_assert_cmpint (snap.kind, ==, cases[i].kind);
      assert_ok (snap_make_move (scene, &grip, &snap, PLEAT_VERB_OVER, PLEAT_ONE_FLAP, &move));

      g_autoptr (SheetScene) after = sheet_scene_new_after (scene, move);

      g_assert_true (pleat_paper_locate (sheet_scene_get_paper (after), grip.flat, &landed));
      assert_near (point_of_spot (landed), cases[i].landing);
      pleat_move_free (move);
    }
  }
}

static void
test_angles_and_no_snapping (void)
{
  g_autoptr (SheetScene) scene = scene_of (SQUARE);
  const Grip grip = grip_at (scene, (Point){ 0, 0 }, PLEAT_FROM_ABOVE, 0);
  g_autoptr (Snapper) snapper = snapper_new (scene, &grip);
  const Point pointer = point_turned ((Point){ 5, 0 }, grip.at, 38 * G_PI / 180);
  Snap snap;

  g_assert_true (snapper_snap (snapper, pointer, pixel, &snap));
  g_assert_cmpfloat_with_epsilon (atan2 (snap.landing.y, snap.landing.x), 37.5 * G_PI / 180, 1e-9);

  g_autofree char *words = snap_describe (&snap);

  g_assert_cmpstr (words, ==, "At 52.5°");
  g_assert_true (snapper_snap (snapper, pointer, 0, &snap));
  assert_near (snap.landing, pointer);
  g_assert_false (snapper_snap (snapper, (Point){ pixel, pixel }, pixel, &snap));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snap/layers-at-a-corner", test_layers_at_a_corner);
  g_test_add_func ("/snap/tips-side-by-side", test_tips_side_by_side);
  g_test_add_func ("/snap/unsteady-hand-makes-exact-folds", test_unsteady_hand_makes_exact_folds);
  g_test_add_func ("/snap/angles-and-no-snapping", test_angles_and_no_snapping);
  return g_test_run ();
}
