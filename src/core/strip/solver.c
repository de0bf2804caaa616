/* Finds the fewest folds by working backwards, from folded paper to the open strip.
 *
 * The last two folds of any answer can be taken to lie at neighbouring creases, so the search has a
 * start for each two neighbours. From there it unfolds to the left and right. UUDUUDD, for example,
 * starts with its first two creases unfolded, which makes the paper four panels wide, and one more
 * move opens the other four. Most moves are free (unfolding.h) and are made at once. Paper with no
 * free move waits in a queue until both its moves are tried. All starts share the queues, and there
 * paper is dropped if wider paper needed no more folds, which keeps repetitive strips quick.
 * docs/solver.md works through a strip and says why the result is exact.
 */
#include "strip-private.h"
#include "unfolding.h"

#include <limits.h>
#include <stdlib.h>

enum {
  NONE = 0, /* as an index of a state; the first slot is left unused */
  FIRST_CAPACITY = 16,
  START_FOLDS = 2,
  CHOICES_BETWEEN_CHECKS = 1024,
};

/* Where paper came from, leaving out the free moves, which can be worked out again. */
typedef struct {
  enum {
    STARTED,
    CHOSE_LEFT,
    CHOSE_RIGHT,
  } how;
  int from; /* the start's left edge, or the index in the trail of the paper that had the choice */
} Origin;

/* Paper that `folds` folds bring down to one panel, and that has no free move. */
typedef struct {
  Side left, right;
  int folds;
  int next; /* the state after this one in its queue, or among the spare slots */
  Origin origin;
} State;

/* There is a queue for each crease, of the states whose right side has it as its best. */
typedef struct {
  int *heads;
  State *states;
  int used, capacity;
  int spare;   /* the first slot that can be used again */
  int waiting; /* how many states the queues hold */
} Queues;

/* The origin of each state whose choice has been tried. */
typedef struct {
  Origin *origins;
  int count, capacity;
} Trail;

typedef struct {
  int width; /* in panels */
  const Mirror *from_left, *from_right;
  PleatStopFunc stop;
  void *stop_data;

  Queues queues;
  Trail trail;

  /* The best answer so far. */
  int fewest_folds;
  Origin answer;
} Solver;

/* Returns the array with twice the capacity, or NULL, leaving it as it was, if memory runs out. */
static void *
grow (void *items, int *capacity, size_t item_size)
{
  const int doubled = max_int (2 * *capacity, FIRST_CAPACITY);
  void *grown = realloc (items, (size_t) doubled * item_size);

  if (grown)
    *capacity = doubled;
  return grown;
}

static bool
ensure_spare_slot (Queues *queues)
{
  if (queues->spare != NONE)
    return true;
  if (queues->used + 1 >= queues->capacity) {
    State *states = grow (queues->states, &queues->capacity, sizeof *states);

    if (!states)
      return false;
    queues->states = states;
  }
  queues->spare = ++queues->used;
  queues->states[queues->spare].next = NONE;
  return true;
}

/* Takes the state that `link` points to out of its queue. */
static void
unlink_state (Queues *queues, int *link)
{
  const int index = *link;

  *link = queues->states[index].next;
  queues->states[index].next = queues->spare;
  queues->spare = index;
  queues->waiting--;
}

/* Whether `a` makes `b`, of the same queue, needless: it took no more folds, its paper holds that
 * of `b`, and it may unfold every crease that `b` may. */
static bool
outdoes (const State *a, const State *b)
{
  return ((b->folds - a->folds) | (b->left.edge - a->left.edge) | (b->right.edge - a->right.edge) |
          (a->left.best - b->left.best)) >= 0;
}

/* Keeps each queue in order of folds, and without any state that another outdoes. */
static PleatStatus
enqueue (Queues *queues, State state)
{
  if (!ensure_spare_slot (queues))
    return PLEAT_ERROR_NO_MEMORY;

  int *link = &queues->heads[state.right.best];
  int *insert_at = link;

  while (*link != NONE) {
    State *other = &queues->states[*link];

    if (outdoes (other, &state))
      return PLEAT_OK;
    if (outdoes (&state, other)) {
      unlink_state (queues, link);
      continue;
    }
    link = &other->next;
    if (other->folds <= state.folds)
      insert_at = link;
  }

  const int index = queues->spare;

  queues->spare = queues->states[index].next;
  state.next = *insert_at;
  queues->states[index] = state;
  *insert_at = index;
  queues->waiting++;
  return PLEAT_OK;
}

