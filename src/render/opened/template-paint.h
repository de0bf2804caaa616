#pragma once

#include "template.h"

/* In view units: how far a template's marks reach beyond its paper. */
#define TEMPLATE_MARGIN 32.0
#define TEMPLATE_LEGEND_HEIGHT 20.0

void template_paint (const Stage *stage, const Template *template);

/* What the marks mean, in one row across the room. */
void template_paint_legend (const Stage *stage, Box room);
