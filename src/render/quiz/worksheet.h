#pragma once

#include "export/album.h"

#define USUAL_QUESTION_COUNT 10

typedef struct {
  guint32 seed;
  int level;
  guint count;
} QuizChoice;

/* Pages of questions with a line for a name, then the key on a page of its own. */
Album *album_of_worksheet (QuizChoice choice, Paper paper);

/* One that is short enough to copy from a worksheet. */
guint32 quiz_draw_seed (void);
