#include "widgets/playhead.h"

/* In milliseconds. */
static const double step_time = 650;
static const double pause_time = 220;
static const double frame_time = 16;

/* A playhead at the start of four steps, and what it has signalled since. */
typedef struct {
  PleatPlayhead *playhead;
  GString *states; /* a digit for each "new-state" */
  guint moves;
} Run;

static void
note_state (Run *run)
{
  g_string_append_printf (run->states, "%u", pleat_playhead_get_step (run->playhead));
}

static void
note_move (Run *run)
{
  run->moves++;
}

static void
set_up (Run *run, gconstpointer data)
{
  *run = (Run){ .playhead = pleat_playhead_new (), .states = g_string_new (NULL) };
  pleat_playhead_reset (run->playhead, 4, 0, 0);
  g_signal_connect_swapped (run->playhead, "new-state", G_CALLBACK (note_state), run);
  g_signal_connect_swapped (run->playhead, "moved", G_CALLBACK (note_move), run);
}

static void
tear_down (Run *run, gconstpointer data)
{
  g_object_unref (run->playhead);
  g_string_free (run->states, TRUE);
}

static void
run_out (const Run *run)
{
  while (pleat_playhead_needs_time (run->playhead))
    pleat_playhead_advance (run->playhead, frame_time);
}

static void
assert_at (const Run *run, double position, guint step)
{
  g_assert_cmpfloat_with_epsilon (pleat_playhead_get_position (run->playhead), position, 1e-9);
  g_assert_cmpuint (pleat_playhead_get_step (run->playhead), ==, step);
}

static void
assert_rests_at (const Run *run, guint step)
{
  assert_at (run, step, step);
  g_assert_true (pleat_playhead_is_at_rest (run->playhead));
  g_assert_false (pleat_playhead_is_playing (run->playhead));
  g_assert_false (pleat_playhead_needs_time (run->playhead));
}

static gboolean
is_in_the_middle (gpointer data, guint step)
{
  return step == 1 || step == 2;
}

static void
test_travels_at_an_even_pace (Run *run, gconstpointer data)
{
  pleat_playhead_go_to (run->playhead, 1);
  assert_at (run, 0, 1);
  pleat_playhead_advance (run->playhead, step_time / 4);
  assert_at (run, 0.25, 1);
  pleat_playhead_set_speed (run->playhead, 2);
  pleat_playhead_advance (run->playhead, step_time / 4);
  assert_at (run, 0.75, 1);
  g_assert_false (pleat_playhead_is_at_rest (run->playhead));
  pleat_playhead_advance (run->playhead, step_time);
  assert_rests_at (run, 1);
  g_assert_cmpuint (run->moves, ==, 3);
}

static void
test_a_jump_animates_its_last_step (Run *run, gconstpointer data)
{
  pleat_playhead_go_to (run->playhead, 99);
  assert_at (run, 3, 4);
  pleat_playhead_go_to (run->playhead, -1);
  assert_at (run, 1, 0);
  run_out (run);
  assert_rests_at (run, 0);
}

static void
test_a_step_swings_back_from_past_the_end (Run *run, gconstpointer data)
{
  pleat_playhead_reset (run->playhead, 2, 3, 2);
  pleat_playhead_advance (run->playhead, step_time / 2);
  assert_at (run, 2.5, 2);
  run_out (run);
  assert_rests_at (run, 2);
}

static void
test_playing_pauses_between_steps (Run *run, gconstpointer data)
{
  pleat_playhead_toggle (run->playhead);
  pleat_playhead_advance (run->playhead, step_time);
  pleat_playhead_advance (run->playhead, pause_time - 1);
  assert_at (run, 1, 1);
  g_assert_true (pleat_playhead_is_playing (run->playhead));
  pleat_playhead_advance (run->playhead, 1);
  assert_at (run, 1, 2);
  run_out (run);
  assert_rests_at (run, 4);
  pleat_playhead_toggle (run->playhead);
  assert_at (run, 0, 1);
}

static void
test_a_slow_frame_skips_no_step (Run *run, gconstpointer data)
{
  pleat_playhead_toggle (run->playhead);
  pleat_playhead_advance (run->playhead, 100 * step_time);
  assert_at (run, 1, 1);
}

