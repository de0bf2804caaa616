#include "punch-game.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatSheet, pleat_sheet_free)

PunchGame *
punch_game_new (PleatTarget target, PleatFoldLines lines, size_t fewest)
{
  PunchGame *game = g_new (PunchGame, 1);

  *game = (PunchGame){ .target = target, .lines = lines, .fewest = fewest };
  expect_ok (pleat_plan_new (target.rows, target.columns, &game->plan));
  return game;
}

PunchGame *
punch_game_new_from_ladder (int level, guint32 variant)
{
  PleatTarget target = { 0 };
  PleatFoldLines lines = PLEAT_LINES_ALL;
  g_autoptr (PleatPlan) answer = NULL;

  expect_ok (pleat_ladder_make_target (level, variant, &target, &lines));
  expect_ok (pleat_target_solve (target, lines, NULL, NULL, &answer));
  return punch_game_new (target, lines, pleat_plan_count_steps (answer) - 1);
}

void
punch_game_free (PunchGame *game)
{
  pleat_plan_free (game->plan);
  g_free (game);
}

static PleatSheet *
make_sheet (const PunchGame *game)
{
  PleatSheet *sheet = NULL;

  expect_ok (pleat_plan_follow (game->plan, pleat_plan_count_steps (game->plan), &sheet));
  return sheet;
}

/* Whether a corner of the paper lies past the line, on the side that `way` gives. */
static gboolean
reaches_past (const PleatSheet *sheet, PleatLine line, int way)
{
  for (size_t i = 0; i < pleat_sheet_count_facets (sheet); i++) {
    const PleatFacet facet = pleat_sheet_get_facet (sheet, i);

    for (const PleatPoint *at = facet.corners; at < facet.corners + facet.corner_count; at++)
      if (way * (line.normal.x * at->x + line.normal.y * at->y - line.offset) > 0)
        return TRUE;
  }
  return FALSE;
}

static gboolean
allows_fold (const PunchGame *game, const PleatSheet *sheet, PleatFold fold)
{
  const PleatLine line = pleat_sheet_get_fold_line (sheet, fold);

  return pleat_fold_lines_allow (game->lines, sheet, fold) && reaches_past (sheet, line, 1) &&
         reaches_past (sheet, line, -1);
}

gboolean
punch_game_take_step (PunchGame *game, PleatStep step)
{
  g_autoptr (PleatSheet) sheet = make_sheet (game);

  return !punch_game_is_punched (game) &&
         (step.kind == PLEAT_STEP_PUNCH || allows_fold (game, sheet, step.fold)) &&
         pleat_sheet_take_step (sheet, step) == PLEAT_OK &&
         pleat_plan_append (game->plan, step) == PLEAT_OK;
}

void
punch_game_keep_steps (PunchGame *game, size_t count)
{
  g_autoptr (PleatPlan) all = game->plan;

  expect_ok (pleat_plan_copy (all, count, &game->plan));
}

size_t
punch_game_count_folds (const PunchGame *game)
{
  return pleat_plan_count_steps (game->plan) - punch_game_is_punched (game);
}

gboolean
punch_game_is_punched (const PunchGame *game)
{
  const size_t count = pleat_plan_count_steps (game->plan);

  return count > 0 && pleat_plan_get_step (game->plan, count - 1).kind == PLEAT_STEP_PUNCH;
}

PleatFaults
punch_game_find_faults (const PunchGame *game)
{
  g_autoptr (PleatSheet) sheet = make_sheet (game);

  return pleat_target_compare (game->target, sheet);
}
