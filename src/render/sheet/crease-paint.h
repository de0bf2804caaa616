/* The creases that opened paper shows. */
#pragma once

#include "lens.h"
#include "stack.h"

/* How the creases in view are painted. */
typedef struct {
  gboolean are_dashed;
  double share; /* the part of them that is painted, up to 1 */
} CreaseStyle;

CreaseStyle creases_choose_style (const Lens *lens, const Stack *stack);
void creases_paint (const Lens *lens, const Stack *stack, const Patch *patch, CreaseStyle style);
