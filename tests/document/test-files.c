#include "commands.h"
#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
  NOBODY = 65534
};

static GBytes *
make_new_text (guint index, gpointer data, GError **error)
{
  return g_bytes_new_static ("new text", strlen ("new text"));
}

/* The names have spaces between them. It gives the cause of a failure, or NULL. */
static const char *
replace_with (const char *names, FileContentsFunc make)
{
  g_auto (GStrv) each = g_strsplit (names, " ", -1);
  g_autofree const char **paths = g_new0 (const char *, g_strv_length (each) + 1);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; each[i]; i++)
    paths[i] = scratch_path (each[i]);
  return file_replace_all (paths, make, NULL, &error) ? NULL : g_intern_string (error->message);
}

static const char *
replace (const char *names)
{
  return replace_with (names, make_new_text);
}

/* Permissions do not bind root. */
static const char *
replace_as_user (const char *names)
{
  const uid_t self = geteuid ();

  if (self == 0)
    g_assert_cmpint (seteuid (NOBODY), ==, 0);

  const char *cause = replace (names);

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
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ .rlim_cur = 4, .rlim_max = usual.rlim_max });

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

static void
test_link_to_nothing_is_kept (void)
{
  assert_output ("mkdir folder && ln -s ../file folder/link && ln -s loop loop", "", "");
  g_assert_cmpstr (replace ("folder/link"), ==, NULL);
  g_assert_cmpstr (replace ("loop"), ==, "Too many levels of symbolic links");
  assert_output ("readlink folder/link loop && cat file", "", "../file\nloop\nnew text");
}

static void
test_series_keeps_links_and_modes (void)
{
  umask (022);
  assert_output ("mkdir far && echo old | tee a >far/file && chmod 660 a && ln -s far/file b", "",
                 "");
  g_assert_cmpstr (replace ("a b c"), ==, NULL);
  assert_output ("ls -AF . far | xargs && stat -c %a a c && cat a far/file c", "",
                 ".: a b@ c far/ far: file\n660\n644\nnew textnew textnew text");
}

static void
test_series_stops_at_a_read_only_file (void)
{
  assert_output ("echo old | tee a >b && chmod 666 a && chmod 444 b && chmod 777 .", "", "");
  g_assert_cmpstr (replace_as_user ("a b c"), ==, "b: Permission denied");
  assert_output ("ls -A && cat a b", "", "a\nb\nold\nold\n");
}

static GBytes *
make_while_a_folder_appears (guint index, gpointer data, GError **error)
{
  assert_output ("mkdir -p c", "", "");
  return make_new_text (index, data, error);
}

static void
test_series_is_undone_after_a_late_failure (void)
{
  scratch_write ("a", "old");
  g_assert_cmpstr (replace_with ("a b c d", make_while_a_folder_appears), ==, "c: Is a directory");
  assert_output ("ls -AF && cat a", "", "a\nc/\nold");
}

/* What the file "a" held when a folder was last synced. */
static char *synced_text;

/* This takes the place of the C library's, since a test cannot cut the power. */
int
fsync (int fd)
{
  struct stat facts;

  if (fstat (fd, &facts) == 0 && S_ISDIR (facts.st_mode)) {
    g_clear_pointer (&synced_text, g_free);
    g_file_get_contents (scratch_path ("a"), &synced_text, NULL, NULL);
  }
  return 0;
}

static gboolean
agree (gpointer data, GError **error)
{
  return TRUE;
}

static void
test_last_rename_is_synced (void)
{
  g_autoptr (GBytes) bytes = make_new_text (0, NULL, NULL);

  scratch_write ("a", "old");
  g_assert_true (file_replace_if (scratch_path ("a"), bytes, agree, NULL, NULL));
  g_assert_cmpstr (synced_text, ==, "new text");

  scratch_write ("a", "old");
  g_assert_cmpstr (replace ("b a"), ==, NULL);
  g_assert_cmpstr (synced_text, ==, "new text");
}

static const char *watched_path;
static gboolean was_ever_missing, refuses_next_rename;

/* This too takes the place of the C library's, to see what a kill after each rename would leave. */
int
rename (const char *old, const char *new)
{
  if (refuses_next_rename && g_strcmp0 (new, watched_path) == 0) {
    refuses_next_rename = FALSE;
    errno = EIO;
    return -1;
  }

  const int result = renameat (AT_FDCWD, old, AT_FDCWD, new);

  if (result == 0 && watched_path && access (watched_path, F_OK) != 0)
    was_ever_missing = TRUE;
  return result;
}

static void
test_series_leaves_no_name_empty (void)
{
  scratch_write ("a", "old");
  watched_path = scratch_path ("a");
  refuses_next_rename = TRUE;
  g_assert_cmpstr (replace ("a b"), ==, "a: Input/output error");
  assert_output ("ls -A && cat a", "", "a\nold");
  g_assert_cmpstr (replace ("a b"), ==, NULL);
  assert_output ("ls -A && cat a", "", "a\nb\nnew text");
  watched_path = NULL;
  g_assert_false (was_ever_missing);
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
  g_test_add_func ("/files/link-to-nothing-is-kept", test_link_to_nothing_is_kept);
  g_test_add_func ("/files/series-keeps-links-and-modes", test_series_keeps_links_and_modes);
  g_test_add_func ("/files/series-stops-at-a-read-only-file",
                   test_series_stops_at_a_read_only_file);
  g_test_add_func ("/files/series-is-undone-after-a-late-failure",
                   test_series_is_undone_after_a_late_failure);
  g_test_add_func ("/files/last-rename-is-synced", test_last_rename_is_synced);
  g_test_add_func ("/files/series-leaves-no-name-empty", test_series_leaves_no_name_empty);
  return g_test_run ();
}
