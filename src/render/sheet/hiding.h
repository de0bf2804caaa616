/* The library leaves out a facet that one other hides. In a model, most are hidden by several. */
#pragma once

#include "stack.h"

/* Removes facets of which nothing would show, once they are clipped as by facet_clip. */
void stack_drop_hidden (const Stack *stack, const Line *keep);
