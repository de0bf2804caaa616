/* What is printed on the paper: the lines between its cells, and in each the mark of its face. */
#pragma once

#include "lens.h"
#include "sheet-scene.h"

/* Covers at least `area`, in content units. The caller clips it to the facet. */
void cells_paint (const Lens *lens, const Facet *facet, Box area, Colour colour);
