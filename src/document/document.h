/* What the user is working on: a pile for each part, and the file that it belongs to.
 *
 * Signal: "changed" when the items or the file differ, or it has been saved. */
#pragma once

#include "contents.h"
#include "pile.h"

#define PLEAT_TYPE_DOCUMENT (pleat_document_get_type ())
G_DECLARE_FINAL_TYPE (PleatDocument, pleat_document, PLEAT, DOCUMENT, GObject)

PleatDocument *pleat_document_new (void);
PleatPile *pleat_document_get_pile (PleatDocument *self, Part part);

/* NULL until it has been opened from a file or saved to one. */
GFile *pleat_document_get_file (PleatDocument *self);

/* The etag (see storage.h) of the file as it was last opened or saved, or NULL if not known. */
const char *pleat_document_get_etag (PleatDocument *self);
char *pleat_document_get_name (PleatDocument *self);

/* Its file's name without `.pleat`, for naming exports. NULL while it has no file. */
char *pleat_document_get_stem (PleatDocument *self);

/* The number tells untitled documents apart, and counts from 1. It is 0 for one that has a file. */
guint pleat_document_get_number (PleatDocument *self);
void pleat_document_set_number (PleatDocument *self, guint number);

/* What was found when its file was last looked for. */
gboolean pleat_document_is_file_gone (PleatDocument *self);
void pleat_document_set_file_gone (PleatDocument *self, gboolean is_gone);

/* Undoing back to what was saved counts as unmodified. A document whose file is gone is the only
 * copy, and so counts as modified. */
gboolean pleat_document_is_modified (PleatDocument *self);

/* Whether the document is as new: there is no file, no edit and nothing to redo. */
gboolean pleat_document_is_untouched (PleatDocument *self);

/* Whether a part holds anything other than its first-start item. */
gboolean pleat_document_has_content (PleatDocument *self, Part part);

Contents *pleat_document_snapshot (PleatDocument *self);

/* Starts afresh from the contents. Empty parts get their first-start items. `file` may be NULL. */
void pleat_document_load (PleatDocument *self, const Contents *contents, GFile *file,
                          const char *etag);

/* The same for a draft, whose work is still unsaved. */
void pleat_document_restore (PleatDocument *self, const Contents *contents);
void pleat_document_mark_saved (PleatDocument *self, const Contents *contents, GFile *file,
                                const char *etag);

/* Adds the items to their pile as one edit. They replace a blank item that is alone in the pile, or
 * a blank last card that is in hand. Named copies of the reward card in hand replace that card, and
 * are all chosen, so that the next change goes to them all. */
gboolean pleat_document_import (PleatDocument *self, const GPtrArray *items, GError **error);

/* An item of the same kind and size, with no steps, folds or holes. */
PleatItem *blank_item_new (PleatItem *like);

/* Whether the card has no holes and no labels. */
gboolean card_is_blank (const PleatCard *card);
