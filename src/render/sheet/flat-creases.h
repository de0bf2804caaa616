/* The flat creases of a sheet as long lines, to be ruled across the panels that they run over. */
#pragma once

#include "creases.h"
#include "outline.h"

typedef struct FlatCreases FlatCreases;

FlatCreases *flat_creases_new (const PleatPaper *paper);
FlatCreases *flat_creases_ref (FlatCreases *self);
void flat_creases_unref (FlatCreases *self);

/* Adds a new Crease for each stretch of a line that runs inside the outline, and not along its rim.
 * The outline is on the flat sheet. The caller frees the creases. */
void flat_creases_collect (const FlatCreases *self, const Outline *flat, GPtrArray *creases);
