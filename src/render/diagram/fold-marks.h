#pragma once

#include "panel.h"

/* Over the paper of a panel with a fold: its line, its arrow, and its other signs. */
void fold_marks_paint (const Stage *stage, const Panel *panel);
