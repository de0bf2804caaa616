/* The library's survey leaves out a patch that one other patch hides. In an origami model most are
 * hidden only by several together, and this finds those.
 *
 * A patch is cut along the sides of the first patch that covers some of it. Each piece that sticks
 * out is then tried in the same way against the remaining covers. For example, a square under two
 * triangles is cut along their shared diagonal; each triangle then hides one half. */
#pragma once

#include "stack.h"

/* Removes patches of which nothing would show, once they are clipped as by patch_clip. */
void stack_drop_hidden (const Stack *stack, const Line *keep);
