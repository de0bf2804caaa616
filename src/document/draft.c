#include "draft.h"

#include "job.h"

/* From the first unwritten edit to the write. Later edits do not put the write off, so that work is
 * on disk within three seconds even if writing takes two. */
enum {
  DELAY_MS = 1000
};

struct _PleatDraft {
  GObject parent_instance;
  PleatDocument *document;
  DraftFile *file;
  PleatJobQueue *writes;
  guint64 revision; /* counts the document's changes */
  guint timer;
  gboolean is_discarded; /* until the next change */
  gboolean has_write_waiting, is_failing;
};

struct DraftUpdate {
  DraftFile *file;
  Contents *contents; /* NULL to remove the copy */
  guint64 revision;
};

typedef struct {
  PleatDraft *draft;
  DraftUpdate *update;
} Write;

G_DEFINE_FINAL_TYPE (PleatDraft, pleat_draft, G_TYPE_OBJECT)

static guint failed_signal;

DraftUpdate *
pleat_draft_begin_update (PleatDraft *self, gboolean discards)
{
  DraftUpdate *update = g_new0 (DraftUpdate, 1);
  GFile *origin = pleat_document_get_file (self->document);

  g_clear_handle_id (&self->timer, g_source_remove);
  if (discards) {
    self->is_discarded = TRUE;
    self->revision++;
  }
  update->file = draft_file_ref (self->file);
  update->revision = self->revision;
  if (!self->is_discarded && pleat_document_is_modified (self->document)) {
    update->contents = pleat_document_snapshot (self->document);
    update->contents->origin = origin ? g_file_get_uri (origin) : NULL;
    update->contents->etag = g_strdup (pleat_document_get_etag (self->document));
  }
  return update;
}

gboolean
pleat_draft_is_ahead_of (PleatDraft *self, const DraftUpdate *update)
{
  return self->revision > update->revision;
}

gboolean
draft_update_write (const DraftUpdate *update, GError **error)
{
  return draft_file_write (update->file, update->contents, update->revision, error);
}

void
draft_update_free (DraftUpdate *update)
{
  g_clear_pointer (&update->contents, contents_free);
  draft_file_unref (update->file);
  g_free (update);
}

static void
prepare_write (gpointer data)
{
  Write *write = data;

  write->draft->has_write_waiting = FALSE;
  write->update = pleat_draft_begin_update (write->draft, FALSE);
}

static gboolean
run_write (Job *job, gpointer write, GError **error)
{
  return draft_update_write (((const Write *) write)->update, error);
}

static void
on_written (gpointer write)
{
  ((Write *) write)->draft->is_failing = FALSE;
}

static void write_soon (PleatDraft *self);

/* A full disk may soon have room again, while a document that is too large stays so. */
static gboolean
on_write_failed (gpointer write, const GError *error)
{
  PleatDraft *self = ((Write *) write)->draft;

  if (!self->is_failing)
    g_signal_emit (self, failed_signal, 0, error->message);
  self->is_failing = TRUE;
  if (error->domain == G_FILE_ERROR)
    write_soon (self);
  return TRUE;
}

static void
free_write (gpointer write)
{
  draft_update_free (((Write *) write)->update);
  g_free (write);
}

static void
queue_write (PleatDraft *self)
{
  const JobPlan plan = { .prepare = prepare_write,
                         .work = run_write,
                         .done = on_written,
                         .recover = on_write_failed,
                         .free = free_write };

  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->has_write_waiting)
    return;
  self->has_write_waiting = TRUE;
  pleat_job_queue_add (self->writes, plan, g_memdup2 (&(Write){ .draft = self }, sizeof (Write)),
                       G_OBJECT (self));
}

static void
on_timer (gpointer data)
{
  PleatDraft *self = data;

  self->timer = 0;
  queue_write (self);
}

static void
write_soon (PleatDraft *self)
{
  if (!self->timer)
    self->timer = g_timeout_add_once (DELAY_MS, on_timer, self);
}

/* Work that has been saved or undone must not come back, so its copy goes without a delay. */
static void
on_changed (PleatDraft *self)
{
  self->revision++;
  self->is_discarded = FALSE;
  if (!pleat_document_is_modified (self->document))
    queue_write (self);
  else
    write_soon (self);
}

/* Choosing another item is not worth a write of its own, but the next flush includes it. */
static void
on_pile_changed (PleatDraft *self)
{
  self->revision++;
}

static void
finalize (GObject *object)
{
  PleatDraft *self = PLEAT_DRAFT (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_unref (self->writes);
  g_object_unref (self->document);
  draft_file_unref (self->file);
  G_OBJECT_CLASS (pleat_draft_parent_class)->finalize (object);
}

static void
pleat_draft_class_init (PleatDraftClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  failed_signal = g_signal_new ("failed", PLEAT_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
pleat_draft_init (PleatDraft *self)
{
  self->writes = pleat_job_queue_new ();
}

PleatDraft *
pleat_draft_new (PleatDocument *document, const char *folder)
{
  PleatDraft *self = g_object_new (PLEAT_TYPE_DRAFT, NULL);

  self->document = g_object_ref (document);
  self->file = draft_file_new (folder);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  for (Part part = 0; part < PART_COUNT; part++)
    g_signal_connect_object (pleat_document_get_pile (document, part), "changed",
                             G_CALLBACK (on_pile_changed), self, G_CONNECT_SWAPPED);
  return self;
}

void
pleat_draft_restore (PleatDraft *self, DraftFile *file, const Contents *contents)
{
  g_return_if_fail (pleat_document_is_untouched (self->document));
  g_signal_handlers_block_by_func (self->document, on_changed, self);
  pleat_document_restore (self->document, contents);
  g_signal_handlers_unblock_by_func (self->document, on_changed, self);
  draft_file_unref (self->file);
  self->file = draft_file_ref (file);
  self->revision = 0; /* a newly claimed file is at 0 too, so nothing is written yet */
}

void
pleat_draft_hurry (PleatDraft *self)
{
  if (self->timer)
    queue_write (self);
}

gboolean
pleat_draft_flush (PleatDraft *self, GError **error)
{
  g_autoptr (DraftUpdate) update = pleat_draft_begin_update (self, FALSE);

  return draft_update_write (update, error);
}
