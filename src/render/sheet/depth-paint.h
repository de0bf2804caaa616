/* Shadows and thickness, which tell one layer from the next. Outlines are in the view. */
#pragma once

#include "lens.h"
#include "stack.h"

/* For the few-cornered layers of grid paper: a soft shadow all round, and the edges of hidden
 * layers peeping out. */
void depth_paint_soft (const Lens *lens, const Patch *patch, const Outline *outline,
                       FaceColours colours);

/* For a model's many small patches: a narrow shadow under each edge, and none at a flat crease.
 * A hard one has no soft rim, and takes half the time. */
void depth_paint_narrow (const Lens *lens, const Patch *patch, const Outline *outline,
                         FaceColours colours, gboolean is_hard);

/* The shadow on the desk that goes with the narrow ones. The array is of Outline. */
void depth_paint_ground (const Lens *lens, const GArray *outlines);
