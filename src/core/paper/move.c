#include "move-private.h"

#include "../duplicate.h"
#include "../sheet/sheet-private.h"
#include "contour.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double decimal_scale = 1e9;

/* Rounds to the decimals that a move's text holds. False for NaN, and for a number that is too
 * large. */
static bool
round_to_text (double *number)
{
  if (!(fabs (*number) <= PLEAT_MAX_NUMBER))
    return false;
  *number = (double) llround (*number * decimal_scale) / decimal_scale;
  return true;
}

static bool
round_spots (PleatSpot *spots, size_t count)
{
  for (size_t i = 0; i < count; i++)
    if (!round_to_text (&spots[i].x) || !round_to_text (&spots[i].y))
      return false;
  return true;
}

PleatMove
move_of_step (PleatStep step)
{
  if (step.kind == PLEAT_STEP_PUNCH)
    return (PleatMove){ .kind = PLEAT_MOVE_PUNCH, .punch = step.punch };
  return (PleatMove){ .kind = PLEAT_MOVE_GRID_FOLD, .grid_fold = step.fold };
}

static size_t
size_of_cut (size_t corner_count)
{
  return sizeof (Cut) + corner_count * sizeof (PleatSpot);
}

PleatStatus
move_init_copy (PleatMove *copy, const PleatMove *move)
{
  PleatMove made = *move;

  switch (move->kind) {
  case PLEAT_MOVE_FREE_FOLD:
    made.free_fold = duplicate (move->free_fold, sizeof (FreeFold));
    if (!made.free_fold)
      return PLEAT_ERROR_NO_MEMORY;
    break;
  case PLEAT_MOVE_CUT:
    made.cut = duplicate (move->cut, size_of_cut (move->cut->count));
    if (!made.cut)
      return PLEAT_ERROR_NO_MEMORY;
    break;
  case PLEAT_MOVE_GRID_FOLD:
  case PLEAT_MOVE_PUNCH:
  case PLEAT_MOVE_TURN:
    break;
  }
  *copy = made;
  return PLEAT_OK;
}

void
move_clear (PleatMove *move)
{
  switch (move->kind) {
  case PLEAT_MOVE_FREE_FOLD:
    free (move->free_fold);
    break;
  case PLEAT_MOVE_CUT:
    free (move->cut);
    break;
  case PLEAT_MOVE_GRID_FOLD:
  case PLEAT_MOVE_PUNCH:
  case PLEAT_MOVE_TURN:
    break;
  }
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
  if (!round_spots (fold.spots, fold.spot_count))
    return PLEAT_ERROR_ARGUMENT;
  return hand_out ((PleatMove){ .kind = PLEAT_MOVE_FREE_FOLD, .free_fold = &fold }, move);
}

PleatStatus
pleat_move_new_fold_to (PleatVerb verb, PleatReach reach, PleatSpot held, PleatSpot target,
                        PleatMove **move)
{
  return new_free_fold (
      (FreeFold){ .verb = verb, .reach = reach, .spot_count = 2, .spots = { held, target } }, move);
}

PleatStatus
pleat_move_new_fold_along (PleatVerb verb, PleatReach reach, PleatSpot held, PleatSpot from,
                           PleatSpot to, PleatMove **move)
{
  return new_free_fold (
      (FreeFold){ .verb = verb, .reach = reach, .spot_count = 3, .spots = { held, from, to } },
      move);
}

PleatStatus
pleat_move_new_turn (double degrees, PleatMove **move)
{
  if (!round_to_text (&degrees))
    return PLEAT_ERROR_ARGUMENT;
  return hand_out ((PleatMove){ .kind = PLEAT_MOVE_TURN, .degrees = degrees }, move);
}

