#include "choices.h"

#include "imprint.h"

#include <math.h>
#include <stdlib.h>

enum {
  DOUBLE_SLIPS_TRIED = 40,
  MOST_CANDIDATES = 1 + 2 * PLEAT_QUESTION_MAX_FOLDS * WAY_COUNT + DOUBLE_SLIPS_TRIED,
  SETS_TRIED = 150,
  LIKELY = 4, /* times as often as an unlikely slip */
};

/* These weigh against a tally's measure, in which a whole answer's lead counts 1. */
static const double cost_of_a_flaw = 1e6;
static const double cost_of_an_unlikely_slip = 0.02;

typedef struct {
  Ways ways;
  Imprint imprint;
  Looks looks;
  int weight;
  int lopsidedness; /* about the first fold */
  bool is_only_unmirrored;
} Candidate;

/* A wrong answer that is much less tidy than the right one is dismissed at a glance. */
typedef struct {
  bool is_on_centres;
  int overlap; /* in dots */
  double smallest_shape;
} Tidiness;

struct Workbench {
  Opening opening;
  Candidate candidates[MOST_CANDIDATES]; /* the right one first */
  int differences[MOST_CANDIDATES][MOST_CANDIDATES];
  int count;
  int sure_count;    /* of those that are found whatever the seed */
  Tidiness tidiness; /* of the right answer */
};

Workbench *
workbench_new (void)
{
  return malloc (sizeof (Workbench));
}

const Opening *
workbench_open (Workbench *bench, const Folding *folding, Ways ways)
{
  folding_open (folding, ways, &bench->opening);
  return &bench->opening;
}

uint64_t
workbench_hash_answer (Workbench *bench, const Folding *folding)
{
  Imprint imprint;

  imprint_make (&imprint, workbench_open (bench, folding, (Ways){ 0 }), folding->size, NULL);
  return imprint_hash (&imprint);
}

/* Pictures that differ by less are taken for the same. */
static int
get_least_difference (const Folding *folding)
{
  return imprint_measure_round_hole (folding->size) / 2;
}

/* How much a picture differs from its mirror image. */
static int
measure_lopsidedness (const Workbench *bench, const Folding *folding, const Imprint *imprint,
                      PleatHinge line)
{
  Imprint image;

  imprint_make (&image, &bench->opening, folding->size, &line);
  return imprint_measure_difference (imprint, &image);
}

static int
weigh (const Folding *folding, Ways ways)
{
  int slips = 0;
  bool is_far_fetched = false;

  for (int fold = 0; fold < folding->fold_count; fold++) {
    const bool is_slanted =
        fabs (folding->hinges[fold].normal.x * folding->hinges[fold].normal.y) > PLEAT_TOLERANCE;
    const Way way = ways.by_fold[fold];

    slips += way != WAY_RIGHT;
    is_far_fetched |= way == WAY_LINE_FAR_BEFORE || way == WAY_LINE_FAR_BEYOND ||
                      (way >= WAY_LINE_FALLING && !is_slanted);
  }
  return slips > 1 || is_far_fetched ? 1 : LIKELY;
}

static void
describe (const Workbench *bench, const Folding *folding, Candidate *candidate)
{
  candidate->looks = (Looks){ .holes = imprint_count_holes (&candidate->imprint) };
  for (int axis = 0; axis < AXIS_COUNT; axis++)
    candidate->looks.symmetries += measure_lopsidedness (bench, folding, &candidate->imprint,
                                                         folding_get_axis (folding, axis)) <
                                   get_least_difference (folding) / 3;
  candidate->lopsidedness =
      measure_lopsidedness (bench, folding, &candidate->imprint, folding->hinges[0]);
  candidate->weight = weigh (folding, candidate->ways);
  candidate->is_only_unmirrored = false;
  for (int fold = 0; fold < folding->fold_count; fold++)
    candidate->is_only_unmirrored |=
        candidate->weight == LIKELY && candidate->ways.by_fold[fold] == WAY_NOT_MIRRORED;
}

static bool
is_as_tidy (Tidiness wrong, Tidiness right, const Folding *folding)
{
  const double least_share_of_a_shape = 0.9;

  return (wrong.is_on_centres || !right.is_on_centres) &&
         wrong.overlap <=
             2 * right.overlap + (folding->has_shapes ? 0 : get_least_difference (folding) / 4) &&
         wrong.smallest_shape >= least_share_of_a_shape * right.smallest_shape;
}

