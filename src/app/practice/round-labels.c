#include "round-labels.h"

#include "quiz/quiz-paint.h"
#include "sheet/move-labels.h"

#include <glib/gi18n.h>

static char *
format_seconds (guint seconds)
{
  return g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60);
}

char *
label_for_round (const Round *round)
{
  if (!round_is_test (round))
    return g_strdup (_ ("Practice"));
  if (round_is_running (round))
    return format_seconds (round_get_seconds_left (round));
  return g_strdup_printf (_ ("%u of %u right"), round_count_right (round),
                          round_count_turns (round));
}

char *
label_for_score (const Round *round)
{
  g_autofree char *time = format_seconds (round_get_seconds_taken (round));

  if (!round_is_test (round))
    return g_strdup_printf (_ ("%u of %u right"), round_count_right (round),
                            round_count_answered (round));
  if (round_is_running (round))
    return g_strdup_printf (_ ("%u of %u answered"), round_count_answered (round),
                            round_count_turns (round));
  return g_strdup_printf (round_get_seconds_left (round) > 0 ? _ ("Finished in %s")
                                                             : _ ("The time was up after %s"),
                          time);
}

char *
label_for_verdict (const Round *round)
{
  const Turn *turn = round_get_turn (round, round_get_position (round));
  const char *letter = choice_get_letter (pleat_question_get_answer (turn->question));

  if (!round_reveals (round))
    return g_strdup (turn->was_missed ? _ ("You missed this one before. Try it again.")
                                      : _ ("Where are the holes when it is opened?"));
  if (turn_is_right (turn))
    return g_strdup (_ ("Right!"));
  return g_strdup_printf (turn->chosen == NOT_ANSWERED ? _ ("Not answered: it is %s")
                                                       : _ ("Not quite: it is %s"),
                          letter);
}

char *
label_for_question (const PleatQuestion *question)
{
  const PleatModel *model = pleat_question_get_model (question);
  g_autoptr (PleatPaper) paper = NULL;
  GString *text = g_string_new (NULL);

  expect_ok (pleat_model_follow (model, 0, &paper));
  for (size_t i = 0; i < pleat_model_count_moves (model); i++) {
    g_autofree char *label = label_for_move (paper, pleat_model_get_move (model, i));

    g_string_append_printf (text, "%s. ", label);
    expect_ok (pleat_paper_make_move (paper, pleat_model_get_move (model, i)));
  }
  return g_string_free (text, FALSE);
}
