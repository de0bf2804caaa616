#include "command.h"
#include "quiz/worksheet.h"

#include <glib/gi18n.h>

static char *
print_question (const GPtrArray *plans, guint index, gconstpointer data)
{
  char *text = NULL;

  expect_ok (pleat_plan_print (plans->pdata[index], &text));
  return text;
}

static ExitCode
write_questions (const Call *call, QuizChoice choice)
{
  g_autoptr (GPtrArray) plans = g_ptr_array_new ();
  PleatQuiz *quiz = NULL;

  expect_ok (pleat_quiz_new (choice.seed, choice.level, choice.count, &quiz));
  for (guint i = 0; i < choice.count; i++)
    g_ptr_array_add (plans, (gpointer) pleat_quiz_get_plan (quiz, i));

  const ExitCode code = call_write_text (call, plans, print_question, NULL);

  pleat_quiz_free (quiz);
  return code;
}

ExitCode
run_quiz_command (char **arguments)
{
  g_auto (Call) call = { .reads_nothing = TRUE };
  g_autofree char *seed_text = NULL;
  g_autofree char *count_text = NULL;
  g_autofree char *level_text = NULL;
  guint seed = quiz_draw_seed ();
  guint count = USUAL_QUESTION_COUNT;
  guint level = 1;
  const GOptionEntry options[] = {
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
      _ ("The same seed gives the same quiz (default: a random one)"), "N" },
    { "count", 0, 0, G_OPTION_ARG_STRING, &count_text, _ ("The number of questions (default: 10)"),
      "N" },
    { "level", 0, 0, G_OPTION_ARG_STRING, &level_text, _ ("How hard they are (default: 1)"),
      "1|2|3" },
    G_OPTION_ENTRY_NULL,
  };

  if (!call_parse (&call, arguments, _ ("Make fold-and-punch questions, or a worksheet"),
                   options) ||
      !read_whole_option ("seed", seed_text, 0, G_MAXUINT32, &seed) ||
      !read_whole_option ("count", count_text, 1, PLEAT_MAX_QUESTIONS, &count) ||
      !read_whole_option ("level", level_text, 1, PLEAT_QUIZ_LEVELS, &level))
    return EXIT_WRONG_CALL;

  const QuizChoice choice = { seed, (int) level, count };

  return call.draws ? call_write_album (&call, album_of_worksheet (choice, call.setup.paper))
                    : write_questions (&call, choice);
}
