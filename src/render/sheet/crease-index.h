/* Finds the creases that may run through a patch, without trying each. */
#pragma once

#include "creases.h"
#include "outline.h"

typedef struct CreaseIndex CreaseIndex;

CreaseIndex *crease_index_new (const PleatPaper *paper);
CreaseIndex *crease_index_ref (CreaseIndex *index);
void crease_index_unref (CreaseIndex *index);

/* Calls `visit` for each crease whose middle is inside the outline, which is on the flat sheet. It
 * may call it for some others too. */
void crease_index_search (const CreaseIndex *index, const Outline *flat,
                          void (*visit) (const Crease *crease, gpointer data), gpointer data);
