/* What the signs mean. */
#pragma once

#include "signs.h"

double legend_measure_height (SignSet signs);
void legend_paint (const Stage *stage, SignSet signs, Box room);
