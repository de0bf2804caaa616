#include "question.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
  MIXES = 6
};

/* The longer a search goes on, the less it asks. In the end it starts again with other numbers. */
enum {
  TRIES_FOR_THE_LIKENESS = 600,
  TRIES_WITH_ONE_PUNCH = 1500,
  TRIES_WITH_LIKELY_SLIPS = 3000,
  TRIES_FOR_A_NEW_ANSWER = 8000,
  TRIES_IN_ALL = 100000,
};

/* The two numbers of holes that a question's choices may have, by level. */
static const int hole_mixes[PLEAT_QUIZ_LEVELS][MIXES][2] = {
  { { 2, 2 }, { 2, 4 }, { 2, 4 }, { 3, 4 }, { 4, 4 }, { 4, 6 } },
  { { 2, 3 }, { 2, 4 }, { 3, 4 }, { 4, 4 }, { 4, 6 }, { 4, 6 } },
  { { 2, 3 }, { 2, 4 }, { 3, 4 }, { 3, 4 }, { 4, 5 }, { 4, 6 } },
};

typedef struct {
  Question question;
  PleatPlan *plan;
  PleatHoles choices[PLEAT_QUIZ_CHOICES];
  int answer;
} Entry;

struct PleatQuiz {
  size_t count;
  Entry entries[];
};

static bool
are_the_same (const Question *a, const Question *b)
{
  return a->punched == b->punched && a->fold_count == b->fold_count &&
         memcmp (a->lines, b->lines, sizeof a->lines) == 0;
}

static bool
is_new (const PleatQuiz *quiz, const Question *question, bool answer_too)
{
  for (size_t i = 0; i < quiz->count; i++)
    if (quiz->entries[i].question.holes == question->holes &&
        (answer_too || are_the_same (&quiz->entries[i].question, question)))
      return false;
  return true;
}

/* The choice that differs least from the rest. Mistakes resemble the answer, so left to itself this
 * would be the answer too often. */
static int
find_most_like_the_rest (const PleatHoles *choices)
{
  int least = INT_MAX;
  int found = 0;

  for (int choice = 0; choice < PLEAT_QUIZ_CHOICES; choice++) {
    int differences = 0;

    for (int other = 0; other < PLEAT_QUIZ_CHOICES; other++)
      differences += count_holes (choices[choice] ^ choices[other]);
    if (differences < least) {
      least = differences;
      found = choice;
    }
  }
  return found;
}

static PleatStatus
write_plan (Entry *entry)
{
  PleatStatus status = pleat_plan_new (PLEAT_QUIZ_SIZE, PLEAT_QUIZ_SIZE, &entry->plan);

  for (int i = 0; status == PLEAT_OK && i < entry->question.step_count; i++)
    status = pleat_plan_append (entry->plan, entry->question.steps[i]);
  return status;
}

/* Each choice's number of holes, and then which choice is right, are drawn before there is any
 * question. One is then sought to fit them, so neither can say anything about the answer. */
static PleatStatus
add_question (PleatQuiz *quiz, Random *random, int level)
{
  Entry *entry = &quiz->entries[quiz->count];
  const int *mix = hole_mixes[level - 1][random_below (random, MIXES)];
  int hole_counts[PLEAT_QUIZ_CHOICES];

  for (int choice = 0; choice < PLEAT_QUIZ_CHOICES; choice++)
    hole_counts[choice] = mix[random_below (random, 2)];
  entry->answer = random_below (random, PLEAT_QUIZ_CHOICES);

  const bool is_most_alike = random_below (random, PLEAT_QUIZ_CHOICES) == 0;

  for (int tries = 0; tries < TRIES_IN_ALL; tries++) {
    const int punch_count =
        tries < TRIES_WITH_ONE_PUNCH ? 1 : 1 + random_below (random, MOST_PUNCHES);
    const PleatStatus status = question_draw (random, level, punch_count, &entry->question);

    if (status != PLEAT_OK)
      return status;
    if (count_holes (entry->question.holes) == hole_counts[entry->answer] &&
        is_new (quiz, &entry->question, tries < TRIES_FOR_A_NEW_ANSWER) &&
        question_choose_mistakes (&entry->question, random, tries >= TRIES_WITH_LIKELY_SLIPS,
                                  hole_counts, entry->answer, entry->choices) &&
        (tries >= TRIES_FOR_THE_LIKENESS ||
         (find_most_like_the_rest (entry->choices) == entry->answer) == is_most_alike)) {
      quiz->count++;
      return write_plan (entry);
    }
  }
  return PLEAT_OK;
}

PleatStatus
pleat_quiz_new (uint64_t seed, int level, size_t count, PleatQuiz **quiz)
{
  if (level < 1 || level > PLEAT_QUIZ_LEVELS || count < 1 || count > PLEAT_MAX_QUESTIONS)
    return PLEAT_ERROR_ARGUMENT;

  PleatQuiz *made = calloc (1, sizeof *made + count * sizeof (Entry));
  PleatStatus status = made ? PLEAT_OK : PLEAT_ERROR_NO_MEMORY;
  Random random = { seed };

  while (status == PLEAT_OK && made->count < count)
    status = add_question (made, &random, level);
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
