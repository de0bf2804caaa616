#include "command.h"
#include "config.h"
#include "installation.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>

static const struct {
  const char *name;
  const char *purpose;
  ExitCode (*run) (char **arguments);
} commands[] = {
  { .name = "sheet", .purpose = N_ ("Fold sheets and show the result"), .run = run_sheet_command },
  { .name = "strip",
    .purpose = N_ ("Find the fewest folds for strips of creases"),
    .run = run_strip_command },
  { .name = "card", .purpose = N_ ("Draw punched cards"), .run = run_card_command },
  { .name = "quiz",
    .purpose = N_ ("Make fold-and-punch questions, or a worksheet"),
    .run = run_quiz_command },
  { .name = "punch",
    .purpose = N_ ("Find the fewest folds for one punch to make a picture"),
    .run = run_punch_command },
};

static void
print_help (void)
{
  printf ("%s\n\n", _ ("Usage: pleat-cli COMMAND [OPTION…] [FILE]"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    printf ("  %-12s%s\n", commands[i].name, _ (commands[i].purpose));
  printf ("  %-12s%s\n", "--version", _ ("Show the version"));
  printf (
      "\n%s\n",
      _ ("Without FILE, or with “-”, it reads standard input.\n“pleat-cli COMMAND --help” lists a command’s options."));
}

int
main (int argc, char **argv)
{
  installation_set_up_language ();
  /* A size limit is then a failed write, with a message and nothing left behind. */
  signal (SIGXFSZ, SIG_IGN);

  if (argc < 2)
    return refuse_call ("%s", _ ("expected a command"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (argv[1], commands[i].name))
      return commands[i].run (argv + 1);

  if (g_str_equal (argv[1], "--help") || g_str_equal (argv[1], "-h"))
    print_help ();
  else if (g_str_equal (argv[1], "--version"))
    puts ("pleat-cli " VERSION);
  else
    return refuse_call (_ ("there is no command “%s”"), argv[1]);
  return finish_printing ();
}
