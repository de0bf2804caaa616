/* The round holes of a patch. */
#pragma once

#include "lens.h"
#include "stack.h"
#include "underlay.h"

/* What is painted between these two gets the holes. The caller calls cairo_save just before
 * holes_begin, and holes_end makes the matching cairo_restore. The outline is in the view. */
void holes_begin (const Lens *lens, const Stack *stack, const Patch *patch, const Outline *outline);
void holes_end (const Lens *lens, const Stack *stack, const Patch *patch, const Outline *outline,
                Colour rim);

/* The same in an underlay, until underlay_end_holes. */
void holes_begin_under (Underlay *underlay, const Lens *lens, const Stack *stack,
                        const Patch *patch, Colour rim);
