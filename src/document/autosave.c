#include "autosave.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* Later edits do not put it off, and it leaves a second of the promised three for the write. */
enum {
  DELAY_MS = 2000
};

struct _PleatAutosave {
  GObject parent_instance;
  PleatDocument *document;
  char *folder, *path;
  guint timer;
  gboolean is_failing;
  gboolean is_blocked; /* a damaged copy could not be moved out of the way */
  guint64 last_begun;

  GMutex writing;
  guint64 last_written;
};

typedef struct {
  Contents *contents; /* NULL to remove the copy */
  guint64 number;
} Update;

G_DEFINE_FINAL_TYPE (PleatAutosave, pleat_autosave, G_TYPE_OBJECT)

static guint failed_signal;

static Update *
begin_update (PleatAutosave *self)
{
  Update *update = g_new0 (Update, 1);
  GFile *file = pleat_document_get_file (self->document);

  g_clear_handle_id (&self->timer, g_source_remove);
  update->number = ++self->last_begun;
  if (pleat_document_is_modified (self->document)) {
    update->contents = pleat_document_snapshot (self->document);
    update->contents->origin = file ? g_file_get_uri (file) : NULL;
  }
  return update;
}

static void
free_update (gpointer data)
{
  Update *update = data;

  g_clear_pointer (&update->contents, contents_free);
  g_free (update);
}

static gboolean
write_update (PleatAutosave *self, const Update *update, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->writing);

  if (update->number < self->last_written)
    return TRUE;
  self->last_written = update->number;
  if (self->is_blocked)
    return !update->contents ||
           input_refuse (error, _ ("“%s” is damaged, and could not be moved out of the way"),
                         self->path);
  if (!update->contents) {
    g_unlink (self->path);
    return TRUE;
  }
  g_mkdir_with_parents (self->folder, 0700);
  return contents_save (update->contents, self->path, error);
}

static void
write_in_thread (GTask *task, gpointer self, gpointer update, GCancellable *cancellable)
{
  GError *error = NULL;

  if (write_update (self, update, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  PleatAutosave *self = PLEAT_AUTOSAVE (source);
  g_autoptr (GError) error = NULL;
  const gboolean was_failing = self->is_failing;

  self->is_failing = !g_task_propagate_boolean (G_TASK (result), &error);
  if (self->is_failing && !was_failing)
    g_signal_emit (self, failed_signal, 0, error->message);
}

static void
on_timer (gpointer data)
{
  PleatAutosave *self = data;
  g_autoptr (GTask) task = g_task_new (self, NULL, on_written, NULL);

  self->timer = 0;
  g_task_set_task_data (task, begin_update (self), free_update);
  g_task_run_in_thread (task, write_in_thread);
}

/* Work that has been saved or discarded must not come back, so its copy goes at once. */
static void
on_changed (PleatAutosave *self)
{
  if (!pleat_document_is_modified (self->document))
    pleat_autosave_flush (self, NULL);
  else if (!self->timer)
    self->timer = g_timeout_add_once (DELAY_MS, on_timer, self);
}

static void
finalize (GObject *object)
{
  PleatAutosave *self = PLEAT_AUTOSAVE (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_mutex_clear (&self->writing);
  g_object_unref (self->document);
  g_free (self->folder);
  g_free (self->path);
  G_OBJECT_CLASS (pleat_autosave_parent_class)->finalize (object);
}

static void
pleat_autosave_class_init (PleatAutosaveClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  failed_signal = g_signal_new ("failed", PLEAT_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
pleat_autosave_init (PleatAutosave *self)
{
  g_mutex_init (&self->writing);
}

PleatAutosave *
pleat_autosave_new (PleatDocument *document, const char *folder)
{
  PleatAutosave *self = g_object_new (PLEAT_TYPE_AUTOSAVE, NULL);

  self->document = g_object_ref (document);
  self->folder = g_strdup (folder);
  self->path = g_build_filename (folder, "autosave" DOCUMENT_ENDING, NULL);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return self;
}

static void
set_aside (PleatAutosave *self, const char *cause, GError **error)
{
  g_autofree char *aside = NULL;

  for (guint number = 1; !aside || g_file_test (aside, G_FILE_TEST_EXISTS); number++) {
    g_free (aside);
    aside = g_strdup_printf ("%s/damaged-%u" DOCUMENT_ENDING, self->folder, number);
  }
  self->is_blocked = g_rename (self->path, aside) != 0;

  g_autofree char *place = g_filename_display_name (self->is_blocked ? self->path : aside);

  input_refuse (error, _ ("%s\n\nThe file is kept as “%s”."), cause, place);
}

gboolean
pleat_autosave_restore (PleatAutosave *self, GError **error)
{
  if (!g_file_test (self->path, G_FILE_TEST_EXISTS))
    return TRUE;

  g_autoptr (GFile) file = g_file_new_for_path (self->path);
  g_autoptr (GError) damage = NULL;
  g_autoptr (Contents) contents = contents_load (file, NULL, &damage);

  if (contents)
    pleat_document_restore (self->document, contents);
  else
    set_aside (self, damage->message, error);
  return contents != NULL;
}

gboolean
pleat_autosave_flush (PleatAutosave *self, GError **error)
{
  Update *update = begin_update (self);
  const gboolean written = write_update (self, update, error);

  free_update (update);
  return written;
}
