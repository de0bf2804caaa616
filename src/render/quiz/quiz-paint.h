/* Content units are cells of the quiz's sheet. */
#pragma once

#include "stage.h"

/* A row of squares: the paper before each fold, then punched. */
Box question_get_bounds (const PleatPlan *plan);
void question_paint (const Stage *stage, const PleatPlan *plan);

/* The opened sheet with these holes, from the content's origin. */
void choice_paint (const Stage *stage, PleatHoles holes);

/* "A" to "E". */
const char *choice_get_letter (int choice);
