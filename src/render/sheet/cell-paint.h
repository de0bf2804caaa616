/* What is printed on the paper: the lines between its cells, and in each the mark of its face. */
#pragma once

#include "lens.h"
#include "stack.h"

/* Paints over at least `part` of the patch. The caller clips to that part. */
void cells_paint (const Lens *lens, const Patch *patch, const Outline *part, Colour colour);

/* Whether the cells are large enough to be painted. */
gboolean cells_show (const Lens *lens);

/* The same lines and marks, for a painter that goes pixel by pixel. */
typedef struct {
  const Lens *lens;
  Point origin, across; /* on the desk: a corner of a cell, and the direction of the rows */
  PleatFace face;
  gboolean is_sharp; /* the lines run along the pixels, and are moved onto whole ones */

  /* Unless the paper is tilted: where in the cells the view's origin is, and a unit's step to the
   * right and down from there. */
  Point at_origin, rightwards, downwards;
} CellPattern;

CellPattern cells_get_pattern (const Lens *lens, const Patch *patch);

/* The function of an InkPattern, whose data is a CellPattern. */
void cells_measure_ink (gconstpointer pattern, Point first, double spacing, int count,
                        guint8 *inks);
