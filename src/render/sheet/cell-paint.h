/* What is printed on the paper: the lines between its cells, and in each the mark of its face. */
#pragma once

#include "lens.h"
#include "stack.h"

/* Covers at least that part of the facet, to which the caller clips it. */
void cells_paint (const Lens *lens, const Facet *facet, const Outline *part, Colour colour);
