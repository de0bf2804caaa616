/* Reverse folds on unkind paper. The library has to search the stack for a place to open it, which
 * may take far longer than a frame. So that is timed apart from the layout, and is not judged. */
#pragma once

#include "frames.h"

void report_reverse_folds (Screen *screen);
