/* A quiz is a maker's first questions, kept as plans and sets of cells. */
#include <pleat/question.h>

#include "../paper/move-private.h"

#include <stdlib.h>

typedef struct {
  PleatPlan *plan;
  PleatHoles choices[PLEAT_QUIZ_CHOICES];
  int answer;
} QuizEntry;

struct PleatQuiz {
  size_t count;
  QuizEntry entries[];
};

static PleatStatus
fill_entry (QuizEntry *entry, const PleatQuestion *question)
{

  entry->answer = pleat_question_get_answer (question);
  for (int choice = 0; choice < PLEAT_QUIZ_CHOICES; choice++)
    for (size_t i = 0; i < pleat_question_count_gaps (question, choice); i++) {
      const PleatSpot centre = pleat_question_get_gap (question, choice, i).corners[0];

      entry->choices[choice] |=
          (PleatHoles) (1U << ((int) centre.y * PLEAT_QUIZ_SIZE + (int) centre.x));
    }
  return model_copy_as_plan (pleat_question_get_model (question), &entry->plan);
}

PleatStatus
pleat_quiz_new (uint64_t seed, int level, size_t count, PleatQuiz **quiz)
{
  if (level < 1 || level > PLEAT_QUIZ_LEVELS || count < 1 || count > PLEAT_MAX_QUESTIONS)
    return PLEAT_ERROR_ARGUMENT;

  PleatQuiz *made = calloc (1, sizeof *made + count * sizeof (QuizEntry));
  PleatQuizMaker *maker = NULL;
  PleatStatus status =
      made ? pleat_quiz_maker_new (seed, PLEAT_STYLE_HOLES, level, &maker) : PLEAT_ERROR_NO_MEMORY;

  while (status == PLEAT_OK && made->count < count) {
    PleatQuestion *question = NULL;

    status = pleat_quiz_maker_next (maker, &question);
    if (status == PLEAT_OK)
      status = fill_entry (&made->entries[made->count++], question);
    pleat_question_free (question);
  }
  pleat_quiz_maker_free (maker);
  if (status == PLEAT_OK)
    *quiz = made;
  else
    pleat_quiz_free (made);
  return status;
}

void
pleat_quiz_free (PleatQuiz *quiz)
{
  for (size_t i = 0; quiz && i < quiz->count; i++)
    pleat_plan_free (quiz->entries[i].plan);
  free (quiz);
}

size_t
pleat_quiz_count_questions (const PleatQuiz *quiz)
{
  return quiz->count;
}

const PleatPlan *
pleat_quiz_get_plan (const PleatQuiz *quiz, size_t question)
{
  return quiz->entries[question].plan;
}

PleatHoles
pleat_quiz_get_choice (const PleatQuiz *quiz, size_t question, int choice)
{
  return quiz->entries[question].choices[choice];
}

int
pleat_quiz_get_answer (const PleatQuiz *quiz, size_t question)
{
  return quiz->entries[question].answer;
}
