/* Everything in a document at one moment. Items never change, so another thread may read it. */
#pragma once

#include "input.h"

#define DOCUMENT_ENDING ".pleat"

typedef struct {
  GPtrArray *items[PART_COUNT]; /* a file may leave a part empty */
  guint selected[PART_COUNT];

  /* Only a draft has these: the URI of the file that the work belongs to, and the etag that the
   * file had when the work began. */
  char *origin, *etag;
} Contents;

Contents *contents_new (void);
void contents_free (Contents *contents);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Contents, contents_free)
