#include "replay.h"

const PleatPaper *
replay_go_to (Replay *replay, const PleatModel *model, size_t move_count)
{
  if (replay->model != model || replay->moves_made > move_count) {
    replay_clear (replay);
    replay->model = model;
    require_ok (pleat_model_follow (model, 0, &replay->paper));
  }
  for (; replay->moves_made < move_count; replay->moves_made++)
    require_ok (
        pleat_paper_make_move (replay->paper, pleat_model_get_move (model, replay->moves_made)));
  return replay->paper;
}

void
replay_clear (Replay *replay)
{
  pleat_paper_free (replay->paper);
  *replay = (Replay){ 0 };
}
