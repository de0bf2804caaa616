/* Printed quizzes. */
#pragma once

#include "export/album.h"

#define QUESTIONS_ON_A_PAGE 5
#define MOST_VERSIONS 6

typedef enum {
  WORKSHEET_WITH_KEY,
  WORKSHEET_QUESTIONS,
  WORKSHEET_KEY,
} WorksheetPart;

typedef struct {
  const GPtrArray *questions; /* PleatQuestion */
  PleatQuizStyle style;
  const char *title;  /* the usual one if it is NULL or empty */
  const char *origin; /* small print that says where the questions are from */
  guint versions;     /* after the first, each has its own order of questions and of choices */
  gboolean is_drawn;  /* pupils draw the holes, and get no choices */
  WorksheetPart part;
} Worksheet;

/* Pages of questions with a line for a name, then the key on pages of its own. It copies all that
 * it needs. */
Album *album_of_worksheet (const Worksheet *worksheet, Paper paper);
