/* What is printed on the paper: the lines between its cells, and in each the mark of its face. */
#pragma once

#include "lens.h"
#include "stack.h"

/* Paints over at least `part` of the patch. The caller clips to that part. */
void cells_paint (const Lens *lens, const Patch *patch, const Outline *part, Colour colour);
