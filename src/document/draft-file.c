#include "draft-file.h"

#include "files.h"
#include "storage.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define DRAFTS "drafts"
#define LOCK_ENDING ".lock"
#define RELEASE_1_DRAFT "autosave" DOCUMENT_ENDING

struct DraftFile {
  char *folder, *lock_path;
  GFile *file;

  GMutex mutex; /* guards the rest */
  int lock;     /* a file descriptor, or -1 */
  guint64 revision;
};

static DraftFile *
draft_file_new_named (const char *folder, const char *name)
{
  DraftFile *self = g_atomic_rc_box_new0 (DraftFile);
  g_autofree char *stem = g_build_filename (folder, DRAFTS, name, NULL);
  g_autofree char *path = g_strconcat (stem, DOCUMENT_ENDING, NULL);

  self->folder = g_strdup (folder);
  self->lock_path = g_strconcat (stem, LOCK_ENDING, NULL);
  self->file = g_file_new_for_path (path);
  self->lock = -1;
  g_mutex_init (&self->mutex);
  return self;
}

/* Names start with the time, so that sorting them sorts the drafts by age. */
DraftFile *
draft_file_new (const char *folder)
{
  g_autofree char *name =
      g_strdup_printf ("%" G_GINT64_FORMAT "-%08x", g_get_real_time (), g_random_int ());

  return draft_file_new_named (folder, name);
}

DraftFile *
draft_file_ref (DraftFile *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  DraftFile *self = data;

  if (self->lock >= 0) {
    g_unlink (self->lock_path);
    close (self->lock);
  }
  g_mutex_clear (&self->mutex);
  g_object_unref (self->file);
  g_free (self->lock_path);
  g_free (self->folder);
}

void
draft_file_unref (DraftFile *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static gboolean
take_lock (DraftFile *self, GError **error)
{
  g_autofree char *drafts = g_path_get_dirname (self->lock_path);

  /* A lock whose file has been removed keeps nobody out, so it is taken anew. */
  for (struct stat facts; self->lock < 0 || fstat (self->lock, &facts) != 0 || !facts.st_nlink;) {
    if (self->lock >= 0)
      close (self->lock);
    g_mkdir_with_parents (drafts, 0700);
    self->lock = g_open (self->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (self->lock < 0)
      return file_fail_with_code (errno, error);
    if (flock (self->lock, LOCK_EX | LOCK_NB) != 0) {
      file_fail_with_code (errno, error);
      close (self->lock);
      self->lock = -1;
      return FALSE;
    }
  }
  return TRUE;
}

gboolean
draft_file_write (DraftFile *self, const Contents *contents, guint64 revision, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (revision <= self->revision)
    return TRUE;
  if (!contents)
    g_file_delete (self->file, NULL, NULL);
  else if (!take_lock (self, error) || !storage_save (contents, self->file, NULL, error))
    return FALSE;
  self->revision = revision;
  return TRUE;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static GPtrArray *
list_sorted (const char *path)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);

  for (const char *name; dir && (name = g_dir_read_name (dir));)
    g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  return names;
}

/* A kill in the middle of a write leaves a temporary file, whose name starts with the draft's. */
static void
remove_unfinished_writes (const DraftFile *self, const char *drafts, const GPtrArray *names)
{
  g_autofree char *prefix = g_strconcat (g_file_peek_path (self->file), ".", NULL);

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = g_build_filename (drafts, names->pdata[i], NULL);

    if (g_str_has_prefix (path, prefix))
      g_unlink (path);
  }
}

/* Release 1 kept its one draft under a fixed name. Renaming it into the folder of drafts lets only
 * one running Pleat have it. If it cannot be moved, it is used where it is. */
static void
claim_from_release_1 (const char *folder, GPtrArray *claimed)
{
  g_autoptr (GFile) old = g_file_new_build_filename (folder, RELEASE_1_DRAFT, NULL);

  if (!g_file_query_exists (old, NULL))
    return;

  g_autoptr (DraftFile) self = draft_file_new (folder);

  if (!take_lock (self, NULL) ||
      g_rename (g_file_peek_path (old), g_file_peek_path (self->file)) != 0)
    g_set_object (&self->file, old);
  if (g_file_query_exists (self->file, NULL))
    g_ptr_array_add (claimed, g_steal_pointer (&self));
}

GPtrArray *
draft_file_claim_all (const char *folder)
{
  GPtrArray *claimed = g_ptr_array_new_with_free_func ((GDestroyNotify) draft_file_unref);
  g_autofree char *drafts = g_build_filename (folder, DRAFTS, NULL);
  g_autoptr (GPtrArray) names = list_sorted (drafts);

  claim_from_release_1 (folder, claimed);
  for (guint i = 0; i < names->len; i++) {
    const char *name = names->pdata[i];

    if (!g_str_has_suffix (name, DOCUMENT_ENDING) && !g_str_has_suffix (name, LOCK_ENDING))
      continue;

    g_autofree char *stem = g_strndup (name, strrchr (name, '.') - name);
    g_autoptr (DraftFile) self = draft_file_new_named (folder, stem);

    /* A draft is listed twice, as its file and as its lock. The second time, this fails because the
     * lock is already ours. */
    if (!take_lock (self, NULL))
      continue;
    remove_unfinished_writes (self, drafts, names);
    if (g_file_query_exists (self->file, NULL))
      g_ptr_array_add (claimed, g_steal_pointer (&self));
  }
  return claimed;
}

Contents *
draft_file_read (DraftFile *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) damage = NULL;
  g_autofree char *aside = g_build_filename (self->folder, "damaged", NULL);
  Contents *contents = storage_load (self->file, cancellable, NULL, &damage);

  if (!contents && !g_cancellable_set_error_if_cancelled (cancellable, error))
    file_set_aside (g_file_peek_path (self->file), aside, DOCUMENT_ENDING, damage->message, error);
  return contents;
}
