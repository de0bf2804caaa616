#include "files.h"

#include "messages.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum {
  MOST_LINKS = 40, /* as many as Linux follows */
  NEW_FILE_MODE = 0666,
};

/* A file that is about to be written. */
typedef struct {
  char *path; /* at the end of any links */
  gboolean exists;
  int mode;
  char *staged; /* a hidden file with the new contents, until it is renamed to `path` */
  char *backup; /* in a series, a hidden file with the old contents, until all are replaced */
  gboolean is_replaced;
} Replacement;

static void
replacement_clear (Replacement *replacement)
{
  g_free (replacement->path);
  g_free (replacement->staged);
  g_free (replacement->backup);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Replacement, replacement_clear)

gboolean
file_fail_with_code (int code, GError **error)
{
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static char *
name_beside (const char *path, const char *name)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_build_filename (folder, name, NULL);
}

/* Unlike realpath, it also follows a link to a file that is not there yet. */
static char *
follow_links (const char *path)
{
  char *end = g_strdup (path);

  for (int i = 0; i < MOST_LINKS; i++) {
    g_autofree char *text = g_file_read_link (end, NULL);

    if (!text)
      break;

    g_autofree char *link = end;

    end = g_path_is_absolute (text) ? g_strdup (text) : name_beside (link, text);
  }
  return end;
}

/* Fails for whatever must not be replaced. */
static gboolean
replacement_init (Replacement *replacement, const char *path, GError **error)
{
  GStatBuf old;

  *replacement = (Replacement){ .path = follow_links (path), .mode = NEW_FILE_MODE };
  if (g_stat (path, &old) != 0)
    return errno == ENOENT || file_fail_with_code (errno, error);
  if (S_ISDIR (old.st_mode))
    return file_fail_with_code (EISDIR, error);
  if (faccessat (AT_FDCWD, path, W_OK, AT_EACCESS) != 0)
    return file_fail_with_code (errno, error);
  /* A rename would put a plain file in the place of a pipe or a device. */
  if (!S_ISREG (old.st_mode)) {
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                         _ ("only an ordinary file can be replaced"));
    return FALSE;
  }
  replacement->exists = TRUE;
  replacement->mode = (int) (old.st_mode & 0777);
  return TRUE;
}

/* Writes to `path`, with the permissions of the file that is being replaced. */
static gboolean
write_contents (const Replacement *replacement, const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GError) failure = NULL;
  gsize length = 0;
  const char *data = g_bytes_get_data (bytes, &length);

  if (g_file_set_contents_full (path, data, (gssize) length,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                replacement->mode, &failure)) {
    /* The umask has trimmed the mode. Where a file system has no modes, this fails harmlessly. */
    if (replacement->exists)
      g_chmod (path, replacement->mode);
    return TRUE;
  }

  /* GLib's message starts with the name of its temporary file, which the user never chose. */
  const char *cause = g_strrstr (failure->message, ": ");

  g_set_error_literal (error, failure->domain, failure->code,
                       cause ? cause + strlen (": ") : failure->message);
  return FALSE;
}

gboolean
file_replace (const char *path, GBytes *bytes, GError **error)
{
  g_auto (Replacement) replacement = { 0 };

  return replacement_init (&replacement, path, error) &&
         write_contents (&replacement, replacement.path, bytes, error);
}

/* The hidden file lies in the same folder, because a rename cannot leave its file system. */
static char *
name_hidden_file (const Replacement *replacement)
{
  g_autofree char *unique = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (".pleat-", unique, NULL);

  return name_beside (replacement->path, name);
}

static gboolean
replacement_stage (Replacement *replacement, GBytes *bytes, GError **error)
{
  replacement->staged = name_hidden_file (replacement);
  return write_contents (replacement, replacement->staged, bytes, error);
}

/* A rename outlasts a power cut only once its folder is on disk. Not every folder can be synced,
 * and the file has been replaced by now, so a failure is not reported. */
static void
sync_folder_of (const Replacement *replacement)
{
  g_autofree char *path = g_path_get_dirname (replacement->path);
  const int folder = g_open (path, O_RDONLY | O_CLOEXEC, 0);

  if (folder >= 0) {
    fsync (folder);
    close (folder);
  }
}

