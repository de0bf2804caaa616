/* The core's problems in the user's language. */
#pragma once

#include <glib.h>
#include <pleat/pleat.h>

/* What was found and what would be right, without the line, a capital or a full stop. */
char *problem_explain (const PleatProblem *problem);

/* The same, for a status that needs no details. */
char *status_explain (PleatStatus status);

/* The start of a user's text, in quotation marks. */
char *quote_text (const char *found);
