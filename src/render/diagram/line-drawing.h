/* Paper as a book draws it: dark edges, thin creases, and flat colours that photocopy well. */
#pragma once

#include "sheet/sheet-scene.h"

typedef enum {
  DRAWING_STEP,     /* pale enough for signs, with its layers spread */
  DRAWING_TEMPLATE, /* the same with every layer in its true place, to cut by */
  DRAWING_PORTRAIT, /* in the paper's own colours, without creases */
} DrawingStyle;

void line_drawing_paint (const Stage *stage, SheetScene *scene, DrawingStyle style);

/* Adds all that shows of the paper to the path. */
void line_drawing_trace (const Stage *stage, SheetScene *scene);

/* The face that is drawn almost white. The other is a middle tone, whatever its colour. */
PleatFace line_drawing_find_pale_face (const Stage *stage, const SheetScene *scene);
