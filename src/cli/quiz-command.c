#include "card-options.h"
#include "command.h"
#include "practice/question-set.h"
#include "quiz/worksheet.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

typedef struct {
  char *seed, *count, *level, *style, *swap, *title, *versions, *key;
  gboolean is_drawn;
} QuizFlags;

static void
quiz_flags_clear (QuizFlags *flags)
{
  char *texts[] = { flags->seed, flags->count, flags->level,    flags->style,
                    flags->swap, flags->title, flags->versions, flags->key };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QuizFlags, quiz_flags_clear)

static gboolean
parse_flags (QuizFlags *flags, Call *call, char **arguments)
{
  const GOptionEntry options[] = {
    { .long_name = "seed",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &flags->seed,
      .description = _ ("The same seed gives the same quiz (default: a random one)"),
      .arg_description = "N" },
    { .long_name = "count",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &flags->count,
      .description = _ ("The number of questions (default: 10, or FILE’s sheets)"),
      .arg_description = "N" },
    { .long_name = "level",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &flags->level,
      .description = _ ("How hard they are (default: 1)"),
      .arg_description = "0|1|2|3" },
    { .long_name = "style",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &flags->style,
      .description = _ ("The kind of question (default: holes)"),
      .arg_description = "holes|exam|shapes" },
    { .long_name = "swap",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &flags->swap,
      .description = _ ("Put other questions in these places"),
      .arg_description = "N,N" },
    { .long_name = "title",
      .arg = G_OPTION_ARG_FILENAME,
      .arg_data = &flags->title,
      .description = _ ("The worksheet’s title"),
      .arg_description = _ ("TEXT") },
    { .long_name = "versions",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &flags->versions,
      .description = _ ("Make N versions of it that differ in order"),
      .arg_description = "N" },
    { .long_name = "draw",
      .arg = G_OPTION_ARG_NONE,
      .arg_data = &flags->is_drawn,
      .description = _ ("Have the holes drawn, in place of choices") },
    { .long_name = "key",
      .arg = G_OPTION_ARG_FILENAME,
      .arg_data = &flags->key,
      .description = _ ("Write the key to a file of its own"),
      .arg_description = "KEY.pdf" },
    G_OPTION_ENTRY_NULL,
  };

  return call_parse (call, arguments, _ ("Make fold-and-punch questions, or a worksheet"), options);
}

static gboolean
is_same_path (const char *path, const char *other_path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) other = g_file_new_for_path (other_path);

  return g_file_equal (file, other);
}

static gboolean
check_worksheet_flags (const QuizFlags *flags, const Call *call)
{
  const char *given[] = { flags->title ? "title" : NULL, flags->versions ? "versions" : NULL,
                          flags->is_drawn ? "draw" : NULL, flags->key ? "key" : NULL };

  for (gsize i = 0; i < G_N_ELEMENTS (given); i++)
    if (given[i] && !call->exports) {
      refuse_call (_ ("--%s needs a file such as -o %s"), given[i], "worksheet.pdf");
      return FALSE;
    }
  if (flags->key &&
      (!path_has_ending (flags->key, ".pdf") || is_same_path (flags->key, call->output_path)))
    refuse_call ("%s", _ ("--key takes another file, whose name ends in .pdf"));
  else if (flags->title && (!g_utf8_validate (flags->title, -1, NULL) ||
                            g_utf8_strlen (flags->title, -1) > PLEAT_MAX_LABEL_LENGTH))
    refuse_call (_ ("expected UTF-8 text of at most %d characters"), PLEAT_MAX_LABEL_LENGTH);
  else
    return TRUE;
  return FALSE;
}

