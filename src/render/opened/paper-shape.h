/* The exact shape of paper that has been cut and punched. */
#pragma once

#include "blade-path.h"
#include "sheet/sheet-scene.h"

/* These three describe the paper as it would be if it were opened, on the flat sheet. The outline
 * leaves the round holes out, and the creases stop at them. */
Outline outline_of_opened (const SheetScene *folded);
GArray *list_opened_paths (const SheetScene *folded);
GArray *list_opened_creases (const SheetScene *folded);

/* The BladePaths of one layer as it lies on the desk. */
GArray *list_patch_paths (const Stack *stack, const Patch *patch);

/* Adds an array of BladePath to the stage's path. */
void paths_trace (const Stage *stage, const GArray *paths);