PleatStatus
pleat_move_new_cut (const PleatSpot *corners, size_t count, const PleatSpot *kept, PleatMove **move)
{
  if (count > 3 && spot_distance (corners[0], corners[count - 1]) <= PLEAT_TOLERANCE)
    count--;
  if (count < 3 || count > PLEAT_MAX_CUT_CORNERS)
    return count < 3 ? PLEAT_ERROR_ARGUMENT : PLEAT_ERROR_CORNER_LIMIT;

  Cut *cut = calloc (1, size_of_cut (count));
  PleatStatus status = PLEAT_ERROR_ARGUMENT;

  if (!cut)
    return PLEAT_ERROR_NO_MEMORY;
  cut->count = count;
  cut->has_kept_spot = kept != NULL;
  if (kept)
    cut->kept = *kept;
  memcpy (cut->corners, corners, count * sizeof *corners);
  if (round_spots (cut->corners, count) && round_spots (&cut->kept, 1))
    status = contour_check ((Contour){ .corners = cut->corners, .count = count });
  if (status == PLEAT_OK)
    status = hand_out ((PleatMove){ .kind = PLEAT_MOVE_CUT, .cut = cut }, move);
  free (cut);
  return status;
}

PleatStatus
pleat_move_new_cut_keeping (const PleatMove *cut, PleatSpot kept, PleatMove **move)
{
  if (cut->kind != PLEAT_MOVE_CUT)
    return PLEAT_ERROR_ARGUMENT;
  return pleat_move_new_cut (cut->cut->corners, cut->cut->count, &kept, move);
}

PleatStatus
pleat_move_copy (const PleatMove *move, PleatMove **copy)
{
  return hand_out (*move, copy);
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
spots_are_equal (const PleatSpot *a, const PleatSpot *b, size_t count)
{
  for (size_t i = 0; i < count; i++)
    if (a[i].x != b[i].x || a[i].y != b[i].y)
      return false;
  return true;
}

static bool
free_folds_are_equal (const FreeFold *a, const FreeFold *b)
{
  return a->verb == b->verb && a->reach == b->reach && a->spot_count == b->spot_count &&
         spots_are_equal (a->spots, b->spots, a->spot_count);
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
  case PLEAT_MOVE_CUT:
    return a->cut->count == b->cut->count && a->cut->has_kept_spot == b->cut->has_kept_spot &&
           spots_are_equal (&a->cut->kept, &b->cut->kept, 1) &&
           spots_are_equal (a->cut->corners, b->cut->corners, a->cut->count);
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
  case PLEAT_MOVE_CUT:
    break;
  }
  return false;
}

PleatVerb
pleat_move_get_verb (const PleatMove *move)
{
  if (move->kind == PLEAT_MOVE_FREE_FOLD)
    return move->free_fold->verb;
  return move->kind == PLEAT_MOVE_GRID_FOLD && move->grid_fold.direction == PLEAT_UNDER
             ? PLEAT_VERB_UNDER
             : PLEAT_VERB_OVER;
}

PleatReach
pleat_move_get_reach (const PleatMove *move)
{
  return move->kind == PLEAT_MOVE_FREE_FOLD ? move->free_fold->reach : PLEAT_ALL_LAYERS;
}

size_t
pleat_move_count_spots (const PleatMove *move)
{
  if (move->kind == PLEAT_MOVE_CUT)
    return move->cut->count;
  return move->kind == PLEAT_MOVE_FREE_FOLD ? move->free_fold->spot_count : 0;
}

PleatSpot
pleat_move_get_spot (const PleatMove *move, size_t index)
{
  return move->kind == PLEAT_MOVE_CUT ? move->cut->corners[index] : move->free_fold->spots[index];
}

bool
pleat_move_get_kept_spot (const PleatMove *move, PleatSpot *kept)
{
  if (move->kind != PLEAT_MOVE_CUT || !move->cut->has_kept_spot)
    return false;
  *kept = move->cut->kept;
  return true;
}

double
pleat_move_get_degrees (const PleatMove *move)
{
  return move->degrees;
}
