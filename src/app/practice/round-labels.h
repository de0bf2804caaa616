/* A round's state in the user's language. */
#pragma once

#include "practice/round.h"

/* "Practice", the time that is left, or the result of a test. */
char *label_for_round (const Round *round);
char *label_for_score (const Round *round);

/* What is asked, or how the present question went. */
char *label_for_verdict (const Round *round);

/* Its steps, for a screen reader. */
char *label_for_question (const PleatQuestion *question);
