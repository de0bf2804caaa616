#pragma once

#include "storyboard.h"

/* A panel's number, picture and sentences, in a cell of the page. */
void panel_paint (const Stage *page, Storyboard *board, guint index, Box cell);
