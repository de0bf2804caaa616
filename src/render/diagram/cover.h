#pragma once

#include "storyboard.h"

/* What comes before the first step: the finished model, the paper to start with, and the legend. */
void cover_paint (const Stage *page, Storyboard *board, Box room);
