#include "question-set.h"

#include "../messages.h"

#include <glib/gi18n.h>

QuestionSet *
question_set_new (QuizKind kind, guint32 seed)
{
  QuestionSet *set = g_new (QuestionSet, 1);

  *set = (QuestionSet){ .kind = kind,
                        .seed = seed,
                        .questions =
                            g_ptr_array_new_with_free_func ((GDestroyNotify) pleat_question_free) };
  expect_ok (pleat_quiz_maker_new (seed, kind.style, kind.level, &set->maker));
  return set;
}

void
question_set_free (QuestionSet *set)
{
  pleat_quiz_maker_free (set->maker);
  g_ptr_array_unref (set->questions);
  g_free (set);
}

gboolean
question_set_add_sheet (QuestionSet *set, const PleatModel *model, guint number, GError **error)
{
  PleatQuestion *question = NULL;

  if (set->questions->len == PLEAT_MAX_QUESTIONS)
    return input_refuse (error, _ ("sheet %u is one too many: the limit is %d questions"), number,
                         PLEAT_MAX_QUESTIONS);

  const PleatStatus status =
      pleat_question_new (model, (guint64) set->seed << 32 | number, &question);

  if (status != PLEAT_OK) {
    g_autofree char *cause = status_explain (status);

    return input_refuse (error, _ ("sheet %u makes no question: %s"), number, cause);
  }
  g_ptr_array_add (set->questions, question);
  set->is_changed = TRUE;
  return TRUE;
}

static PleatQuestion *
make_question (QuestionSet *set)
{
  PleatQuestion *question = NULL;

  expect_ok (pleat_quiz_maker_next (set->maker, &question));
  return question;
}

void
question_set_fill (QuestionSet *set, guint count)
{
  while (set->questions->len < count)
    g_ptr_array_add (set->questions, make_question (set));
}

void
question_set_swap (QuestionSet *set, guint index)
{
  pleat_question_free (set->questions->pdata[index]);
  set->questions->pdata[index] = make_question (set);
  set->is_changed = TRUE;
}

char *
question_set_describe (const QuestionSet *set)
{
  g_autofree char *kind = label_for_kind (set->kind);

  return g_strdup_printf (set->is_changed ? _ ("%s, seed %u, with changes") : _ ("%s, seed %u"),
                          kind, set->seed);
}
