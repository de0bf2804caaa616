/* Paper that has been cut to thousands of corners. Stroking its edge and filling its shadows would
 * take several frames, so a screen fills it once as a mask, and paints the shadow, the edge
 * and the paper through that mask at small offsets. */
#pragma once

#include "outline.h"

gboolean lace_suits (const Stage *stage, const Outline *outline);

/* With its edge and its shadow. The outline is in the view. */
void lace_paint (const Stage *stage, const Outline *outline, FaceColours colours);
