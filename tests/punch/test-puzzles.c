/* The ladder, and the rules of play that stand on the solver. */
#include "fixtures.h"
#include "oracles.h"
#include "practice/progress.h"
#include "puzzle/inquiry.h"
#include "puzzle/punch-game.h"
#include "puzzle/target-set.h"
#include "sheet/sheet-pick.h"

static size_t
count_strip_folds (int level, guint32 variant, char **letters)
{
  g_autoptr (PleatStrip) strip = NULL;

  assert_ok (pleat_ladder_make_strip (level, variant, &strip));
  assert_ok (pleat_strip_print_creases (strip, letters));
  assert_ok (pleat_strip_solve (strip, NULL, NULL));
  return pleat_strip_count_folds (strip);
}

static void
test_strips_rise_gently (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  size_t below = 2;

  for (int level = 1; level <= PLEAT_LADDER_LEVELS; level++) {
    char *letters = NULL;
    g_autofree char *other = NULL;
    const size_t folds = count_strip_folds (level, 0, &letters);

    g_assert_cmpuint (folds - below, <=, 1);
    g_assert_cmpuint (count_strip_folds (level, 77, &other), ==, folds);
    g_assert_cmpuint (strlen (other), ==, strlen (letters));
    g_assert_true (g_hash_table_add (seen, letters));
    below = folds;
  }
  g_assert_cmpuint (below, ==, 8);
}

static void
test_targets_rise_gently (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  size_t below = 1;

  for (int level = 1; level <= PLEAT_LADDER_LEVELS; level++) {
    g_autoptr (PunchGame) game = punch_game_new_from_ladder (level, 0);
    g_autoptr (PunchGame) other = punch_game_new_from_ladder (level, 77);

    g_assert_cmpint (fewest_folds_of_marks (game->target, game->lines), ==, (int) game->fewest);
    g_assert_cmpuint (game->fewest - below, <=, 1);
    g_assert_cmpuint (other->fewest, ==, game->fewest);
    g_assert_cmpint (other->target.rows, ==, game->target.rows);
    g_assert_true (g_hash_table_add (seen, g_memdup2 (&game->target.holes, sizeof (guint64))));
    below = game->fewest;
  }
  g_assert_cmpuint (below, ==, 6);
}

/* Stars are kept by level, so a level's puzzle must not change under them. */
static void
test_levels_hold_still (void)
{
  g_autoptr (GString) all = g_string_new (NULL);

  for (int level = 1; level <= PLEAT_LADDER_LEVELS; level++) {
    g_autoptr (PunchGame) game = punch_game_new_from_ladder (level, 0);
    g_autofree char *letters = NULL;

    count_strip_folds (level, 0, &letters);
    g_string_append_printf (all, "%" G_GINT64_MODIFIER "x %s", game->target.holes, letters);
  }

  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_MD5, all->str, -1);

  g_test_message ("%s", all->str);
  g_assert_cmpstr (sum, ==, "a80cc952037a2e3b48a9e1bb5f9ffb96");
}

static void
test_stars (void)
{
  Stars stars = { { 0 } };

  g_assert_cmpint (pleat_ladder_award_stars (4, 4, false), ==, 3);
  g_assert_cmpint (pleat_ladder_award_stars (4, 4, true), ==, 2);
  g_assert_cmpint (pleat_ladder_award_stars (5, 4, false), ==, 2);
  g_assert_cmpint (pleat_ladder_award_stars (6, 4, true), ==, 1);
  for (int level = 1; level <= PLEAT_LADDER_LEVELS; level++) {
    g_assert_cmpint (stars_suggest_level (&stars), ==, level);
    stars_add (&stars, level, level == 7 ? 2 : 3);
  }
  stars_add (&stars, 7, 1);
  g_assert_cmpuint (stars_count (&stars), ==, 89);
  g_assert_cmpint (stars_suggest_level (&stars), ==, 7);
}

static PleatStep
fold_of (PleatSide side, int distance)
{
  return (PleatStep){ .kind = PLEAT_STEP_FOLD, .fold = { .side = side, .distance = distance } };
}

static PleatStep
punch_of (int x, int y)
{
  return (PleatStep){ .kind = PLEAT_STEP_PUNCH, .punch = { x, y } };
}

static void
test_a_game_has_one_punch (void)
{
  g_autoptr (PunchGame) game = punch_game_new (number_picture (1, 4, 0x9), PLEAT_LINES_WHOLE, 1);

  g_assert_false (punch_game_take_step (game, fold_of (PLEAT_RIGHT, PLEAT_HALF_UNIT)));
  g_assert_false (punch_game_take_step (game, fold_of (PLEAT_RIGHT, 4 * PLEAT_UNIT)));
  g_assert_false (punch_game_take_step (game, punch_of (2, 10)));
  g_assert_true (punch_game_take_step (game, fold_of (PLEAT_RIGHT, PLEAT_UNIT)));
  g_assert_true (punch_game_take_step (game, punch_of (10, 2)));
  g_assert_false (punch_game_take_step (game, punch_of (2, 2)));
  g_assert_false (punch_game_take_step (game, fold_of (PLEAT_RIGHT, PLEAT_UNIT)));
  g_assert_cmpuint (punch_game_count_folds (game), ==, 1);
  g_assert_cmpuint (punch_game_find_faults (game).missing, ==, 1);
  g_assert_cmpuint (punch_game_find_faults (game).extra, ==, 1);

  punch_game_keep_steps (game, 0);
  g_assert_true (punch_game_take_step (game, fold_of (PLEAT_LEFT, 2 * PLEAT_UNIT)));
  g_assert_true (punch_game_take_step (game, punch_of (6, 2)));
  g_assert_cmpuint (punch_game_find_faults (game).missing, ==, 0);
  g_assert_cmpuint (punch_game_find_faults (game).extra, ==, 0);
}

