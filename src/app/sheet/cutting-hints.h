/* What the Sheet page says while the scissors or a shaped punch are in hand. */
#pragma once

#include "sheet-cutting.h"

/* The line above the hint: why a cut would be refused, or that a piece can be kept. */
char *cutting_hints_get_heading (const SheetCutting *cutting);

const char *cutting_hints_get_advice (const SheetCutting *cutting);

/* What Enter would do at the keyboard's cursor, or NULL if that is not on show. */
char *cutting_hints_get_action (const SheetCutting *cutting);