/* The folds still needed if paper were never short. No answer from here has fewer. */
static int
fewest_to_go (const Solver *solver, Side left, Side right)
{
  return solver->from_left[left.best].folds_out + solver->from_right[right.best].folds_out;
}

/* Makes the paper's free moves, after which it is either an answer or has to wait in a queue. The
 * parts of a state come one by one so that they stay in registers. */
static PleatStatus
consider (Solver *solver, Side left, Side right, int folds, Origin origin)
{
  if (folds + fewest_to_go (solver, left, right) >= solver->fewest_folds)
    return PLEAT_OK;
  for (int right_moves = 1; right_moves > 0; folds += right_moves) {
    folds += side_unfold_while_free (&left, solver->from_left, solver->width - right.edge);
    right_moves = side_unfold_while_free (&right, solver->from_right, solver->width - left.edge);
  }
  if (left.edge > 0 || right.edge > 0)
    return enqueue (&solver->queues,
                    (State){ .left = left, .right = right, .folds = folds, .origin = origin });
  solver->fewest_folds = folds;
  solver->answer = origin;
  return PLEAT_OK;
}

static bool
add_to_trail (Trail *trail, Origin origin)
{
  if (trail->count == trail->capacity) {
    Origin *origins = grow (trail->origins, &trail->capacity, sizeof *origins);

    if (!origins)
      return false;
    trail->origins = origins;
  }
  trail->origins[trail->count++] = origin;
  return true;
}

static bool
is_stopped (const Solver *solver)
{
  return solver->stop && solver->stop (solver->stop_data);
}

/* Takes the first state off a queue and tries both its moves. */
static PleatStatus
try_first_of_queue (Solver *solver, int *head)
{
  const State *state = &solver->queues.states[*head];
  const Side left = state->left;
  const Side right = state->right;
  const int folds = state->folds;
  const int from = solver->trail.count;

  unlink_state (&solver->queues, head);
  if (folds + fewest_to_go (solver, left, right) >= solver->fewest_folds)
    return PLEAT_OK;
  if (!add_to_trail (&solver->trail, state->origin))
    return PLEAT_ERROR_NO_MEMORY;
  if (solver->trail.count % CHOICES_BETWEEN_CHECKS == 0 && is_stopped (solver))
    return PLEAT_ERROR_STOPPED;

  Side wider_left = left;
  Side wider_right = right;

  side_unfold (&wider_left, solver->from_left, solver->width - right.edge);
  side_unfold (&wider_right, solver->from_right, solver->width - left.edge);

  const PleatStatus status =
      consider (solver, wider_left, right, folds + 1, (Origin){ .how = CHOSE_LEFT, .from = from });

  if (status != PLEAT_OK)
    return status;
  return consider (solver, left, wider_right, folds + 1,
                   (Origin){ .how = CHOSE_RIGHT, .from = from });
}

/* A start is known by its left edge. Unfolding the next two creases has made it three panels wide,
 * or four if the second of them has opposites on either side. Neither crease is used again. */
static Side
left_of_start (int start)
{
  return (Side){ .edge = start, .best = start };
}

static inline Side
right_of_start (const Solver *solver, int start)
{
  const Mirror *mirrors = solver->from_right;
  const int third_crease = solver->width - start - 3;
  const int edge = third_crease - (mirrors[third_crease + 1].start < third_crease);

  return (Side){ .edge = edge, .best = edge + (mirrors[edge].next_better == third_crease) };
}

static inline int
fewest_from_start (const Solver *solver, int start)
{
  return START_FOLDS + fewest_to_go (solver, left_of_start (start), right_of_start (solver, start));
}

/* Searches from the starts `first` to `last` together. A move never takes a side's best crease
 * inwards, so when the queues are emptied from left to right, each has received all its states
 * from other queues before its turn comes. */
static PleatStatus
sweep (Solver *solver, int first, int last)
{
  PleatStatus status = PLEAT_OK;

  for (int at = first; status == PLEAT_OK && (at <= last || solver->queues.waiting > 0); at++) {
    int *head = &solver->queues.heads[solver->width - at - 3];

    if (at <= last && fewest_from_start (solver, at) < solver->fewest_folds)
      status = consider (solver, left_of_start (at), right_of_start (solver, at), START_FOLDS,
                         (Origin){ .how = STARTED, .from = at });
    while (status == PLEAT_OK && solver->queues.waiting > 0 && *head != NONE)
      status = try_first_of_queue (solver, head);
  }
  return status;
}

