/* Moves in the user's language, for lists, labels and captions. */
#pragma once

#include <glib.h>
#include <pleat/pleat.h>

/* "Bottom under 1" */
char *words_for_step (PleatStep step);

/* "Top left: inside reverse fold". The paper is as it lies before the move. */
char *words_for_move (const PleatPaper *paper, const PleatMove *move);

/* "Inside reverse fold" */
const char *words_for_verb (PleatVerb verb);
