#include "commands.h"

#include <glib/gstdio.h>

static char *scratch_folder;

static void
remove_scratch_folder (gpointer data)
{
  const char *const command[] = { "rm", "-rf", scratch_folder, NULL };

  g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL,
                NULL);
  g_clear_pointer (&scratch_folder, g_free);
}

const char *
scratch_path (const char *name)
{
  if (!scratch_folder) {
    scratch_folder = g_dir_make_tmp ("pleat-test-XXXXXX", NULL);
    g_test_queue_destroy (remove_scratch_folder, NULL);
  }

  char *path = g_build_filename (scratch_folder, name, NULL);
  g_test_queue_free (path);
  return path;
}

char *
scratch_read (const char *name)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (scratch_path (name), &text, NULL, NULL));
  return text;
}

void
scratch_write (const char *name, const char *text)
{
  g_assert_true (g_file_set_contents (scratch_path (name), text, -1, NULL));
}

char *
scratch_list (void)
{
  return g_strchomp (output_of ("ls -A | tr '\\n' ' '", ""));
}

Outcome
run_shell (const char *line, const char *input)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *path = g_strconcat (g_test_get_filename (G_TEST_BUILT, "..", "src", "cli", NULL),
                                       ":", g_getenv ("PATH"), NULL);
  g_autoptr (GError) error = NULL;
  Outcome outcome = { 0 };
  g_autofree char *input_path = NULL;

  /* From a file, because a program that exits early would break a pipe. */
  g_close (g_file_open_tmp (NULL, &input_path, NULL), NULL);
  g_assert_true (g_file_set_contents (input_path, input, -1, NULL));
  g_subprocess_launcher_set_stdin_file_path (launcher, input_path);

  g_subprocess_launcher_setenv (launcher, "PATH", path, TRUE);

  g_subprocess_launcher_set_cwd (launcher, scratch_path (""));

  g_autoptr (GSubprocess) shell =
      g_subprocess_launcher_spawn (launcher, &error, "sh", "-c", line, NULL);

  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (shell, NULL, NULL, &outcome.out, &outcome.err, &error);
  g_unlink (input_path);
  g_assert_no_error (error);
  outcome.code = g_subprocess_get_if_exited (shell) ? g_subprocess_get_exit_status (shell) : -1;
  return outcome;
}

void
outcome_clear (Outcome *outcome)
{
  g_free (outcome->out);
  g_free (outcome->err);
}

char *
output_of (const char *line, const char *input)
{
  g_auto (Outcome) outcome = run_shell (line, input);

  g_test_message ("%s", line);
  g_assert_cmpstr (outcome.err, ==, "");
  g_assert_cmpint (outcome.code, ==, 0);
  return g_steal_pointer (&outcome.out);
}

void
assert_output (const char *line, const char *input, const char *expected)
{
  g_autofree char *output = output_of (line, input);

  g_assert_cmpstr (output, ==, expected);
}

void
assert_refused (const char *line, const char *input, int code, const char *message)
{
  g_auto (Outcome) outcome = run_shell (line, input);
  g_autofree char *start = g_strndup (outcome.err, strlen (message));

  g_test_message ("%s: %s", line, outcome.err);
  g_assert_cmpstr (start, ==, message);
  g_assert_cmpint (outcome.code, ==, code);
  g_assert_cmpstr (outcome.out, ==, "");
}
