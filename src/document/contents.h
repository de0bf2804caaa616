/* Everything in a document at one moment. Items never change, so another thread may read it. */
#pragma once

#include "input.h"

#define DOCUMENT_ENDING ".pleat"

typedef struct {
  GPtrArray *items[PART_COUNT]; /* a file may leave a part empty */
  guint selected[PART_COUNT];
  char *origin; /* in an autosave, the URI of the file that the work belongs to */
} Contents;

Contents *contents_new (void);
void contents_free (Contents *contents);

/* Whether the text starts as a document does. */
gboolean input_is_document (const Input *input);

/* All of it, or nothing. docs/documents.md describes the format. */
Contents *contents_parse (const Input *input, GError **error);
char *contents_print (const Contents *contents);

/* One part's items, from a document or from that part's own format. */
GPtrArray *input_read_part (const Input *input, Part part, GError **error);

/* Replaces the file all at once, or not at all. */
gboolean contents_save (const Contents *contents, const char *path, GError **error);
Contents *contents_load (GFile *file, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Contents, contents_free)
