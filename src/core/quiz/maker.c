/* Makes questions by trial. A recipe says what the next question must have, such as two folds with
 * a diagonal. Folds are drawn until some meet it and have not been asked yet, and several punches
 * are tried on those. Each try has a cost, and the cheapest becomes the question. The rules are
 * relaxed as the tries go on, so the search ends even when the fresh questions have run out. */
#include "drawing.h"
#include "question.h"

#include <stdlib.h>

enum {
  PUNCHES_TRIED = 6, /* on one set of folds */
  TRIES_FOR_A_RECIPE = 300,
  TRIES_FOR_A_NEW_ANSWER = 40,
  TWINS_THROWN_AWAY = 5,
  TRIES_WITH_EVERY_FOLD_NEEDED = 300,
  /* After this many tries, earlier folds may come again. The rarest folds of level 0 come up once
   * in 40 tries, and those of level 1 once in a few hundred. */
  TRIES_FOR_NEW_SINGLE_FOLDS = 1500,
  TRIES_FOR_NEW_FOLDS = 20000,
  /* An exam keeps its shares from this question on. Any sooner, they would dictate the first. */
  EXAM_SHARES_HOLD_FROM = 5,
};

/* These are added to a selection's cost. For the terms, see Proposal and count_idle_folds. */
static const double cost_of_a_twin = 1000;
static const double cost_of_a_repeat = 4;
static const double cost_of_an_idle_fold = 0.25;

/* An earlier question: the key of its folds, and the hash of its answer. */
typedef struct {
  uint64_t folds, answer;
} Asked;

struct PleatQuizMaker {
  PleatQuizStyle style;
  int level;
  Random random;
  Tally tally;
  Workbench *bench;
  Asked *asked;
  size_t count;
  size_t first_fresh; /* folds asked before this index may come again */
  size_t half_holes, double_punches, triple_folds; /* how many questions have had each */
};

/* The best question yet for one set of folds. */
typedef struct {
  PleatModel *model;
  PunchedSheet punched;
  Selection selection;
  Asked asked;
  bool is_repeat; /* an earlier question had the same answer */
  bool is_twin;   /* an earlier question had the same answer and the same folds */
} Proposal;

PleatStatus
pleat_quiz_maker_new (uint64_t seed, PleatQuizStyle style, int level, PleatQuizMaker **maker)
{
  if ((unsigned) style > PLEAT_STYLE_SHAPES || level < 0 || level > PLEAT_QUIZ_LEVELS)
    return PLEAT_ERROR_ARGUMENT;

  PleatQuizMaker *made = malloc (sizeof *made);

  if (made)
    *made = (PleatQuizMaker){ .style = style,
                              .level = style == PLEAT_STYLE_EXAM ? 1 : level,
                              /* an exam has no levels */ .random = { .state = seed },
                              .bench = workbench_new () };
  if (!made || !made->bench) {
    free (made);
    return PLEAT_ERROR_NO_MEMORY;
  }
  *maker = made;
  return PLEAT_OK;
}

void
pleat_quiz_maker_free (PleatQuizMaker *maker)
{
  if (!maker)
    return;
  free (maker->bench);
  free (maker->asked);
  free (maker);
}

static bool
happens (Random *random, int percent)
{
  return random_below (random, 100) < percent;
}

/* Whether this question must have some feature, so that at least one in `one_in` has it. */
static bool
is_due (const PleatQuizMaker *maker, size_t so_far, size_t one_in)
{
  return maker->count + 1 >= EXAM_SHARES_HOLD_FROM && so_far * one_in < maker->count + 1;
}

static Recipe
draw_exam_recipe (PleatQuizMaker *maker)
{
  Random *random = &maker->random;
  Recipe recipe = { .fold_count = MOST_DRAWN_FOLDS, .slants = SLANTS_ANY };

  if (2 * maker->triple_folds > maker->count + 1 && happens (random, 30))
    recipe.fold_count = happens (random, 25) ? 1 : 2;
  recipe.punch_count = is_due (maker, maker->double_punches, 8) || happens (random, 15) ? 2 : 1;
  recipe.has_half_hole = is_due (maker, maker->half_holes, 5) || happens (random, 30);
  /* The other half holes lie on diagonals. */
  recipe.has_half_fold = happens (random, recipe.has_half_hole ? 50 : 10);
  return recipe;
}

static Recipe
draw_recipe (PleatQuizMaker *maker)
{
  static const Slants slants[PLEAT_QUIZ_LEVELS + 1] = {
    [0] = SLANTS_ANY, [1] = SLANTS_NONE, [2] = SLANTS_SOME, [3] = SLANTS_ANY
  };
  const bool is_hardest = maker->level == PLEAT_QUIZ_LEVELS;
  const bool cuts_shapes = maker->style == PLEAT_STYLE_SHAPES;

  if (maker->style == PLEAT_STYLE_EXAM)
    return draw_exam_recipe (maker);

  Recipe recipe = { .fold_count = maker->level,
                    .slants = slants[maker->level],
                    .has_half_fold = is_hardest && !cuts_shapes,
                    .has_half_hole = is_hardest && !cuts_shapes,
                    .cuts_shapes = cuts_shapes };

  recipe.fold_count += maker->level == 0 || (!is_hardest && happens (&maker->random, 60));
  recipe.punch_count = happens (&maker->random, cuts_shapes ? 25 * maker->level : 20) ? 2 : 1;
  return recipe;
}

