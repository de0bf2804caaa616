#include "files.h"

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
  /* Hidden files that hold the new contents, and in a series the old, until all is done. */
  char *staged, *set_aside;
  gboolean is_replaced;
} Target;

static void
target_clear (Target *target)
{
  g_free (target->path);
  g_free (target->staged);
  g_free (target->set_aside);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Target, target_clear)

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
target_init (Target *target, const char *path, GError **error)
{
  GStatBuf old;

  *target = (Target){ .path = follow_links (path), .mode = NEW_FILE_MODE };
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
  target->exists = TRUE;
  target->mode = (int) (old.st_mode & 0777);
  return TRUE;
}

/* Writes to `path`, with the target's permissions. */
static gboolean
write_for_target (const Target *target, const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GError) failure = NULL;
  gsize length = 0;
  const char *data = g_bytes_get_data (bytes, &length);

  if (g_file_set_contents_full (path, data, (gssize) length,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                target->mode, &failure)) {
    /* The umask has trimmed the mode. Where a file system has no modes, this fails harmlessly. */
    if (target->exists)
      g_chmod (path, target->mode);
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
  g_auto (Target) target = { 0 };

  return target_init (&target, path, error) &&
         write_for_target (&target, target.path, bytes, error);
}

/* It lies in the same folder, because a rename cannot leave its file system. */
static char *
name_hidden_file (const Target *target)
{
  g_autofree char *unique = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (".pleat-", unique, NULL);

  return name_beside (target->path, name);
}

static gboolean
target_stage (Target *target, GBytes *bytes, GError **error)
{
  target->staged = name_hidden_file (target);
  return write_for_target (target, target->staged, bytes, error);
}

/* A rename outlasts a power cut only once its folder is on disk. Not every folder can be synced,
 * and the file has been replaced by now, so a failure is not reported. */
static void
sync_folder_of (const Target *target)
{
  g_autofree char *path = g_path_get_dirname (target->path);
  const int folder = g_open (path, O_RDONLY | O_CLOEXEC, 0);

  if (folder >= 0) {
    fsync (folder);
    close (folder);
  }
}

static gboolean
target_put_in_place (Target *target, GError **error)
{
  if (g_rename (target->staged, target->path) != 0)
    return file_fail_with_code (errno, error);
  target->is_replaced = TRUE;
  sync_folder_of (target);
  return TRUE;
}

gboolean
file_replace_if (const char *path, GBytes *bytes, gboolean (*check) (gpointer data, GError **error),
                 gpointer data, GError **error)
{
  g_auto (Target) target = { 0 };

  if (!target_init (&target, path, error) || !target_stage (&target, bytes, error))
    return FALSE;
  if (check (data, error) && target_put_in_place (&target, error))
    return TRUE;
  g_unlink (target.staged);
  return FALSE;
}

/* A hard link keeps the old file under its own name too, so a kill never leaves that name empty.
 * Only where no link can be made, as on FAT, is the file moved aside. */
static gboolean
target_replace (Target *target, GError **error)
{
  if (target->exists) {
    g_autofree char *hidden = name_hidden_file (target);

    if (link (target->path, hidden) != 0 && g_rename (target->path, hidden) != 0)
      return file_fail_with_code (errno, error);
    target->set_aside = g_steal_pointer (&hidden);
  }
  return target_put_in_place (target, error);
}

static void
target_restore (const Target *target)
{
  /* Between two links to one file, a rename succeeds and leaves both. */
  if (target->set_aside && g_rename (target->set_aside, target->path) == 0)
    g_unlink (target->set_aside);
  else if (!target->set_aside && target->is_replaced)
    g_unlink (target->path);
  if (target->staged && !target->is_replaced)
    g_unlink (target->staged);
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
replace_series (Target *targets, const char *const *paths, FileContentsFunc make, gpointer data,
                GError **error)
{
  for (guint i = 0; paths[i]; i++)
    if (!target_init (&targets[i], paths[i], error))
      return blame_file (paths[i], error);
  for (guint i = 0; paths[i]; i++) {
    g_autoptr (GBytes) bytes = make (i, data, error);

    if (!bytes)
      return FALSE;
    if (!target_stage (&targets[i], bytes, error))
      return blame_file (paths[i], error);
  }
  for (guint i = 0; paths[i]; i++)
    if (!target_replace (&targets[i], error))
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

  g_autofree Target *targets = g_new0 (Target, count);
  const gboolean replaced = replace_series (targets, paths, make, data, error);

  /* Backwards, because two links may lead to one file. */
  for (guint i = count; i-- > 0;) {
    if (!replaced)
      target_restore (&targets[i]);
    else if (targets[i].set_aside)
      g_unlink (targets[i].set_aside);
    target_clear (&targets[i]);
  }
  return replaced;
}