static gboolean
replacement_put_in_place (Replacement *replacement, GError **error)
{
  if (g_rename (replacement->staged, replacement->path) != 0)
    return file_fail_with_code (errno, error);
  replacement->is_replaced = TRUE;
  sync_folder_of (replacement);
  return TRUE;
}

gboolean
file_replace_if (const char *path, GBytes *bytes, gboolean (*check) (gpointer data, GError **error),
                 gpointer data, GError **error)
{
  g_auto (Replacement) replacement = { 0 };

  if (!replacement_init (&replacement, path, error) ||
      !replacement_stage (&replacement, bytes, error))
    return FALSE;
  if (check (data, error) && replacement_put_in_place (&replacement, error))
    return TRUE;
  g_unlink (replacement.staged);
  return FALSE;
}

/* A hard link keeps the old file under its own name too, so a kill never leaves that name empty.
 * Only where no link can be made, as on FAT, is the file moved aside. */
static gboolean
replacement_keep_old_and_put_in_place (Replacement *replacement, GError **error)
{
  if (replacement->exists) {
    g_autofree char *hidden = name_hidden_file (replacement);

    if (link (replacement->path, hidden) != 0 && g_rename (replacement->path, hidden) != 0)
      return file_fail_with_code (errno, error);
    replacement->backup = g_steal_pointer (&hidden);
  }
  return replacement_put_in_place (replacement, error);
}

static void
replacement_restore (const Replacement *replacement)
{
  /* Between two links to one file, a rename succeeds and leaves both. */
  if (replacement->backup && g_rename (replacement->backup, replacement->path) == 0)
    g_unlink (replacement->backup);
  else if (!replacement->backup && replacement->is_replaced)
    g_unlink (replacement->path);
  if (replacement->staged && !replacement->is_replaced)
    g_unlink (replacement->staged);
}

static gboolean
blame_file (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

/* Every file is checked before any is made, and all are made before any is replaced. */
static gboolean
replace_series (Replacement *replacements, const char *const *paths, FileContentsFunc make,
                gpointer data, GError **error)
{
  for (guint i = 0; paths[i]; i++)
    if (!replacement_init (&replacements[i], paths[i], error))
      return blame_file (paths[i], error);
  for (guint i = 0; paths[i]; i++) {
    g_autoptr (GBytes) bytes = make (i, data, error);

    if (!bytes)
      return FALSE;
    if (!replacement_stage (&replacements[i], bytes, error))
      return blame_file (paths[i], error);
  }
  for (guint i = 0; paths[i]; i++)
    if (!replacement_keep_old_and_put_in_place (&replacements[i], error))
      return blame_file (paths[i], error);
  return TRUE;
}

gboolean
file_replace_all (const char *const *paths, FileContentsFunc make, gpointer data, GError **error)
{
  const guint count = g_strv_length ((char **) paths);

  if (count == 1) {
    g_autoptr (GBytes) bytes = make (0, data, error);

    return bytes && file_replace (paths[0], bytes, error);
  }

  g_autofree Replacement *replacements = g_new0 (Replacement, count);
  const gboolean replaced = replace_series (replacements, paths, make, data, error);

  /* Backwards, because two links may lead to one file. */
  for (guint i = count; i-- > 0;) {
    if (!replaced)
      replacement_restore (&replacements[i]);
    else if (replacements[i].backup)
      g_unlink (replacements[i].backup);
    replacement_clear (&replacements[i]);
  }
  return replaced;
}

void
file_set_aside (const char *path, const char *stem, const char *ending, const char *cause,
                GError **error)
{
  g_autofree char *aside = NULL;

  for (guint number = 1; !aside || g_file_test (aside, G_FILE_TEST_EXISTS); number++) {
    g_free (aside);
    aside = g_strdup_printf ("%s-%u%s", stem, number, ending);
  }

  g_autofree char *place = g_filename_display_name (g_rename (path, aside) == 0 ? aside : path);

  input_refuse (error, _ ("%s\n\nThe file is kept as “%s”."), cause, place);
}