/* An empty set, or NULL after a wrong call. */
static QuestionSet *
start_set (const QuizFlags *flags)
{
  g_autoptr (GError) error = NULL;
  guint seed = quiz_draw_seed ();
  guint level = 1;
  int style = PLEAT_STYLE_HOLES;

  if (flags->style && !parse_choice (flags->style, style_names, &style, &error)) {
    refuse_option ("style", error);
    return NULL;
  }
  if (!read_whole_option ("seed", flags->seed, 0, G_MAXUINT32, &seed) ||
      !read_whole_option ("level", flags->level, 0, PLEAT_QUIZ_LEVELS, &level))
    return NULL;
  return question_set_new ((QuizKind){ .style = style, .level = (int) level }, seed);
}

static gboolean
add_own_sheets (QuestionSet *set, Call *call)
{
  g_autoptr (GPtrArray) items = call_read_items (call, PART_SHEETS);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; items && i < items->len; i++)
    if (!question_set_add_sheet (set, pleat_item_get_model (items->pdata[i]), i + 1, &error)) {
      report_failure (call->input_path, error->message);
      return FALSE;
    }
  return items != NULL;
}

static gboolean
swap_questions (QuestionSet *set, const char *places)
{
  g_auto (GStrv) numbers = g_strsplit (places ? places : "", ",", -1);

  for (char **number = numbers; *number; number++) {
    guint place = 0;

    if (!read_whole_option ("swap", g_strstrip (*number), 1, set->questions->len, &place))
      return FALSE;
    question_set_swap (set, place - 1);
  }
  return TRUE;
}

static char *
print_question (const GPtrArray *questions, guint index, gconstpointer data)
{
  char *text = NULL;

  expect_ok (pleat_model_print (pleat_question_get_model (questions->pdata[index]), &text));
  return text;
}

static ExitCode
write_worksheet (const QuizFlags *flags, const Call *call, const QuestionSet *set, guint versions)
{
  g_autofree char *origin = question_set_describe (set);
  Worksheet worksheet = { .questions = set->questions,
                          .style = set->kind.style,
                          .title = flags->title,
                          .origin = origin,
                          .versions = versions,
                          .is_drawn = flags->is_drawn,
                          .part = WORKSHEET_KEY };
  Call for_key = *call;

  for_key.output_path = flags->key;
  for_key.export.format = EXPORT_PDF;

  /* The key is written first, so that if either write fails, OUT is as it was. */
  const ExitCode code =
      flags->key ? call_write_album (&for_key, album_of_worksheet (&worksheet, call->setup.paper))
                 : EXIT_DONE;

  worksheet.part = flags->key ? WORKSHEET_QUESTIONS : WORKSHEET_WITH_KEY;
  return code == EXIT_DONE
             ? call_write_album (call, album_of_worksheet (&worksheet, call->setup.paper))
             : code;
}

ExitCode
run_quiz_command (char **arguments)
{
  g_auto (Call) call = { 0 };
  g_auto (QuizFlags) flags = { 0 };
  g_autoptr (QuestionSet) set = parse_flags (&flags, &call, arguments) ? start_set (&flags) : NULL;
  guint count = call.has_file_argument ? 0 : USUAL_QUESTION_COUNT;
  guint versions = 1;

  if (!set || !check_worksheet_flags (&flags, &call) ||
      !read_whole_option ("count", flags.count, 1, PLEAT_MAX_QUESTIONS, &count) ||
      !read_whole_option ("versions", flags.versions, 1, MOST_VERSIONS, &versions))
    return EXIT_WRONG_CALL;
  if (call.has_file_argument && !add_own_sheets (set, &call))
    return EXIT_FAILED;
  if (flags.count && count < set->questions->len)
    call_warn (&call, _ ("--count is less than the %u sheets, which are all kept"),
               set->questions->len);
  if (flags.level && set->kind.style == PLEAT_STYLE_EXAM)
    call_warn (&call, "%s", _ ("--level does nothing to an exam, which is a mix"));
  question_set_fill (set, count);
  if (!swap_questions (set, flags.swap))
    return EXIT_WRONG_CALL;
  return call.exports ? write_worksheet (&flags, &call, set, versions)
                      : call_write_text (&call, set->questions, print_question, NULL);
}
