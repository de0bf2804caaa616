/* The questions of a worksheet: the user's own sheets first, and then new ones. */
#pragma once

#include "quiz-kind.h"

#define USUAL_QUESTION_COUNT 10

typedef struct {
  QuizKind kind;
  guint32 seed;
  PleatQuizMaker *maker;
  GPtrArray *questions; /* PleatQuestion */
  gboolean is_changed;  /* so the seed alone no longer gives it */
} QuestionSet;

/* It starts empty. */
QuestionSet *question_set_new (QuizKind kind, guint32 seed);
void question_set_free (QuestionSet *set);

/* The error names the sheet by its number, and says why it makes no question. */
gboolean question_set_add_sheet (QuestionSet *set, const PleatModel *model, guint number,
                                 GError **error);

/* Adds new questions until there are this many. */
void question_set_fill (QuestionSet *set, guint count);

/* Puts a new question in the place of one, counted from 0. */
void question_set_swap (QuestionSet *set, guint index);

/* "Level 2, seed 31" */
char *question_set_describe (const QuestionSet *set);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QuestionSet, question_set_free)
