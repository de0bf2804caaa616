/* A model's paper after some of its moves. It goes on from where it stands whenever it can, so
 * pages that are painted in their order make each move only once. */
#pragma once

#include "stage.h"

/* All zeros is a replay that has not begun. */
typedef struct {
  const PleatModel *model;
  PleatPaper *paper;
  size_t moves_made;
} Replay;

/* The paper after the model's first `move_count` moves, which is good until the next call. */
const PleatPaper *replay_go_to (Replay *replay, const PleatModel *model, size_t move_count);
void replay_clear (Replay *replay);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Replay, replay_clear)
