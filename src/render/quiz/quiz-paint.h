/* Paints a quiz question and its choices. Content units are cells of the question's sheet. */
#pragma once

#include "stage.h"

enum {
  NO_CHOICE = -1
};

/* Around the paper in all its states. */
Box question_get_desk (const PleatQuestion *question);

/* Dots where the flat sheet lay. */
void question_paint_first_outline (const Stage *stage, const PleatQuestion *question);

/* A row with a picture for each fold, and one more. In the style of an exam, each shows the paper
 * after its fold, in black and white. Otherwise each shows it before, with an arrow. The last
 * picture has the punches. */
Box question_get_bounds (const PleatQuestion *question);
void question_paint (const Stage *stage, const PleatQuestion *question, PleatQuizStyle style);

/* Within the same bounds: the punched paper, and then with one more fold opened in each picture. */
void question_paint_unfolding (const Stage *stage, const PleatQuestion *question);

/* The opened sheet as a choice has it. With NO_CHOICE it is whole, to draw the holes on. */
Box choice_get_bounds (const PleatQuestion *question);
void choice_paint (const Stage *stage, const PleatQuestion *question, int choice,
                   PleatQuizStyle style);

/* "A" to "E". */
const char *choice_get_letter (int choice);
