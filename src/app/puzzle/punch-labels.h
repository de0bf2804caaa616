/* What the One Punch window says. */
#pragma once

#include "puzzle/inquiry.h"

/* For a screen reader: "Holes in row 1: 2, 3. Holes in row 4: 1." */
char *label_for_target (PleatTarget target);

/* "2 holes are missing. 1 hole is too many." */
char *label_for_faults (PleatFaults faults);

/* For a player who has made this many folds. */
char *label_for_hint (const Findings *findings, size_t folds);

/* The steps of the answer, a line for each, or how to mend a target that has none. */
char *label_for_findings (const Findings *findings, PleatTarget target);
