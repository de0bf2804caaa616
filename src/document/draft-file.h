/* Where one document's unsaved work is kept. A lock beside the file shows that a running Pleat owns
 * it. The system lifts the lock when that Pleat ends, however it ends.
 *
 * `folder` is Pleat's folder of state. Any thread may use these. */
#pragma once

#include "contents.h"

typedef struct DraftFile DraftFile;

/* Nothing is made on disk until the first write. */
DraftFile *draft_file_new (const char *folder);
DraftFile *draft_file_ref (DraftFile *self);

/* What was written stays, for the next start. */
void draft_file_unref (DraftFile *self);

/* Takes every draft that no running Pleat owns, the oldest first. That includes the one
 * autosave.pleat of release 1. */
GPtrArray *draft_file_claim_all (const char *folder);

/* A draft that is damaged is moved out of the way, and the error says where to. */
Contents *draft_file_read (DraftFile *self, GCancellable *cancellable, GError **error);

/* NULL contents remove the draft. Writes can come out of order, so one is skipped unless its
 * revision is higher than all that have succeeded. */
gboolean draft_file_write (DraftFile *self, const Contents *contents, guint64 revision,
                           GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DraftFile, draft_file_unref)
