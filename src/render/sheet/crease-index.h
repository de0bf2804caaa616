/* Finds the creases that run through a patch, without trying each. */
#pragma once

#include "creases.h"
#include "outline.h"

typedef struct CreaseIndex CreaseIndex;

CreaseIndex *crease_index_new (const PleatPaper *paper, gboolean omits_flat_ones);
CreaseIndex *crease_index_ref (CreaseIndex *index);
void crease_index_unref (CreaseIndex *index);

/* Adds each crease whose middle is inside the outline, which is on the flat sheet. They last as
 * long as the index. */
void crease_index_collect (const CreaseIndex *index, const Outline *flat, GPtrArray *creases);
