/* Keeps a copy of a document's unsaved work, for the next start. There is none while the document
 * is unmodified.
 *
 * Signal: "failed" (const char *cause), once for each spell of failures. */
#pragma once

#include "document.h"
#include "draft-file.h"

#define PLEAT_TYPE_DRAFT (pleat_draft_get_type ())
G_DECLARE_FINAL_TYPE (PleatDraft, pleat_draft, PLEAT, DRAFT, GObject)

/* The document at one moment, on its way to the draft's file. */
typedef struct DraftUpdate DraftUpdate;

PleatDraft *pleat_draft_new (PleatDocument *document, const char *folder);

/* Puts work that was read from a draft's file into the document, and goes on with that file. */
void pleat_draft_restore (PleatDraft *self, DraftFile *file, const Contents *contents);

/* Starts the next write now instead of after the usual delay. */
void pleat_draft_hurry (PleatDraft *self);

/* Returns only once the copy is up to date, so it is for the program's last moments. */
gboolean pleat_draft_flush (PleatDraft *self, GError **error);

/* Takes a snapshot, for the caller's own job to write. If the user `discards` the work, the update
 * removes the copy. */
DraftUpdate *pleat_draft_begin_update (PleatDraft *self, gboolean discards);

/* Whether the document has changed since the update began. */
gboolean pleat_draft_is_ahead_of (PleatDraft *self, const DraftUpdate *update);

/* Any thread may call these two. */
gboolean draft_update_write (const DraftUpdate *update, GError **error);
void draft_update_free (DraftUpdate *update);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DraftUpdate, draft_update_free)
