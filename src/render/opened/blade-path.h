/* The way that a blade must go to leave an outline with round holes in it. A painter can simply
 * clip the holes out, but a cutter needs one line where a hole meets an edge or another hole. */
#pragma once

#include "sheet/creases.h"
#include "sheet/outline.h"

/* A straight line, or an arc of a hole. */
typedef struct {
  Point from, to;
  Point centre;
  double turn; /* anticlockwise about the centre, in radians; 0 if it is straight */
} Stroke;

typedef struct {
  GArray *strokes;
  double area; /* positive round paper, and negative round a hole */
} BladePath;

/* `holes` has the Point at each one's centre, from top to bottom. The paths are closed, and each
 * comes before any that goes round it. */
GArray *list_blade_paths (const Outline *outline, const GArray *holes);

/* The parts of the creases that the same holes leave. */
GArray *trim_creases (const GArray *creases, const GArray *holes);

/* The point that a part of an arc's turn leads to. */
Point stroke_follow_arc (const Stroke *arc, double part);
