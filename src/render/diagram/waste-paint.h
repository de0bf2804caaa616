#pragma once

#include "panel.h"

/* The paper of a panel that takes some away, with its punches, its cuts and what falls off. */
void waste_paint (const Stage *stage, const Panel *panel, SheetScene *before, SheetScene *after);
