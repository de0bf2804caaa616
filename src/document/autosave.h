/* Keeps a copy of a document's unsaved work, for the next start.
 *
 * Signal: "failed" (const char *cause), once for each spell of failures. */
#pragma once

#include "document.h"

#define PLEAT_TYPE_AUTOSAVE (pleat_autosave_get_type ())
G_DECLARE_FINAL_TYPE (PleatAutosave, pleat_autosave, PLEAT, AUTOSAVE, GObject)

PleatAutosave *pleat_autosave_new (PleatDocument *document, const char *folder);

/* Brings back any unsaved work. A copy that cannot be read is set aside, and the error says where.
 */
gboolean pleat_autosave_restore (PleatAutosave *self, GError **error);

/* Brings the copy up to date now. There is none while the document is unmodified. */
gboolean pleat_autosave_flush (PleatAutosave *self, GError **error);
