/* What the Sheet page says about the paper and the pointer. */
#pragma once

#include "sheet-view.h"

/* The line above the hint: what a fold has snapped to, or the layers under the pointer. */
char *sheet_hints_get_heading (const SheetView *view, guint layers);

/* What to do next. `offers_verbs` says that a verb bar is on show. */
char *sheet_hints_get_advice (const SheetView *view, gboolean offers_verbs);

/* What Enter would do at the keyboard's cursor, or NULL. */
char *sheet_hints_get_action (SheetView *view);

/* For a screen reader. The action may be NULL. */
char *sheet_hints_describe (SheetView *view, const char *heading, const char *action);
