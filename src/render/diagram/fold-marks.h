#pragma once

#include "panel.h"

/* Over the paper of a panel with a fold: its line, its arrow, and whatever else it has signs for.
 */
void fold_marks_paint (const Stage *stage, const Panel *panel);
