#include "command.h"
#include "diagram/diagrams.h"
#include "punch/target-worksheet.h"

#include <glib/gi18n.h>

typedef struct {
  gboolean counts, makes_worksheet, keeps_to_corners;
} PunchFlags;

static PleatFoldLines
get_lines (const PunchFlags *flags)
{
  return flags->keeps_to_corners ? PLEAT_LINES_WHOLE : PLEAT_LINES_ALL;
}

/* Scripts read these words, so they are not translated. */
static char *
print_answer (const GPtrArray *targets, guint index, gconstpointer data)
{
  const PunchFlags *flags = data;
  g_autoptr (PleatPlan) plan = NULL;
  char *text = NULL;

  expect_ok (pleat_target_solve (*(const PleatTarget *) targets->pdata[index], get_lines (flags),
                                 NULL, NULL, &plan));
  if (!plan)
    return g_strdup (flags->counts ? "impossible\n" : "# impossible\n");
  if (flags->counts)
    return g_strdup_printf ("%zu\n", pleat_plan_count_steps (plan) - 1);
  expect_ok (pleat_plan_print (plan, &text));
  return text;
}

static ExitCode
write_text (const Call *call, const GArray *targets, const PunchFlags *flags)
{
  g_autoptr (GPtrArray) each = g_ptr_array_new ();

  for (guint i = 0; i < targets->len; i++)
    g_ptr_array_add (each, &g_array_index (targets, PleatTarget, i));
  return call_write_text (call, each, print_answer, flags);
}

static ExitCode
write_pictures (const Call *call, const GArray *targets, const PunchFlags *flags)
{
  g_autoptr (GArray) solved = solved_targets_new ();
  g_autoptr (GPtrArray) answers = g_ptr_array_new ();

  for (guint i = 0; i < targets->len; i++) {
    solved_targets_add (solved, g_array_index (targets, PleatTarget, i), get_lines (flags));
    if (g_array_index (solved, SolvedTarget, i).answer)
      g_ptr_array_add (answers, g_array_index (solved, SolvedTarget, i).answer);
    else
      call_warn (call, _ ("picture %u is impossible"), i + 1);
  }
  if (flags->makes_worksheet)
    return call_write_album (
        call, album_of_targets (solved, NULL, WORKSHEET_WITH_KEY, call->setup.paper));
  if (answers->len == 0)
    return report_failure (call->input_path, _ ("no picture has an answer to draw"));
  return call_write_album (call, album_of_sheet_instructions (answers, call->setup.paper));
}

ExitCode
run_punch_command (char **arguments)
{
  g_auto (Call) call = { 0 };
  PunchFlags flags = { 0 };
  const GOptionEntry options[] = {
    { .long_name = "whole",
      .arg = G_OPTION_ARG_NONE,
      .arg_data = &flags.keeps_to_corners,
      .description = _ ("Fold only along lines through the corners of cells") },
    { .long_name = "count",
      .arg = G_OPTION_ARG_NONE,
      .arg_data = &flags.counts,
      .description = _ ("Show only the number of folds") },
    { .long_name = "worksheet",
      .arg = G_OPTION_ARG_NONE,
      .arg_data = &flags.makes_worksheet,
      .description = _ ("Draw the pictures as puzzles, with paper to cut out and a key") },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry *outputs = options + 1; /* all but --whole */

  if (!call_parse (&call, arguments, _ ("Find the fewest folds for one punch to make a picture"),
                   options) ||
      find_only_flag (outputs) < 0)
    return EXIT_WRONG_CALL;
  if (!call.exports && flags.makes_worksheet)
    return refuse_call (_ ("--%s gives only a picture: add -o OUT.pdf"), "worksheet");
  if (call.exports && flags.counts)
    return refuse_call (_ ("%s gives only text"), "--count");

  g_autoptr (GArray) targets = call_read_targets (&call);

  if (!targets)
    return EXIT_FAILED;
  return (call.exports ? write_pictures : write_text) (&call, targets, &flags);
}
