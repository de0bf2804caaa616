#pragma once

#include "sheet/stack.h"

/* Places nearer than this are the same to a folder, and to a plan written with few decimals. */
#define SAME_PLACE 2e-3

/* The convex outline round a stack, clockwise, with no corner in a straight side. If `keep` is not
 * NULL, only the paper on its normal's side counts. It is empty if there is none. */
Outline hull_of_stack (const Stack *stack, const Line *keep);