/* Two diagonals that cross in a cell's centre leave the frame between the corners of cells. */
static void
test_the_pointer_keeps_to_corners (void)
{
  const char *text = "3 3\n2\nTLO 3\nTRO 3";
  g_autoptr (PleatModel) model = model_of (text);
  g_autoptr (PleatSheet) sheet = sheet_of (text);
  g_autoptr (SheetScene) scene = sheet_scene_new_from_model (model, 2);
  const Box frame = sheet_scene_get_frame (scene);
  int picks[AIM_PUNCH + 1] = { 0 };

  g_assert_cmpfloat (fmod (frame.top, 1), ==, 0.5);
  for (int i = 0; i < 900; i++) {
    const Tool tool = { .aim = i % 3, .grain = PLEAT_UNIT, .keeps_to_corners = TRUE };
    const Point point = { frame.left + i % 31 * 0.1, frame.top + i % 29 * 0.05 };
    PleatStep step;
    Carry carry;

    if (sheet_pick_carry (scene, (Point){ 1.5, frame.top }, point, 0.1, tool, &carry) &&
        carry.fold.distance % pleat_sheet_get_extent (sheet, carry.fold.side) > 0)
      g_assert_true (pleat_fold_lines_allow (PLEAT_LINES_WHOLE, sheet, carry.fold));
    if (!sheet_pick_step (scene, point, tool, &step))
      continue;
    picks[tool.aim]++;
    if (tool.aim == AIM_PUNCH)
      g_assert_cmpint ((step.punch.y + pleat_sheet_get_drift (sheet).y) % PLEAT_UNIT, ==, 2);
    else
      g_assert_true (pleat_fold_lines_allow (PLEAT_LINES_WHOLE, sheet, step.fold));
  }
  g_assert_cmpint (MIN (picks[AIM_EDGE], MIN (picks[AIM_CORNER], picks[AIM_PUNCH])), >, 30);
}

static void
keep_findings (gpointer kept, const Findings *findings)
{
  *(const Findings **) kept = findings;
}

static Inquiry *
inquire (PleatTarget target, const char *folds, const Findings **findings)
{
  g_autoptr (PleatPlan) plan = folds ? plan_of (folds) : NULL;
  Inquiry *inquiry = inquiry_start (target, PLEAT_LINES_WHOLE, plan, keep_findings, findings);

  while (!*findings)
    g_main_context_iteration (NULL, TRUE);
  return inquiry;
}

static void
test_inquiries (void)
{
  const Findings *dropped = NULL;
  const Findings *hint = NULL;
  const Findings *repairs = NULL;

  inquiry_free (
      inquiry_start (number_picture (1, 1, 1), PLEAT_LINES_ALL, NULL, keep_findings, &dropped));

  Inquiry *first = inquire (number_picture (1, 4, 0x9), "1 4\n3\nTLO 1\nRO 1\nRO 1", &hint);
  Inquiry *second = inquire (number_picture (4, 4, 0x2b), NULL, &repairs);

  g_assert_cmpuint (hint->folds_kept, ==, 1);
  g_assert_cmpuint (pleat_plan_count_steps (hint->answer), ==, 3);
  g_assert_null (repairs->answer);
  g_assert_cmphex (repairs->repairs & PLEAT_TARGET_HOLE (0, 2), !=, 0);
  g_assert_null (dropped);
  inquiry_free (first);
  inquiry_free (second);
}

static void
test_a_worksheet_rises_without_repeats (void)
{
  g_autoptr (TargetSet) set = target_set_new (1, 8, 5);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_int64_hash, g_int64_equal);

  target_set_fill (set, 30);

  const SetTarget *targets = &g_array_index (set->targets, SetTarget, 0);
  const SetTarget last = targets[29];

  for (guint i = 0; i < 30; i++) {
    g_assert_true (g_hash_table_add (seen, (gpointer) &targets[i].target.holes));
    g_assert_cmpint (targets[i].level, >=, i > 0 ? targets[i - 1].level : 1);
  }
  target_set_swap (set, 29);
  g_assert_cmpint (targets[29].level, ==, 8);
  g_assert_cmphex (targets[29].target.holes, !=, last.target.holes);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzles/strips-rise-gently", test_strips_rise_gently);
  g_test_add_func ("/puzzles/targets-rise-gently", test_targets_rise_gently);
  g_test_add_func ("/puzzles/stars", test_stars);
  g_test_add_func ("/puzzles/a-game-has-one-punch", test_a_game_has_one_punch);
  g_test_add_func ("/puzzles/the-pointer-keeps-to-corners", test_the_pointer_keeps_to_corners);
  g_test_add_func ("/puzzles/a-worksheet-rises-without-repeats",
                   test_a_worksheet_rises_without_repeats);
  g_test_add_func ("/puzzles/inquiries", test_inquiries);
  g_test_add_func ("/puzzles/levels-hold-still", test_levels_hold_still);
  return g_test_run ();
}
