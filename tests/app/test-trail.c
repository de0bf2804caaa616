#include "fixtures.h"
#include "pictures.h"
#include "sheet/trail.h"

/* The trail does not look at its paper, so one scene stands for every state. */
static SheetScene *scene;

static guint
count_kept (const Trail *trail)
{
  guint count = 0;

  for (guint step = 0; step <= PLEAT_MAX_STEPS; step++)
    count += trail_find (trail, step).step_count == step;
  return count;
}

static void
assert_is_short (const Trail *trail)
{
  g_assert_cmpuint (count_kept (trail), <=, PLEAT_MAX_STEPS / 32 + 1 + 22);
}

/* As a walk does that starts from the nearest state. */
static Trail *
walk_to (guint playhead)
{
  Trail *trail = trail_new ();

  for (guint step = 0; step <= playhead; step++)
    if (trail_wants (step, playhead))
      trail_keep (trail, (SheetState){ .scene = scene, .step_count = step });
  return trail;
}

/* Returns whether the state was there. */
static gboolean
step_back_to (Trail *trail, guint playhead)
{
  const gboolean was_there = trail_find (trail, playhead).step_count == playhead;
  SheetState errands[TRAIL_ERRANDS];

  trail_list_errands (trail, playhead, errands);
  for (gsize i = 0; i < G_N_ELEMENTS (errands); i++)
    if (errands[i].scene)
      trail_keep (trail, (SheetState){ .scene = scene, .step_count = errands[i].step_count + 1 });
  trail_thin (trail, playhead, playhead + 1);
  return was_there;
}

static void
test_errands_stay_ahead_of_the_playhead (void)
{
  for (guint start = PLEAT_MAX_STEPS - 33; start <= PLEAT_MAX_STEPS; start++) {
    Trail *trail = walk_to (start);

    for (guint playhead = start; playhead-- > 0;) {
      g_assert_true (step_back_to (trail, playhead));
      if (playhead > start - 70)
        assert_is_short (trail);
    }
    trail_free (trail);
  }
}

static void
test_going_forwards_leaves_a_trail (void)
{
  Trail *trail = walk_to (0);

  for (guint step = 1; step <= PLEAT_MAX_STEPS; step++) {
    trail_keep (trail, (SheetState){ .scene = scene, .step_count = step });
    trail_thin (trail, step - 1, step);
  }
  assert_is_short (trail);
  for (guint playhead = PLEAT_MAX_STEPS; playhead-- > 0;)
    g_assert_true (step_back_to (trail, playhead));
  trail_free (trail);
}

static void
test_checkpoints_last_until_cut_short (void)
{
  Trail *trail = walk_to (100);

  trail_thin (trail, 0, 0);
  g_assert_cmpuint (trail_find (trail, 100).step_count, ==, 96);
  trail_cut_short (trail, 96);
  g_assert_cmpuint (trail_find (trail, 100).step_count, ==, 64);
  trail_free (trail);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scene = scene_of ("2 2\n0");
  g_test_add_func ("/trail/errands-stay-ahead-of-the-playhead",
                   test_errands_stay_ahead_of_the_playhead);
  g_test_add_func ("/trail/going-forwards-leaves-a-trail", test_going_forwards_leaves_a_trail);
  g_test_add_func ("/trail/checkpoints-last-until-cut-short",
                   test_checkpoints_last_until_cut_short);

  const int status = g_test_run ();

  sheet_scene_unref (scene);
  return status;
}
