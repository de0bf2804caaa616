/* Paints a stack of facets, lying on the desk or tilted about a hinge. */
#pragma once

#include "lens.h"
#include "stack.h"

/* For paper that lies on the desk, before anything else: its shadow there. */
void stack_paint_ground (const Lens *lens, const Stack *stack);
void stack_paint (const Lens *lens, const Stack *stack);
