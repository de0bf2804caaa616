#include "move-private.h"

#include "../sheet/sheet-private.h"

#include <math.h>
#include <stdlib.h>

static const double decimal_scale = 1e9;

/* It is false for a number that is too large, or is none. */
static bool
round_to_text (double *number)
{
  if (!(fabs (*number) <= PLEAT_MAX_NUMBER))
    return false;
  *number = (double) llround (*number * decimal_scale) / decimal_scale;
  return true;
}

PleatMove
move_of_step (PleatStep step)
{
  if (step.kind == PLEAT_STEP_PUNCH)
    return (PleatMove){ .kind = PLEAT_MOVE_PUNCH, .punch = step.punch };
  return (PleatMove){ .kind = PLEAT_MOVE_GRID_FOLD, .grid_fold = step.fold };
}

PleatStatus
move_init_copy (PleatMove *copy, const PleatMove *move)
{
  PleatMove made = *move;

  if (move->kind == PLEAT_MOVE_FREE_FOLD) {
    made.free_fold = malloc (sizeof (FreeFold));
    if (!made.free_fold)
      return PLEAT_ERROR_NO_MEMORY;
    *made.free_fold = *move->free_fold;
  }
  *copy = made;
  return PLEAT_OK;
}

void
move_clear (PleatMove *move)
{
  if (move->kind == PLEAT_MOVE_FREE_FOLD)
    free (move->free_fold);
}

static PleatStatus
hand_out (PleatMove source, PleatMove **move)
{
  PleatMove *made = malloc (sizeof *made);

  if (!made || move_init_copy (made, &source) != PLEAT_OK) {
    free (made);
    return PLEAT_ERROR_NO_MEMORY;
  }
  *move = made;
  return PLEAT_OK;
}

PleatStatus
pleat_move_new_step (PleatStep step, PleatMove **move)
{
  return step_is_well_formed (step) ? hand_out (move_of_step (step), move) : PLEAT_ERROR_ARGUMENT;
}

bool
pleat_verb_reverses (PleatVerb verb)
{
  return verb == PLEAT_VERB_INSIDE || verb == PLEAT_VERB_OUTSIDE;
}

static PleatStatus
new_free_fold (FreeFold fold, PleatMove **move)
{
  if ((unsigned) fold.verb >= VERB_COUNT || (unsigned) fold.reach > PLEAT_ALL_LAYERS ||
      (pleat_verb_reverses (fold.verb) && fold.reach == PLEAT_ALL_LAYERS))
    return PLEAT_ERROR_ARGUMENT;
  for (size_t i = 0; i < fold.spot_count; i++)
    if (!round_to_text (&fold.spots[i].x) || !round_to_text (&fold.spots[i].y))
      return PLEAT_ERROR_ARGUMENT;
  return hand_out ((PleatMove){ .kind = PLEAT_MOVE_FREE_FOLD, .free_fold = &fold }, move);
}

PleatStatus
pleat_move_new_fold_to (PleatVerb verb, PleatReach reach, PleatSpot held, PleatSpot target,
                        PleatMove **move)
{
  return new_free_fold ((FreeFold){ verb, reach, .spot_count = 2, .spots = { held, target } },
                        move);
}

PleatStatus
pleat_move_new_fold_along (PleatVerb verb, PleatReach reach, PleatSpot held, PleatSpot from,
                           PleatSpot to, PleatMove **move)
{
  return new_free_fold ((FreeFold){ verb, reach, .spot_count = 3, .spots = { held, from, to } },
                        move);
}

PleatStatus
pleat_move_new_turn (double degrees, PleatMove **move)
{
  if (!round_to_text (&degrees))
    return PLEAT_ERROR_ARGUMENT;
  return hand_out ((PleatMove){ .kind = PLEAT_MOVE_TURN, .degrees = degrees }, move);
}

void
pleat_move_free (PleatMove *move)
{
  if (move)
    move_clear (move);
  free (move);
}

