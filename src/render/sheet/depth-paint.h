/* Shadows and thickness, which tell one layer from the next. Outlines are in the view. */
#pragma once

#include "lens.h"
#include "stack.h"

/* For the few-cornered layers of grid paper: a soft shadow all round, and the lips of hidden
 * layers. */
void depth_paint_soft (const Lens *lens, const Facet *facet, const Outline *outline,
                       FaceColours colours);

/* For a model's many small facets: a narrow shadow under each edge, and none at a flat crease. */
void depth_paint_narrow (const Lens *lens, const Facet *facet, const Outline *outline,
                         FaceColours colours);

/* The shadow on the desk that goes with those. The array is of Outline. */
void depth_paint_ground (const Lens *lens, const GArray *outlines);
