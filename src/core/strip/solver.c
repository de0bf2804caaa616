/* Finds the fewest folds by working backwards: from each panel that could be the last, it unfolds
 * to the left and right until the strip is open. docs/solver.md has the proof. */
#include "mirrors.h"
#include "strip-private.h"

#include "../numbers.h"

#include <limits.h>
#include <stdlib.h>

enum {
  LEFT,
  RIGHT,
  ENDS,
};
enum {
  NO_PARENT = -1,
  FIRST_CAPACITY = 16,
  PANELS_BETWEEN_CHECKS = 64,
};

/* Paper that `folds` folds bring down to one panel. Each edge is a place counted from its own end
 * of the strip, so the open strip has both at 0. */
typedef struct {
  int edge[ENDS];
  int folds;
  int parent;
  int chosen_end; /* which end the parent unfolded to get here */
} State;

typedef struct {
  int *items;
  int count;
} StateList;

typedef struct {
  int width; /* in panels */
  Mirror *mirrors[ENDS];

  /* The search from one last panel. */
  int panel_edge[ENDS];
  State *states;
  int state_count, capacity;
  StateList waiting, widest;

  /* The best answer so far, as its panel and the end chosen at each real choice, last first. */
  int best_folds, best_panel;
  uint8_t *choices;
  int choice_count;
} Solver;

static int
far_edge (const Solver *solver, const State *state, int end)
{
  return solver->width - state->edge[end == LEFT ? RIGHT : LEFT];
}

static int
best_crease (const Solver *solver, const State *state, int end)
{
  return mirrors_find_best (solver->mirrors[end], state->edge[end], solver->panel_edge[end]);
}

/* An unfolding is free when the paper covers its whole mirror: waiting cannot make it better. */
static bool
is_free (const Solver *solver, const State *state, int end, int crease)
{
  return crease != 0 && mirror_end (solver->mirrors[end], crease) <= far_edge (solver, state, end);
}

static int
fewest_possible (const Solver *solver, const State *state)
{
  return state->folds + solver->mirrors[LEFT][best_crease (solver, state, LEFT)].folds +
         solver->mirrors[RIGHT][best_crease (solver, state, RIGHT)].folds;
}

/* Takes one end as far out as one unfolding can, and returns its crease. */
static int
unfold (const Solver *solver, State *state, int end)
{
  const Mirror *mirrors = solver->mirrors[end];
  const int far = far_edge (solver, state, end);
  int chosen = 0;

  for (int crease = state->edge[end]; crease <= solver->panel_edge[end];
       crease = mirrors[crease].next) {
    const int edge = max_int (mirrors[crease].start, 2 * crease - far);

    if (edge < state->edge[end]) {
      state->edge[end] = edge;
      chosen = crease;
    }
  }
  state->folds++;
  return chosen;
}

static bool
unfold_end_while_free (const Solver *solver, State *state, int end)
{
  const Mirror *mirrors = solver->mirrors[end];
  const int folds_before = state->folds;

  for (int crease = best_crease (solver, state, end); is_free (solver, state, end, crease);) {
    const Mirror *last = &mirrors[mirrors[crease].last_narrower];

    state->folds += mirrors[crease].folds - last->folds + 1;
    state->edge[end] = last->start;
    crease = last->then;
  }
  return state->folds > folds_before;
}

static void
unfold_while_free (const Solver *solver, State *state)
{
  do
    unfold_end_while_free (solver, state, LEFT);
  while (unfold_end_while_free (solver, state, RIGHT));
}

static bool
is_open (const State *state)
{
  return state->edge[LEFT] == 0 && state->edge[RIGHT] == 0;
}

static bool
holds (const State *outer, const State *inner)
{
  return outer->edge[LEFT] <= inner->edge[LEFT] && outer->edge[RIGHT] <= inner->edge[RIGHT];
}

static bool
grow_list (StateList *list, int capacity)
{
  int *items = realloc (list->items, (size_t) capacity * sizeof *items);

  if (items)
    list->items = items;
  return items != NULL;
}

static bool
make_room (Solver *solver)
{
  if (solver->state_count < solver->capacity)
    return true;

  const int capacity = max_int (2 * solver->capacity, FIRST_CAPACITY);
  State *states = realloc (solver->states, (size_t) capacity * sizeof *states);

  if (states)
    solver->states = states;
  if (!states || !grow_list (&solver->waiting, capacity) || !grow_list (&solver->widest, capacity))
    return false;
  solver->capacity = capacity;
  return true;
}

static void
keep_as_best (Solver *solver, const State *state)
{
  solver->best_folds = state->folds;
  solver->best_panel = solver->panel_edge[LEFT];
  solver->choice_count = 0;
  for (; solver->states && state->parent != NO_PARENT; state = &solver->states[state->parent])
    solver->choices[solver->choice_count++] = (uint8_t) state->chosen_end;
}

/* Returns false if memory runs out. */
static bool
consider (Solver *solver, State state)
{
  unfold_while_free (solver, &state);
  if (fewest_possible (solver, &state) >= solver->best_folds)
    return true;
  if (is_open (&state)) {
    keep_as_best (solver, &state);
    return true;
  }
  if (!make_room (solver))
    return false;
  solver->waiting.items[solver->waiting.count++] = solver->state_count;
  solver->states[solver->state_count++] = state;
  return true;
}

static int
open_width (const State *state)
{
  return -state->edge[LEFT] - state->edge[RIGHT];
}

