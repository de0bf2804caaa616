/* The creases that opened paper shows. */
#pragma once

#include "lens.h"
#include "stack.h"

/* How the creases in view are painted. */
typedef struct {
  gboolean are_dashed;
  gboolean go_into_pixels; /* they are too long in all for cairo to dash in a frame */
  double share;            /* the part of them that is painted, up to 1 */
} CreaseStyle;

CreaseStyle creases_choose_style (const Lens *lens, const Stack *stack);
void creases_paint (const Lens *lens, const Stack *stack, const Patch *patch, CreaseStyle style);

/* Solid lines of one look, in the view. Each dash is a segment of its own. */
typedef struct {
  GArray *segments; /* Segment */
  Colour colour;
  double width;
} CreaseLines;

/* The same creases for a screen, as an array of CreaseLines with the lowest first. */
GArray *creases_list_lines (const Lens *lens, const Stack *stack, const Patch *patch,
                            CreaseStyle style);