/* The likeliest start goes first and alone, because its answer rules out most of the others. */
static PleatStatus
search (Solver *solver)
{
  const int last_start = solver->width - 3;
  int likeliest = 0;
  int fewest_possible = INT_MAX;

  for (int start = 0; start <= last_start; start++)
    if (fewest_from_start (solver, start) < fewest_possible) {
      fewest_possible = fewest_from_start (solver, start);
      likeliest = start;
    }

  const PleatStatus status = sweep (solver, likeliest, likeliest);

  if (status != PLEAT_OK || solver->fewest_folds == fewest_possible)
    return status;
  return sweep (solver, 0, last_start);
}

/* Lists the creases of the answer's moves, as places from the left, from its start to the open
 * strip. `chose_left` has room for a flag for each move. */
static void
list_moves (const Solver *solver, bool *chose_left, int *places)
{
  Origin origin = solver->answer;
  int choices = 0;

  for (; origin.how != STARTED; origin = solver->trail.origins[origin.from])
    chose_left[choices++] = origin.how == CHOSE_LEFT;

  Side left = left_of_start (origin.from);
  Side right = right_of_start (solver, origin.from);

  places[0] = origin.from + 1;
  places[1] = origin.from + 2;
  for (int move = START_FOLDS; move < solver->fewest_folds; move++) {
    const int far_from_left = solver->width - right.edge;
    const int far_from_right = solver->width - left.edge;

    if (side_has_free_move (left, solver->from_left, far_from_left) ||
        (!side_has_free_move (right, solver->from_right, far_from_right) && chose_left[--choices]))
      places[move] = side_unfold (&left, solver->from_left, far_from_left);
    else
      places[move] = solver->width - side_unfold (&right, solver->from_right, far_from_right);
  }
}

/* Folds the moves up again, last first. The search supposes that the part which holds the start
 * stays still, but the rules keep the larger part. Where they differ, the real paper is a mirror
 * image of the search's, so every later place is reflected: its index is offset + sign * place. */
static void
make_folds (const int *places, int count, PleatStrip *strip)
{
  int offset = (int) strip->span.first - 1;
  int sign = 1;

  for (int move = count - 1; move >= 0; move--) {
    const int index = offset + sign * places[move];
    const bool left_should_move = (places[move] < places[0]) == (sign > 0);

    strip_push_fold (strip, (size_t) index);
    if (((int) strip->span.first > index) != left_should_move) {
      sign = -sign;
      offset = index - sign * places[move];
    }
  }
}

static PleatStatus
fold_as_answer (const Solver *solver, PleatStrip *strip)
{
  int *places = calloc ((size_t) solver->fewest_folds, sizeof *places);
  bool *chose_left = calloc ((size_t) solver->fewest_folds, sizeof *chose_left);
  const bool allocated = places && chose_left;

  if (allocated) {
    list_moves (solver, chose_left, places);
    make_folds (places, solver->fewest_folds, strip);
  }
  free (places);
  free (chose_left);
  return allocated ? PLEAT_OK : PLEAT_ERROR_NO_MEMORY;
}

PleatStatus
pleat_strip_solve (PleatStrip *strip, PleatStopFunc stop, void *stop_data)
{
  const size_t width = strip->span.count + 1;
  Solver solver = {
    .width = (int) width, .stop = stop, .stop_data = stop_data, .fewest_folds = INT_MAX
  };

  if (is_stopped (&solver))
    return PLEAT_ERROR_STOPPED;
  if (strip->span.count < START_FOLDS)
    return strip->span.count == 0 ? PLEAT_OK : pleat_strip_fold (strip, 0, NULL);

  Mirror *mirrors = calloc (2 * width, sizeof *mirrors);
  PleatStatus status = PLEAT_ERROR_NO_MEMORY;

  solver.queues.heads = calloc (width, sizeof *solver.queues.heads);
  if (mirrors && solver.queues.heads) {
    mirrors_build (strip->creases + strip->span.first, solver.width, mirrors, mirrors + width);
    solver.from_left = mirrors;
    solver.from_right = mirrors + width;
    status = search (&solver);
  }
  if (status == PLEAT_OK)
    status = fold_as_answer (&solver, strip);
  free (mirrors);
  free (solver.queues.heads);
  free (solver.queues.states);
  free (solver.trail.origins);
  return status;
}