PleatMoveKind
pleat_move_get_kind (const PleatMove *move)
{
  return move->kind;
}

static bool
free_folds_are_equal (const FreeFold *a, const FreeFold *b)
{
  if (a->verb != b->verb || a->reach != b->reach || a->spot_count != b->spot_count)
    return false;
  for (size_t i = 0; i < a->spot_count; i++)
    if (a->spots[i].x != b->spots[i].x || a->spots[i].y != b->spots[i].y)
      return false;
  return true;
}

bool
pleat_moves_are_equal (const PleatMove *a, const PleatMove *b)
{
  if (a->kind != b->kind)
    return false;
  switch (a->kind) {
  case PLEAT_MOVE_GRID_FOLD:
    return a->grid_fold.side == b->grid_fold.side &&
           a->grid_fold.direction == b->grid_fold.direction &&
           a->grid_fold.distance == b->grid_fold.distance;
  case PLEAT_MOVE_PUNCH:
    return a->punch.x == b->punch.x && a->punch.y == b->punch.y;
  case PLEAT_MOVE_FREE_FOLD:
    return free_folds_are_equal (a->free_fold, b->free_fold);
  case PLEAT_MOVE_TURN:
    return a->degrees == b->degrees;
  }
  return false;
}

bool
pleat_move_get_step (const PleatMove *move, PleatStep *step)
{
  PleatStep unwanted;

  if (!step)
    step = &unwanted;
  switch (move->kind) {
  case PLEAT_MOVE_GRID_FOLD:
    *step = (PleatStep){ .kind = PLEAT_STEP_FOLD, .fold = move->grid_fold };
    return true;
  case PLEAT_MOVE_PUNCH:
    *step = (PleatStep){ .kind = PLEAT_STEP_PUNCH, .punch = move->punch };
    return true;
  case PLEAT_MOVE_FREE_FOLD:
  case PLEAT_MOVE_TURN:
    break;
  }
  return false;
}

PleatVerb
pleat_move_get_verb (const PleatMove *move)
{
  if (move->kind == PLEAT_MOVE_FREE_FOLD)
    return move->free_fold->verb;
  return move->grid_fold.direction == PLEAT_OVER ? PLEAT_VERB_OVER : PLEAT_VERB_UNDER;
}

PleatReach
pleat_move_get_reach (const PleatMove *move)
{
  return move->kind == PLEAT_MOVE_FREE_FOLD ? move->free_fold->reach : PLEAT_ALL_LAYERS;
}

size_t
pleat_move_count_spots (const PleatMove *move)
{
  return move->kind == PLEAT_MOVE_FREE_FOLD ? move->free_fold->spot_count : 0;
}

PleatSpot
pleat_move_get_spot (const PleatMove *move, size_t index)
{
  return move->free_fold->spots[index];
}

double
pleat_move_get_degrees (const PleatMove *move)
{
  return move->degrees;
}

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
add_free_fold (Buffer *buffer, const FreeFold *fold)
{
  buffer_add_text (buffer, verb_word (fold->verb));
  if (fold->reach == PLEAT_ALL_LAYERS)
    buffer_add_text (buffer, " ALL");
  for (size_t i = 0; i < fold->spot_count; i++) {
    if (i == 1)
      buffer_add_text (buffer, fold->spot_count == 2 ? " TO" : " ALONG");
    buffer_add_char (buffer, ' ');
    buffer_add_decimal (buffer, fold->spots[i].x, MOVE_DECIMALS);
    buffer_add_char (buffer, ' ');
    buffer_add_decimal (buffer, fold->spots[i].y, MOVE_DECIMALS);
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
  }
}

PleatStatus
pleat_move_print (const PleatMove *move, char **text)
{
  Buffer buffer = { 0 };

  buffer_add_move (&buffer, move);
  return buffer_finish (&buffer, text);
}
