#include "question.h"

#include "imprint.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  size_t first, count; /* among the question's corners */
} CornerRange;

typedef struct {
  Ways ways;
  size_t gap_count;
  CornerRange gaps[MOST_GAPS];
} Choice;

struct PleatQuestion {
  PleatModel *model;
  size_t fold_count;
  int answer;
  Choice choices[PLEAT_AS_PUNCHED + 1];
  size_t corner_count;
  PleatSpot corners[];
};

static size_t
size_of_question (size_t corner_count)
{
  return sizeof (PleatQuestion) + corner_count * sizeof (PleatSpot);
}

static bool
add_gaps (PleatQuestion **question, int choice, const Gap *gaps, size_t count)
{
  size_t corner_count = (*question)->corner_count;

  for (size_t i = 0; i < count; i++)
    corner_count += gaps[i].count;

  PleatQuestion *grown = realloc (*question, size_of_question (corner_count));

  if (!grown)
    return false;
  grown->choices[choice].gap_count = count;
  for (size_t i = 0; i < count; i++) {
    grown->choices[choice].gaps[i] =
        (CornerRange){ .first = grown->corner_count, .count = gaps[i].count };
    memcpy (grown->corners + grown->corner_count, gaps[i].corners,
            gaps[i].count * sizeof (PleatSpot));
    grown->corner_count += gaps[i].count;
  }
  *question = grown;
  return true;
}

PleatStatus
question_assemble (const PleatModel *model, const PunchedSheet *punched, const Selection *selection,
                   Workbench *bench, Random *random, PleatQuestion **question)
{
  PleatQuestion *made = calloc (1, sizeof *made);
  int order[PLEAT_QUIZ_CHOICES];
  bool is_whole =
      made && pleat_model_copy (model, pleat_model_count_moves (model), &made->model) == PLEAT_OK &&
      add_gaps (&made, PLEAT_AS_PUNCHED, punched->punches, (size_t) punched->punch_count);

  random_order (random, order, PLEAT_QUIZ_CHOICES);
  for (int i = 0; is_whole && i < PLEAT_QUIZ_CHOICES; i++) {
    const Opening *opening = workbench_open (bench, punched, selection->ways[i]);

    made->choices[order[i]].ways = selection->ways[i];
    is_whole = add_gaps (&made, order[i], opening->gaps, opening->count);
  }
  if (!is_whole) {
    pleat_question_free (made);
    return PLEAT_ERROR_NO_MEMORY;
  }
  made->answer = order[0];
  made->fold_count = (size_t) punched->fold_count;
  *question = made;
  return PLEAT_OK;
}

/* Checks the right answer against real paper. Mirroring can differ from that, as where a hole lies
 * a hair outside the sheet, and a question with a false answer is worse than none. */
static PleatStatus
check_answer (const PleatModel *model, const PunchedSheet *punched, Workbench *bench)
{
  const Opening *opening = workbench_open (bench, punched, (Ways){ 0 });
  PleatPaper *paper = NULL;
  Imprint mirrored;
  Imprint real;
  PleatStatus status = pleat_model_follow (model, pleat_model_count_moves (model), &paper);

  imprint_make (&mirrored, opening, punched->size, NULL);
  if (status == PLEAT_OK)
    status = imprint_take_from_paper (&real, paper, punched->size);
  if (status == PLEAT_OK &&
      (imprints_differ_plainly (&mirrored, &real) ||
       (!punched->has_shapes && opening->count != pleat_paper_count_holes (paper))))
    status = PLEAT_ERROR_NOT_A_QUESTION;
  pleat_paper_free (paper);
  return status;
}

PleatStatus
pleat_question_new (const PleatModel *model, uint64_t seed, PleatQuestion **question)
{
  Random random = { .state = seed };
  Workbench *bench = workbench_new ();
  PunchedSheet punched;
  Selection selection;
  PleatStatus status = bench ? punched_sheet_read (model, &punched) : PLEAT_ERROR_NO_MEMORY;

  if (status == PLEAT_OK)
    status = check_answer (model, &punched, bench);
  if (status == PLEAT_OK)
    status = choices_select (bench, &punched, (Tally){ 0 }, &random, &selection)
                 ? question_assemble (model, &punched, &selection, bench, &random, question)
                 : PLEAT_ERROR_TOO_FEW_CHOICES;
  free (bench);
  return status;
}

PleatStatus
pleat_question_copy (const PleatQuestion *question, PleatQuestion **copy)
{
  PleatQuestion *made = malloc (size_of_question (question->corner_count));

  if (made)
    memcpy (made, question, size_of_question (question->corner_count));
  if (!made || pleat_model_copy (question->model, pleat_model_count_moves (question->model),
                                 &made->model) != PLEAT_OK) {
    free (made);
    return PLEAT_ERROR_NO_MEMORY;
  }
  *copy = made;
  return PLEAT_OK;
}

void
pleat_question_free (PleatQuestion *question)
{
  if (question)
    pleat_model_free (question->model);
  free (question);
}

const PleatModel *
pleat_question_get_model (const PleatQuestion *question)
{
  return question->model;
}

size_t
pleat_question_count_folds (const PleatQuestion *question)
{
  return question->fold_count;
}

int
pleat_question_get_answer (const PleatQuestion *question)
{
  return question->answer;
}

size_t
pleat_question_count_gaps (const PleatQuestion *question, int choice)
{
  return question->choices[choice].gap_count;
}

PleatGap
pleat_question_get_gap (const PleatQuestion *question, int choice, size_t index)
{
  const CornerRange range = question->choices[choice].gaps[index];

  return (PleatGap){ .corners = question->corners + range.first, .count = range.count };
}

PleatSlip
pleat_question_get_slip (const PleatQuestion *question, int choice, size_t fold)
{
  return way_get_slip (question->choices[choice].ways.by_fold[fold]);
}
