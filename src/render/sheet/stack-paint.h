/* Paints a stack of patches, lying on the desk or tilted about a hinge. */
#pragma once

#include "lens.h"
#include "stack.h"

/* The paper's shadow on the desk, which is painted before the paper. */
void stack_paint_ground (const Lens *lens, const Stack *stack);
void stack_paint (const Lens *lens, const Stack *stack);
