/* Paints a crowd (crowd.h) for a screen. Its layers are written into pixels from front to back, so
 * that each is filled only where it shows. They cast no shadows on each other. */
#pragma once

#include "lens.h"
#include "stack.h"

/* The colours are by PleatFace. */
void crowd_paint (const Lens *lens, const Stack *stack, const FaceColours colours[2]);

/* These fill all that an array of Outline in the view covers, and stroke their sides. Cairo slows
 * down sharply on a path that crosses itself often, so a screen paints many through a mask. The
 * mask knows nothing of cairo's dashes. */
void crowd_fill_outlines (const Stage *stage, const GArray *outlines, Colour colour);
void crowd_stroke_outlines (const Stage *stage, const GArray *outlines, Colour colour,
                            double width);
