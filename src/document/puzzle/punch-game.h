/* One attempt at a target: any number of folds, and then one punch. */
#pragma once

#include "../item.h"

typedef struct {
  PleatTarget target;
  PleatFoldLines lines;
  size_t fewest;   /* the folds in a shortest answer */
  PleatPlan *plan; /* the player's steps */
  gboolean had_hint;
} PunchGame;

PunchGame *punch_game_new (PleatTarget target, PleatFoldLines lines, size_t fewest);
PunchGame *punch_game_new_from_ladder (int level, guint32 variant);
void punch_game_free (PunchGame *game);

/* False for a step after the punch, a punch beside the paper, and a fold that is off the game's
 * lines or that has all the paper on one side. */
gboolean punch_game_take_step (PunchGame *game, PleatStep step);

/* Takes back the steps after the first `count`. It does not reset `had_hint`. */
void punch_game_keep_steps (PunchGame *game, size_t count);

size_t punch_game_count_folds (const PunchGame *game);
gboolean punch_game_is_punched (const PunchGame *game);
PleatFaults punch_game_find_faults (const PunchGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PunchGame, punch_game_free)
