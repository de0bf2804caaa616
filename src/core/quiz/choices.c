/* The sheet is opened with each slip at each fold, and with some random pairs of slips. Every
 * result that looks different from those before it, and about as tidy as the right answer, is a
 * candidate. Then many sets of four candidates are drawn, and the set with the lowest cost is
 * taken. The cost is mostly how far the set would let a rule of thumb get ahead (guessing.h). */
#include "choices.h"

#include "imprint.h"

#include <math.h>
#include <stdlib.h>

enum {
  DOUBLE_SLIPS_TRIED = 40,
  MOST_CANDIDATES = 1 + 2 * PLEAT_QUESTION_MAX_FOLDS * WAY_COUNT + DOUBLE_SLIPS_TRIED,
  SETS_TRIED = 150,
  LIKELY = 4, /* the weight of a likely slip; an unlikely one has 1 */
};

/* These are added to tally_measure, for which see guessing.h. */
static const double cost_of_a_flaw = 1e6;
static const double cost_of_an_unlikely_slip = 0.02;

typedef struct {
  Ways ways;
  Imprint imprint;
  Looks looks;
  int weight;              /* how likely a person is to make these slips */
  int lopsidedness;        /* how much it differs from its mirror image in the first fold */
  bool is_only_unmirrored; /* its one slip is that a shape is not mirrored */
} Candidate;

/* A wrong answer that is much less tidy than the right one is dismissed at a glance. */
typedef struct {
  bool is_on_centres;
  int overlap; /* how many dots lie in two gaps at once */
  double smallest_shape;
} Tidiness;

struct Workbench {
  Opening opening;
  Candidate candidates[MOST_CANDIDATES]; /* the right one first */
  int differences[MOST_CANDIDATES][MOST_CANDIDATES];
  int count;
  int sure_count;    /* how many candidates do not depend on the seed */
  Tidiness tidiness; /* of the right answer */
};

Workbench *
workbench_new (void)
{
  return malloc (sizeof (Workbench));
}

const Opening *
workbench_open (Workbench *bench, const PunchedSheet *punched, Ways ways)
{
  punched_sheet_open (punched, ways, &bench->opening);
  return &bench->opening;
}

uint64_t
workbench_hash_answer (Workbench *bench, const PunchedSheet *punched)
{
  Imprint imprint;

  imprint_make (&imprint, workbench_open (bench, punched, (Ways){ 0 }), punched->size, NULL);
  return imprint_hash (&imprint);
}

/* Pictures that differ by less are taken for the same. */
static int
get_least_difference (const PunchedSheet *punched)
{
  return imprint_measure_round_hole (punched->size) / 2;
}

/* How much a picture differs from its mirror image. */
static int
measure_lopsidedness (const Workbench *bench, const PunchedSheet *punched, const Imprint *imprint,
                      PleatHinge line)
{
  Imprint image;

  imprint_make (&image, &bench->opening, punched->size, &line);
  return imprint_measure_difference (imprint, &image);
}

static int
weigh (const PunchedSheet *punched, Ways ways)
{
  int slips = 0;
  bool is_far_fetched = false;

  for (int fold = 0; fold < punched->fold_count; fold++) {
    const bool is_slanted =
        fabs (punched->hinges[fold].normal.x * punched->hinges[fold].normal.y) > PLEAT_TOLERANCE;
    const Way way = ways.by_fold[fold];

    slips += way != WAY_RIGHT;
    is_far_fetched |= way == WAY_LINE_FAR_BEFORE || way == WAY_LINE_FAR_BEYOND ||
                      (way >= WAY_LINE_FALLING && !is_slanted);
  }
  return slips > 1 || is_far_fetched ? 1 : LIKELY;
}

static void
describe (const Workbench *bench, const PunchedSheet *punched, Candidate *candidate)
{
  candidate->looks = (Looks){ .holes = imprint_count_holes (&candidate->imprint) };
  for (int axis = 0; axis < AXIS_COUNT; axis++)
    candidate->looks.symmetries += measure_lopsidedness (bench, punched, &candidate->imprint,
                                                         punched_sheet_get_axis (punched, axis)) <
                                   get_least_difference (punched) / 3;
  candidate->lopsidedness =
      measure_lopsidedness (bench, punched, &candidate->imprint, punched->hinges[0]);
  candidate->weight = weigh (punched, candidate->ways);
  candidate->is_only_unmirrored = false;
  for (int fold = 0; fold < punched->fold_count; fold++)
    candidate->is_only_unmirrored |=
        candidate->weight == LIKELY && candidate->ways.by_fold[fold] == WAY_NOT_MIRRORED;
}

static bool
is_as_tidy (Tidiness wrong, Tidiness right, const PunchedSheet *punched)
{
  const double least_share_of_a_shape = 0.9;

  return (wrong.is_on_centres || !right.is_on_centres) &&
         wrong.overlap <=
             2 * right.overlap + (punched->has_shapes ? 0 : get_least_difference (punched) / 4) &&
         wrong.smallest_shape >= least_share_of_a_shape * right.smallest_shape;
}

/* Adds the sheet that these ways give as a candidate, unless it is untidy or looks like an earlier
 * one. So a picture that several slips lead to is explained by the first. */