/* Fewest folds first, and among those the widest, so none is taken before one that holds it. */
static int
take_next_waiting (Solver *solver)
{
  StateList *waiting = &solver->waiting;
  int first = 0;

  for (int i = 1; i < waiting->count; i++) {
    const State *a = &solver->states[waiting->items[i]];
    const State *b = &solver->states[waiting->items[first]];

    if (a->folds < b->folds || (a->folds == b->folds && open_width (a) > open_width (b)))
      first = i;
  }

  const int taken = waiting->items[first];

  waiting->items[first] = waiting->items[--waiting->count];
  return taken;
}

/* A state is no use if paper that holds it was reached as soon. */
static bool
add_to_widest (Solver *solver, int index)
{
  StateList *widest = &solver->widest;
  int kept = 0;

  for (int i = 0; i < widest->count; i++)
    if (holds (&solver->states[widest->items[i]], &solver->states[index]))
      return false;
  for (int i = 0; i < widest->count; i++)
    if (!holds (&solver->states[index], &solver->states[widest->items[i]]))
      widest->items[kept++] = widest->items[i];
  widest->items[kept] = index;
  widest->count = kept + 1;
  return true;
}

static State
start_from (Solver *solver, int panel)
{
  solver->panel_edge[LEFT] = panel;
  solver->panel_edge[RIGHT] = solver->width - panel - 1;
  return (State){ { panel, solver->panel_edge[RIGHT] }, .parent = NO_PARENT };
}

static bool
search_from (Solver *solver, int panel)
{
  solver->state_count = solver->waiting.count = solver->widest.count = 0;
  if (!consider (solver, start_from (solver, panel)))
    return false;

  while (solver->waiting.count > 0) {
    const int index = take_next_waiting (solver);

    if (!add_to_widest (solver, index))
      continue;
    for (int end = LEFT; end < ENDS; end++) {
      State child = solver->states[index];

      child.parent = index;
      child.chosen_end = end;
      unfold (solver, &child, end);
      if (!consider (solver, child))
        return false;
    }
  }
  return true;
}

static int
fewest_possible_from (const Solver *solver, int panel)
{
  return solver->mirrors[LEFT][panel].folds +
         solver->mirrors[RIGHT][solver->width - panel - 1].folds;
}

static PleatStatus
search (Solver *solver, PleatStopFunc stop, void *stop_data)
{
  int likeliest = 0;
  int searched = 0;

  for (int panel = 1; panel < solver->width; panel++)
    if (fewest_possible_from (solver, panel) < fewest_possible_from (solver, likeliest))
      likeliest = panel;

  for (int i = 0; i < solver->width; i++) {
    const int panel = (likeliest + i) % solver->width;

    if (fewest_possible_from (solver, panel) >= solver->best_folds)
      continue;
    if (stop && searched++ % PANELS_BETWEEN_CHECKS == 0 && stop (stop_data))
      return PLEAT_ERROR_STOPPED;
    if (!search_from (solver, panel))
      return PLEAT_ERROR_NO_MEMORY;
  }
  return PLEAT_OK;
}

/* Lists the best answer's creases in folding order, as places from the left. */
static void
list_best_folds (Solver *solver, int *places)
{
  State state = start_from (solver, solver->best_panel);

  for (int i = solver->best_folds - 1; i >= 0; i--) {
    int end = LEFT;

    while (end < ENDS && !is_free (solver, &state, end, best_crease (solver, &state, end)))
      end++;
    if (end == ENDS)
      end = solver->choices[--solver->choice_count];

    const int crease = unfold (solver, &state, end);

    places[i] = end == LEFT ? crease : solver->width - crease;
  }
}

/* The search lets the side with the last panel stay, but the rules keep the larger. Where they
 * differ the real paper is a mirror image, and every later fold is reflected to match. */
static void
make_folds (const Solver *solver, const int *places, PleatStrip *strip)
{
  int offset = (int) strip->span.first - 1;
  int sign = 1;

  for (int i = 0; i < solver->best_folds; i++) {
    const int index = offset + sign * places[i];
    const bool left_should_move = (places[i] <= solver->best_panel) == (sign > 0);

    strip_push_fold (strip, (size_t) index);
    if (((int) strip->span.first > index) != left_should_move) {
      sign = -sign;
      offset = index - sign * places[i];
    }
  }
}

PleatStatus
pleat_strip_solve (PleatStrip *strip, PleatStopFunc stop, void *stop_data)
{
  const size_t width = strip->span.count + 1;
  Mirror *mirrors = calloc (ENDS * width, sizeof *mirrors);
  int *places = calloc (width, sizeof *places);
  Solver solver = { .width = (int) width, .best_folds = INT_MAX, .choices = calloc (width, 1) };
  PleatStatus status = PLEAT_ERROR_NO_MEMORY;

  if (mirrors && places && solver.choices) {
    solver.mirrors[LEFT] = mirrors;
    solver.mirrors[RIGHT] = mirrors + width;
    mirrors_build (strip->creases + strip->span.first, solver.width, mirrors, mirrors + width);
    status = search (&solver, stop, stop_data);
  }
  if (status == PLEAT_OK) {
    list_best_folds (&solver, places);
    make_folds (&solver, places, strip);
  }
  free (mirrors);
  free (places);
  free (solver.choices);
  free (solver.states);
  free (solver.waiting.items);
  free (solver.widest.items);
  return status;
}