static bool
are_folds_fresh (const PleatQuizMaker *maker, uint64_t key)
{
  for (size_t i = maker->first_fresh; i < maker->count; i++)
    if (maker->asked[i].folds == key)
      return false;
  /* Even when earlier folds may come again, those of the last question may not. */
  return key != 0 && (maker->count == 0 || maker->asked[maker->count - 1].folds != key);
}

/* An idle fold is one that adds no hole when it is opened. */
static int
count_idle_folds (PleatQuizMaker *maker, const PunchedSheet *punched)
{
  const size_t gaps = workbench_open (maker->bench, punched, (Ways){ 0 })->count;
  int idle = 0;

  for (int fold = 0; fold < punched->fold_count; fold++) {
    Ways ways = { 0 };

    ways.by_fold[fold] = WAY_LEFT_OUT;
    idle += workbench_open (maker->bench, punched, ways)->count == gaps;
  }
  return idle;
}

/* The trial's model becomes the best one's, or is freed. */
static PleatStatus
keep_if_better (PleatQuizMaker *maker, Proposal *trial, int most_idle, Proposal *best)
{
  const PleatStatus status = punched_sheet_read (trial->model, &trial->punched);
  const int idle = status == PLEAT_OK ? count_idle_folds (maker, &trial->punched) : 0;

  if (status == PLEAT_OK && idle <= most_idle &&
      choices_select (maker->bench, &trial->punched, maker->tally, &maker->random,
                      &trial->selection) &&
      !trial->selection.is_flawed) {
    trial->asked.answer = workbench_hash_answer (maker->bench, &trial->punched);
    for (const Asked *old = maker->asked; old < maker->asked + maker->count; old++) {
      trial->is_repeat |= old->answer == trial->asked.answer;
      trial->is_twin |= old->answer == trial->asked.answer && old->folds == trial->asked.folds;
    }
    trial->selection.cost += cost_of_a_repeat * trial->is_repeat + cost_of_a_twin * trial->is_twin +
                             cost_of_an_idle_fold * idle;
    if (!best->model || trial->selection.cost < best->selection.cost) {
      pleat_model_free (best->model);
      *best = *trial;
      return PLEAT_OK;
    }
  }
  pleat_model_free (trial->model);
  return status == PLEAT_ERROR_NO_MEMORY ? status : PLEAT_OK;
}

/* One try, which leaves the proposal without a model if it fails. */
static PleatStatus
try_recipe (PleatQuizMaker *maker, const Recipe *recipe, int most_idle, Proposal *best)
{
  DrawnFolds folds = { 0 };
  PleatStatus status = draw_folds (&maker->random, recipe, &folds);

  for (int i = 0; status == PLEAT_OK && i < PUNCHES_TRIED && are_folds_fresh (maker, folds.key);
       i++) {
    Proposal trial = { .asked.folds = folds.key };

    status = draw_punches (&maker->random, recipe, &folds, &trial.model);
    if (trial.model)
      status = keep_if_better (maker, &trial, most_idle, best);
  }
  pleat_sheet_free (folds.sheet);
  return status;
}

static PleatStatus
find_proposal (PleatQuizMaker *maker, Recipe *recipe, Proposal *proposal)
{
  const bool allows_an_idle_fold = happens (&maker->random, maker->level == 0 ? 15 : 35);
  PleatStatus status = PLEAT_OK;
  int twins = 0;

  for (int tries = 0; status == PLEAT_OK && !proposal->model; tries++) {
    if (tries % TRIES_FOR_A_RECIPE == 0)
      *recipe = draw_recipe (maker);
    if (tries == (maker->level == 0 ? TRIES_FOR_NEW_SINGLE_FOLDS : TRIES_FOR_NEW_FOLDS))
      maker->first_fresh = maker->count;

    /* The fold through a half hole is always idle, since the two halves make one hole. */
    const int most_idle = tries < TRIES_WITH_EVERY_FOLD_NEEDED
                              ? recipe->has_half_hole + allows_an_idle_fold
                              : MOST_DRAWN_FOLDS;

    status = try_recipe (maker, recipe, most_idle, proposal);
    if (proposal->model && proposal->is_repeat &&
        (tries < TRIES_FOR_A_NEW_ANSWER || (proposal->is_twin && twins++ < TWINS_THROWN_AWAY))) {
      pleat_model_free (proposal->model);
      proposal->model = NULL;
    }
  }
  return status;
}

PleatStatus
pleat_quiz_maker_next (PleatQuizMaker *maker, PleatQuestion **question)
{
  Asked *asked = realloc (maker->asked, (maker->count + 1) * sizeof *asked);
  Recipe recipe = { 0 };
  Proposal proposal = { 0 };

  if (!asked)
    return PLEAT_ERROR_NO_MEMORY;
  maker->asked = asked;

  PleatStatus status = find_proposal (maker, &recipe, &proposal);

  if (status == PLEAT_OK)
    status = question_assemble (proposal.model, &proposal.punched, &proposal.selection,
                                maker->bench, &maker->random, question);
  pleat_model_free (proposal.model);
  if (status != PLEAT_OK)
    return status;
  maker->asked[maker->count++] = proposal.asked;
  maker->tally = proposal.selection.tally;
  maker->half_holes += recipe.has_half_hole;
  maker->double_punches += recipe.punch_count > 1;
  maker->triple_folds += recipe.fold_count == MOST_DRAWN_FOLDS;
  return PLEAT_OK;
}