static void
consider (Workbench *bench, const PunchedSheet *punched, Ways ways)
{
  const int index = bench->count;
  Candidate *candidate = &bench->candidates[index];
  const Opening *opening = workbench_open (bench, punched, ways);
  const Tidiness tidiness = {
    .is_on_centres = opening_is_on_centres (opening),
    .overlap = imprint_make (&candidate->imprint, opening, punched->size, NULL),
    .smallest_shape = opening_measure_smallest_shape (opening),
  };

  if (index == 0)
    bench->tidiness = tidiness;
  else if (opening->count == 0 || !is_as_tidy (tidiness, bench->tidiness, punched))
    return;
  bench->differences[index][index] = 0;
  for (int other = 0; other < index; other++) {
    const int difference =
        imprint_measure_difference (&candidate->imprint, &bench->candidates[other].imprint);

    if (difference < get_least_difference (punched) ||
        !imprints_differ_plainly (&candidate->imprint, &bench->candidates[other].imprint))
      return;
    bench->differences[index][other] = bench->differences[other][index] = difference;
  }
  candidate->ways = ways;
  describe (bench, punched, candidate);
  bench->count++;
}

static void
gather_candidates (Workbench *bench, const PunchedSheet *punched, Random *random)
{
  bench->count = 0;
  consider (bench, punched, (Ways){ 0 });
  for (Way way = WAY_RIGHT + 1; way < WAY_COUNT; way++)
    for (int fold = 0; fold < punched->fold_count; fold++) {
      Ways ways = { 0 };

      ways.by_fold[fold] = way;
      consider (bench, punched, ways);
      /* Wrong answers get unmirrored variants too. If only the right answer had one, that pair
       * would give it away. */
      ways.skips_mirroring = true;
      if (punched->has_shapes && way >= WAY_LINE_BEFORE)
        consider (bench, punched, ways);
    }
  bench->sure_count = bench->count;
  for (int i = 0; punched->fold_count > 1 && i < DOUBLE_SLIPS_TRIED; i++) {
    const int first = random_below (random, punched->fold_count);
    const int second =
        (first + 1 + random_below (random, punched->fold_count - 1)) % punched->fold_count;
    Ways ways = { 0 };

    ways.by_fold[first] = (Way) (1 + random_below (random, WAY_LINE_DOWN));
    ways.by_fold[second] = (Way) (1 + random_below (random, WAY_LINE_DOWN));
    consider (bench, punched, ways);
  }
}

/* Draws a candidate that is not among `picks`, by weight. The first wrong answer is an unmirrored
 * one, if there is any. */
static int
pick (const Workbench *bench, const int *picks, int pick_count, Random *random)
{
  bool wants_unmirrored = false;
  int total = 0;
  int picked = 0;

  for (int i = 1; pick_count == 1 && i < bench->count; i++)
    wants_unmirrored |= bench->candidates[i].is_only_unmirrored;
  for (int i = 1; i < bench->count; i++) {
    bool is_free = !wants_unmirrored || bench->candidates[i].is_only_unmirrored;

    for (int earlier = 0; earlier < pick_count; earlier++)
      is_free &= picks[earlier] != i;
    total += is_free ? bench->candidates[i].weight : 0;
    if (is_free && random_below (random, total) < bench->candidates[i].weight)
      picked = i;
  }
  return picked;
}

static Selection
judge (const Workbench *bench, const PunchedSheet *punched, const int *picks, Tally tally)
{
  Selection selection = { 0 };
  Looks looks[PLEAT_QUIZ_CHOICES];
  int mirroring = 0;

  for (int i = 0; i < PLEAT_QUIZ_CHOICES; i++) {
    const Candidate *candidate = &bench->candidates[picks[i]];

    selection.ways[i] = candidate->ways;
    selection.cost += candidate->weight < LIKELY ? cost_of_an_unlikely_slip : 0;
    mirroring += i > 0 && candidate->lopsidedness < get_least_difference (punched) / 6;
    looks[i] = candidate->looks;
    for (int other = 0; other < PLEAT_QUIZ_CHOICES; other++)
      looks[i].difference += bench->differences[picks[i]][picks[other]];
  }
  /* Looking for symmetry in the first fold is a well-known trick, and must not be all it takes. */
  selection.is_flawed =
      (punched->fold_count > 1 &&
       bench->candidates[0].lopsidedness < get_least_difference (punched) && mirroring == 0) ||
      (punched->has_shapes && !bench->candidates[picks[1]].is_only_unmirrored);
  /* A missed question is stored as its model alone, and must get five choices again with any
   * seed. */
  selection.is_flawed |= bench->sure_count < PLEAT_QUIZ_CHOICES;
  selection.cost += selection.is_flawed ? cost_of_a_flaw : 0;
  selection.tally = tally_after (tally, looks, punched->fold_count);
  selection.cost += tally_measure (&selection.tally);
  return selection;
}

bool
choices_select (Workbench *bench, const PunchedSheet *punched, Tally tally, Random *random,
                Selection *selection)
{
  gather_candidates (bench, punched, random);
  for (int set = 0; bench->count >= PLEAT_QUIZ_CHOICES && set < SETS_TRIED; set++) {
    int picks[PLEAT_QUIZ_CHOICES] = { 0 };

    for (int i = 1; i < PLEAT_QUIZ_CHOICES; i++)
      picks[i] = pick (bench, picks, i, random);

    const Selection trial = judge (bench, punched, picks, tally);

    if (set == 0 || trial.cost < selection->cost)
      *selection = trial;
  }
  return bench->count >= PLEAT_QUIZ_CHOICES;
}
