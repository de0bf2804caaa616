#include "quiz-kind.h"

#include <glib/gi18n.h>

enum {
  SEED_LIMIT = 100000
};

const char *const style_names[STYLE_COUNT + 1] = {
  [PLEAT_STYLE_HOLES] = "holes", [PLEAT_STYLE_EXAM] = "exam", [PLEAT_STYLE_SHAPES] = "shapes"
};

const char *
label_for_style (PleatQuizStyle style)
{
  const char *const titles[STYLE_COUNT] = { [PLEAT_STYLE_HOLES] = _ ("Holes"),
                                            [PLEAT_STYLE_EXAM] = _ ("Exam"),
                                            [PLEAT_STYLE_SHAPES] = _ ("Shapes") };

  return titles[style];
}

char *
label_for_level (int level)
{
  return level == 0 ? g_strdup (_ ("One Fold")) : g_strdup_printf (_ ("Level %d"), level);
}

char *
label_for_kind (QuizKind kind)
{
  g_autofree char *level = label_for_level (kind.level);

  if (kind.style == PLEAT_STYLE_HOLES)
    return g_steal_pointer (&level);
  return g_strjoin (", ", label_for_style (kind.style),
                    kind.style == PLEAT_STYLE_EXAM ? NULL : level, NULL);
}

const char *
label_for_fold (const PleatQuestion *question, size_t fold)
{
  /* Translators: these are the objects of verbs, as in "You left out the first fold". */
  const char *const names[PLEAT_QUESTION_MAX_FOLDS] = { _ ("the first fold"), _ ("the second fold"),
                                                        _ ("the third fold"),
                                                        _ ("the fourth fold") };

  return pleat_question_count_folds (question) == 1 ? _ ("the fold") : names[fold];
}

static char *
label_for_slip (PleatSlip slip, const char *fold)
{
  switch (slip) {
  case PLEAT_SLIP_NONE:
    return NULL;
  case PLEAT_SLIP_LEFT_OUT:
    return g_strdup_printf (_ ("You left out %s."), fold);
  case PLEAT_SLIP_MOVED:
    return g_strdup_printf (
        _ ("You moved the holes across %s, but they stay in the layer beneath too."), fold);
  case PLEAT_SLIP_OVER_NOTHING:
    return g_strdup (_ ("You copied a hole to where there was no paper."));
  case PLEAT_SLIP_WRONG_LINE:
    return g_strdup_printf (_ ("You opened %s along the wrong line."), fold);
  case PLEAT_SLIP_NOT_MIRRORED:
    return g_strdup_printf (_ ("You copied a shape across %s without mirroring it."), fold);
  case PLEAT_SLIP_TURNED:
    return g_strdup_printf (_ ("You turned a shape round as you opened %s, but a fold mirrors it."),
                            fold);
  }
  return NULL;
}

char *
label_for_slips (const PleatQuestion *question, int choice)
{
  GString *text = g_string_new (NULL);

  /* In the order in which the folds are opened. */
  for (size_t fold = pleat_question_count_folds (question); fold-- > 0;) {
    g_autofree char *sentence = label_for_slip (pleat_question_get_slip (question, choice, fold),
                                                label_for_fold (question, fold));

    if (sentence && !strstr (text->str, sentence))
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentence);
  }
  return g_string_free (text, FALSE);
}

guint32
quiz_draw_seed (void)
{
  return g_random_int_range (1, SEED_LIMIT);
}
