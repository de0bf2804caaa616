#pragma once

#include "sheet/sheet-scene.h"

/* What shows once the lower layers are drawn out by up to `reach` cells, so that edges that lie on
 * each other can be counted. Layers stay joined along their folds. If the paper is cut or has too
 * many layers to count, the stack has no array of facets. */
Stack stack_spread (SheetScene *scene, double reach);
