/* Questions of every style and level, and their choices as grids of sample points. */
#pragma once

#include "fixtures.h"
#include "item.h"

enum {
  QUESTION_KINDS = 9,
  SAMPLES = 64, /* along each side */
};

typedef struct {
  const char *name;
  PleatQuizStyle style;
  int level;
} QuestionKind;

typedef struct {
  bool gone[SAMPLES][SAMPLES];
} Samples;

extern const QuestionKind question_kinds[QUESTION_KINDS];

GPtrArray *make_questions (guint64 seed, PleatQuizStyle style, int level, guint count);
PleatSpot locate_sample (const PleatModel *model, int row, int column);
bool gap_holds (PleatGap gap, PleatSpot spot);
Samples sample_choice (const PleatQuestion *question, int choice);
int count_differences (const Samples *a, const Samples *b);
