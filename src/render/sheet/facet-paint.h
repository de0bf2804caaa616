/* Paints a stack of facets, lying on the desk or tilted about a hinge. */
#pragma once

#include "lens.h"
#include "sheet-scene.h"

void stack_paint (const Lens *lens, const Stack *stack);
