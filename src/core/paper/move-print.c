/* The text of a move, as move-read.c reads it. */
#include "move-private.h"

const char *
verb_word (PleatVerb verb)
{
  static const char *const words[VERB_COUNT] = {
    [PLEAT_VERB_OVER] = "OVER",     [PLEAT_VERB_UNDER] = "UNDER",
    [PLEAT_VERB_INSIDE] = "INSIDE", [PLEAT_VERB_OUTSIDE] = "OUTSIDE",
    [PLEAT_VERB_CREASE] = "CREASE",
  };

  return words[verb];
}

static void
add_spot (Buffer *buffer, PleatSpot spot)
{
  buffer_add_char (buffer, ' ');
  buffer_add_decimal (buffer, spot.x, MOVE_DECIMALS);
  buffer_add_char (buffer, ' ');
  buffer_add_decimal (buffer, spot.y, MOVE_DECIMALS);
}

static void
add_cut (Buffer *buffer, const Cut *cut)
{
  buffer_add_text (buffer, "CUT");
  for (size_t i = 0; i < cut->count; i++)
    add_spot (buffer, cut->corners[i]);
  if (cut->has_kept_spot) {
    buffer_add_text (buffer, " KEEP");
    add_spot (buffer, cut->kept);
  }
}

static void
add_free_fold (Buffer *buffer, const FreeFold *fold)
{
  buffer_add_text (buffer, verb_word (fold->verb));
  if (fold->reach == PLEAT_ALL_LAYERS)
    buffer_add_text (buffer, " ALL");
  for (size_t i = 0; i < fold->spot_count; i++) {
    if (i == 1)
      buffer_add_text (buffer, fold->spot_count == 2 ? " TO" : " ALONG");
    add_spot (buffer, fold->spots[i]);
  }
}

void
buffer_add_move (Buffer *buffer, const PleatMove *move)
{
  char text[PLEAT_STEP_TEXT_SIZE];
  PleatStep step = { 0 };

  switch (move->kind) {
  case PLEAT_MOVE_GRID_FOLD:
  case PLEAT_MOVE_PUNCH:
    pleat_move_get_step (move, &step);
    pleat_step_print (step, text);
    buffer_add_text (buffer, text);
    break;
  case PLEAT_MOVE_FREE_FOLD:
    add_free_fold (buffer, move->free_fold);
    break;
  case PLEAT_MOVE_TURN:
    buffer_add_text (buffer, "TURN ");
    buffer_add_decimal (buffer, move->degrees, MOVE_DECIMALS);
    break;
  case PLEAT_MOVE_CUT:
    add_cut (buffer, move->cut);
    break;
  }
}

PleatStatus
pleat_move_print (const PleatMove *move, char **text)
{
  Buffer buffer = { 0 };

  buffer_add_move (&buffer, move);
  return buffer_finish (&buffer, text);
}
