/* Questions that ask where the holes are when a folded and punched sheet is opened. They are those
 * of PLEAT_STYLE_HOLES in question.h, which also has other styles and tells how each wrong answer
 * came about. */
#ifndef PLEAT_QUIZ_H
#define PLEAT_QUIZ_H

#include <pleat/plan.h>

#include <stdint.h>

PLEAT_BEGIN_DECLS

#define PLEAT_QUIZ_SIZE 4    /* rows, and columns, of the sheet */
#define PLEAT_QUIZ_CHOICES 5 /* of each question */
#define PLEAT_QUIZ_LEVELS 3

typedef struct PleatQuiz PleatQuiz;

/* Bit row * PLEAT_QUIZ_SIZE + column is set where that cell has a hole. */
typedef uint16_t PleatHoles;

/* Level 1 has one or two edge folds; level 2 has two or three, with a diagonal; level 3 has three,
 * with half units and half holes. The count is from 1 to PLEAT_MAX_QUESTIONS.
 *
 * A seed gives the same quiz on every machine, and a shorter quiz is the start of a longer one.
 * Which quiz that is may change between releases. */
PLEAT_API PleatStatus pleat_quiz_new (uint64_t seed, int level, size_t count, PleatQuiz **quiz);
PLEAT_API void pleat_quiz_free (PleatQuiz *quiz);

PLEAT_API size_t pleat_quiz_count_questions (const PleatQuiz *quiz);

/* The question's folds, and then its punches. The plan belongs to the quiz. */
PLEAT_API const PleatPlan *pleat_quiz_get_plan (const PleatQuiz *quiz, size_t question);
PLEAT_API PleatHoles pleat_quiz_get_choice (const PleatQuiz *quiz, size_t question, int choice);

/* The one right choice, from 0. */
PLEAT_API int pleat_quiz_get_answer (const PleatQuiz *quiz, size_t question);

PLEAT_END_DECLS

#endif