/* Of several ways to one picture, the first explains it. */
static void
consider (Workbench *bench, const Folding *folding, Ways ways)
{
  const int index = bench->count;
  Candidate *candidate = &bench->candidates[index];
  const Opening *opening = workbench_open (bench, folding, ways);
  const Tidiness tidiness = {
    .is_on_centres = opening_is_on_centres (opening),
    .overlap = imprint_make (&candidate->imprint, opening, folding->size, NULL),
    .smallest_shape = opening_measure_smallest_shape (opening),
  };

  if (index == 0)
    bench->tidiness = tidiness;
  else if (opening->count == 0 || !is_as_tidy (tidiness, bench->tidiness, folding))
    return;
  bench->differences[index][index] = 0;
  for (int other = 0; other < index; other++) {
    const int difference =
        imprint_measure_difference (&candidate->imprint, &bench->candidates[other].imprint);

    if (difference < get_least_difference (folding) ||
        !imprints_differ_plainly (&candidate->imprint, &bench->candidates[other].imprint))
      return;
    bench->differences[index][other] = bench->differences[other][index] = difference;
  }
  candidate->ways = ways;
  describe (bench, folding, candidate);
  bench->count++;
}

static void
gather_candidates (Workbench *bench, const Folding *folding, Random *random)
{
  bench->count = 0;
  consider (bench, folding, (Ways){ 0 });
  for (Way way = WAY_RIGHT + 1; way < WAY_COUNT; way++)
    for (int fold = 0; fold < folding->fold_count; fold++) {
      Ways ways = { 0 };

      ways.by_fold[fold] = way;
      consider (bench, folding, ways);
      /* Otherwise only the right answer would have a twin that is not mirrored. */
      ways.skips_mirroring = true;
      if (folding->has_shapes && way >= WAY_LINE_BEFORE)
        consider (bench, folding, ways);
    }
  bench->sure_count = bench->count;
  for (int i = 0; folding->fold_count > 1 && i < DOUBLE_SLIPS_TRIED; i++) {
    const int first = random_below (random, folding->fold_count);
    const int second =
        (first + 1 + random_below (random, folding->fold_count - 1)) % folding->fold_count;
    Ways ways = { 0 };

    ways.by_fold[first] = (Way) (1 + random_below (random, WAY_LINE_DOWN));
    ways.by_fold[second] = (Way) (1 + random_below (random, WAY_LINE_DOWN));
    consider (bench, folding, ways);
  }
}

/* One that is not picked yet, by weight. The first is one that is not mirrored, if there is any. */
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
judge (const Workbench *bench, const Folding *folding, const int *picks, Tally tally)
{
  Selection selection = { 0 };
  Looks looks[PLEAT_QUIZ_CHOICES];
  int mirroring = 0;

  for (int i = 0; i < PLEAT_QUIZ_CHOICES; i++) {
    const Candidate *candidate = &bench->candidates[picks[i]];

    selection.ways[i] = candidate->ways;
    selection.cost += candidate->weight < LIKELY ? cost_of_an_unlikely_slip : 0;
    mirroring += i > 0 && candidate->lopsidedness < get_least_difference (folding) / 6;
    looks[i] = candidate->looks;
    for (int other = 0; other < PLEAT_QUIZ_CHOICES; other++)
      looks[i].difference += bench->differences[picks[i]][picks[other]];
  }
  /* Looking for symmetry in the first fold is a well-known trick, and must not be all it takes. */
  selection.is_flawed =
      (folding->fold_count > 1 &&
       bench->candidates[0].lopsidedness < get_least_difference (folding) && mirroring == 0) ||
      (folding->has_shapes && !bench->candidates[picks[1]].is_only_unmirrored);
  /* A question that is stored as its model must get choices again. */
  selection.is_flawed |= bench->sure_count < PLEAT_QUIZ_CHOICES;
  selection.cost += selection.is_flawed ? cost_of_a_flaw : 0;
  selection.tally = tally_after (tally, looks, folding->fold_count);
  selection.cost += tally_measure (&selection.tally);
  return selection;
}

bool
choices_select (Workbench *bench, const Folding *folding, Tally tally, Random *random,
                Selection *selection)
{
  gather_candidates (bench, folding, random);
  for (int set = 0; bench->count >= PLEAT_QUIZ_CHOICES && set < SETS_TRIED; set++) {
    int picks[PLEAT_QUIZ_CHOICES] = { 0 };

    for (int i = 1; i < PLEAT_QUIZ_CHOICES; i++)
      picks[i] = pick (bench, picks, i, random);

    const Selection trial = judge (bench, folding, picks, tally);

    if (set == 0 || trial.cost < selection->cost)
      *selection = trial;
  }
  return bench->count >= PLEAT_QUIZ_CHOICES;
}
