#include "commands.h"
#include "files.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
  NOBODY = 65534
};

/* The cause of a failure, or NULL. */
static const char *
replace (const char *name)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new text", strlen ("new text"));
  g_autoptr (GError) error = NULL;

  return file_replace (scratch_path (name), bytes, &error) ? NULL
                                                           : g_intern_string (error->message);
}

/* Permissions do not bind root. */
static const char *
replace_as_user (const char *name)
{
  const uid_t self = geteuid ();

  if (self == 0)
    g_assert_cmpint (seteuid (NOBODY), ==, 0);

  const char *cause = replace (name);

  g_assert_cmpint (seteuid (self), ==, 0);
  return cause;
}

static void
test_link_and_mode_are_kept (void)
{
  umask (022);
  assert_output ("echo old >file && chmod 660 file && ln -s file link", "", "");
  g_assert_cmpstr (replace ("link"), ==, NULL);
  assert_output ("readlink link && stat -c %a file && cat file", "", "file\n660\nnew text");
}

static void
test_failed_write (void)
{
  struct rlimit usual;

  scratch_write ("file", "old");
  g_assert_cmpint (getrlimit (RLIMIT_FSIZE, &usual), ==, 0);
  signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, usual.rlim_max });

  const char *cause = replace ("file");

  setrlimit (RLIMIT_FSIZE, &usual);
  g_assert_cmpstr (cause, ==, "File too large");
  assert_output ("ls -A && cat file", "", "file\nold");
}

static void
test_read_only_folder (void)
{
  assert_output ("echo old >file && chmod 666 file && chmod 555 .", "", "");
  g_assert_cmpstr (replace_as_user ("file"), ==, "Permission denied");
  assert_output ("chmod 700 . && ls -A && cat file", "", "file\nold\n");
}

static void
test_read_only_file (void)
{
  assert_output ("echo old >file && chmod 444 file && chmod 777 .", "", "");
  g_assert_cmpstr (replace_as_user ("file"), ==, "Permission denied");
  assert_output ("ls -A && cat file", "", "file\nold\n");
}

static void
test_what_is_no_file_stays (void)
{
  assert_output ("mkfifo pipe && mkdir folder", "", "");
  g_assert_cmpstr (replace ("pipe"), ==, "only an ordinary file can be replaced");
  g_assert_cmpstr (replace ("folder"), ==, "Is a directory");
  assert_output ("ls -AF", "", "folder/\npipe|\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/files/link-and-mode-are-kept", test_link_and_mode_are_kept);
  g_test_add_func ("/files/failed-write", test_failed_write);
  g_test_add_func ("/files/read-only-folder", test_read_only_folder);
  g_test_add_func ("/files/read-only-file", test_read_only_file);
  g_test_add_func ("/files/what-is-no-file-stays", test_what_is_no_file_stays);
  return g_test_run ();
}