static void
test_pausing_finishes_the_step (Run *run, gconstpointer data)
{
  pleat_playhead_toggle (run->playhead);
  pleat_playhead_advance (run->playhead, step_time / 2);
  pleat_playhead_toggle (run->playhead);
  assert_at (run, 0.5, 1);
  run_out (run);
  assert_rests_at (run, 1);
}

static void
test_playing_passes_over_skipped_steps (Run *run, gconstpointer data)
{
  pleat_playhead_set_skip (run->playhead, is_in_the_middle, NULL);
  pleat_playhead_reset (run->playhead, 4, 4, 4);
  pleat_playhead_play_to (run->playhead, 0);
  run_out (run);
  g_assert_cmpstr (run->states->str, ==, "430");
}

static void
test_scrubbing_holds_then_settles (Run *run, gconstpointer data)
{
  pleat_playhead_toggle (run->playhead);
  pleat_playhead_scrub (run->playhead, 2.6);
  pleat_playhead_advance (run->playhead, step_time);
  assert_at (run, 2.6, 3);
  pleat_playhead_settle (run->playhead);
  run_out (run);
  assert_rests_at (run, 3);
}

static void
test_each_state_is_announced_once (Run *run, gconstpointer data)
{
  pleat_playhead_toggle (run->playhead);
  run_out (run);
  for (int tenths = 40; tenths > 20; tenths--)
    pleat_playhead_scrub (run->playhead, tenths / 10.0);
  pleat_playhead_settle (run->playhead);
  run_out (run);
  g_assert_cmpstr (run->states->str, ==, "123432");
  pleat_playhead_reset (run->playhead, 4, 2, 2);
  g_assert_cmpstr (run->states->str, ==, "1234322");
}

static void
test_steps_are_instant_without_animation (Run *run, gconstpointer data)
{
  pleat_playhead_go_to (run->playhead, 1);
  pleat_playhead_set_animated (run->playhead, FALSE);
  assert_rests_at (run, 1);
  pleat_playhead_go_to (run->playhead, 2);
  assert_rests_at (run, 2);
  pleat_playhead_toggle (run->playhead);
  pleat_playhead_advance (run->playhead, step_time - 1);
  assert_at (run, 3, 3);
  pleat_playhead_advance (run->playhead, 1);
  assert_rests_at (run, 4);
}

static void
test_no_time_passes_while_it_is_held (Run *run, gconstpointer data)
{
  pleat_playhead_go_to (run->playhead, 1);
  pleat_playhead_hold (run->playhead);
  g_assert_false (pleat_playhead_needs_time (run->playhead));
  pleat_playhead_advance (run->playhead, step_time);
  assert_at (run, 0, 1);
  pleat_playhead_let_go (run->playhead);
  g_assert_cmpuint (run->moves, ==, 1);
  pleat_playhead_advance (run->playhead, step_time / 2);
  assert_at (run, 0.5, 1);
}

static void
add (const char *path, void (*test) (Run *run, gconstpointer data))
{
  g_test_add (path, Run, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/playhead/travels-at-an-even-pace", test_travels_at_an_even_pace);
  add ("/playhead/a-jump-animates-its-last-step", test_a_jump_animates_its_last_step);
  add ("/playhead/a-step-swings-back-from-past-the-end", test_a_step_swings_back_from_past_the_end);
  add ("/playhead/playing-pauses-between-steps", test_playing_pauses_between_steps);
  add ("/playhead/a-slow-frame-skips-no-step", test_a_slow_frame_skips_no_step);
  add ("/playhead/pausing-finishes-the-step", test_pausing_finishes_the_step);
  add ("/playhead/playing-passes-over-skipped-steps", test_playing_passes_over_skipped_steps);
  add ("/playhead/scrubbing-holds-then-settles", test_scrubbing_holds_then_settles);
  add ("/playhead/each-state-is-announced-once", test_each_state_is_announced_once);
  add ("/playhead/steps-are-instant-without-animation", test_steps_are_instant_without_animation);
  add ("/playhead/no-time-passes-while-it-is-held", test_no_time_passes_while_it_is_held);
  return g_test_run ();
}
