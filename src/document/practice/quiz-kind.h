/* A style and a level of questions, and their words in the user's language. */
#pragma once

#include "../item.h"

enum {
  STYLE_COUNT = PLEAT_STYLE_SHAPES + 1
};

typedef struct {
  PleatQuizStyle style;
  int level; /* which an exam has no use for */
} QuizKind;

/* As the command and stored progress write them, by PleatQuizStyle and ending in NULL. */
extern const char *const style_names[];

const char *label_for_style (PleatQuizStyle style);
char *label_for_level (int level);

/* "Level 2", "Exam" or "Shapes, Level 1" */
char *label_for_kind (QuizKind kind);

/* What led to a wrong choice, as a sentence or two. */
char *label_for_slips (const PleatQuestion *question, int choice);

/* "the second fold", counted from 0; "the fold" if there is only one. */
const char *label_for_fold (const PleatQuestion *question, size_t fold);

/* A random seed that is short enough to copy from a worksheet. */
guint32 quiz_draw_seed (void);
