/* Paints a stack of facets, lying on the desk or tilted about a hinge. */
#pragma once

#include "sheet-scene.h"

typedef struct {
  const Stage *stage;
  const Line *keep; /* if set, only the paper on its normal's side is painted */
  Line hinge;
  double angle;       /* about the hinge, towards the eye; 0 lies flat */
  Point eye;          /* the content point that the eye is straight above, */
  double eye_height;  /* and how far above, in cells */
  gboolean is_mirror; /* the paper lies flat, reflected in the hinge */
} Lens;

void stack_paint (const Lens *lens, const Stack *stack);
