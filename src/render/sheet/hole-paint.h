/* The round holes of a facet. */
#pragma once

#include "lens.h"
#include "stack.h"

/* What is painted between these two gets the holes. The first comes right after a cairo_save, and
 * the second takes the place of its cairo_restore. The outline is in the view. */
void holes_begin (const Lens *lens, const Stack *stack, const Facet *facet, const Outline *outline);
void holes_end (const Lens *lens, const Stack *stack, const Facet *facet, const Outline *outline,
                Colour rim);
